"""Requests against what a node has left, and the score for how full it would be."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from kschool.engine.manifests.quantity import format_amount
from kschool.engine.scheduler.allocation import Usage
from kschool.engine.scheduler.plugins.node_resources_fit import AllocationDetail, Insufficient, NodeResourcesFit
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    LeadText,
    NodePair,
    RejectionText,
    ScoredNode,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_lead,
    describe_rejection,
    describe_score,
    formula,
    score_arithmetic,
)
from kschool.explain.sentence import Value, say

MEBIBYTE = 2**20

WORDING = {
    NodeResourcesFit: Wording(
        label=gettext_noop("No room"),
        event_glosses={
            r"\d+ Insufficient (?P<resource>[\w./-]*\w)": gettext_noop(
                "Too little {resource} is left on these nodes. Requests count here, not real usage."
            ),
            r"\d+ Too many pods": gettext_noop("These nodes already hold as many pods as they allow."),
        },
    )
}


def quantity(resource: str, amount: int) -> str:
    """Nothing is ever less than free, although a node can be overfull."""
    return format_amount(resource, max(amount, 0))


def resource_name(resource: str) -> Value:
    names = {"cpu": say("CPU"), "memory": say(pgettext("resource", "memory"))}
    return names.get(resource, resource)


@cause_key.register
def _cause_key(rejection: Insufficient) -> Hashable:
    return Insufficient, rejection.resource


@describe_rejection.register
def _insufficient(rejection: Insufficient, context: PodContext, node: str) -> RejectionText:
    resource, pod = rejection.resource, context.pod.name
    if resource == "pods":
        text = say(_("The node already holds its limit of pods, which is {limit}."), limit=rejection.allocatable)
        return RejectionText(
            say(_("the limit on a node's pods")),
            Reason(text, Pointers(resources=(resource,))),
            analogy(_("Every seat in {node} is taken."), _("Every bed in {node} is taken."), node=node),
        )
    amounts = {"asked": rejection.requested, "free": rejection.free, "size": rejection.allocatable}
    values = {name: quantity(resource, amount) for name, amount in amounts.items()}
    values |= {"request": f"{resource}: {values['asked']}"}
    if not rejection.allocatable:
        template = _("The pod requests {request}, and the node has none.")
    elif rejection.requested > rejection.allocatable:
        template = _("The pod requests {request}, and the node has only {size} in all.")
    elif rejection.free <= 0:
        template = _("The pod requests {request}, and the node has nothing left, out of {size}.")
    else:
        template = _("The pod requests {request}, and the node has only {free} left, out of {size}.")
    stories = (
        _("{pod} needs more desk space than is left in {node}."),
        _("The luggage of {pod} does not fit the space left in {node}."),
    )
    if "/" in resource:
        stories = (_("{pod} needs special equipment, {resource}, and {node} has too little to spare."),) * 2
    return RejectionText(
        say(_("a lack of {resource}"), resource=resource_name(resource)),
        Reason(say(template, **values), Pointers(context.request_lines(resource), resources=(resource,))),
        analogy(*stories, pod=pod, node=node, resource=resource),
        series=Series(_("a lack of {items}"), resource_name(resource), either=True),
    )


def usage_pointers(context: PodContext, usage: Iterable[Usage], *nodes: str) -> Pointers:
    resources = tuple(each.resource for each in usage)
    return Pointers(context.request_lines(*resources), nodes, resources=resources)


def _in_one_unit(resource: str, *amounts: int) -> list[str]:
    """The amounts share a unit, so that the sum can be checked by hand."""
    if resource == "cpu":
        return [f"{amount}m" for amount in amounts]
    if all(amount % MEBIBYTE == 0 for amount in amounts):
        return [f"{amount // MEBIBYTE}Mi" for amount in amounts]
    return list(map(str, amounts))


def usage_terms(usage: Usage) -> tuple[str, str]:
    """Return what would be taken, as a sum, and what there is."""
    used, asked, size = _in_one_unit(usage.resource, usage.used, usage.requested, usage.allocatable)
    overfull = usage.used + usage.requested > usage.allocatable
    return f"min({used} + {asked}, {size})" if overfull else f"({used} + {asked})", size


@describe_score.register
def _describe_score(detail: AllocationDetail, context: PodContext) -> Reason:
    text = {
        "LeastAllocated": _("Favours the node that would have the largest share of its resources left."),
        "MostAllocated": _("Favours the node that would be fullest, to pack pods together."),
        "RequestedToCapacityRatio": _("Scores how full the node would be, on the curve in the configuration."),
    }[detail.strategy]
    return Reason(say(text), usage_pointers(context, (usage for usage, _score in detail.scores)))


@describe_lead.register
def _describe_lead(detail: AllocationDetail, context: PodContext, nodes: NodePair) -> LeadText:
    if detail.strategy == "LeastAllocated":
        cause = _("its larger share of free resources")
        stories = (
            _("{pod} took the classroom with the most room to spare, {node}."),
            _("{pod} took the roomiest dormitory, {node}."),
        )
    elif detail.strategy == "MostAllocated":
        cause = _("being fuller, which `MostAllocated` rewards")
        stories = (_("Rooms are filled one at a time here, so {pod} joins the crowd in {node}."),) * 2
    else:
        cause = _("its better place on the `RequestedToCapacityRatio` curve")
        stories = (_("With {pod} in it, {node} is nearest to how full a room should be."),) * 2
    pointers = usage_pointers(context, (usage for usage, _score in detail.scores), nodes.winner, nodes.rival)
    return LeadText(say(cause), pointers, analogy(*stories, pod=context.pod.name, node=nodes.winner))


@score_arithmetic.register
def _arithmetic(detail: AllocationDetail, context: PodContext, scored: ScoredNode) -> list[Reason]:
    lines = []
    if any(usage.requested != context.pod.template.requests.get(usage.resource, 0) for usage, _score in detail.scores):
        lines.append(
            Reason(say(_("This score adds up the containers, and counts a missing request as `100m` or `200Mi`.")))
        )
    for usage, score in detail.scores:
        taken, size = usage_terms(usage)
        if detail.strategy == "LeastAllocated":
            template, sum_ = _("Share of {resource} left: {sum}"), f"⌊100 × ({size} − {taken}) ÷ {size}⌋ = {score}"
        elif detail.strategy == "MostAllocated":
            template, sum_ = _("Share of {resource} taken: {sum}"), f"⌊100 × {taken} ÷ {size}⌋ = {score}"
        else:
            template, sum_ = _("Share of {resource} taken, read off the curve: {sum}"), f"{taken} ÷ {size} → {score}"
        lines.append(formula(template, sum_, usage_pointers(context, [usage], scored.node), resource=usage.resource))
    curved = detail.strategy == "RequestedToCapacityRatio"
    counted = [(usage.weight, score) for usage, score in detail.scores if score or not curved]
    terms = " + ".join(str(score) if weight == 1 else f"{weight} × {score}" for weight, score in counted) or "0"
    mean = f"({terms}) ÷ {sum(weight for weight, _score in counted) or 1}"
    raw = scored.score.raw
    return [*lines, formula(_("Their mean: {sum}"), f"{mean} ≈ {raw}" if curved else f"⌊{mean}⌋ = {raw}")]
