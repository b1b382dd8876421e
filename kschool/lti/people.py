"""A platform's people get accounts, seats and places on the staff, each in the class of their own course alone."""

import secrets
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet

from kschool.accounts import resets
from kschool.accounts.models import User
from kschool.classes import access, enrolment
from kschool.classes.models import Class, Seat
from kschool.classes.models.people import tidied
from kschool.lti.claims import Message
from kschool.lti.models import Course, Identity, Member, Role
from kschool.lti.problems import Problem


@transaction.atomic
def give_account(identity: Identity, name: str) -> None:
    """An identity that still has no account gets a new one, which has no password."""
    identity.user = Identity.objects.select_for_update().get(pk=identity.pk).user
    if identity.user is None:
        identity.user = User.objects.create_user(f"lti-{secrets.token_hex(6)}", name=name[:80])
        identity.save(update_fields=["user"])


def has_own_accounts(klass: Class) -> bool:
    """Some students joined without a platform, and so have work that a new account would lack."""
    return Seat.with_claims.filter(klass=klass, user__isnull=False, user__identities=None).exists()


def is_staff(klass: Class, user: User) -> bool:
    return access.classes_staffed(user).filter(pk=klass.pk).exists()


@transaction.atomic
def admit(course: Course, identity: Identity, message: Message) -> None:
    """A teacher who only looks through a student's eyes stays a teacher, as the roster will confirm."""
    user = identity.user
    assert user
    course.klass.lock()
    member = Member.objects.get_or_create(course=course, identity=identity)[0]
    if message.role != Role.STUDENT:
        _appoint(member, user, message.role)
    elif member.appointed and not member.listed:
        unappoint(member)
    if message.role == Role.STUDENT and not is_staff(course.klass, user):
        if course.klass.archived and not course.klass.seats.filter(user=user).exists():
            raise Problem("archived")
        member.role = Role.STUDENT
        member.seat = _occupy(row_for(member, message.lis.person_sourcedid, message.full_name), user)
    member.save()
    resets.cancel_resets(user)


def seat(member: Member) -> None:
    """A student whose identity has passed to another account gets their row again."""
    user, row = member.identity.user, member.seat
    assert user
    assert row
    row.klass.lock()
    member.seat = None if is_staff(row.klass, user) else _occupy(row_for(member, row.student_id, row.name), user)
    member.save(update_fields=["seat"])
    resets.cancel_resets(user)


def unseat(klass: Class, user: User) -> None:
    klass.claims.filter(user=user).delete()
    for row in klass.seats.filter(user=user):
        enrolment.release(row)


def _appoint(member: Member, user: User, role: str) -> None:
    klass = member.course.klass
    unseat(klass, user)
    member.role, member.seat = role, None
    member.appointed = not is_staff(klass, user) or _places(klass, user).filter(appointed=True).exists()
    member.save()
    if member.appointed:
        _follow_platform(klass, user)
    elif role == Role.TEACHER:
        enrolment.appoint(klass, user, as_assistant=False)


def unappoint(member: Member) -> None:
    """They keep a place that they had without the platform, or have through another course of the class."""
    if member.appointed and member.identity.user:
        member.appointed = False
        member.save(update_fields=["appointed"])
        _follow_platform(member.course.klass, member.identity.user)


def _places(klass: Class, user: User) -> QuerySet[Member]:
    return Member.objects.filter(course__klass=klass, identity__user=user)


def _follow_platform(klass: Class, user: User) -> None:
    """The user gets the highest role that a launch from any of the class's courses has given them."""
    roles = set(_places(klass, user).filter(appointed=True).values_list("role", flat=True))
    if roles:
        enrolment.appoint(klass, user, as_assistant=Role.TEACHER not in roles)
    else:
        klass.assistants.remove(user)
        enrolment.dismiss(klass, user)


def row_for(member: Member, student_id: str, name: str) -> Seat:
    """The result is the row that is theirs already, or else the one with their student ID, or else a new one."""
    klass, identity = member.course.klass, member.identity
    own = klass.seats.filter(user=identity.user_id).first() if identity.user_id else None
    row = own or klass.seats.filter(platform_members__identity=identity).first()
    if row:
        return row
    student_id = tidied(student_id)
    if not 0 < len(student_id) <= 40:
        student_id = _stand_in_id(identity)
    row = klass.seat_with(student_id)
    if row and row.platform_members.filter(identity__issuer=identity.issuer).exists():  # Two people have one ID.
        student_id = _stand_in_id(identity)
        row = klass.seat_with(student_id)
    return row or klass.seats.create(student_id=student_id, name=name[:150])


def _stand_in_id(identity: Identity) -> str:
    return "LTI-" + sha256(f"{identity.issuer} {identity.subject}".encode()).hexdigest()[:10].upper()


def _occupy(row: Seat, user: User) -> Seat:
    """A row that another account holds is never taken from it. The newcomer's claim waits for the instructor."""
    if row.user_id != user.pk:
        row.klass.claims.filter(user=user).exclude(claim_on=row).delete()
        typed = {"student_id": row.student_id, "name": str(user)}
        claim = Seat.with_claims.get_or_create(klass=row.klass, user=user, claim_on=row, defaults=typed)[0]
        if row.user_id is None:
            enrolment.confirm(row.klass, [str(claim.pk)], over_rivals=True)
    return row
