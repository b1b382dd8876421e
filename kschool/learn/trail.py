"""The screens of a sitting, in order, and how far the student has come."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.lesson import Lesson
from kschool.course.screens import ExerciseScreen
from kschool.learn.models import Task
from kschool.learn.sitting import Link, Sitting
from kschool.workbench.models import Work

SUMMARY = "summary"


class Stop(NamedTuple):
    place: str
    url: str
    label: str
    exercise: str = ""
    """Its id; empty for a screen that is only read."""
    state: str = ""
    """`passed`, `missed` or `answered`."""


class Trail:
    def __init__(self, sitting: Sitting, tasks: Mapping[str, Task]) -> None:
        self.sitting, self.tasks = sitting, tasks
        self.stops = self._screens(sitting.unit) if isinstance(sitting.unit, Lesson) else self._questions()

    def find(self, place: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.place == place), None)

    @property
    def resume(self) -> Stop:
        """The first exercise still to do or, if it is not begun, the stories that lead to it. With none, the start."""
        if not isinstance(self.sitting.unit, Lesson):
            waiting = (stop for stop in self.stops[:-1] if not stop.state and not self.tasks[stop.exercise].handed_in)
            return next(waiting, self.stops[-1])
        lead = None
        for stop in self.stops:
            lead = lead or stop
            if stop.state in ("passed", "answered"):
                lead = None
            elif stop.exercise:
                return stop if stop.exercise in self.tasks else lead
        return self.stops[0]

    def context(self, here: Stop) -> dict[str, object]:
        """What the header and the foot of every screen need."""
        index, unit = self.stops.index(here), self.sitting.unit
        following = self.stops[index + 1 : index + 2]
        return {
            **self.sitting.context,
            "unit": unit,
            "banner": self.sitting.banner,
            "stops": self.stops,
            "here": here,
            "previous": self.stops[index - 1] if index else None,
            "onward": Link(following[0].url, _("Next")) if following else self.sitting.onward,
        }

    def _screens(self, lesson: Lesson) -> list[Stop]:
        stops = []
        for screen in lesson.screens:
            stop = Stop(screen.id, self.sitting.url_of(screen.id), "")
            if isinstance(screen, ExerciseScreen):
                count = {"number": lesson.exercises.index(screen.exercise) + 1, "total": len(lesson.exercises)}
                label, name = _("Exercise %(number)d of %(total)d") % count, screen.exercise.id
                stops.append(stop._replace(label=label, exercise=name, state=self._state(self.tasks.get(name))))
            else:
                stops.append(stop._replace(label=str(screen.title).replace("`", "")))
        return stops

    def _questions(self) -> list[Stop]:
        tasks = list(self.tasks.values())
        works = Work.objects.filter(learner=tasks[0].learner_id, key__in=[task.key for task in tasks])
        typed = set(works.values_list("key", flat=True)) if tasks[0].pk else set()
        stops = []
        for number, task in enumerate(tasks, 1):
            label = _("Question %(number)d of %(total)d") % {"number": number, "total": len(tasks)}
            state = self._state(task) or ("answered" if task.draft or task.key in typed else "")
            stops.append(Stop(str(number), self.sitting.url_of(str(number)), label, task.name, state))
        return [*stops, Stop(SUMMARY, self.sitting.url_of(SUMMARY), _("Summary"))]

    def _state(self, task: Task | None) -> str:
        if task is None or task.score is None:
            return ""
        return "answered" if not self.sitting.rules.feedback else "passed" if task.passed else "missed"
