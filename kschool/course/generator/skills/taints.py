"""Taints and tolerations."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import QUESTIONS, Idea, Rule, Skill, Slip, Trait
from kschool.course.generator.tolerating import UNTAINTED, taints, tolerating, toleration, wrong_effect
from kschool.course.generator.wording import say


def _value(draw: Draw) -> Rule:
    family = taints(draw)
    reason = _("The toleration is for the value `{wrong}`, but the taint's value is `{right}`.")
    fault = Slip(toleration(family.other_value), say(reason, wrong=family.other_value.value, right=family.own.value))
    return tolerating(draw, family, family.own, [family.other_value], fault)


def _effect(draw: Draw) -> Rule:
    family = taints(draw)
    if draw.type != "cure" and draw.chance():
        return tolerating(draw, family, family.own._replace(effect=""), [family.other_effect])
    return tolerating(draw, family, family.own, [family.other_effect], wrong_effect(family))


def _any_value(draw: Draw) -> Rule:
    family = taints(draw)
    without_operator = {"tolerations": [{"key": family.own.key, "effect": family.own.effect}]}
    reason = _(
        "Without an `operator`, a toleration uses `Equal`, so this one matches only an empty value. To "
        "match any value, write `operator: Exists`."
    )
    first = [family.other_value, family.other_effect]
    return tolerating(draw, family, family.own._replace(value=""), first, Slip(without_operator, reason))


def _every_taint(draw: Draw) -> Rule:
    family = taints(draw)
    rule = tolerating(draw, family, family.own, [])
    reason = _("The pod tolerates `{one}`, but not the node's other taint, `{other}`.")
    both = Trait(say(reason, one=family.own, other=family.other_key), taints=[str(family.own), str(family.other_key)])
    return replace(rule, failing=[both, *rule.failing])


def _no_attraction(draw: Draw) -> Rule:
    family = taints(draw)
    rule = tolerating(draw, family, family.own, [])
    reason = _("The pod tolerates the node's taint, but the node is cordoned.")
    closed = Trait(reason, taints=[str(family.own)], fields={"cordoned": True})
    return replace(rule, passing=[UNTAINTED], anchors=[closed])


def _soft_taint(draw: Draw) -> Rule:
    family = taints(draw)
    rule = tolerating(draw, family, family.own, [family.other_key])
    soft = family.other_key._replace(effect="PreferNoSchedule")
    reason = _("The taint `{taint}` only lowers the node's score, and does not rule it out.")
    return replace(rule, passing=[Trait(say(reason, taint=soft), taints=[str(soft)])])


SKILL = Skill(
    "taints",
    pgettext_lazy("skill", "Taints and tolerations"),
    "09-snoring",
    _("For each taint on a node, look for a toleration that matches its key, value and effect."),
    (
        Idea(
            "value-must-match", _("With `Equal`, a toleration must match the taint's value as well as its key."), _value
        ),
        Idea(
            "effect-must-match",
            _("A toleration covers only the effect that it names. If it names none, it covers them all."),
            _effect,
            tempts_pending=True,
        ),
        Idea(
            "exists-takes-any-value",
            _("`Exists` tolerates any value of its key, but the key and the effect must still match."),
            _any_value,
            2,
            tempts_pending=True,
        ),
        Idea(
            "every-taint-counts",
            _("A pod must tolerate every `NoSchedule` and `NoExecute` taint of a node, not just one."),
            _every_taint,
            2,
            QUESTIONS,
        ),
        Idea(
            "toleration-does-not-attract",
            _(
                "A toleration lets a pod onto a tainted node, but does not draw it there. The pod can still use a "
                "node that has no taint."
            ),
            _no_attraction,
            1,
            QUESTIONS,
            tempts_pending=True,
        ),
        Idea(
            "soft-taints-only-score",
            _("`PreferNoSchedule` never rules a node out, even for a pod that does not tolerate it."),
            _soft_taint,
            2,
            QUESTIONS,
            tempts_pending=True,
        ),
    ),
    companions=("labels", "resources", "ports", "anti-affinity"),
)
