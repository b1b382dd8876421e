"""Invents practice questions. Each is an ordinary exercise, and a pure function of its seed.

A skill's module makes rules, each with the kinds of node that pass and fail it. The questions are laid out from those,
so a key is right by construction, and the engine does not run until someone answers.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.exercise import Exercise
from kschool.course.generator import questions, tasks
from kschool.course.generator.draw import Draw, distinct_pods
from kschool.course.generator.rules import Idea, Skill
from kschool.course.generator.skills import SKILLS
from kschool.course.generator.wording import lesson_file
from kschool.engine.manifests import Json

__all__ = ["LEVELS", "SKILLS", "TYPES", "Generated", "Idea", "Skill", "distinct_pods", "generate"]

LEVELS = {
    1: pgettext_lazy("practice level", "One rule"),
    2: pgettext_lazy("practice level", "One rule, with decoys"),
    3: pgettext_lazy("practice level", "Several rules at once"),
}
TYPES = {
    "predict": _("Predict the node"),
    "decider": _("Name the deciding rule"),
    "cure": _("Cure a Pending pod"),
    "write": _("Write the rule"),
}
_WRITERS: dict[str, Callable[[Draw, Skill, Idea], Json]] = {
    "predict": questions.predict,
    "decider": questions.decider,
    "cure": tasks.cure,
    "write": tasks.write,
}


class Generated(NamedTuple):
    exercise: Exercise
    skill: str
    level: int
    type: str
    misconception: str
    """This is the id of the skill's idea that the question tests."""


def generate(seed: int, skill: str, level: int, type: str, misconception: str = "", *, pod: str = "") -> Generated:
    """The question targets `misconception` if that suits the level and type. An unknown skill or type is a KeyError."""
    if level not in LEVELS:
        raise KeyError(level)
    writer = _WRITERS[type]
    draw = Draw(f"{seed} {skill} {level} {type}", level, type, pod)
    suitable = SKILLS[skill].ideas_for(level, type)
    idea = draw.choice([each for each in suitable if each.id == misconception] or suitable)
    text = lesson_file(writer(draw, SKILLS[skill], idea))
    name = f"{skill}-{type}-{level}-{seed}"
    return Generated(Exercise(f"practice/{name}", text, f"{name}.yaml"), skill, level, type, idea.id)
