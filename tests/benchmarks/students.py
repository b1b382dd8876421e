"""Students at work on the course's YAML exercises."""

import itertools
import uuid

from django.urls import reverse

from kschool.course.catalog import installed
from kschool.course.screens import ExerciseScreen
from kschool.learn.models import Task
from tests.benchmarks.visitor import Visitor

LARGE_LESSON = "15-large-school"


def yaml_exercises(large=False):
    """The address of each, with the exercise."""
    return [
        (reverse("learn:lesson", args=[lesson.id, screen.id]), screen.exercise)
        for lesson in installed().lessons.values()
        for screen in lesson.screens
        if isinstance(screen, ExerciseScreen) and screen.exercise.type == "yaml"
        if (lesson.id == LARGE_LESSON) == large
    ]


class Student(Visitor):
    """Goes round the known answers to their own variant. A new comment in each keeps it out of every cache."""

    def __init__(self, url, path, exercise):
        super().__init__(url)
        self.path = path
        self.get(path)
        question = exercise.question(0)
        self.tab = next(name for name, text in question.solution.files.items() if text != question.files[name])
        self.first_edit = self._write(question.files[self.tab])
        question = Task.objects.latest("id").question
        answers = [each.answer for each in (*question.reference_answers, *question.mistakes)]
        self.texts = itertools.cycle(answer.files[self.tab] for answer in answers)

    def next_edit(self):
        return self._write(next(self.texts))

    def _write(self, text):
        return self.edit(self.path, self.tab, f"{text}\n# {uuid.uuid4()}\n")
