"""This works out what a roster would change in a class. It enrols nobody, and confirms no claim."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction

from kschool.classes import enrolment
from kschool.classes.models import Class, Seat
from kschool.classes.models.people import bare
from kschool.classes.rosters.entries import Entry


class Correction(NamedTuple):
    seat: Seat
    entry: Entry


class Changes:
    def __init__(self, klass: Class, entries: Sequence[Entry]) -> None:
        self.klass = klass
        self.added: list[Entry] = []
        self.corrected: list[Correction] = []
        self.unchanged = 0
        self.self_made: list[Seat] = []
        """Students made these rows of the file by typing their IDs, and will need confirming."""
        seats = {seat.student_id.upper(): seat for seat in klass.seats.all()}
        matched = {entry: seats.pop(entry.student_id.upper(), None) for entry in entries}
        # An ID that has lost or gained leading zeros is the same student, unless two could be meant.
        alike = Counter(map(bare, seats)) + Counter(bare(each.student_id) for each in entries if not matched[each])
        loose = {bare(key): key for key in seats if alike[bare(key)] == 2}
        for entry, seat in matched.items():
            seat = seat or seats.pop(loose.get(bare(entry.student_id), ""), None)
            if seat is None:
                self.added.append(entry)
                continue
            if seat.is_self_made:
                self.self_made.append(seat)
            stored = Entry(*(getattr(seat, name) for name in Entry._fields))
            details = (new or old for new, old in zip(entry[1:], stored[1:], strict=True))
            whole = Entry(max(entry.student_id, seat.student_id, key=len), *details)
            if whole == stored:
                self.unchanged += 1
            else:
                self.corrected.append(Correction(seat, whole))
        self.absent = list(seats.values())
        """These students are in the class but not in the file."""

    @property
    def moves_students(self) -> bool:
        """A student who changes section may get other dates."""
        return any(seat.section != entry.section for seat, entry in self.corrected)

    @property
    def removable(self) -> list[Seat]:
        claimed = set(self.klass.claims.values_list("claim_on", flat=True))
        return [seat for seat in self.absent if not seat.user_id and seat.pk not in claimed]

    @transaction.atomic
    def apply(self, *, remove: bool, restrict: bool) -> None:
        seats = self.klass.seats
        enrolment.take_onto_roster(self.klass, self.self_made)
        if remove:
            seats.filter(pk__in=[seat.pk for seat in self.removable], user=None).delete()
        seats.bulk_update([Seat(pk=seat.pk, **entry._asdict()) for seat, entry in self.corrected], Entry._fields, 200)
        seats.bulk_create([Seat(klass=self.klass, **entry._asdict()) for entry in self.added], ignore_conflicts=True)
        if restrict:
            Class.objects.filter(pk=self.klass.pk).update(joining=Class.Joining.ROSTER)
