"""Images that a node has already pulled."""

from django.utils.translation import gettext as _

from kschool.engine.scheduler.plugins.image_locality import PulledImages
from kschool.explain.context import PodContext
from kschool.explain.model import Lines, Pointers, Reason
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
from kschool.explain.rules.node_resources_fit import MEBIBYTE
from kschool.explain.sentence import listed, say


def _image_lines(context: PodContext) -> tuple[Lines, ...]:
    return context.lines(*((*container, "image") for container in context.containers))


@describe_score.register
def _describe_score(detail: PulledImages, context: PodContext) -> Reason:
    return Reason(say(_("Favours nodes that have already pulled the pod's images.")), Pointers(_image_lines(context)))


@describe_lead.register
def _describe_lead(detail: PulledImages, context: PodContext, nodes: NodePair) -> LeadText:
    return LeadText(
        say(_("its copy of the image {images}"), images=listed(list(dict.fromkeys(i.name for i in detail.images)))),
        Pointers(_image_lines(context), (nodes.winner,)),
        analogy(
            _("The textbooks that {pod} needs are already on the shelf in {node}."),
            _("The bedding that {pod} needs is already in {node}."),
            pod=context.pod.name,
            node=nodes.winner,
        ),
    )


@score_arithmetic.register
def _arithmetic(detail: PulledImages, context: PodContext, scored: ScoredNode) -> list[Reason]:
    if not detail.images:
        return [Reason(say(_("The node has pulled none of the pod's images, so it gets 0.")))]
    nodes = len(scored.trace.nodes)
    lines = [
        formula(
            _("The size of {image}, times the share of nodes that have it: {sum}"),
            f"{_mebibytes(image.size)} × {image.nodes_with_it} ÷ {nodes} = {_mebibytes(image.counted)} MiB",
            Pointers(_image_lines(context)),
            image=image.name,
        )
        for image in detail.images
    ]
    held = min(max(sum(image.counted for image in detail.images), detail.floor), detail.ceiling)
    total, low, high = map(_mebibytes, (held, detail.floor, detail.ceiling))
    scale = f"⌊100 × ({total} − {low}) ÷ ({high} − {low})⌋ = {scored.score.raw}"
    return [*lines, formula(_("The total, held between {low} and {high} MiB: {sum}"), scale, low=low, high=high)]


def _mebibytes(size: int) -> str:
    return f"{size / MEBIBYTE:.1f}".removesuffix(".0")
