"""How one student's mark for one assignment came about, line by line."""

from typing import NamedTuple

from kschool.classes.grades.ledger import Ledger
from kschool.classes.grades.marks import WHOLE, Marker, Paper
from kschool.classes.grades.models import Override
from kschool.classes.grades.work import seat_tasks
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.course.prose import Prose
from kschool.learn.models import Submission, Task


class Line(NamedTuple):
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


class Part(NamedTuple):
    """A lesson's work, or one try at a quiz."""

    paper: Paper
    attempt: Attempt | None
    lines: list[Line]
    counts: bool
    held: bool

    @property
    def sum(self) -> float:
        return sum(line.points or 0 for line in self.lines)


class Workings:
    def __init__(self, seat: Seat, assignment: Assignment) -> None:
        marker = Marker(assignment, Ledger([seat], [assignment]))
        self.seat, self.assignment, self.terms, self.mark = seat, assignment, marker.terms(seat), marker.mark(seat)
        self.override = self.mark.overrides.get(WHOLE)
        self.exercises = marker.exercises
        attempts = {each.number: each for each in assignment.tries.filter(user=seat.user_id)}
        self.unfinished = assignment.is_quiz and len(attempts) > len(self.mark.papers)
        tasks = seat_tasks(assignment, seat)
        self._tasks = list(tasks.select_related("snapshot").prefetch_related("submissions__grades"))
        papers = sorted(self.mark.papers + self.mark.held, key=lambda paper: paper.attempt)
        if not papers and not assignment.is_quiz:
            papers = [Paper(0, 0, dict.fromkeys(self.exercises), {}, ())]
        self.parts = [self._part(paper, attempts.get(paper.attempt)) for paper in papers]

    @property
    def history(self) -> list[tuple[Override, Prose | None]]:
        """Every override, newest first, with the title of its exercise."""
        made = Override.objects.current().filter(seat=self.seat, assignment=self.assignment).select_related("author")
        exercises = self.exercises
        return [
            (each, exercises[each.exercise].title if each.exercise in exercises else None) for each in made.reverse()
        ]

    def find(self, attempt: str, exercise: str) -> tuple[int, Line | None]:
        """The number of a try, and the line of an exercise in it."""
        lines = ((part.paper.attempt, line) for part in self.parts for line in part.lines)
        return next(((at, line) for at, line in lines if (str(at), line.exercise) == (attempt, exercise)), (0, None))

    def _part(self, paper: Paper, attempt: Attempt | None) -> Part:
        scope = attempt.scope if attempt else self.assignment.scope
        tasks = {task.name: task for task in self._tasks if task.scope == scope}
        names = [name for name in tasks if name in paper.earned] if attempt else list(paper.earned)
        lines = []
        for name in names:
            task = tasks.get(name)
            submissions = task.submitted if task else []
            counted = next((each for each in submissions if each.pk == paper.counted.get(name)), None)
            title = task.question.title if task else self.exercises[name].title
            override = self.mark.overrides.get((paper.attempt, name))
            lates = {each.pk for each in submissions if not attempt and self.terms.is_late(each.created)}
            fault = attempt.faults.get(name) if attempt and attempt.faults else None
            points, late = paper.earned[name], name in paper.late
            lines.append(Line(name, title, points, counted, submissions, late, override, lates, task, fault))
        return Part(paper, attempt, lines, paper is self.mark.paper, paper in self.mark.held)
