"""The one place where answers, tries, late credit and overrides become a mark. An exercise is worth one point."""

from collections.abc import Collection, Mapping
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from django.utils import timezone

from kschool.classes.grades.models import Override
from kschool.classes.grades.records import MarkRecords
from kschool.classes.models import Assignment, Seat, Terms
from kschool.classes.models.assignments import scope_of
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz
from kschool.learn.activity import ScoreOverride

WHOLE = (0, "")
"""The try and the exercise of an override of a whole assignment."""
Overrides = Mapping[tuple[int, str], Override]
_NOTHING: Mapping[Any, Any] = {}


class AttemptScore(NamedTuple):
    """A lesson's work, or one try at a quiz."""

    attempt: int
    """0 for a lesson."""
    points: float
    earned: dict[str, float | None]
    """For each exercise that the student was set; None without an answer."""
    counted: dict[str, int]
    """The submission that counts, for each exercise that has one."""
    late: tuple[str, ...]
    """The exercises whose points late credit has cut."""


class Mark(NamedTuple):
    points: float | None
    out_of: int
    state: Literal["marked", "absent", "waiting", "sitting"]
    """Without points it is `absent` once the work is due and `waiting` before, or `sitting` during a first try."""
    attempt_score: AttemptScore | None
    """The one that counts, unless the whole mark is overridden."""
    attempt_scores: list[AttemptScore]
    overrides: Overrides
    held: list[AttemptScore]
    """Tries that do not count yet: the grader failed on a question, and nobody has set its points."""

    @property
    def share(self) -> float | None:
        return None if self.points is None else self.points / (self.out_of or 1)

    @property
    def late(self) -> bool:
        return bool(self.attempt_score and self.attempt_score.late) and WHOLE not in self.overrides

    @property
    def overridden(self) -> bool:
        attempt = self.attempt_score.attempt if self.attempt_score else 0
        return any(number in (0, attempt) for number, _exercise in self.overrides)


class Marker:
    """Marks one assignment."""

    def __init__(self, assignment: Assignment, records: MarkRecords) -> None:
        self.assignment, self.records, self.exercises = assignment, records, exercises_of(assignment)
        unit = assignment.unit
        self.is_quiz = isinstance(unit, Quiz)
        self.out_of = unit.length if isinstance(unit, Quiz) else len(self.exercises)
        self._best, self._credit = assignment.counts == Assignment.Counts.BEST, assignment.late_credit / 100
        self._scope = cache(partial(scope_of, assignment.pk))
        self._usual = assignment.terms

    def mark(self, seat: Seat) -> Mark:
        overrides = self.records.overrides.get((seat.id, self.assignment.id), _NOTHING)
        attempts = self.records.attempts.get((seat.user_id, self.assignment.id), ())
        attempt_scores: list[AttemptScore] = []
        held: list[AttemptScore] = []
        for number, ends, graded, faults in attempts:
            if graded or faults:
                settled = all((number, name) in overrides for name in faults or () if name in self.exercises)
                late = bool(ends and self.terms(seat).is_late(ends))
                (attempt_scores if settled else held).append(self._score_attempt(seat, overrides, number, late))
        if not self.is_quiz:
            work = self._score_attempt(seat, overrides, 0, False)
            attempt_scores = [work] if work.counted or any(each is not None for each in work.earned.values()) else []
        attempt_score = attempt_scores[-1] if attempt_scores else None
        if self._best and len(attempt_scores) > 1:
            attempt_score = max(attempt_scores, key=lambda each: each.points)
        if WHOLE in overrides:
            return Mark(overrides[WHOLE].points, self.out_of, "marked", attempt_score, attempt_scores, overrides, held)
        if attempt_score:
            return Mark(attempt_score.points, self.out_of, "marked", attempt_score, attempt_scores, overrides, held)
        return Mark(
            None, self.out_of, "sitting" if attempts else self._unmarked(seat), None, attempt_scores, overrides, held
        )

    def tasks(self, user: int | None, attempt: int) -> Mapping[str, int]:
        return self.records.tasks[self._scope(attempt)].get(user, _NOTHING)

    def terms(self, seat: Seat) -> Terms:
        extension = self.records.extensions.get((seat.id, self.assignment.id))
        waived_until = self.records.waivers.get((seat.user_id or 0, self.assignment.id))
        is_usual = not (seat.extra_time or extension or waived_until)
        return self._usual if is_usual else Terms(self.assignment, seat.extra_time, extension, waived_until)

    def _score_attempt(self, seat: Seat, overrides: Overrides, attempt: int, late: bool) -> AttemptScore:
        """A try that was dealt more or fewer questions than the quiz now has is scaled to its length."""
        tasks, all_scores, overdue = self.tasks(seat.user_id, attempt), self.records.scores, self.records.overdue
        earned: dict[str, float | None] = {}
        counted, cut, total = {}, [], 0.0
        for name in [name for name in tasks if name in self.exercises] if attempt else self.exercises:
            task, points = tasks.get(name, 0), None
            if scores := all_scores.get(task):
                lates = scores if late else self._lates(seat, task) if task in overdue else ()
                chosen = 0
                for submission, score in scores.items():
                    worth = score * self._credit if submission in lates else score
                    if points is None or worth > points or not self._best:
                        chosen, points = submission, worth
                counted[name] = chosen
                if chosen in lates and (attempt, name) not in overrides:
                    cut.append(name)
            if overrides and (attempt, name) in overrides:
                points = overrides[attempt, name].points
            earned[name] = points
            total += points or 0
        return AttemptScore(attempt, round(total * self.out_of / (len(earned) or 1), 4), earned, counted, tuple(cut))

    def _lates(self, seat: Seat, task: int) -> Collection[int]:
        terms = self.terms(seat)
        return {submission for submission, when in self.records.overdue[task].items() if terms.is_late(when)}

    def _unmarked(self, seat: Seat) -> Literal["absent", "waiting"]:
        terms, now = self.terms(seat), timezone.now()
        missed = terms.is_late(now) or (terms.closes is not None and terms.closes <= now)
        return "absent" if missed and self.out_of else "waiting"


def exercises_of(assignment: Assignment) -> dict[str, Exercise]:
    """A lesson's exercises, or all from which a quiz draws, by id."""
    unit = assignment.unit
    pools = unit.pooled(assignment.edition.known) if isinstance(unit, Quiz) else [list(unit.exercises)]
    return {exercise.id: exercise for pool in pools for exercise in pool}


def marks_of(seat: Seat, assignments: Collection[Assignment]) -> dict[int, Mark]:
    """By assignment. `AssignmentStatus` says how much of each the student may see."""
    records = MarkRecords([seat], assignments)
    return {assignment.pk: Marker(assignment, records).mark(seat) for assignment in assignments}


def overridden(seat: Seat, assignment: Assignment, attempt: int = 0) -> dict[str, ScoreOverride]:
    """For the rules of a sitting: a lesson, or one try at a quiz."""
    made = Override.objects.current().filter(seat=seat, assignment=assignment, attempt=attempt).exclude(exercise="")
    latest = {each.exercise: each for each in made}
    return {name: ScoreOverride(each.points, each.comment) for name, each in latest.items() if each.points is not None}
