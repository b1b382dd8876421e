"""Answers, attempts, late credit and overrides become a mark here alone, in the steps that docs/grades.md gives."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes.grades.models import Override
from kschool.classes.grades.points import Points
from kschool.classes.grades.records import AttemptRow, MarkRecords
from kschool.classes.models import Assignment, Seat, Terms
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz
from kschool.learn.activity import ScoreOverride
from kschool.site import rows

NO_ATTEMPT = 0
"""This stands for the attempt's number in a lesson, whose work belongs to no attempt."""
WHOLE = (NO_ATTEMPT, "")
"""An override of the whole mark has this key."""
Overrides = Mapping[tuple[int, str], Override]
"""A student's overrides are keyed by the attempt's number and the exercise's id."""


class AttemptScore(NamedTuple):
    """This is what one attempt at a quiz earns, or all of a student's work on a lesson."""

    attempt: int
    points: float
    earned: dict[str, float | None]
    """Each exercise that the student was set has its points here, or None without an answer."""
    counted: dict[str, int]
    """Each answered exercise has the id of the submission that counts."""
    late: tuple[str, ...]
    """Late credit has cut the points of these exercises."""


class Mark(NamedTuple):
    points: float | None
    out_of: float
    state: Literal["marked", "absent", "waiting", "sitting", "unconfirmed"]
    """Without work it is `absent` once that is due and `waiting` before, or `sitting` during a first attempt.

    Such a mark has no points, unless the class counts absence as zero. Nor has an `unconfirmed` one, which
    depends on a claim that waits for the instructor.
    """
    attempt_score: AttemptScore | None
    """This one counts, unless the whole mark is overridden."""
    attempt_scores: list[AttemptScore]
    overrides: Overrides
    held: list[AttemptScore]
    """These attempts do not count yet: the grader failed on a question, and nobody has set its points."""

    @property
    def share(self) -> float | None:
        return None if self.points is None else self.points / (self.out_of or 1)

    @property
    def lack(self) -> str:
        """Tables and files have this word where work is missing."""
        if self.state == "unconfirmed":
            return _("unconfirmed")
        return _("absent") if self.state == "absent" else ""

    @property
    def late(self) -> bool:
        return bool(self.attempt_score and self.attempt_score.late) and WHOLE not in self.overrides

    @property
    def overridden(self) -> bool:
        attempt = self.attempt_score.attempt if self.attempt_score else NO_ATTEMPT
        return any(number in (NO_ATTEMPT, attempt) for number, _exercise in self.overrides)


class Marker:
    """A marker works out the marks of one assignment."""

    def __init__(self, assignment: Assignment, records: MarkRecords) -> None:
        self.assignment, self.records, self.exercises = assignment, records, exercises_of(assignment)
        self.is_quiz, self.points = assignment.is_quiz, Points(assignment)
        self.out_of = self.points.out_of
        self._best_counts = assignment.counts == Assignment.Counts.BEST
        self._late_credit = assignment.late_work_keeps / 100
        self._usual_terms = assignment.terms

    def mark(self, seat: Seat) -> Mark:
        overrides = self.records.overrides.get((seat.id, self.assignment.id), {})
        attempts = self.records.attempts.get((seat.user_id, self.assignment.id), [])
        if self.is_quiz:
            scores, held = self._score_quiz(seat, attempts, overrides)
        else:
            scores, held = self._score_lesson(seat, overrides), []
        counting = self._attempt_that_counts(scores)
        if WHOLE in overrides:
            return Mark(overrides[WHOLE].points, self.out_of, "marked", counting, scores, overrides, held)
        if counting:
            return Mark(counting.points, self.out_of, "marked", counting, scores, overrides, held)
        if attempts:
            return Mark(None, self.out_of, "sitting", None, scores, overrides, held)
        if self.out_of and self.awaits_confirmation(seat):
            return Mark(None, self.out_of, "unconfirmed", None, scores, overrides, held)
        state = self._absent_or_waiting(seat)
        is_zero = state == "absent" and self.assignment.klass.absence_is_zero
        return Mark(0.0 if is_zero else None, self.out_of, state, None, scores, overrides, held)

    def awaits_confirmation(self, seat: Seat) -> bool:
        """Any claim counts on a free seat. On one that is held, only a claimant who has begun the assignment does."""
        claimants = self.records.claimants.get(seat.id)
        if not claimants:
            return False
        has_begun = (self.tasks(user, NO_ATTEMPT) or self.tasks(user, 1) for user in claimants)
        return seat.user_id is None or any(has_begun)

    def tasks(self, user: int | None, attempt: int) -> Mapping[str, int]:
        """The result has the id of the student's task for each exercise."""
        return self.records.tasks.get((user, self.assignment.id, attempt), {})

    def terms(self, seat: Seat) -> Terms:
        extension = self.records.extensions.get((seat.id, self.assignment.id))
        past_due_dates = self.records.past_due_dates.get((seat.user_id, self.assignment.id), ())
        section_dates = self.assignment.dates_of(seat.section)
        if seat.extra_time or extension or past_due_dates or section_dates:
            return Terms(self.assignment, seat.extra_time, extension, past_due_dates, section_dates)
        return self._usual_terms

    def _score_lesson(self, seat: Seat, overrides: Overrides) -> list[AttemptScore]:
        """A lesson has one score, or none without an answer or an override. An answer is late by its own time."""
        tasks = self.tasks(seat.user_id, NO_ATTEMPT)
        overdue = [self.records.overdue[task] for task in tasks.values() if task in self.records.overdue]
        terms = self.terms(seat)
        late = {submission for times in overdue for submission, when in times.items() if terms.is_late(when)}
        optional = self.records.optional.get((seat.user_id, self.assignment.id), set())
        removed = [name for name in sorted(optional - self.exercises.keys()) if self._submissions(tasks.get(name))]
        names = [*self.exercises, *removed]
        submissions = {name: self._submissions(tasks.get(name)) for name in names}
        score = self._add_up_best(NO_ATTEMPT, submissions, optional, late, overrides)
        return [score] if any(points is not None for points in score.earned.values()) else []

    def _score_quiz(
        self, seat: Seat, attempts: list[AttemptRow], overrides: Overrides
    ) -> tuple[list[AttemptScore], list[AttemptScore]]:
        """The first list has the attempts that may count, and the second those that the grader's failure holds back."""
        scores, held = [], []
        for attempt in attempts:
            if not (attempt.graded or attempt.faults):
                continue
            score = self._score_quiz_attempt(seat, attempt, overrides)
            failed = [name for name in attempt.faults or () if name in self.exercises]
            if all((attempt.number, name) in overrides for name in failed):
                scores.append(score)
            else:
                held.append(score)
        return scores, held

    def _score_quiz_attempt(self, seat: Seat, attempt: AttemptRow, overrides: Overrides) -> AttemptScore:
        """An attempt that ended late makes all its answers late."""
        tasks = self.tasks(seat.user_id, attempt.number)
        submissions = {name: self._submissions(tasks[name]) for name in sorted(tasks)}
        late: set[int] = set()
        if attempt.ends and self.terms(seat).is_late(attempt.ends):
            late = late.union(*submissions.values())
        removed = submissions.keys() - self.exercises.keys()
        return self._add_up_best(attempt.number, submissions, removed, late, overrides)

    def _add_up_best(
        self,
        attempt: int,
        submissions: Mapping[str, Mapping[int, float]],
        optional: set[str],
        late: set[int],
        overrides: Overrides,
    ) -> AttemptScore:
        with_all = self._add_up(attempt, submissions, late, overrides)
        if not optional:
            return with_all
        counting = self._questions_that_count(with_all.earned, optional)
        return self._add_up(
            attempt, {name: submissions[name] for name in submissions if name in counting}, late, overrides
        )

    def _questions_that_count(self, earned: Mapping[str, float | None], optional: set[str]) -> Collection[str]:
        """An optional one counts if it raises the score or no other is left. An added one need only not lower it."""
        points = {name: each or 0.0 for name, each in earned.items()}
        counting = {name: each for name, each in points.items() if name not in optional}
        shares = {name: points[name] / (self.points.of(name) or 1) for name in points.keys() - counting.keys()}
        for name in sorted(shares, key=lambda name: (-shares[name], name)):
            most = sum(map(self.points.of, counting))
            gain = round(shares[name] - sum(counting.values()) / most, 9) if most else 1
            if gain > 0 or (gain == 0 and name in self.exercises):
                counting[name] = points[name]
        return counting.keys()

    def _add_up(
        self, attempt: int, submissions: Mapping[str, Mapping[int, float]], late: set[int], overrides: Overrides
    ) -> AttemptScore:
        """`submissions` has the scores of each exercise's submissions, and `late` the ids of those that are late."""
        earned: dict[str, float | None] = dict.fromkeys(submissions)
        counted, cut, total, most = {}, [], 0.0, 0.0
        for name, scores in submissions.items():
            worth, score = self.points.of(name), None
            if scores:
                counted[name], score = self._submission_that_counts(scores, late)
            if (attempt, name) in overrides:
                score = overrides[attempt, name].points or 0.0
            elif scores and counted[name] in late:
                cut.append(name)
            if score is not None:
                earned[name] = score * worth
                total += score * worth
            most += worth
        # An attempt that drew more or fewer questions than the quiz now has is scaled to its maximum.
        return AttemptScore(attempt, round(total * self.out_of / (most or 1), 4), earned, counted, tuple(cut))

    def _submissions(self, task: int | None) -> Mapping[int, float]:
        return self.records.scores.get(task, {}) if task else {}

    def _submission_that_counts(self, scores: Mapping[int, float], late: set[int]) -> tuple[int, float]:
        """The result has its id, and its score after late credit."""
        counting = (0, -1.0)
        for submission, score in scores.items():
            credited = score * self._late_credit if submission in late else score
            if credited > counting[1] or not self._best_counts:
                counting = (submission, credited)
        return counting

    def _attempt_that_counts(self, scores: list[AttemptScore]) -> AttemptScore | None:
        if not scores:
            return None
        return max(scores, key=lambda each: each.points) if self._best_counts else scores[-1]

    def _absent_or_waiting(self, seat: Seat) -> Literal["absent", "waiting"]:
        terms, now = self.terms(seat), timezone.now()
        missed = terms.is_late(now) or (terms.closes is not None and terms.closes <= now)
        return "absent" if missed and self.out_of else "waiting"


def exercises_of(assignment: Assignment) -> dict[str, Exercise]:
    """The result has a lesson's exercises, or all those from which a quiz draws and its slots, by uid."""
    unit = assignment.unit
    if not isinstance(unit, Quiz):
        return {exercise.uid: exercise for exercise in unit.exercises}
    written = (exercise for pool in unit.pooled(assignment.edition.known) for exercise in pool)
    return {exercise.uid: exercise for exercise in (*written, *unit.slots)}


def marks_of(seat: Seat, assignments: Collection[Assignment]) -> dict[int, Mark]:
    """The marks are keyed by assignment. `AssignmentStatus` says how much of each the student may see."""
    records = MarkRecords([seat], assignments)
    return {assignment.pk: Marker(assignment, records).mark(seat) for assignment in assignments}


def overridden(seat: Seat, assignment: Assignment, attempt: int = NO_ATTEMPT) -> dict[str, ScoreOverride]:
    """The pages of a lesson, or of one attempt at a quiz, show these scores in place of the grader's."""
    if rows.first(Override, seat=seat.pk, assignment=assignment.pk) is None:  # Every edit asks, and few have any.
        return {}
    made = Override.objects.current().filter(seat=seat, assignment=assignment, attempt=attempt).exclude(exercise="")
    latest = {each.exercise: each for each in made}
    return {name: ScoreOverride(each.points, each.comment) for name, each in latest.items() if each.points is not None}
