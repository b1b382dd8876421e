"""Accounts come into a class and leave it. Each change ends the reset links that the rule would no longer allow."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from kschool.accounts import resets
from kschool.accounts.models import Reset, User
from kschool.classes.access import may_reset
from kschool.classes.models import Attempt, Class, Seat
from kschool.classes.models.people import new_code, roster_order
from kschool.classes.retiming import retiming


class NotAdmitted(Exception):
    """Its text tells the student why."""


class RowClaims(NamedTuple):
    row: Seat
    claims: list[Seat]

    @property
    def is_contested(self) -> bool:
        return len(self.claims) > 1 or self.row.user_id is not None


def join(klass: Class, user: User, student_id: str, personal_code: str = "") -> None:
    """The user claims the roster's row for this ID or, in a class open to anyone with the code, adds one.

    This replaces an earlier claim of theirs. Whether the row is taken is not told, and stops no claim.
    """
    if klass.archived or (klass.joining == Class.Joining.NOBODY and not klass.claims.filter(user=user).exists()):
        raise NotAdmitted(_("This class takes no new students. Ask your instructor."))
    with transaction.atomic():
        klass.lock()
        if not klass.seats.filter(user=user).exists():
            _take_seat(klass, user, student_id, personal_code)
    resets.cancel_resets(user)


def _take_seat(klass: Class, user: User, student_id: str, personal_code: str) -> None:
    row = klass.seat_with(student_id)
    if row is None and klass.joining != Class.Joining.ANYONE:
        raise NotAdmitted(_("This student ID is not on the roster. Check it, or ask your instructor."))
    if personal_code and not (row and not row.user_id and constant_time_compare(personal_code, row.personal_code)):
        raise NotAdmitted(_("This student ID and personal code do not go together. Check both, or leave the code out."))
    klass.claims.filter(user=user).delete()
    seat = Seat.with_claims.create(
        klass=klass, student_id=student_id, name=str(user), user=user, claim_on=row, is_self_made=row is None
    )
    if personal_code:
        _seat_claimant(seat)


@transaction.atomic
def take_onto_roster(klass: Class, seats: Collection[Seat]) -> None:
    """Call this before a roster fills these rows in. Whoever made one by typing its ID then only claims it."""
    klass.lock()
    self_made = klass.seats.filter(pk__in=[seat.pk for seat in seats], is_self_made=True)
    claims = [
        Seat(klass=klass, student_id=row.student_id, name=str(row.user), user=row.user, claim_on=row, is_self_made=True)
        for row in self_made.exclude(user=None).select_related("user")
    ]
    self_made.update(user=None, is_self_made=False)
    Seat.with_claims.bulk_create(claims)


def waiting_claims(klass: Class) -> list[RowClaims]:
    """Rows that are contested come first."""
    by_row: dict[Seat, list[Seat]] = defaultdict(list)
    for claim in klass.claims.select_related("user", "claim_on__user").order_by(*roster_order("claim_on__"), "pk"):
        assert claim.claim_on
        by_row[claim.claim_on].append(claim)
    return sorted((RowClaims(*each) for each in by_row.items()), key=lambda each: not each.is_contested)


@transaction.atomic
def confirm(klass: Class, claim_ids: Collection[str], *, over_rivals: bool) -> int:
    """Return how many were confirmed. Without `over_rivals`, a claim that is contested by now goes on waiting."""
    klass.lock()
    confirmed = 0
    for waiting in waiting_claims(klass):
        chosen = next((claim for claim in waiting.claims if str(claim.pk) in claim_ids), None)
        if chosen and (over_rivals or not waiting.is_contested):
            _seat_claimant(chosen)
            confirmed += 1
    return confirmed


def _seat_claimant(claim: Seat) -> None:
    """The row's holder and rival claimants leave the class. The claimant's running clocks get the row's terms."""
    row, user = claim.claim_on, claim.user
    assert row
    assert user
    if row.user_id:
        release(row)
    Seat.with_claims.filter(claim_on=row).delete()
    row.user, row.name, row.is_self_made = user, row.name or claim.name, False
    row.save(update_fields=["user", "name", "is_self_made"])
    running = Attempt.objects.running().filter(user=user, assignment__klass=row.klass_id)
    for attempt in running.select_related("assignment"):
        attempt.follow(attempt.assignment.terms_for(row))
    resets.cancel_resets(user)


def release(seat: Seat) -> None:
    """The account keeps its work and the attempts that it has used, and has them again if it joins again.

    The row gets a new personal code, as the account may know the old one.
    """
    user, seat.user, seat.personal_code = seat.user, None, new_code()
    with retiming(seat):
        seat.save(update_fields=["user", "personal_code"])
    if user:
        resets.cancel_resets(user)


@transaction.atomic
def appoint(klass: Class, user: User, *, as_assistant: bool) -> None:
    """The user has just this role afterwards. A reset link for them would now open this class too, and so ends."""
    joined, left = (klass.assistants, klass.instructors) if as_assistant else (klass.instructors, klass.assistants)
    left.remove(user)
    joined.add(user)
    resets.cancel_resets(user)


def dismiss(klass: Class, instructor: User) -> None:
    klass.instructors.remove(instructor)
    _cancel_resets_in(klass)


def disband(klass: Class) -> None:
    """Each assignment takes its work with it in a short transaction, so other classes go on saving meanwhile."""
    for assignment in klass.assignments.all():
        assignment.delete()
    with transaction.atomic():
        _cancel_resets_in(klass)
        klass.delete()


def reset_link(request: HttpRequest, instructor: User, student: User) -> str | None:
    if not may_reset(instructor, student):
        return None
    link = resets.reset_link(request, student)
    if may_reset(instructor, student):  # Else the student joined another class at that very moment.
        return link
    resets.cancel_resets(student)
    return None


def _cancel_resets_in(klass: Class) -> None:
    Reset.objects.filter(user__seats__klass=klass).delete()
