"""How one student's mark for one assignment came about, line by line."""

from typing import NamedTuple

from kschool.classes.grades.marks import WHOLE, AttemptScore, Marker
from kschool.classes.grades.models import Override
from kschool.classes.grades.records import MarkRecords
from kschool.classes.grades.work import seat_tasks
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.course.prose import Prose
from kschool.learn.models import Submission, Task


class ExerciseLine(NamedTuple):
    exercise: str
    title: Prose
    points: float | None
    counted: Submission | None
    submissions: list[Submission]
    late: bool
    override: Override | None
    lates: set[int]
    """The submissions that came late, in a lesson."""
    task: Task | None
    fault: str | None
    """Why it could not be graded."""


class AttemptBreakdown(NamedTuple):
    """A lesson's work, or one try at a quiz."""

    attempt_score: AttemptScore
    attempt: Attempt | None
    lines: list[ExerciseLine]
    counts: bool
    held: bool

    @property
    def sum(self) -> float:
        return sum(line.points or 0 for line in self.lines)


class MarkBreakdown:
    def __init__(self, seat: Seat, assignment: Assignment) -> None:
        marker = Marker(assignment, MarkRecords([seat], [assignment]))
        self.seat, self.assignment, self.terms, self.mark = seat, assignment, marker.terms(seat), marker.mark(seat)
        self.override = self.mark.overrides.get(WHOLE)
        self.exercises = marker.exercises
        attempts = {each.number: each for each in assignment.attempt_set.filter(user=seat.user_id)}
        self.unfinished = assignment.is_quiz and len(attempts) > len(self.mark.attempt_scores)
        tasks = seat_tasks(assignment, seat)
        self._tasks = list(tasks.select_related("snapshot").prefetch_related("submissions__grades"))
        attempt_scores = sorted(
            self.mark.attempt_scores + self.mark.held, key=lambda attempt_score: attempt_score.attempt
        )
        if not attempt_scores and not assignment.is_quiz:
            attempt_scores = [AttemptScore(0, 0, dict.fromkeys(self.exercises), {}, ())]
        self.parts = [
            self._part(attempt_score, attempts.get(attempt_score.attempt)) for attempt_score in attempt_scores
        ]

    @property
    def history(self) -> list[tuple[Override, Prose | None]]:
        """Every override, newest first, with the title of its exercise."""
        made = Override.objects.current().filter(seat=self.seat, assignment=self.assignment).select_related("author")
        exercises = self.exercises
        return [
            (each, exercises[each.exercise].title if each.exercise in exercises else None) for each in made.reverse()
        ]

    def find(self, attempt: str, exercise: str) -> tuple[int, ExerciseLine | None]:
        """The number of a try, and the line of an exercise in it."""
        lines = ((part.attempt_score.attempt, line) for part in self.parts for line in part.lines)
        return next(((at, line) for at, line in lines if (str(at), line.exercise) == (attempt, exercise)), (0, None))

    def _part(self, attempt_score: AttemptScore, attempt: Attempt | None) -> AttemptBreakdown:
        scope = attempt.scope if attempt else self.assignment.scope
        tasks = {task.name: task for task in self._tasks if task.scope == scope}
        names = [name for name in tasks if name in attempt_score.earned] if attempt else list(attempt_score.earned)
        lines = []
        for name in names:
            task = tasks.get(name)
            submissions = task.submitted if task else []
            counted = next((each for each in submissions if each.pk == attempt_score.counted.get(name)), None)
            title = task.question.title if task else self.exercises[name].title
            override = self.mark.overrides.get((attempt_score.attempt, name))
            lates = {each.pk for each in submissions if not attempt and self.terms.is_late(each.created)}
            fault = attempt.faults.get(name) if attempt and attempt.faults else None
            points, late = attempt_score.earned[name], name in attempt_score.late
            lines.append(ExerciseLine(name, title, points, counted, submissions, late, override, lates, task, fault))
        return AttemptBreakdown(
            attempt_score, attempt, lines, attempt_score is self.mark.attempt_score, attempt_score in self.mark.held
        )
