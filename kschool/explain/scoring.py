"""The score bars, and what to notice about them."""

from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _
from msgspec.structs import replace

from kschool.engine.scheduler.trace import Trace
from kschool.explain.context import PodContext
from kschool.explain.margins import best_without, leads, runner_up
from kschool.explain.model import Pointers, Reason, ScoreBar, ScorePlugin, ScoreSummary
from kschool.explain.rules import WORDINGS
from kschool.explain.rules.base import LeadText, NodePair, describe_lead, describe_score
from kschool.explain.sentence import listed, paragraph, say

MOST_BARS = 8
_PREFERENCE_PLUGINS = sorted(
    (plugin for plugin, wording in WORDINGS.items() if wording.preference_rank),
    key=lambda plugin: WORDINGS[plugin].preference_rank,
)


def scoring(context: PodContext, trace: Trace, winner: str) -> ScoreSummary:
    scorers = [_scorer(context, trace, winner, plugin) for plugin in trace.points[winner]]
    scorers.sort(key=lambda scorer: not scorer.same_for_all)
    shown = [winner, *islice((node for node in trace.totals if node != winner), MOST_BARS - 1)]
    bars = tuple(
        ScoreBar(
            node, trace.totals[node], {each.plugin: trace.points[node][each.plugin] for each in scorers}, node == winner
        )
        for node in shown
    )
    rival = runner_up(trace, winner)
    margin = trace.totals[winner] - trace.totals[rival]
    deciding = next(iter(leads(trace, winner, rival))) if margin else None
    without = best_without(trace, deciding) if deciding else ()
    return ScoreSummary(tuple(scorers), bars, len(trace.points) - len(bars), rival, deciding, without)


def _scorer(context: PodContext, trace: Trace, winner: str, plugin: str) -> ScorePlugin:
    score = trace.score(winner, plugin)
    same = all(points[plugin] == score.points for points in trace.points.values())
    return ScorePlugin(plugin, score.weight, replace(describe_score(score.detail, context), plugin=plugin), same)


def describe_lead_over(context: PodContext, trace: Trace, plugin: str, node: str, rival: str) -> LeadText:
    """Say why this plugin gave the node more than its rival."""
    nodes = NodePair(node, rival, trace.score(rival, plugin).detail)
    return describe_lead(trace.score(node, plugin).detail, context, nodes)


def describe_deciding_plugin(scores: ScoreSummary, trace: Trace, pointers: Pointers) -> Reason:
    """Say what the deciding plugin gave, and who would have won without it."""
    winner, rival, plugin = scores.bars[0].node, scores.runner_up, scores.deciding or ""
    gave = say(
        _("{plugin} gave it {ours}, against {theirs} for {rival}."),
        plugin=plugin,
        ours=trace.points[winner][plugin],
        rival=rival,
        theirs=trace.points[rival][plugin],
    )
    if not scores.is_decisive:
        template = _("That is the largest part of its lead, but {nodes} would have won without it too.")
    elif len(scores.without) > 1:
        template = _("Without that, {nodes} would have tied.")
    else:
        template = _("Without that, {nodes} would have won.")
    return Reason(paragraph(gave, say(template, nodes=listed(scores.without))), pointers, plugin)


def unmet_preferences(context: PodContext, trace: Trace, winner: str) -> Iterator[Reason]:
    """Say what a student may have expected of the pod's preferences, and did not get."""
    for plugin in _PREFERENCE_PLUGINS:
        if plugin in trace.points[winner]:
            yield from _outweighed(context, trace, plugin, winner)
    preferred = context.pod.template.node_rules.preferred
    matched_nowhere = all(points.get("NodeAffinity") == 0 for points in trace.points.values())
    if preferred and matched_nowhere:
        text = say(_("No node that passed matches the pod's preferred node affinity, so it changed nothing."))
        yield Reason(text, Pointers(context.lines(*(term.path for term in preferred))), "NodeAffinity")
    yield from islice(_unused_tolerations(context, trace, winner), 1)


def _outweighed(context: PodContext, trace: Trace, plugin: str, winner: str) -> Iterator[Reason]:
    favourite = max(trace.totals, key=lambda node: trace.points[node][plugin])
    lead = trace.points[favourite][plugin] - trace.points[winner][plugin]
    if lead and trace.totals[favourite] < trace.totals[winner]:
        lost = describe_lead_over(context, trace, plugin, favourite, winner)
        template = _("A preference can lose: {node} gained {lead} from {cause}, but the other scores outweighed it.")
        yield Reason(say(template, node=favourite, lead=lead, cause=lost.cause), lost.pointers, plugin)


def _unused_tolerations(context: PodContext, trace: Trace, winner: str) -> Iterator[Reason]:
    for index, toleration in enumerate(context.pod.template.tolerations):
        lines = context.lines(("tolerations", index))
        if not lines or any(map(toleration.tolerates, trace.nodes[winner].taints)):
            continue
        for node in trace.feasible:
            for taint in filter(toleration.tolerates, trace.nodes[node].taints):
                template = _("Tolerating {taint} lets the pod onto {node}, but does not draw it there.")
                yield Reason(say(template, taint=str(taint), node=node), Pointers(lines, (node,), taints=(taint,)))
