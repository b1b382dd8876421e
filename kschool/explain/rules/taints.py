"""Taints, tolerations that nearly match them, and the cordon."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from kschool.engine.cluster.rules import Taint, Toleration
from kschool.engine.scheduler.plugins.node_unschedulable import CORDON, Cordoned
from kschool.engine.scheduler.plugins.taint_toleration import SoftTaints, UntoleratedTaint
from kschool.explain.case import Case
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    MOST_DETAILS,
    Advantage,
    Contest,
    Obstacle,
    Scored,
    advantage,
    analogy,
    formula,
    meaning,
    obstacle,
    workings,
)
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles

CONTROL_PLANE = ("node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")


def faults(toleration: Toleration, taint: Taint) -> list[str]:
    """The fields that keep it from tolerating the taint."""
    differs = {
        "key": toleration.key not in ("", taint.key),
        "value": toleration.operator != "Exists" and toleration.value != taint.value,
        "effect": toleration.effect not in ("", taint.effect),
    }
    return [field for field, wrong in differs.items() if wrong]


def near_misses(tolerations: tuple[Toleration, ...], taint: Taint) -> Iterator[tuple[int, Toleration]]:
    """The tolerations that were plainly meant for this taint."""
    for index, toleration in enumerate(tolerations):
        misspelt = not taint.key.startswith("node.kubernetes.io/") and resembles(toleration.key, taint.key)
        if (toleration.key in ("", taint.key) or misspelt) and not toleration.tolerates(taint):
            yield index, toleration


def near_miss_reasons(case: Case, taint: Taint) -> tuple[Reason, ...]:
    template = _("A toleration comes close, but its {field} is {written} and the taint's is {wanted}.")
    return tuple(
        Reason(
            say(template, field=field, written=getattr(toleration, field), wanted=getattr(taint, field)),
            Pointers(lines, taints=(taint,)),
            held=False,
        )
        for index, toleration in near_misses(case.pod.template.tolerations, taint)
        if (lines := case.lines(("tolerations", index)))
        for field in faults(toleration, taint)
    )[:MOST_DETAILS]


@obstacle.register
def _cordoned(rejection: Cordoned, case: Case, node: str) -> Obstacle:
    return Obstacle(
        say(_("a cordon")),
        Reason(say(_("The node is cordoned: it keeps its pods, but takes no new ones.")), Pointers(taints=(CORDON,))),
        analogy(_("Room {node} is closed to newcomers."), node=node),
    )


@obstacle.register
def _tainted(rejection: UntoleratedTaint, case: Case, node: str) -> Obstacle:
    taint, pod = rejection.taint, case.pod.name
    misses = near_miss_reasons(case, taint)
    pointers = Pointers(tuple(lines for miss in misses for lines in miss.pointers.lines), taints=(taint,))
    if taint.key in CONTROL_PLANE:
        text = say(
            _("The pod does not tolerate {taint}, which keeps the node for the control plane."), taint=str(taint)
        )
        story = analogy(_("{node} is the staff room, and {pod} has no pass."), node=node, pod=pod)
        return Obstacle(say(_("the control-plane taint")), Reason(text, pointers, details=misses), story)
    if taint == CORDON:
        text = say(_("The cordon also puts the taint {taint} on the node."), taint=str(taint))
        return _cordoned(Cordoned(), case, node)._replace(reason=Reason(text, pointers, details=misses))
    return Obstacle(
        say(_("the untolerated taint {taint}"), taint=str(taint)),
        Reason(say(_("The pod does not tolerate the taint {taint}."), taint=str(taint)), pointers, details=misses),
        analogy(
            _("A notice on {node} warns of {taint}, and {pod} has not agreed to put up with it."),
            _("{pod} cannot stand {taint} in {node}, and has no earplugs for it."),
            node=node,
            pod=pod,
            taint=nuisance(taint),
        ),
    )


def nuisance(taint: Taint) -> str:
    """A taint without its effect, which the analogies put into words."""
    return f"{taint.key}={taint.value}" if taint.value else taint.key


@meaning.register
def _meaning(detail: SoftTaints, case: Case) -> Reason:
    return Reason(say(_("Favours nodes with few `PreferNoSchedule` taints that the pod does not tolerate.")))


@advantage.register
def _advantage(detail: SoftTaints, case: Case, contest: Contest) -> Advantage:
    assert isinstance(contest.rival_detail, SoftTaints)
    taints = tuple(taint for taint in contest.rival_detail.untolerated if taint not in detail.untolerated)
    return Advantage(
        say(_("the soft taint {taints} on {rival}"), taints=listed(list(map(str, taints))), rival=contest.rival),
        Pointers(nodes=(contest.rival,), taints=taints),
        analogy(
            _("{pod} could put up with {taint} in {rival}, but would rather sit in {node}."),
            _("{pod} could sleep through {taint} in {rival}, but {node} is quieter."),
            pod=case.pod.name,
            taint=listed(list(map(nuisance, taints))),
            rival=contest.rival,
            node=contest.winner,
        ),
    )


@workings.register
def _workings(detail: SoftTaints, case: Case, scored: Scored) -> list[Reason]:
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
