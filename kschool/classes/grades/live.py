"""Where each student is in an assignment just now, and who seems to be stuck."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from kschool.classes.grades.marks import Marker
from kschool.classes.grades.records import MarkRecords
from kschool.classes.grades.work import tasks_of
from kschool.classes.models import Assignment, Attempt, Class, Seat
from kschool.classes.models.assignments import scope_of
from kschool.course.prose import Prose
from kschool.learn.models import Grade, Task
from kschool.workbench.models import Work

STUCK_CHECKS, STUCK_MINUTES = 3, 10
AWAY_MINUTES = 30


class TaskRow(NamedTuple):
    """A task, as far as this view needs it."""

    updated: datetime
    pk: int
    name: str
    created: datetime
    hints: int
    answered: bool


class Student(NamedTuple):
    seat: Seat
    state: str
    """`stuck`, `working`, `away`, `finished` or `waiting`."""
    done: int = 0
    """Exercises passed or, in a quiz, questions answered."""
    title: Prose | None = None
    task: TaskRow | None = None
    """The one last worked on."""
    failed: int = 0
    minutes: int = 0
    """On that task or, in a quiz, since the last answer."""
    attempt: Attempt | None = None
    is_passed: bool = False
    trouble: Prose | None = None


class ExerciseProgress(NamedTuple):
    title: Prose
    done: int
    of: int
    """The class or, in a quiz, those who drew the question."""
    here: int
    stuck: int


class LiveProgress:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.now = assignment, timezone.now()
        seats = list(assignment.klass.seats.all())
        self.marker = Marker(assignment, MarkRecords(seats, [assignment]))
        self._titles = {name: exercise.title for name, exercise in self.marker.exercises.items()}
        self._attempts = {each.user_id: each for each in assignment.attempt_set.all()}
        self._tasks = self._read_tasks()
        self._done: Counter[str] = Counter()
        self._dealt: Counter[str] = Counter()
        self.students = _with_troubles([self._student(seat) for seat in seats])

    @property
    def groups(self) -> dict[str, list[Student]]:
        """By state. Those who have struggled longest come first."""
        groups: dict[str, list[Student]] = {each: [] for each in ("stuck", "working", "away", "finished", "waiting")}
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

    def _read_tasks(self) -> dict[tuple[int, str], list[TaskRow]]:
        tasks = tasks_of(self.assignment).filter(name__in=self._titles)
        typed = set()
        if self.marker.is_quiz:
            works = Work.objects.filter(
                key__startswith=f"{self.assignment.scope}/", learner__in=tasks.values("learner")
            )
            typed = set(works.values_list("learner__user", "key"))
        found = defaultdict(list)
        rows = tasks.annotate(picked=Q(draft__isnull=False)).order_by()
        for user, scope, updated, pk, name, created, hints, picked in rows.values_list(
            "learner__user", "scope", "updated", "pk", "name", "created", "hints", "picked"
        ):
            found[user, scope].append(
                TaskRow(updated, pk, name, created, hints, picked or (user, f"{scope}/{name}") in typed)
            )
        return found

    def _student(self, seat: Seat) -> Student:
        attempt = self._attempts.get(seat.user_id or 0)
        is_quiz, scores = self.marker.is_quiz, self.marker.records.scores
        tasks = self._tasks.get(
            (seat.user_id or 0, scope_of(self.assignment.pk, attempt.number if attempt and is_quiz else 0)), []
        )
        done = [each for each in tasks if (each.answered if is_quiz else 1 in scores.get(each.pk, {}).values())]
        self._done.update(each.name for each in done)
        self._dealt.update(each.name for each in tasks)
        if not tasks and not attempt:
            return Student(seat, "waiting")
        if (attempt and not attempt.is_running) or (not is_quiz and len(done) == self.marker.out_of):
            return Student(seat, "finished", len(done))
        last = max(done if is_quiz else tasks, default=None)
        seen = last.updated if last else attempt.started if attempt else self.now
        is_away = not attempt and self.now - seen > timedelta(minutes=AWAY_MINUTES)
        failed, since = 0, seen
        if last and not is_quiz and last not in done:
            failed, since = len(scores.get(last.pk, ())), last.created
        minutes = int((self.now - since).total_seconds() // 60)
        is_stuck = failed >= STUCK_CHECKS or (minutes >= STUCK_MINUTES and (is_quiz or last not in done))
        state = "away" if is_away else "stuck" if is_stuck else "working"
        title = self._titles[last.name] if last else None
        return Student(seat, state, len(done), title, last, failed, minutes, attempt, last in done)


def busiest(klass: Class, assignments: list[Assignment]) -> Assignment:
    """The one in which a student did something last; else the first."""
    tasks = Task.objects.filter(learner__user__seats__klass=klass, scope__startswith="assignment/")
    by_scope = {each.scope: each for each in assignments}
    recent = tasks.filter(updated__gt=timezone.now() - timedelta(days=7)).order_by("-updated")
    scopes = ("/".join(scope.split("/")[:2]) for scope in recent.values_list("scope", flat=True)[:200])
    return next((by_scope[scope] for scope in scopes if scope in by_scope), assignments[0])


def _with_troubles(students: list[Student]) -> list[Student]:
    """Adds what was wrong with the last answer of each who is stuck."""
    stuck = [each.task.pk for each in students if each.task and each.failed and each.state == "stuck"]
    grades = (
        Grade.objects.filter(submission__task__in=stuck).select_related("submission").order_by("submission_id", "pk")
    )
    last = {grade.submission.task_id: grade for grade in grades}
    return [
        each._replace(trouble=last[each.task.pk].result.chief_fault) if each.task and each.task.pk in last else each
        for each in students
    ]
