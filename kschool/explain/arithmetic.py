"""How each plugin scored one node, with this pod's numbers in the formula."""

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.simulation import Simulation
from kschool.explain.context import PodContext
from kschool.explain.filtering import on_nodes
from kschool.explain.model import ScoreArithmetic
from kschool.explain.rules.base import (
    ScoredNode,
    formula,
    score_arithmetic,
)


def arithmetic(simulation: Simulation, pod: Pod, node: str) -> tuple[ScoreArithmetic, ...]:
    """A node that was not scored has no arithmetic."""
    decision = simulation.decision_for(pod)
    if not (decision and decision.node):
        return ()
    context, trace, sums = PodContext(simulation.cluster, decision.pod), decision.trace, []
    for plugin in trace.points.get(node, ()):
        score = trace.score(node, plugin)
        lines = [
            on_nodes(line, (node,)) for line in score_arithmetic(score.detail, context, ScoredNode(node, score, trace))
        ]
        weighted = f"{score.normalised} × {score.weight} = {score.points}"
        lines.append(formula(_("Times the plugin's weight: {sum}"), weighted))
        sums.append(ScoreArithmetic(plugin, tuple(lines), score.raw, score.normalised, score.weight, score.points))
    return tuple(sums)
