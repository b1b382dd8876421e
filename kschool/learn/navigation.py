"""The navigation lists an activity's screens in order, and shows how far the student has come."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson
from kschool.course.screens import ExerciseScreen
from kschool.explain.sentence import without_backticks
from kschool.learn.activity import Activity, Link
from kschool.learn.benches import answer_in, is_untouched
from kschool.learn.grading import saved_draft
from kschool.learn.models import Task
from kschool.workbench.models import Work

SUMMARY = "summary"


class NavItem(NamedTuple):
    place: str
    url: str
    label: str
    exercise: str = ""
    """This is the exercise's id, and is empty for a screen that is only read."""
    state: str = ""
    """It is `passed`, `missed`, `answered`, `unreadable` or empty."""
    falls_back: bool = False
    """The last edit cannot be read, so an earlier one will be graded."""
    points: float | None = None
    """It is None where all exercises are worth the same."""

    @property
    def has_answer(self) -> bool:
        return self.state not in ("", "unreadable")


class Navigation:
    def __init__(self, activity: Activity, tasks: Mapping[str, Task], *, is_shown: bool = True) -> None:
        """One that is not shown, as in an edit, only finds places, and reads no saved work."""
        self.activity, self.tasks, self._is_shown = activity, tasks, is_shown
        self.nav_items = self._screens(activity.unit) if isinstance(activity.unit, Lesson) else self._questions()
        points_of = activity.points_of
        if points_of and is_shown:
            self.nav_items = [
                item._replace(points=points_of(item.exercise)) if item.exercise else item for item in self.nav_items
            ]

    @cached_property
    def withheld(self) -> set[str]:
        """These questions of a quiz show no verdict, as it would tell whether the answer given was the right one."""
        if isinstance(self.activity.unit, Lesson) or not (self._is_shown and self.activity.rules.feedback):
            return set()
        current = {each.uid: each for each in self.activity.exercises}
        graded = [task for task in self.tasks.values() if task.score is not None and not task.skill]
        asked = [current.get(task.name) or Exercise(task.name, task.snapshot.text) for task in graded]
        return self.activity.withhold(asked) if asked else set()

    def find(self, place: str) -> NavItem | None:
        return next((item for item in self.nav_items if item.place == place), None)

    @property
    def resume(self) -> NavItem:
        """A student resumes at the first exercise still to do or, if it is not begun, at the stories before it."""
        if not isinstance(self.activity.unit, Lesson):
            waiting = (
                item for item in self.nav_items[:-1] if not item.has_answer and not self.tasks[item.exercise].handed_in
            )
            return next(waiting, self.nav_items[-1])
        lead = None
        for item in self.nav_items:
            lead = lead or item
            if item.state in ("passed", "answered"):
                lead = None
            elif item.exercise:
                return item if item.exercise in self.tasks else lead
        return self.nav_items[0]

    def context(self, here: NavItem) -> dict[str, object]:
        """The header and the foot of every screen need this context."""
        index, unit = self.nav_items.index(here), self.activity.unit
        following = self.nav_items[index + 1 : index + 2]
        return {
            **self.activity.context,
            "unit": unit,
            "banner": self.activity.banner,
            "nav_items": self.nav_items,
            "here": here,
            "previous": self.nav_items[index - 1] if index else None,
            "onward": Link(following[0].url, pgettext("screen", "Next")) if following else self.activity.onward,
        }

    def _screens(self, lesson: Lesson) -> list[NavItem]:
        nav_items = []
        for screen in lesson.screens:
            item = NavItem(screen.id, self.activity.url_of(screen.id), "")
            if not self._is_shown:
                nav_items.append(item)
            elif isinstance(screen, ExerciseScreen):
                count = {"number": lesson.exercises.index(screen.exercise) + 1, "total": len(lesson.exercises)}
                label, name = _("Exercise %(number)d of %(total)d") % count, screen.exercise.uid
                nav_items.append(item._replace(label=label, exercise=name, state=self._state(self.tasks.get(name))))
            else:
                nav_items.append(item._replace(label=without_backticks(screen.title)))
        return nav_items

    def _questions(self) -> list[NavItem]:
        tasks = list(self.tasks.values())
        if self.activity.alone:
            return [
                NavItem("1", self.activity.url, self.activity.alone, task.name, self._state(task)) for task in tasks
            ]
        ungraded = [task.pk for task in tasks if task.pk and task.score is None] if self._is_shown else []
        works = {work.task_id: work for work in Work.objects.filter(task__in=ungraded)}
        nav_items = []
        for number, task in enumerate(tasks, 1):
            label = _("Question %(number)d of %(total)d") % {"number": number, "total": len(tasks)}
            item = NavItem(str(number), self.activity.url_of(str(number)), label, task.name, self._state(task))
            if task.pk in works:
                item = self._with_work(item, task, works[task.pk])
            elif task.draft and not item.state:
                item = item._replace(state="answered")
            nav_items.append(item)
        return [*nav_items, NavItem(SUMMARY, self.activity.url_of(SUMMARY), _("Summary"))]

    def _with_work(self, item: NavItem, task: Task, work: Work) -> NavItem:
        """A question is answered if handing in would grade something of the student's own."""
        view = task.question.view
        answer, parsed = answer_in(view, work.timeline), saved_draft(task)
        if is_untouched(view, answer):
            return item
        if view.type == "kubectl" or self.activity.rules.checking or parsed == answer:
            return item._replace(state="answered")
        if parsed is None or is_untouched(view, parsed):
            return item._replace(state="unreadable")
        return item._replace(state="answered", falls_back=True)

    def _state(self, task: Task | None) -> str:
        if task is None or task.score is None:
            return ""
        if not self.activity.rules.feedback or task.name in self.withheld:
            return "answered"
        return "passed" if task.passed else "missed"
