"""How evenly a node's resources would be used."""

from django.utils.translation import gettext as _

from kschool.engine.scheduler.plugins.node_resources_balanced_allocation import Balance
from kschool.explain.context import PodContext
from kschool.explain.model import Reason
from kschool.explain.rules.base import (
    LeadText,
    NodePair,
    ScoredNode,
    analogy,
    describe_lead,
    describe_score,
    formula,
    score_arithmetic,
)
from kschool.explain.rules.node_resources_fit import resource_name, usage_pointers, usage_terms
from kschool.explain.sentence import listed, say


@describe_score.register
def _describe_score(detail: Balance, context: PodContext) -> Reason:
    text = _("Favours the node whose resources would be used most evenly, so that none runs out while another is idle.")
    return Reason(say(text), usage_pointers(context, detail.usage))


@describe_lead.register
def _describe_lead(detail: Balance, context: PodContext, nodes: NodePair) -> LeadText:
    return LeadText(
        say(
            _("its more even use of {resources}"),
            resources=listed([resource_name(usage.resource) for usage in detail.usage]),
        ),
        usage_pointers(context, detail.usage, nodes.winner, nodes.rival),
        analogy(
            _("With {pod} in {node}, desks and shelves fill up at the same pace."),
            _("With {pod} in {node}, beds and wardrobes fill up at the same pace."),
            pod=context.pod.name,
            node=nodes.winner,
        ),
    )


@score_arithmetic.register
def _arithmetic(detail: Balance, context: PodContext, scored: ScoredNode) -> list[Reason]:
    shares = [min((usage.used + usage.requested) / usage.allocatable, 1) for usage in detail.usage]
    lines = [
        formula(
            _("Share of {resource} taken: {sum}"),
            f"{' ÷ '.join(usage_terms(usage))} = {share:.4f}",
            usage_pointers(context, [usage], scored.node),
            resource=usage.resource,
        )
        for usage, share in zip(detail.usage, shares, strict=True)
    ]
    deviation = f"{detail.deviation:.4f}"
    spread = f"|{shares[0]:.4f} − {shares[1]:.4f}| ÷ 2 = {deviation}" if len(shares) == 2 else deviation
    return [
        *lines,
        formula(_("Their standard deviation: {sum}"), spread),
        formula(_("The more even, the higher: {sum}"), f"⌊100 × (1 − {deviation})⌋ = {scored.score.raw}"),
    ]
