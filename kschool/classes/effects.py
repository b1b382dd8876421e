"""A change of terms is tried out, so that the instructor sees what it does to each student before it is saved."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from kschool.classes.grades.marks import Mark, Marker
from kschool.classes.grades.records import MarkRecords
from kschool.classes.grades.totals import Total, Weighting
from kschool.classes.models import Assignment, Class, Seat
from kschool.classes.retiming import Changeable, reach_of, retiming
from kschool.classes.status import AssignmentStatus, statuses_of


class Standing(NamedTuple):
    """This is where one student stands in one assignment."""

    status: AssignmentStatus
    mark: Mark
    sees_answers: bool


class Effect(NamedTuple):
    before: Standing
    after: Standing

    @property
    def seat(self) -> Seat:
        return self.after.status.seat

    @property
    def alters_mark(self) -> bool:
        before, after = self.before.mark, self.after.mark
        return (before.points, before.share) != (after.points, after.share)

    @property
    def gain(self) -> float:
        return (self.after.mark.share or 0) - (self.before.mark.share or 0)

    @property
    def reopens(self) -> bool:
        """The student could see the answers, and can now answer again."""
        return self.seat.user_id is not None and self.before.sees_answers and not self.after.status.is_over

    @property
    def shortens_attempt(self) -> bool:
        was, now = self.before.status.running, self.after.status.running
        if was is None or now is None:
            return was is not None
        return now.ends is not None and (was.ends is None or now.ends < was.ends)


class TotalEffect(NamedTuple):
    seat: Seat
    before: Total
    after: Total

    @property
    def gain(self) -> float:
        return (self.after.share or 0) - (self.before.share or 0)


class Tally(NamedTuple):
    """A change concerns this many students, and raises or lowers a mark or the total of these many."""

    students: int
    raised: int
    lowered: int


@dataclass
class Trial:
    effects: list[Effect]
    totals: list[TotalEffect] = field(default_factory=list)
    """A change to the whole class alters these totals."""
    saved: bool = False

    @property
    def notable(self) -> list[Effect]:
        return [each for each in self.effects if each.alters_mark or each.reopens or each.shortens_attempt]

    @property
    def tally(self) -> Tally:
        gains = [(each.seat, each.gain) for each in self.notable] + [(each.seat, each.gain) for each in self.totals]
        raised = {seat for seat, gain in gains if gain > 0}
        lowered = {seat for seat, gain in gains if gain < 0}
        return Tally(len(dict(gains)), len(raised), len(lowered))

    @property
    def digest(self) -> str:
        """An instructor confirms this, and so only what they were shown. Who is still sitting may change meanwhile."""
        shown = [
            (each.seat.pk, each.before.mark.points, each.after.mark.points, each.after.mark.out_of, each.reopens)
            for each in self.effects
            if each.alters_mark or each.reopens
        ]
        totals = [(each.seat.pk, each.before.points, each.after.points, each.after.out_of) for each in self.totals]
        return sha256(repr([shown, totals]).encode()).hexdigest()[:16]


def try_change(
    changing: Changeable, change: Callable[[], object], keep: Callable[[Trial], bool], only: Seat | None = None
) -> Trial:
    """The change is made, and rolled back unless `keep` accepts its effects. `only` names the one seat it concerns."""
    assignments, seats = reach_of(changing)
    if only:
        seats = seats.filter(pk=only.pk)
    with transaction.atomic():
        # Two changes at once must not both be judged by the old terms.
        list(assignments.select_related(None).select_for_update(no_key=True))
        before = _standings(assignments, seats)
        with retiming(changing):
            change()
        after = _standings(assignments, seats)
        trial = Trial([Effect(before[key], standing) for key, standing in after.items() if key in before])
        if isinstance(changing, Class):
            trial.totals = _altered_totals(trial.effects)
        trial.saved = keep(trial)
        transaction.set_rollback(not trial.saved)
    return trial


def _altered_totals(effects: list[Effect]) -> list[TotalEffect]:
    before, after = _totals([each.before for each in effects]), _totals([each.after for each in effects])
    return [
        TotalEffect(seat, before[seat], total)
        for seat, total in after.items()
        if (before[seat].points, before[seat].share) != (total.points, total.share)
    ]


def _totals(standings: list[Standing]) -> dict[Seat, Total]:
    """The standings are those of each seat in every assignment."""
    if not standings:
        return {}
    assignments = list(dict.fromkeys(each.status.assignment for each in standings))
    weighting = Weighting(assignments[0].klass, assignments)
    shares: dict[Seat, list[float | None]] = {}
    for each in standings:
        shares.setdefault(each.status.seat, []).append(each.mark.share)
    return {seat: weighting.total(own) for seat, own in shares.items()}


def _standings(assignments: QuerySet[Assignment], seats: QuerySet[Seat]) -> dict[tuple[int, int], Standing]:
    fresh, held = list(assignments.select_related("edition")), list(seats.prefetch_related("extensions"))
    records = MarkRecords(held, fresh)
    markers = {assignment.pk: Marker(assignment, records) for assignment in fresh}
    return {
        (status.assignment.pk, status.seat.pk): Standing(
            status, markers[status.assignment.pk].mark(status.seat), status.sees_answers
        )
        for status in statuses_of(fresh, held)
    }
