"""A breakdown shows how one student's mark for one assignment came about, line by line."""

from typing import NamedTuple

from kschool.classes.grades.marks import NO_ATTEMPT, WHOLE, AttemptScore, Marker
from kschool.classes.grades.models import Override
from kschool.classes.grades.points import rounded
from kschool.classes.grades.records import MarkRecords
from kschool.classes.grades.work import seat_tasks
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.course.prose import Prose
from kschool.learn.models import Submission, Task


class ExerciseLine(NamedTuple):
    exercise: str
    title: Prose
    points: float | None
    out_of: float
    counted: Submission | None
    submissions: list[Submission]
    late: bool
    override: Override | None
    lates: set[int]
    """In a lesson, these submissions came late."""
    task: Task | None
    fault: str | None
    """This says why it could not be graded."""


class AttemptBreakdown(NamedTuple):
    """This has the lines of one attempt at a quiz, or of all the work on a lesson."""

    attempt_score: AttemptScore
    attempt: Attempt | None
    lines: list[ExerciseLine]
    counts: bool
    held: bool

    @property
    def sum(self) -> float:
        return sum(line.points or 0 for line in self.lines)

    @property
    def out_of(self) -> float:
        return rounded(sum(line.out_of for line in self.lines))


class MarkBreakdown:
    def __init__(self, seat: Seat, assignment: Assignment) -> None:
        marker = Marker(assignment, MarkRecords([seat], [assignment]))
        self.seat, self.assignment, self.terms, self.mark = seat, assignment, marker.terms(seat), marker.mark(seat)
        self.override = self.mark.overrides.get(WHOLE)
        self.is_claimed = seat.pk in marker.records.claimants
        self.exercises, self.points = marker.exercises, marker.points
        attempts = {each.number: each for each in assignment.attempt_set.filter(user=seat.user_id)}
        self.unfinished = assignment.is_quiz and len(attempts) > len(self.mark.attempt_scores)
        tasks = seat_tasks(assignment, seat)
        self._tasks = list(tasks.select_related("snapshot").prefetch_related("submissions__grades"))
        scores = sorted(self.mark.attempt_scores + self.mark.held, key=lambda score: score.attempt)
        if not scores and not assignment.is_quiz:
            scores = [AttemptScore(NO_ATTEMPT, 0, dict.fromkeys(self.exercises), {}, ())]
        self.parts = [self._part(score, attempts.get(score.attempt)) for score in scores]

    @property
    def history(self) -> list[tuple[Override, Prose | None, float]]:
        """The history has every override, newest first, with the title of its exercise and its points."""
        made = Override.objects.current().filter(seat=self.seat, assignment=self.assignment).select_related("author")
        exercises = self.exercises
        return [
            (each, exercises[each.exercise].title if each.exercise in exercises else None, self.points_of(each))
            for each in made.reverse()
        ]

    @property
    def is_extended(self) -> bool:
        return self.terms.due != self.assignment.terms_of_section(self.seat.section).due

    def points_of(self, override: Override) -> float:
        return rounded((override.points or 0) * (self.points.of(override.exercise) if override.exercise else 1))

    def find(self, attempt: str, exercise: str) -> tuple[int, ExerciseLine | None]:
        """The result is the number of an attempt, and the line of an exercise in it."""
        for part in self.parts:
            for line in part.lines:
                if (str(part.attempt_score.attempt), line.exercise) == (attempt, exercise):
                    return part.attempt_score.attempt, line
        return NO_ATTEMPT, None

    def _part(self, score: AttemptScore, attempt: Attempt | None) -> AttemptBreakdown:
        attempt_id = attempt.pk if attempt else None
        tasks = {task.name: task for task in self._tasks if task.attempt_id == attempt_id}
        names = [name for name in tasks if name in score.earned] if attempt else list(score.earned)
        lines = [self._line(name, tasks.get(name), score, attempt) for name in names]
        counts, held = score is self.mark.attempt_score, score in self.mark.held
        return AttemptBreakdown(score, attempt, lines, counts, held)

    def _line(self, name: str, task: Task | None, score: AttemptScore, attempt: Attempt | None) -> ExerciseLine:
        submissions = task.submitted if task else []
        return ExerciseLine(
            exercise=name,
            title=task.question.title if task else self.exercises[name].title,
            points=score.earned[name],
            out_of=self.points.of(name),
            counted=next((each for each in submissions if each.pk == score.counted.get(name)), None),
            submissions=submissions,
            late=name in score.late,
            override=self.mark.overrides.get((score.attempt, name)),
            lates={each.pk for each in submissions if not attempt and self.terms.is_late(each.created)},
            task=task,
            fault=attempt.faults.get(name) if attempt and attempt.faults else None,
        )
