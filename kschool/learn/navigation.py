"""The navigation lists an activity's screens in order, and shows how far the student has come."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.lesson import Lesson
from kschool.course.screens import ExerciseScreen
from kschool.learn.activity import Activity, Link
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
    """It is `passed`, `missed`, `answered` or empty."""


class Navigation:
    def __init__(self, activity: Activity, tasks: Mapping[str, Task]) -> None:
        self.activity, self.tasks = activity, tasks
        self.nav_items = self._screens(activity.unit) if isinstance(activity.unit, Lesson) else self._questions()

    def find(self, place: str) -> NavItem | None:
        return next((item for item in self.nav_items if item.place == place), None)

    @property
    def resume(self) -> NavItem:
        """A student resumes at the first exercise still to do or, if it is not begun, at the stories before it."""
        if not isinstance(self.activity.unit, Lesson):
            waiting = (
                item for item in self.nav_items[:-1] if not item.state and not self.tasks[item.exercise].handed_in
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
            "onward": Link(following[0].url, _("Next")) if following else self.activity.onward,
        }

    def _screens(self, lesson: Lesson) -> list[NavItem]:
        nav_items = []
        for screen in lesson.screens:
            item = NavItem(screen.id, self.activity.url_of(screen.id), "")
            if isinstance(screen, ExerciseScreen):
                count = {"number": lesson.exercises.index(screen.exercise) + 1, "total": len(lesson.exercises)}
                label, name = _("Exercise %(number)d of %(total)d") % count, screen.exercise.uid
                nav_items.append(item._replace(label=label, exercise=name, state=self._state(self.tasks.get(name))))
            else:
                nav_items.append(item._replace(label=str(screen.title).replace("`", "")))
        return nav_items

    def _questions(self) -> list[NavItem]:
        tasks = list(self.tasks.values())
        works = Work.objects.filter(task__in=[task.pk for task in tasks if task.pk])
        typed = set(works.values_list("task", flat=True))
        nav_items = []
        for number, task in enumerate(tasks, 1):
            label = _("Question %(number)d of %(total)d") % {"number": number, "total": len(tasks)}
            state = self._state(task) or ("answered" if task.draft or task.pk in typed else "")
            nav_items.append(NavItem(str(number), self.activity.url_of(str(number)), label, task.name, state))
        return [*nav_items, NavItem(SUMMARY, self.activity.url_of(SUMMARY), _("Summary"))]

    def _state(self, task: Task | None) -> str:
        if task is None or task.score is None:
            return ""
        if not self.activity.rules.feedback:
            return "answered"
        return "passed" if task.passed else "missed"
