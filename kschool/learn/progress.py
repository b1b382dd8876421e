"""This module sets up free study of the installed course, and says how far a visitor has come."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from kschool.accounts.learners import learner_of
from kschool.course.catalog import Course
from kschool.course.lesson import Lesson, Quiz
from kschool.learn.activity import Activity, Link, Rules, Scope
from kschool.learn.assigned import Assigned, assigned_to
from kschool.learn.models import Task

COURSE = "course"
SKILL_PRACTICE = "skills/"
"""Each question of the Practice page has a scope of its own, which starts with this."""


class LessonProgress(NamedTuple):
    lesson: Lesson
    passed: int
    begun: bool
    needs: list[Lesson]
    assigned: Assigned | None
    """The visitor can now answer it for a class."""

    @property
    def done(self) -> bool:
        return self.begun and self.passed == len(self.lesson.exercises)


class Progress:
    def __init__(self, request: HttpRequest, course: Course) -> None:
        self.course, self._request = course, request
        learner = learner_of(request)
        self._tasks = Task.objects.filter(learner=learner).graded() if learner else Task.objects.none()

    @cached_property
    def assigned(self) -> list[Assigned]:
        return assigned_to(self._request)

    def lessons(self) -> list[LessonProgress]:
        """While a class can answer a lesson, only its copy is tallied. Else a pass in any copy is."""
        hidden = {each.scope for each in self.assigned if not each.shows_results}
        lessons = []
        for lesson in self.course.lessons.values():
            assigned = next((each for each in self.assigned if each.is_open and each.unit.uid == lesson.uid), None)
            names = {exercise.uid for exercise in lesson.exercises}
            own = [task for task in self._studied if task.name in names]
            tallied = [task for task in own if task.scope == assigned.scope] if assigned else own
            passed = {task.name for task in tallied if task.scope not in hidden and task.passed}
            lessons.append(LessonProgress(lesson, len(passed), bool(own), self.course.prerequisites(lesson), assigned))
        return lessons

    def to_do(self) -> list[Assigned]:
        """This is unfinished work for classes, but for lessons that have no date and are on the map anyway."""
        on_the_map = {lesson.uid for lesson in self.course.lessons.values()}
        return [
            each
            for each in self.assigned
            if each.is_open and not self._is_done(each) and (each.due or each.unit.uid not in on_the_map)
        ]

    def _is_done(self, assigned: Assigned) -> bool:
        if not isinstance(assigned.unit, Lesson):
            return assigned.is_handed_in
        passed = {task.name for task in self._studied if task.scope == assigned.scope and task.passed}
        return assigned.shows_results and all(exercise.uid in passed for exercise in assigned.unit.exercises)

    @cached_property
    def _studied(self) -> list[Task]:
        return list(self._tasks.filter(scope__in=[COURSE, *(each.scope for each in self.assigned)]))

    def next_up(self, lessons: list[LessonProgress]) -> LessonProgress | None:
        """The next lesson is the one last worked on or, if that is done, the next that is not."""
        latest = max(self._studied, key=lambda task: task.updated, default=Task()).name
        places = {exercise.uid: place for place, each in enumerate(lessons) for exercise in each.lesson.exercises}
        start = places.get(latest, 0)
        return next((each for each in lessons[start:] + lessons[:start] if not each.done), None)

    def attempts(self, quiz: Quiz) -> list[list[Task]]:
        """Each attempt is the list of its tasks, and the oldest comes first."""
        by_number = defaultdict(list)
        for task in self._tasks.filter(practice_quiz=quiz.uid):
            by_number[task.practice_attempt].append(task)
        return [by_number[number] for number in sorted(by_number)]

    def best(self, quiz: Quiz) -> float | None:
        finished = filter(is_handed_in, self.attempts(quiz))
        return max((sum(task.score or 0 for task in tasks) / len(tasks) for tasks in finished), default=None)


def is_handed_in(tasks: Iterable[Task]) -> bool:
    return all(task.handed_in for task in tasks)


def lesson_activity(lesson: Lesson, course: Course) -> Activity:
    lessons = list(course.lessons.values())
    onward = Link(reverse("learn:map"), _("Course map"))
    if lesson is not lessons[-1]:
        following = lessons[lessons.index(lesson) + 1]
        onward = Link(reverse("learn:lesson", args=[following.id]), _("Next lesson"))
    return Activity(lesson, Scope(COURSE), reverse("learn:lesson", args=[lesson.id]), onward)


def practice_scope(quiz_uid: str, attempt: int) -> Scope:
    return Scope(f"practice/{quiz_uid}/{attempt}", practice_quiz=quiz_uid, practice_attempt=attempt)


def practice_activity(quiz: Quiz, course: Course, number: int, *, finished: bool) -> Activity:
    """Nothing is told until the answers are handed in, and then everything is."""
    rules = Rules(checking=False, feedback=finished, answers="released" if finished else "withheld", hints=False)
    return Activity(
        quiz,
        practice_scope(quiz.uid, number),
        reverse("learn:quiz", args=[quiz.id]),
        Link(reverse("learn:map"), _("Course map")),
        rules,
        course.exercises,
        context={"again": reverse("learn:again", args=[quiz.id])},
    )
