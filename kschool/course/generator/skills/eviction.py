"""What moves a running pod, and what does not."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.rules import QUESTIONS, Idea, Rule, Skill, Slip, Trait
from kschool.course.generator.tolerating import (
    UNTAINTED,
    Taints,
    taints,
    tolerating,
    toleration,
    untolerated,
    wrong_effect,
)
from kschool.course.generator.wording import Text, say
from kschool.engine.cluster.rules import Taint
from kschool.engine.manifests import Json

_CORDON, _DRAIN = "kubectl cordon {home}", "kubectl drain {home} --force"
_CORDONED = Trait(_("The node is cordoned, so it takes no new pods."), fields={"cordoned": True})


def _tainting(taint: Taint) -> str:
    return f"kubectl taint node {{home}} {taint}"


def _leaves(draw: Draw) -> bool:
    """A decider asks about the replacement, so there the pod always leaves."""
    return draw.type == "decider" or draw.chance(0.65)


def _elsewhere(family: Taints) -> list[Trait]:
    other = family.other_key
    return [
        untolerated(other._replace(effect="NoSchedule")),
        _CORDONED,
        untolerated(other._replace(effect="NoExecute")),
    ]


def _leaving(family: Taints, spec: Json, steps: Sequence[str | Json], reason: Text) -> Rule:
    home = Trait(reason, is_home=True)
    return Rule(
        "TaintToleration", spec, [UNTAINTED], _elsewhere(family), anchors=[home], kind="Deployment", steps=steps
    )


def _staying(family: Taints, spec: Json, steps: Sequence[str | Json], reason: Text) -> Rule:
    passing, failing = [Trait(reason, is_home=True)], [UNTAINTED, *_elsewhere(family)]
    return Rule(
        "TaintToleration", spec, passing, failing, neutral=[UNTAINTED], always_runs=True, kind="Deployment", steps=steps
    )


def _cordon_or_drain(draw: Draw) -> Rule:
    if _leaves(draw):
        return _leaving(taints(draw), {}, [_DRAIN], _("The drain evicts the pod, and leaves this node cordoned."))
    return _staying(taints(draw), {}, [_CORDON], _("The cordon keeps new pods out, and the running one stays."))


def _effects(draw: Draw) -> Rule:
    family = taints(draw, "NoExecute")
    if _leaves(draw):
        reason = _("The `NoExecute` taint evicts the pod, and keeps its replacement out.")
        return _leaving(family, {}, [_tainting(family.own)], reason)
    reason = _("The `NoSchedule` taint keeps new pods out, and the running one stays.")
    return _staying(family, {}, [_tainting(family.other_effect)], reason)


def _no_return(draw: Draw) -> Rule:
    reason = _("The node was still cordoned when the replacement was scheduled, and a running pod does not move back.")
    return replace(_leaving(taints(draw), {}, [_DRAIN, "kubectl uncordon {home}"], reason), always_runs=True)


def _tolerated(draw: Draw) -> Rule:
    family = taints(draw, "NoExecute")
    if draw.is_task:
        return _staying_for_good(draw, family)
    steps = [_tainting(family.own)]
    if _leaves(draw):
        near = draw.choice((family.other_effect, family.other_value))
        reason = _("The toleration is for `{near}`, not for `{taint}`, so the pod is evicted.")
        return _leaving(family, toleration(near), steps, say(reason, near=near, taint=family.own))
    pattern = draw.choice((family.own, family.own._replace(effect=""), family.own._replace(value="")))
    reason = _("The pod tolerates the new taint with no time limit, so it stays.")
    return _staying(family, toleration(pattern), [*steps, {"wait": draw.choice((600, 3600))}], reason)


def _staying_for_good(draw: Draw, family: Taints) -> Rule:
    rule = tolerating(draw, family, family.own, [family.other_effect], wrong_effect(family))
    assert rule.task

    def goals(board: Board, newcomers: Board) -> list[Json]:
        stays = say(_("A day later, `{pod}` is still on its node."), pod=draw.pod)
        return [
            *filter_goals(draw.pod, board, newcomers),
            {"say": stays, "after": [{"wait": 86400}], "stays": draw.pod},
        ]

    requirement = say(
        _("It can run on a node with the taint `{taint}`, and that taint never evicts it."),
        taint=family.own,
    )
    reason = _("`tolerationSeconds` is a time limit. Leave it out, and the pod can stay indefinitely.")
    mistake = Slip(toleration(family.own, tolerationSeconds=3600), reason)
    return replace(rule, task=replace(rule.task, requirement=requirement, mistake=mistake, goals=goals))


def _time_limit(draw: Draw) -> Rule:
    family, seconds = taints(draw, "NoExecute"), draw.choice((120, 240, 600, 1800))
    if draw.is_task:
        return _staying_a_while(draw, family, seconds)
    spec, leaves = toleration(family.own, tolerationSeconds=seconds), _leaves(draw)
    waited = seconds + 30 if leaves else seconds - 30
    # The replacement has the same toleration, so only the cordon keeps it from coming straight back.
    steps: list[str | Json] = [_CORDON, _tainting(family.own), {"wait": waited}]
    if leaves:
        reason = _("The pod is evicted after {seconds} seconds, and the cordon keeps its replacement out.")
        return _leaving(family, spec, steps, say(reason, seconds=seconds))
    reason = _("The pod may stay for {seconds} seconds, and only {waited} have passed, so it is still on this node.")
    return _staying(family, spec, steps, say(reason, waited=waited, seconds=seconds))


def _staying_a_while(draw: Draw, family: Taints, seconds: int) -> Rule:
    rule, pod = tolerating(draw, family, family.own, [family.other_effect]), draw.pod
    assert rule.task

    def goals(board: Board, newcomers: Board) -> list[Json]:
        taint = f"kubectl taint node {' '.join(board.usable)} {family.own}"
        stays = _("{seconds} seconds after the taint is added, `{pod}` is still on its node.")
        leaves = _("{seconds} seconds after the taint is added, the pod has been evicted.")
        return [
            *filter_goals(pod, board, newcomers),
            {"say": say(stays, pod=pod, seconds=seconds - 1), "after": [taint, {"wait": seconds - 1}], "stays": pod},
            {"say": say(leaves, seconds=seconds), "after": [taint, {"wait": seconds}], "evicted": pod},
        ]

    requirement = _("If its node gets the taint `{taint}`, it stays for {minutes} minutes and is then evicted.")
    reason = _("Without `tolerationSeconds`, the pod is never evicted.")
    task = replace(
        rule.task,
        requirement=say(requirement, taint=family.own, minutes=seconds // 60),
        mistake=Slip(toleration(family.own), reason),
        goals=goals,
    )
    return replace(rule, spec=toleration(family.own, tolerationSeconds=seconds), passing=[UNTAINTED], task=task)


SKILL = Skill(
    "eviction",
    pgettext_lazy("skill", "Eviction"),
    "10-moving-out",
    _("First decide whether the running pod has to leave. Only then look for a node for its replacement."),
    (
        Idea(
            "cordon-does-not-evict",
            _("`cordon` only closes a node to new pods. `drain` also evicts the pods that are there."),
            _cordon_or_drain,
            1,
            QUESTIONS,
        ),
        Idea(
            "only-no-execute-evicts",
            _("Of the three effects of a taint, only `NoExecute` evicts a running pod."),
            _effects,
            1,
            QUESTIONS,
        ),
        Idea(
            "toleration-stops-eviction",
            _(
                "To stay on a node with a `NoExecute` taint, a pod needs a toleration that matches the taint, "
                "including its effect. Without `tolerationSeconds`, it can stay indefinitely."
            ),
            _tolerated,
        ),
        Idea(
            "toleration-seconds-run-out",
            _(
                "`tolerationSeconds` is how long a pod may stay after the taint is added. When that time is up, the "
                "pod is evicted."
            ),
            _time_limit,
            2,
            (*QUESTIONS, "write"),
        ),
        Idea(
            "pods-do-not-move-back",
            _("The scheduler places each pod only once. Uncordoning a node does not bring a running pod back."),
            _no_return,
            2,
            ("predict",),
        ),
    ),
    companions=("labels", "ports", "anti-affinity"),
)
