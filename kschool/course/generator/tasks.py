"""The questions in which the student edits the pod: cure it of being Pending, or write its rule."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.board import MOST_NODES, Board, Layout, Role
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.rules import Idea, Rule, Skill, Task
from kschool.course.generator.skills import companions
from kschool.course.generator.wording import Text, bullets, paragraphs, say, takeaway
from kschool.course.generator.workloads import GAP, GAP_LINE, files
from kschool.engine.manifests import Json

_SECOND_RULES = ("taints", "labels")
"""A second rule to write is of the first of these skills that can stand beside the first rule."""


class _Part(NamedTuple):
    """A part is a rule that the student has to get right."""

    rule: Rule
    task: Task


def cure(draw: Draw, skill: Skill, idea: Idea) -> Json:
    layout, parts = _plan(draw, skill, idea)
    fault = parts[0].task.fault
    assert fault, f"{idea.id} has nothing to cure"
    if layout.rules[0].kind == "DaemonSet":
        lead = _("One mistake in `{pod}.yaml` keeps the DaemonSet's pods Pending. Fix just that mistake.")
    else:
        lead = _("One mistake in `{pod}.yaml` keeps the pod Pending. Fix just that mistake.")
    starter = [fault.spec, *(rule.spec for rule in layout.rules[1:])]
    look = _("Under the board, read why the pod is Pending. Then compare the YAML with the requirements.")
    return {
        "type": "yaml",
        "title": say(_("Get `{pod}` running"), pod=draw.pod),
        **_exercise(layout, parts, lead, starter),
        "hints": [look, idea.truth, fault.reason],
        "why": paragraphs(say(_("Why it was Pending: {fault}"), fault=fault.reason), takeaway(idea.truth)),
    }


def write(draw: Draw, skill: Skill, idea: Idea) -> Json:
    layout, parts = _plan(draw, skill, idea)
    starter = [*(rule.spec for rule in layout.rules[len(parts) :]), *(task.starter or GAP for _rule, task in parts)]
    lead = _("Fill in the line that says `# ...` in `{pod}.yaml`.")
    if files(draw.pod, layout.rules[0].kind, starter)[f"{draw.pod}.yaml"].count(GAP_LINE) > 1:
        lead = _("Fill in both lines that say `# ...` in `{pod}.yaml`.")
    return {
        "type": "yaml",
        "title": say(_("Write the rule for `{pod}`"), pod=draw.pod),
        **_exercise(layout, parts, lead, starter),
        "hints": [parts[0].task.hint, idea.truth],
        "why": idea.truth,
    }


def _plan(draw: Draw, skill: Skill, idea: Idea) -> tuple[Layout, list[_Part]]:
    rule = idea.rule(draw)
    assert rule.task, f"{idea.id} has no task"
    second = next(name for name in _SECOND_RULES if name in skill.companions)
    others = companions(draw, (second,), int(draw.level == 3))
    to_write = [rule] if rule.task.stands_alone else [rule, *others]
    return Layout(draw, [rule, *others]), [_Part(each, each.task) for each in to_write if each.task]


def _exercise(layout: Layout, parts: Sequence[_Part], lead: Text, starter: list[Json]) -> Json:
    pod, (rule, task) = layout.draw.pod, parts[0]
    board = layout.board(_roles(layout))
    newcomers = layout.board(_newcomers(layout, parts, board), "new")
    others = [each.spec for each in layout.rules[1:]]
    facts = layout.facts(board)
    mistake = {"answer": {"files": files(pod, rule.kind, [task.mistake.spec, *others])}, "say": task.mistake.reason}
    return {
        "text": paragraphs(
            say(lead, pod=pod), _requirements(pod, parts), _("In this cluster:") if facts else "", facts
        ),
        **layout.scene(board),
        "files": files(pod, rule.kind, starter),
        "may": list(dict.fromkeys(action for part in parts for action in part.task.may)),
        "goals": task.goals(board, newcomers) if task.goals else filter_goals(pod, board, newcomers),
        "solution": {"files": files(pod, rule.kind, [rule.spec, *others])},
        "also_right": [{"files": files(pod, rule.kind, [spec, *others])} for spec in task.also_right],
        "mistakes": {"tempting": mistake},
    }


def _requirements(pod: str, parts: Sequence[_Part]) -> Text:
    """A toleration comes last, beside the line that shuts out other taints."""
    tolerating = [task.requirement for rule, task in parts if "tolerations" in rule.spec]
    others = [task.requirement for rule, task in parts if "tolerations" not in rule.spec]
    if tolerating:
        tolerating.append(_("Its `tolerations` match no other taint."))
    return paragraphs(say(_("Requirements for `{pod}`:"), pod=pod), bullets([*others, *tolerating]))


def _roles(layout: Layout) -> list[Role]:
    draw, (rule, *others) = layout.draw, layout.rules
    roles = [*layout.anchors(), *(layout.role(each, each.failing[0]) for each in others)]
    roles += [layout.role(rule, trait, is_usable=True) for trait in rule.passing[:2]]
    failing = [*rule.failing[:1], *draw.shuffled(rule.failing[1:])]
    room = min(MOST_NODES - len(roles), 1 if draw.level == 1 else draw.between(2, 3))
    return roles + [layout.role(rule, trait) for trait in failing[:room]]


def _newcomers(layout: Layout, parts: Sequence[_Part], board: Board) -> list[Role]:
    """A trait needs no newcomer if a node of the board already has it, and passes or fails by it alone."""
    roles = []
    for index, (rule, task) in enumerate(parts):
        admitted = [role.traits[index] for role in board.roles.values() if role.is_usable]
        refused = [role.traits[index] for role in board.roles.values()]
        roles += [layout.role(rule, trait, is_usable=True) for trait in task.admitted if trait not in admitted]
        roles += [layout.role(rule, trait) for trait in task.refused if trait not in refused]
    return roles
