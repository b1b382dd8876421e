"""The live view shows where each student is in an assignment just now, and who seems to be stuck."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from kschool.classes.grades.marks import Marker
from kschool.classes.grades.records import MarkRecords
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.course.prose import Prose
from kschool.learn.models import Grade, Task

STUCK_CHECKS, STUCK_MINUTES = 3, 10
AWAY_MINUTES = 30
STATES = ("stuck", "working", "away", "finished", "unconfirmed", "waiting")


class TaskRow(NamedTuple):
    """This has as much of a task as the live view needs. Rows compare by when they were last worked on."""

    updated: datetime
    pk: int
    name: str
    created: datetime
    hints: int
    answered: bool


class Student(NamedTuple):
    seat: Seat
    state: str
    """It is one of `STATES`."""
    done: int = 0
    """This counts the exercises passed or, in a quiz, the questions answered."""
    title: Prose | None = None
    task: TaskRow | None = None
    """The student last worked on this one."""
    failed: int = 0
    minutes: int = 0
    """They are counted from the start of that task or, in a quiz, from the last answer."""
    attempt: Attempt | None = None
    is_passed: bool = False
    trouble: Prose | None = None


class ExerciseProgress(NamedTuple):
    title: Prose
    done: int
    of: int
    """This counts the class or, in a quiz, those who drew the question."""
    here: int
    stuck: int


class LiveProgress:
    def __init__(self, assignment: Assignment, of: QuerySet[Seat] | None = None) -> None:
        self.assignment, self.now = assignment, timezone.now()
        seats = list(assignment.klass.seats.all() if of is None else of)
        self.marker = Marker(assignment, MarkRecords(seats, [assignment]))
        self.length = sum(item.drawn for item in self.marker.points.items)
        self._titles = {name: exercise.title for name, exercise in self.marker.exercises.items()}
        self._attempts = {each.user_id: each for each in assignment.attempt_set.all()}
        self._tasks = self._read_tasks()
        self._done: Counter[str] = Counter()
        self._dealt: Counter[str] = Counter()
        self.students = _with_troubles([self._student(seat) for seat in seats])

    @property
    def groups(self) -> dict[str, list[Student]]:
        """The students are grouped by state. Those who have struggled longest come first."""
        groups: dict[str, list[Student]] = {state: [] for state in STATES}
        for student in sorted(self.students, key=lambda each: (-each.failed, -each.minutes)):
            groups[student.state].append(student)
        return groups

    @property
    def exercises(self) -> list[ExerciseProgress]:
        places = Counter((each.task.name, each.state) for each in self.students if each.task)
        sizes = self._dealt if self.marker.is_quiz else dict.fromkeys(self._titles, len(self.students))
        return [
            ExerciseProgress(title, self._done[name], sizes[name], places[name, "working"], places[name, "stuck"])
            for name, title in self._titles.items()
            if name in sizes
        ]

    def _read_tasks(self) -> dict[tuple[int | None, int | None], list[TaskRow]]:
        """The tasks are keyed by the ids of their user and their attempt."""
        tasks = self.assignment.tasks.filter(name__in=self._titles).order_by()
        tasks = tasks.annotate(answered=Q(draft__isnull=False) | Q(work__isnull=False))
        found = defaultdict(list)
        for user, attempt, *fields in tasks.values_list("learner__user", "attempt", *TaskRow._fields):
            found[user, attempt].append(TaskRow(*fields))
        return found

    def _student(self, seat: Seat) -> Student:
        attempt = self._attempts.get(seat.user_id or 0)
        quiz_attempt = attempt.pk if attempt and self.marker.is_quiz else None
        tasks = self._tasks.get((seat.user_id, quiz_attempt), [])
        done = [task for task in tasks if self._is_done(task)]
        self._done.update(task.name for task in done)
        self._dealt.update(task.name for task in tasks)
        if attempt and not attempt.is_running:
            return Student(seat, "finished", len(done))
        if attempt and self.marker.is_quiz:
            return self._in_quiz(seat, attempt, done)
        if attempt or tasks:
            return self._in_lesson(seat, attempt, tasks, done)
        return Student(seat, "unconfirmed" if self.marker.awaits_confirmation(seat) else "waiting")

    def _is_done(self, task: TaskRow) -> bool:
        return task.answered if self.marker.is_quiz else 1 in self._scores(task)

    def _in_quiz(self, seat: Seat, attempt: Attempt, answered: list[TaskRow]) -> Student:
        last = max(answered, default=None)
        minutes = self._minutes_since(last.updated if last else attempt.started)
        state = "stuck" if minutes >= STUCK_MINUTES else "working"
        title = self._titles[last.name] if last else None
        return Student(seat, state, len(answered), title, last, 0, minutes, attempt, is_passed=bool(last))

    def _in_lesson(self, seat: Seat, attempt: Attempt | None, tasks: list[TaskRow], passed: list[TaskRow]) -> Student:
        if len(passed) == self.length:
            return Student(seat, "finished", len(passed))
        if not tasks:
            minutes = self._minutes_since(attempt.started if attempt else self.now)
            return Student(seat, "stuck" if minutes >= STUCK_MINUTES else "working", minutes=minutes, attempt=attempt)
        last = max(tasks)
        is_passed = last in passed
        failed = 0 if is_passed else len(self._scores(last))
        minutes = self._minutes_since(last.updated if is_passed else last.created)
        if not attempt and self.now - last.updated > timedelta(minutes=AWAY_MINUTES):
            state = "away"
        elif not is_passed and (failed >= STUCK_CHECKS or minutes >= STUCK_MINUTES):
            state = "stuck"
        else:
            state = "working"
        return Student(seat, state, len(passed), self._titles[last.name], last, failed, minutes, attempt, is_passed)

    def _scores(self, task: TaskRow) -> list[float]:
        return list(self.marker.records.scores.get(task.pk, {}).values())

    def _minutes_since(self, moment: datetime) -> int:
        return int((self.now - moment).total_seconds() // 60)


def busiest(assignments: list[Assignment]) -> Assignment:
    """The result is the assignment in which a student did something last this week, or else the first."""
    recent = Task.objects.filter(assignment__in=assignments, updated__gt=timezone.now() - timedelta(days=7))
    seated = recent.filter(learner__user__seats__klass=assignments[0].klass_id)
    latest = seated.order_by("-updated").values_list("assignment", flat=True).first()
    return next((each for each in assignments if each.pk == latest), assignments[0])


def _with_troubles(students: list[Student]) -> list[Student]:
    """Each student who is stuck gains what was wrong with their last answer."""
    stuck = [each.task.pk for each in students if each.task and each.failed and each.state == "stuck"]
    grades = (
        Grade.objects.filter(submission__task__in=stuck).select_related("submission").order_by("submission_id", "pk")
    )
    last = {grade.submission.task_id: grade for grade in grades}
    return [
        each._replace(trouble=last[each.task.pk].result.chief_fault) if each.task and each.task.pk in last else each
        for each in students
    ]
