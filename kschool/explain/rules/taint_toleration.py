"""Taints, and tolerations that nearly match them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from kschool.engine.cluster.rules import CONTROL_PLANE, Taint, Toleration
from kschool.engine.scheduler.plugins.node_unschedulable import CORDON, Cordoned
from kschool.engine.scheduler.plugins.taint_toleration import SoftTaints, TaintToleration, UntoleratedTaint
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    MOST_DETAILS,
    LeadText,
    NodePair,
    RejectionText,
    ScoredNode,
    Series,
    Wording,
    analogy,
    describe_lead,
    describe_rejection,
    describe_score,
    formula,
    score_arithmetic,
)
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles

CONTROL_PLANE_KEYS = (CONTROL_PLANE, "node-role.kubernetes.io/master")

WORDING = {
    TaintToleration: Wording(
        label=gettext_noop("Tainted"),
        event_glosses={
            COUNTED_NODES + r"had untolerated taint\(s\)": gettext_noop(
                "These nodes have a taint that the pod does not tolerate. The event does not say which taint."
            ),
        },
        preference_rank=4,
    )
}


def mismatched_fields(toleration: Toleration, taint: Taint) -> list[str]:
    """List the fields that keep the toleration from tolerating the taint."""
    differs = {
        "key": toleration.key not in ("", taint.key),
        "value": toleration.operator != "Exists" and toleration.value != taint.value,
        "effect": toleration.effect not in ("", taint.effect),
    }
    return [field for field, wrong in differs.items() if wrong]


def near_misses(tolerations: tuple[Toleration, ...], taint: Taint) -> Iterator[tuple[int, Toleration]]:
    """Yield the tolerations that were plainly meant for this taint."""
    for index, toleration in enumerate(tolerations):
        misspelt = not taint.key.startswith("node.kubernetes.io/") and resembles(toleration.key, taint.key)
        if (toleration.key in ("", taint.key) or misspelt) and not toleration.tolerates(taint):
            yield index, toleration


def near_miss_reasons(context: PodContext, taint: Taint) -> tuple[Reason, ...]:
    template = _("A toleration comes close, but its {field} is {written} and the taint's is {wanted}.")
    reasons = []
    for index, toleration in near_misses(context.pod.template.tolerations, taint):
        lines = context.lines(("tolerations", index))
        if not lines:
            continue
        for field in mismatched_fields(toleration, taint):
            text = say(template, field=field, written=getattr(toleration, field), wanted=getattr(taint, field))
            reasons.append(Reason(text, Pointers(lines, taints=(taint,)), held=False))
    return tuple(reasons[:MOST_DETAILS])


@describe_rejection.register
def _tainted(rejection: UntoleratedTaint, context: PodContext, node: str) -> RejectionText:
    taint, pod = rejection.taint, context.pod.name
    misses = near_miss_reasons(context, taint)
    pointers = Pointers(tuple(lines for miss in misses for lines in miss.pointers.lines), taints=(taint,))
    if taint.key in CONTROL_PLANE_KEYS:
        text = say(
            _("The pod does not tolerate {taint}, which keeps the node for the control plane."), taint=str(taint)
        )
        story = analogy(_("{node} is the staff room, and {pod} has no pass."), node=node, pod=pod)
        return RejectionText(say(_("the control-plane taint")), Reason(text, pointers, details=misses), story)
    if taint == CORDON:
        text = say(_("The cordon also puts the taint {taint} on the node."), taint=str(taint))
        return describe_rejection(Cordoned(), context, node)._replace(reason=Reason(text, pointers, details=misses))
    return RejectionText(
        say(_("the untolerated taint {taint}"), taint=str(taint)),
        Reason(say(_("The pod does not tolerate the taint {taint}."), taint=str(taint)), pointers, details=misses),
        analogy(
            _("A notice on {node} warns of {taint}, and {pod} has not agreed to put up with it."),
            _("{pod} cannot stand {taint} in {node}, and has no earplugs for it."),
            node=node,
            pod=pod,
            taint=without_effect(taint),
        ),
        series=Series(_("the untolerated taints {items}"), str(taint)),
    )


def without_effect(taint: Taint) -> str:
    """The analogies put a taint's effect into words, so they leave it out here."""
    return f"{taint.key}={taint.value}" if taint.value else taint.key


@describe_score.register
def _describe_score(detail: SoftTaints, context: PodContext) -> Reason:
    return Reason(say(_("Favours nodes with few `PreferNoSchedule` taints that the pod does not tolerate.")))


@describe_lead.register
def _describe_lead(detail: SoftTaints, context: PodContext, nodes: NodePair) -> LeadText:
    assert isinstance(nodes.rival_detail, SoftTaints)
    taints = tuple(taint for taint in nodes.rival_detail.untolerated if taint not in detail.untolerated)
    return LeadText(
        say(_("the soft taint {taints} on {rival}"), taints=listed(list(map(str, taints))), rival=nodes.rival),
        Pointers(nodes=(nodes.rival,), taints=taints),
        analogy(
            _("{pod} could put up with {taint} in {rival}, but would rather sit in {node}."),
            _("{pod} could sleep through {taint} in {rival}, but {node} is quieter."),
            pod=context.pod.name,
            taint=listed(list(map(without_effect, taints))),
            rival=nodes.rival,
            node=nodes.winner,
        ),
    )


@score_arithmetic.register
def _arithmetic(detail: SoftTaints, context: PodContext, scored: ScoredNode) -> list[Reason]:
    raw, most = scored.score.raw, scored.raw_of("TaintToleration", best=False)
    if not most:
        return [Reason(say(_("No node has a `PreferNoSchedule` taint that the pod minds, so all get 100.")))]
    taints = listed(list(map(str, detail.untolerated))) or say(pgettext("soft taints", "none"))
    return [
        Reason(
            say(_("Soft taints that the pod does not tolerate: {taints}. Raw score: {raw}."), taints=taints, raw=raw),
            Pointers(nodes=(scored.node,), taints=detail.untolerated),
        ),
        formula(_("The node with the most gets 0: {sum}"), f"100 − ⌊100 × {raw} ÷ {most}⌋ = {scored.score.normalised}"),
    ]
