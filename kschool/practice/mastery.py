"""How firm a learner's skills are. It is worked out from their grades, so nothing more is stored."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from kschool.accounts.learners import learner_of
from kschool.course.catalog import installed
from kschool.course.generator import LEVELS, SKILLS, Skill
from kschool.course.lesson import Lesson
from kschool.learn.assigned import assigned_to
from kschool.learn.models import Grade, Task

FIRM = 6
POINTS_PER_LEVEL = 2
LESSON_POINTS = 2


class GradedAnswer(NamedTuple):
    learner: UUID
    name: str
    skill: str
    type: str
    idea: str
    hints: int
    score: float


class Firmness(NamedTuple):
    skill: Skill
    points: int
    is_begun: bool

    @property
    def level(self) -> int:
        return min(1 + self.points // POINTS_PER_LEVEL, max(LEVELS))

    @property
    def is_firm(self) -> bool:
        return self.points == FIRM


@dataclass
class Mastery:
    answers: list[GradedAnswer] = field(default_factory=list)
    """These are the first answers to generated questions, oldest first."""
    _points: dict[str, Fraction] = field(default_factory=dict)
    _passed: set[str] = field(default_factory=set)

    @property
    def skills(self) -> list[Firmness]:
        return [self.of(skill) for skill in SKILLS]

    def of(self, skill: str) -> Firmness:
        return Firmness(SKILLS[skill], int(self._points.get(skill, 0)), skill in self._points)

    def add_generated(self, answer: GradedAnswer) -> None:
        self.answers.append(answer)
        if answer.score < 1:
            self._move(answer.skill, -1)
        else:
            self._move(answer.skill, 0 if answer.hints else 1)

    def add_exercise(self, answer: GradedAnswer, lesson: Lesson) -> None:
        """An exercise counts when it is first passed, in any copy of its lesson."""
        if answer.score == 1 and answer.name not in self._passed:
            self._passed.add(answer.name)
            for skill in lesson.skills:
                self._move(skill.id, Fraction(LESSON_POINTS, len(lesson.exercises)))

    def _move(self, skill: str, points: Fraction | int) -> None:
        moved = self._points.get(skill, Fraction()) + points
        self._points[skill] = min(max(moved, Fraction()), Fraction(FIRM))


def masteries(tasks: QuerySet[Task]) -> dict[UUID, Mastery]:
    """Each learner has what these tasks show. One query does."""
    lessons = {
        each.uid: lesson for lesson in installed().lessons.values() if lesson.skills for each in lesson.exercises
    }
    generated = Q(submission__task__skill__in=SKILLS, submission__number=1)
    grades = Grade.objects.filter(
        generated | Q(submission__task__name__in=lessons),
        submission__task__in=tasks.exclude(scope__startswith="preview/"),
    )
    of_task = (f"submission__task__{name}" for name in GradedAnswer._fields if name != "score")
    rows = grades.order_by("submission__created", "submission_id", "pk").values_list("submission", *of_task, "score")
    latest = {submission: GradedAnswer(*fields) for submission, *fields in rows}
    found: dict[UUID, Mastery] = defaultdict(Mastery)
    for answer in latest.values():
        if answer.skill:
            found[answer.learner].add_generated(answer)
        else:
            found[answer.learner].add_exercise(answer, lessons[answer.name])
    return found


def own_mastery(request: HttpRequest) -> Mastery:
    """Work for a class counts only once its results are shown, since a skill's points would give them away."""
    learner = learner_of(request)
    if learner is None:
        return Mastery()
    shown = [each.id for each in assigned_to(request) if each.shows_results]
    return masteries(learner.tasks.filter(Q(assignment=None) | Q(assignment__in=shown)))[learner.pk]
