"""The score bars, and what to notice about them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django.utils.translation import gettext as _

from kschool.engine.scheduler.trace import Trace
from kschool.explain.case import Case
from kschool.explain.lead import best_without, leads, runner_up
from kschool.explain.model import Bar, Pointers, Reason, Scorer, Scoring
from kschool.explain.rules.base import Advantage, Contest, advantage, meaning
from kschool.explain.sentence import listed, paragraph, say

MOST_BARS = 8
_WISHES = ("NodeAffinity", "InterPodAffinity", "PodTopologySpread", "TaintToleration")


def scoring(case: Case, trace: Trace, winner: str) -> Scoring:
    scorers = sorted(
        (_scorer(case, trace, winner, name) for name in trace.points[winner]), key=lambda s: not s.same_for_all
    )
    shown = [winner, *islice((node for node in trace.totals if node != winner), MOST_BARS - 1)]
    bars = tuple(
        Bar(
            node, trace.totals[node], {each.plugin: trace.points[node][each.plugin] for each in scorers}, node == winner
        )
        for node in shown
    )
    rival = runner_up(trace, winner)
    margin = trace.totals[winner] - trace.totals[rival]
    deciding = next(iter(leads(trace, winner, rival))) if margin else None
    without = best_without(trace, deciding) if deciding else ()
    return Scoring(tuple(scorers), bars, len(trace.points) - len(bars), margin, rival, deciding, without)


def _scorer(case: Case, trace: Trace, winner: str, plugin: str) -> Scorer:
    score = trace.score(winner, plugin)
    same = all(points[plugin] == score.points for points in trace.points.values())
    return Scorer(plugin, score.weight, replace(meaning(score.detail, case), plugin=plugin), same)


def advantage_of(case: Case, trace: Trace, plugin: str, node: str, rival: str) -> Advantage:
    """Why this plugin gave the node more than its rival."""
    contest = Contest(node, rival, trace.score(rival, plugin).detail)
    return advantage(trace.score(node, plugin).detail, case, contest)


def what_if(scores: Scoring, trace: Trace, pointers: Pointers) -> Reason:
    """What the deciding plugin gave, and who would have won without it."""
    winner, rival, plugin = scores.bars[0].node, scores.runner_up, scores.deciding or ""
    gave = say(
        _("{plugin} gave it {ours}, against {theirs} for {rival}."),
        plugin=plugin,
        ours=trace.points[winner][plugin],
        rival=rival,
        theirs=trace.points[rival][plugin],
    )
    if scores.without == (winner,):
        template = _("That is the largest part of its lead, but {nodes} would have won without it too.")
    elif len(scores.without) > 1:
        template = _("Without that, {nodes} would have tied.")
    else:
        template = _("Without that, {nodes} would have won.")
    return Reason(paragraph(gave, say(template, nodes=listed(scores.without))), pointers, plugin)


def surprises(case: Case, trace: Trace, winner: str) -> Iterator[Reason]:
    """What a student may have expected of the pod's wishes, and did not get."""
    ours = trace.points[winner]
    for plugin in (plugin for plugin in _WISHES if plugin in ours):
        favourite = max(trace.totals, key=lambda node: trace.points[node][plugin])
        if (lead := trace.points[favourite][plugin] - ours[plugin]) and trace.totals[favourite] < trace.totals[winner]:
            lost = advantage_of(case, trace, plugin, favourite, winner)
            template = _(
                "A preference can lose: {node} gained {lead} from {cause}, but the other scores outweighed it."
            )
            yield Reason(say(template, node=favourite, lead=lead, cause=lost.cause), lost.pointers, plugin)
    if (preferred := case.pod.template.node_rules.preferred) and not any(
        p.get("NodeAffinity", 1) for p in trace.points.values()
    ):
        text = say(_("No node that passed matches the pod's preferred node affinity, so it changed nothing."))
        yield Reason(text, Pointers(case.lines(*(term.path for term in preferred))), "NodeAffinity")
    yield from islice(_unattracted(case, trace, winner), 1)


def _unattracted(case: Case, trace: Trace, winner: str) -> Iterator[Reason]:
    for index, toleration in enumerate(case.pod.template.tolerations):
        if not (lines := case.lines(("tolerations", index))) or any(
            map(toleration.tolerates, trace.nodes[winner].taints)
        ):
            continue
        for node in trace.feasible:
            for taint in filter(toleration.tolerates, trace.nodes[node].taints):
                template = _("Tolerating {taint} lets the pod onto {node}, but does not draw it there.")
                yield Reason(say(template, taint=str(taint), node=node), Pointers(lines, (node,), taints=(taint,)))
