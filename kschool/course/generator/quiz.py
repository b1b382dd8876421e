"""Generated questions as the files of a quiz."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from django.utils.translation import gettext_lazy as _

from kschool.course.generator import Generated, distinct_pods, generate
from kschool.course.generator.wording import lesson_file
from kschool.course.variants import shuffled

MOST_QUESTIONS = 1000
_MOST_MINUTES = 600
_MINUTES = {"predict": 2, "decider": 2, "cure": 3, "write": 4}


def mixed(seed: int, count: int, skills: Iterable[str], levels: Iterable[int], types: Iterable[str]) -> list[Generated]:
    """The skills take turns, and each goes through every level and type before it repeats one."""
    names = sorted(set(skills))
    forms = [(level, type) for level in sorted(set(levels)) for type in sorted(set(types))]
    turns = cycle(names[index] for index in shuffled(len(names), seed))
    orders = {name: cycle(shuffled(len(forms), seed, name)) for name in names}
    wanted = [(skill, *forms[next(orders[skill])]) for skill in islice(turns, count)]
    pods = distinct_pods(seed, [type for _skill, _level, type in wanted])
    return [generate(seed * MOST_QUESTIONS + number, *each, pod=pods[number]) for number, each in enumerate(wanted)]


def quiz_files(questions: Sequence[Generated]) -> dict[str, str]:
    digits = len(str(len(questions)))
    texts = {
        f"{number:0{digits}}-{each.skill}-{each.type}-{each.level}": each.exercise.text
        for number, each in enumerate(questions, 1)
    }
    index = {
        "title": _("Generated questions"),
        "summary": _("Questions on how Kubernetes schedules pods."),
        "minutes": min(_MOST_MINUTES, sum(_MINUTES[each.type] for each in questions)),
        "pools": [{"from": list(texts)}],
    }
    return {"quiz.yaml": lesson_file(index), **{f"{name}.yaml": text for name, text in texts.items()}}
