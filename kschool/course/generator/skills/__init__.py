"""A module for each skill, in the order of the course."""

from collections.abc import Sequence

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import Rule, Skill
from kschool.course.generator.skills import (
    anti_affinity,
    daemonsets,
    eviction,
    labels,
    node_affinity,
    pod_affinity,
    ports,
    preferences,
    priority,
    resources,
    spread,
    taints,
    volumes,
)

_MODULES = (
    labels,
    node_affinity,
    preferences,
    pod_affinity,
    anti_affinity,
    spread,
    taints,
    eviction,
    resources,
    ports,
    priority,
    daemonsets,
    volumes,
)
SKILLS: dict[str, Skill] = {module.SKILL.id: module.SKILL for module in _MODULES}


def companions(draw: Draw, names: Sequence[str], count: int) -> list[Rule]:
    """Return up to so many rules of these skills. Each is the first and plainest idea of its skill."""
    return [SKILLS[name].ideas[0].rule(draw) for name in draw.shuffled(names)[:count]]
