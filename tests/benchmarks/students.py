"""Students at work on the course's YAML exercises."""

import itertools
import re
import uuid

from django.urls import reverse

from kschool.course.catalog import installed
from kschool.course.screens import ExerciseScreen
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.learn.models import Task
from tests.benchmarks.enrolling import assigned, enrol
from tests.benchmarks.visitor import Visitor

LARGE_LESSON = "15-large-school"
_numbers = itertools.count(100)


def yaml_exercises(large=False):
    """The address of each, with the exercise."""
    return [
        (reverse("learn:lesson", args=[lesson.id, screen.id]), screen.exercise)
        for lesson in installed().lessons.values()
        for screen in lesson.screens
        if isinstance(screen, ExerciseScreen) and screen.exercise.type == "yaml"
        if (lesson.id == LARGE_LESSON) == large
    ]


def with_new_comment(_tab, text):
    """The text is parsed, scheduled, explained and drawn anew. Only the goals' verdicts may be remembered."""
    return f"{text}\n# {uuid.uuid4()}\n"


def with_new_meaning(tab, text):
    """Nothing is remembered of such a text, so every what-if runs too."""
    if tab == SCHEDULER_FILE:
        return f"{text}\npodMaxBackoffSeconds: {next(_numbers)}\n"
    changed, count = re.subn(r"(?m)^(metadata:\n +|metadata: \{)", _annotation, text, count=1)
    assert count or not text.strip(), text
    return changed


def _annotation(start):
    after = ", " if start[0].endswith("{") else start[0].removeprefix("metadata:")
    return f"{start[0]}annotations: {{edit: e{next(_numbers)}}}{after}"


def keystrokes(before, after):
    """Yield the text after each key, as the changed lines are deleted and typed again. Indentation comes at once."""
    start = len(after[: _common_length(before, after)].rpartition("\n")[0])
    end = _common_length(before[start:][::-1], after[start:][::-1])
    for key in re.finditer(r"\n *|.", after[start : len(after) - end]):
        yield after[: start + key.end()] + after[len(after) - end :]


def _common_length(one, other):
    return sum(1 for _same in itertools.takewhile(bool, map(str.__eq__, one, other)))


class Student(Visitor):
    """Goes round the known answers to their own variant, or types its solution key by key."""

    def __init__(self, url, path, exercise, vary=with_new_comment, assignments=None):
        """With `assignments`, which it fills, the student signs in and works for a class."""
        super().__init__(url)
        self.path, self.vary = path, vary
        if assignments is not None:
            lesson, _slash, screen = exercise.id.partition("/")
            assignments[lesson] = assignments.get(lesson) or assigned(lesson)
            enrol(self, assignments[lesson], next(_numbers))
            self.path = reverse("classes:lesson", args=[assignments[lesson].klass_id, assignments[lesson].pk, screen])
        self.get(self.path)
        question = exercise.question(0)
        self.tab = next(name for name, text in question.solution.files.items() if text != question.files[name])
        self.first_edit = self.edit(self.path, self.tab, with_new_comment(self.tab, question.files[self.tab]))
        question = Task.objects.latest("id").question
        answers = [each.answer for each in (*question.reference_answers, *question.mistakes)]
        self.texts = itertools.cycle(answer.files[self.tab] for answer in answers)
        self.keys = list(keystrokes(question.files[self.tab], question.solution.files[self.tab]))

    def next_edit(self):
        return self.edit(self.path, self.tab, self.vary(self.tab, next(self.texts)))
