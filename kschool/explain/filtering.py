"""Which nodes the filters refused, and why, in a form that stays small for any cluster."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine.scheduler.trace import Rejection, Trace
from kschool.explain.case import Case
from kschool.explain.model import Filtering, Pointers, Reason, Refused
from kschool.explain.rules import likeness, obstacle
from kschool.explain.rules.base import Obstacle, broken_rule
from kschool.explain.sentence import Sentence, listed, paragraph, say

MOST_GROUPS = 12
MOST_CAUSES = 3

Rejections = Mapping[str, Sequence[Rejection]]


class Cause(NamedTuple):
    obstacle: Obstacle
    nodes: tuple[str, ...]


def on_nodes(reason: Reason, nodes: tuple[str, ...]) -> Reason:
    """The reason and its details, pointing at these nodes."""
    details = tuple(on_nodes(detail, nodes) for detail in reason.details)
    return replace(reason, pointers=replace(reason.pointers, nodes=nodes), details=details)


def reasons_against(case: Case, rejections: Sequence[Rejection], *nodes: str) -> tuple[Reason, ...]:
    return tuple(
        on_nodes(replace(obstacle(each, case, nodes[0]).reason, plugin=each.plugin, held=False), nodes)
        for each in rejections[:MOST_GROUPS]
    )


def alike(rejections: Rejections) -> list[list[str]]:
    """The nodes, grouped by what is held against them."""
    groups: dict[Hashable, list[str]] = {}
    for node, found in rejections.items():
        groups.setdefault(tuple(map(likeness, found)), []).append(node)
    return list(groups.values())


def refused_groups(case: Case, rejections: Rejections) -> tuple[Refused, ...]:
    """A few nodes share a row only if their very numbers agree; many share it by cause, with one as an example."""
    if len(rejections) <= MOST_GROUPS:
        same: dict[Hashable, list[str]] = {}
        for node, found in rejections.items():
            same.setdefault(tuple(found), []).append(node)
        groups = list(same.values())
    else:
        groups = sorted(alike(rejections), key=len, reverse=True)[:MOST_GROUPS]
    return tuple(Refused(tuple(nodes), _shared_reasons(case, rejections, nodes)) for nodes in groups)


def _shared_reasons(case: Case, rejections: Rejections, nodes: list[str]) -> tuple[Reason, ...]:
    first, reasons = nodes[0], []
    for index, reason in enumerate(reasons_against(case, rejections[first], *nodes)):
        rejection = rejections[first][index]
        if all(rejections[node][index] is rejection or rejections[node][index] == rejection for node in nodes):
            reasons.append(reason)
            continue
        example = replace(
            reason, text=say(_("On {node}, for one: {reason}"), node=first, reason=reason.text), plugin=""
        )
        text = say(_("Ruled out by {cause}."), cause=obstacle(rejection, case, first).cause)
        reasons.append(replace(reason, text=text, details=(on_nodes(example, (first,)),)))
    return tuple(reasons)


def filtering(case: Case, trace: Trace) -> Filtering:
    total, feasible = len(trace.nodes), len(trace.feasible)
    unexamined = total - feasible - len(trace.rejections)
    template = ngettext("{feasible} of {total} node passed.", "{feasible} of {total} nodes passed.", total)
    summary = say(template, feasible=feasible, total=total)
    if unexamined:
        template = _(
            "That was enough for `percentageOfNodesToScore`, so the search stopped with {count} never examined."
        )
        summary = paragraph(summary, say(template, count=unexamined))
    groups = refused_groups(case, trace.rejections)
    omitted = len(trace.rejections) - sum(len(group.nodes) for group in groups)
    return Filtering(summary, total, feasible, unexamined, groups, omitted)


def chief_causes(case: Case, rejections: Rejections) -> list[Cause]:
    """The few causes that between them rule out the most nodes. Each node is counted under one."""
    left = {node: {broken_rule(each): each for each in found} for node, found in rejections.items() if found}
    causes: list[Cause] = []
    while left and len(causes) < MOST_CAUSES:
        commonest = Counter(kind for kinds in left.values() for kind in kinds).most_common(1)[0][0]
        nodes = tuple(node for node, kinds in left.items() if commonest in kinds)
        nearest = min(nodes, key=lambda node: len(rejections[node]))  # The best example has nothing else against it.
        example = obstacle(left[nearest][commonest], case, nearest)
        if example.rule and len({likeness(left[node][commonest]) for node in nodes}) > 1:
            example = example._replace(cause=example.rule)
        causes.append(Cause(example, nodes))
        left = {node: kinds for node, kinds in left.items() if commonest not in kinds}
    return causes


def ruled_out(causes: Sequence[Cause], refused: int) -> Sentence:
    """Completes "… ruled out by", naming the nodes when the causes differ."""
    if len(causes) == 1 and len(causes[0].nodes) == refused:
        return causes[0].obstacle.cause
    parts = [say(_("{cause} ({nodes})"), cause=each.obstacle.cause, nodes=_few(each.nodes)) for each in causes]
    rest = refused > sum(len(cause.nodes) for cause in causes)
    return listed([*parts, say(_("other causes"))] if rest else parts)


def pointers_of(causes: Sequence[Cause]) -> Pointers:
    each = [cause.obstacle.reason.pointers for cause in causes]
    return Pointers(
        tuple(dict.fromkeys(lines for one in each for lines in one.lines)),
        tuple(node for cause in causes for node in cause.nodes),
        tuple(key for one in each for key in one.labels),
        tuple(taint for one in each for taint in one.taints),
        tuple(resource for one in each for resource in one.resources),
        tuple(pod for one in each for pod in one.pods),
    )


def _few(nodes: tuple[str, ...]) -> Sentence:
    return listed(nodes) if len(nodes) <= 2 else say(_("{count} nodes"), count=len(nodes))
