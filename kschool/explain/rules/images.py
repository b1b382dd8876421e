"""Images that a node has already pulled."""

from django.utils.translation import gettext as _

from kschool.engine.scheduler.plugins.image_locality import PulledImages
from kschool.explain.case import Case
from kschool.explain.model import Lines, Pointers, Reason
from kschool.explain.rules.base import Advantage, Contest, Scored, advantage, analogy, formula, meaning, workings
from kschool.explain.rules.resources import MEBIBYTE
from kschool.explain.sentence import listed, say


def _image_lines(case: Case) -> tuple[Lines, ...]:
    return case.lines(*((*container, "image") for container in case.containers))


@meaning.register
def _meaning(detail: PulledImages, case: Case) -> Reason:
    return Reason(say(_("Favours nodes that have already pulled the pod's images.")), Pointers(_image_lines(case)))


@advantage.register
def _advantage(detail: PulledImages, case: Case, contest: Contest) -> Advantage:
    return Advantage(
        say(_("its copy of the image {images}"), images=listed(list(dict.fromkeys(i.name for i in detail.images)))),
        Pointers(_image_lines(case), (contest.winner,)),
        analogy(
            _("The textbooks that {pod} needs are already on the shelf in {node}."),
            _("The bedding that {pod} needs is already in {node}."),
            pod=case.pod.name,
            node=contest.winner,
        ),
    )


@workings.register
def _workings(detail: PulledImages, case: Case, scored: Scored) -> list[Reason]:
    if not detail.images:
        return [Reason(say(_("The node has pulled none of the pod's images, so it gets 0.")))]
    nodes = len(scored.trace.nodes)
    lines = [
        formula(
            _("The size of {image}, times the share of nodes that have it: {sum}"),
            f"{_mebibytes(image.size)} × {image.nodes_with_it} ÷ {nodes} = {_mebibytes(image.counted)} MiB",
            Pointers(_image_lines(case)),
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
