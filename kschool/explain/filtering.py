"""Which nodes the filters refused, and why, in a form that stays small for any cluster."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from msgspec.structs import replace

from kschool.engine.scheduler.trace import Rejection, Trace
from kschool.explain.context import PodContext
from kschool.explain.model import FilterSummary, Pointers, Reason, RejectedNodes
from kschool.explain.rules.base import RejectionText, cause_key, describe_rejection, rule_key
from kschool.explain.sentence import Sentence, joined, listed, paragraph, say

MOST_GROUPS = 12
MOST_CAUSES = 3

Rejections = Mapping[str, Sequence[Rejection]]


class CommonCause(NamedTuple):
    example: RejectionText
    nodes: tuple[str, ...]


def on_nodes(reason: Reason, nodes: tuple[str, ...]) -> Reason:
    """Point the reason and its details at these nodes."""
    details = tuple(on_nodes(detail, nodes) for detail in reason.details)
    return replace(reason, pointers=replace(reason.pointers, nodes=nodes), details=details)


def reasons_against(context: PodContext, rejections: Sequence[Rejection], *nodes: str) -> tuple[Reason, ...]:
    return tuple(
        on_nodes(replace(describe_rejection(each, context, nodes[0]).reason, plugin=each.plugin, held=False), nodes)
        for each in rejections[:MOST_GROUPS]
    )


def group_by_cause(rejections: Rejections) -> list[list[str]]:
    """Group the nodes by what is held against them."""
    groups: dict[Hashable, list[str]] = {}
    for node, found in rejections.items():
        groups.setdefault(tuple(map(cause_key, found)), []).append(node)
    return list(groups.values())


def rejected_groups(context: PodContext, rejections: Rejections) -> tuple[RejectedNodes, ...]:
    """A few nodes share a row only if their very numbers agree; many share it by cause, with one as an example."""
    if len(rejections) <= MOST_GROUPS:
        same: dict[Hashable, list[str]] = {}
        for node, found in rejections.items():
            same.setdefault(tuple(found), []).append(node)
        groups = list(same.values())
    else:
        groups = sorted(group_by_cause(rejections), key=len, reverse=True)[:MOST_GROUPS]
    return tuple(RejectedNodes(tuple(nodes), _shared_reasons(context, rejections, nodes)) for nodes in groups)


def merge_alike(groups: Sequence[RejectedNodes]) -> list[RejectedNodes]:
    """Shown without their details, groups that differ only in those would repeat each other."""
    alike: dict[Hashable, list[RejectedNodes]] = {}
    for group in groups:
        key = tuple((reason.text, reason.plugin, reason.pointers.pods) for reason in group.reasons)
        alike.setdefault(key, []).append(group)
    merged = []
    for first, *others in alike.values():
        nodes = first.nodes + tuple(node for group in others for node in group.nodes)
        reasons = tuple(on_nodes(reason, nodes) for reason in first.reasons) if others else first.reasons
        merged.append(RejectedNodes(nodes, reasons))
    return merged


def _shared_reasons(context: PodContext, rejections: Rejections, nodes: list[str]) -> tuple[Reason, ...]:
    first, reasons = nodes[0], []
    for index, reason in enumerate(reasons_against(context, rejections[first], *nodes)):
        rejection = rejections[first][index]
        if all(rejections[node][index] is rejection or rejections[node][index] == rejection for node in nodes):
            reasons.append(reason)
            continue
        example = replace(
            reason, text=say(_("On {node}, for one: {reason}"), node=first, reason=reason.text), plugin=""
        )
        text = say(_("Ruled out by {cause}."), cause=describe_rejection(rejection, context, first).cause)
        reasons.append(replace(reason, text=text, details=(on_nodes(example, (first,)),)))
    return tuple(reasons)


def filtering(context: PodContext, trace: Trace) -> FilterSummary:
    total, feasible = len(trace.nodes), len(trace.feasible)
    unexamined = total - feasible - len(trace.rejections)
    template = ngettext("{feasible} of {total} node passed.", "{feasible} of {total} nodes passed.", total)
    summary = say(template, feasible=feasible, total=total)
    if unexamined:
        template = _(
            "That was enough for `percentageOfNodesToScore`, so the search stopped with {count} never examined."
        )
        summary = paragraph(summary, say(template, count=unexamined))
    groups = rejected_groups(context, trace.rejections)
    omitted = len(trace.rejections) - sum(len(group.nodes) for group in groups)
    return FilterSummary(summary, total, feasible, unexamined, groups, omitted)


def common_causes(context: PodContext, rejections: Rejections) -> list[CommonCause]:
    """Pick the few causes that between them rule out the most nodes. Each node is counted under one."""
    left = {node: {rule_key(each): each for each in found} for node, found in rejections.items() if found}
    causes: list[CommonCause] = []
    while left and len(causes) < MOST_GROUPS:
        commonest = Counter(kind for kinds in left.values() for kind in kinds).most_common(1)[0][0]
        nodes = tuple(node for node, kinds in left.items() if commonest in kinds)
        nearest = min(nodes, key=lambda node: len(rejections[node]))  # The best example has nothing else against it.
        example = describe_rejection(left[nearest][commonest], context, nearest)
        if example.rule and len({cause_key(left[node][commonest]) for node in nodes}) > 1:
            example = example._replace(cause=example.rule)
        causes.append(CommonCause(example, nodes))
        left = {node: kinds for node, kinds in left.items() if commonest not in kinds}
        phrases = list(dict.fromkeys(_phrase_key(cause.example) for cause in causes))
        if len(phrases) > MOST_CAUSES + 1:  # To name one more takes no more room than "other causes".
            return [cause for cause in causes if _phrase_key(cause.example) in phrases[:MOST_CAUSES]]
    return causes


def ruled_out(causes: Sequence[CommonCause], refused: int) -> Sentence:
    """The phrase completes "… ruled out by", and names the nodes when the causes differ."""
    nodes: dict[Hashable, tuple[str, ...]] = {}
    for cause in causes:
        key = _phrase_key(cause.example)
        nodes[key] = nodes.get(key, ()) + cause.nodes
    phrases = _phrases([cause.example for cause in causes], on_one_node=False)
    rest = refused - sum(map(len, nodes.values()))
    if len(phrases) == 1 and not rest:
        return _all_of(list(phrases.values()))
    parts = [say(_("{cause} ({nodes})"), cause=phrase, nodes=_few(nodes[key])) for key, phrase in phrases.items()]
    if rest:
        parts.append(say(ngettext("other causes ({count} node)", "other causes ({count} nodes)", rest), count=rest))
    return _all_of(parts)


def ruled_out_one(texts: Sequence[RejectionText]) -> Sentence:
    """The phrase completes "… ruled out by", with all that is held against one node."""
    return _all_of(list(_phrases(texts, on_one_node=True).values()))


def _phrase_key(text: RejectionText) -> Hashable:
    return text.series.template if text.series else text.cause


def _phrases(texts: Sequence[RejectionText], *, on_one_node: bool) -> dict[Hashable, Sentence]:
    """Causes of one series share a phrase, so that a list does not repeat their words."""
    alike: dict[Hashable, list[RejectionText]] = {}
    for text in texts:
        alike.setdefault(_phrase_key(text), []).append(text)
    phrases = {}
    for key, (first, *others) in alike.items():
        items = list(dict.fromkeys(each.series.item for each in (first, *others) if each.series))
        phrases[key] = first.cause
        if first.series and len(items) > 1:
            either = first.series.either and not on_one_node
            phrases[key] = say(first.series.template, items=listed(items, either=either))
    return phrases


def _all_of(phrases: Sequence[Sentence]) -> Sentence:
    *some, last = phrases
    if not some:
        return last
    return say(pgettext("causes", "{some} and {last}"), some=joined(some, pgettext("causes", ", ")), last=last)


def pointers_of(causes: Sequence[CommonCause]) -> Pointers:
    each = [cause.example.reason.pointers for cause in causes]
    return Pointers(
        tuple(dict.fromkeys(lines for one in each for lines in one.lines)),
        tuple(node for cause in causes for node in cause.nodes),
        tuple(key for one in each for key in one.labels),
        tuple(taint for one in each for taint in one.taints),
        tuple(resource for one in each for resource in one.resources),
        tuple(pod for one in each for pod in one.pods),
    )


def _few(nodes: tuple[str, ...]) -> Sentence:
    return joined(nodes, pgettext("in a list", ", ")) if len(nodes) <= 2 else say(_("{count} nodes"), count=len(nodes))
