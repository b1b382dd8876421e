"""Taints for nodes, and the rule that a toleration makes of them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import Rule, Slip, Task, Trait
from kschool.course.generator.wording import Text, say
from kschool.engine.cluster.rules import Taint
from kschool.engine.manifests import Json

_TAINTS = (
    ("dedicated", ("batch", "ml", "ingress")),
    ("team", ("payments", "data", "mobile")),
    ("hardware", ("fpga", "arm", "tpu")),
    ("workload", ("database", "ci", "render")),
    ("tenant", ("blue", "green", "red")),
)
_HINT = _(
    "Each item in `tolerations` takes a `key` and an `operator`. Add a `value` and an `effect` if they must match too."
)
UNTAINTED = Trait(_("The node has no taint, so no toleration is needed."))


class Taints(NamedTuple):
    """A taint, and those that differ from it in one part."""

    own: Taint
    other_value: Taint
    other_effect: Taint
    other_key: Taint


def taints(draw: Draw, effect: str = "NoSchedule") -> Taints:
    (key, values), (other_key, other_values) = draw.deal(_TAINTS), draw.deal(_TAINTS)
    value, other_value, _third = draw.shuffled(values)
    other_effect = "NoExecute" if effect == "NoSchedule" else "NoSchedule"
    own = Taint(key, value, effect)
    other = Taint(other_key, draw.choice(other_values), effect)
    return Taints(own, own._replace(value=other_value), own._replace(effect=other_effect), other)


def toleration(taint: Taint, **more: object) -> Json:
    """An empty value or effect stands for any."""
    match = {"operator": "Equal", "value": taint.value} if taint.value else {"operator": "Exists"}
    return {"tolerations": [{"key": taint.key, **match, **({"effect": taint.effect} if taint.effect else {}), **more}]}


def tolerated(taint: Taint) -> Trait:
    return Trait(say(_("The pod tolerates the node's taint `{taint}`."), taint=taint), taints=[str(taint)])


def untolerated(taint: Taint, known: Taint | None = None) -> Trait:
    """`known` is the taint that the pod does tolerate."""
    if not known or taint.key != known.key:
        reason = _("The pod has no toleration for the node's taint `{taint}`.")
    elif known.value and taint.value != known.value:
        reason = _("The node's taint `{taint}` has the same key as the toleration, but a different value.")
    else:
        reason = _("The node's taint `{taint}` has the same key as the toleration, but a different effect.")
    return Trait(say(reason, taint=taint), taints=[str(taint)])


def tolerating(draw: Draw, family: Taints, pattern: Taint, first: Sequence[Taint], fault: Slip | None = None) -> Rule:
    """The pod tolerates the taints that fit the pattern. Those given `first` test the idea."""
    ordered = list(dict.fromkeys([*first, *draw.shuffled(family)]))
    fitting = [taint for taint in ordered if _fits(taint, pattern)]
    admitted = [tolerated(taint) for taint in fitting]
    refused = [untolerated(taint, pattern) for taint in ordered if taint not in fitting]
    mistake = _too_wide(pattern) if pattern == family.own else _too_narrow(family.own, pattern)
    task = Task(_requirement(pattern), _HINT, ("tolerations",), mistake, fault, admitted, refused)
    failing = refused
    if draw.type == "cure":
        # A faulty toleration may fit a taint of the same key, and must find no node on the board.
        failing = [untolerated(family.other_key)]
    return Rule("TaintToleration", toleration(pattern), admitted, failing, task)


def _fits(taint: Taint, pattern: Taint) -> bool:
    return taint.key == pattern.key and pattern.value in ("", taint.value) and pattern.effect in ("", taint.effect)


def _requirement(pattern: Taint) -> Text:
    if not pattern.value:
        template = _("It tolerates every `{effect}` taint with the key `{key}`, whatever the value.")
    elif not pattern.effect:
        template = _("It tolerates the taint `{key}={value}`, whatever the effect.")
    else:
        template = _("It tolerates the taint `{key}={value}:{effect}`.")
    return say(template, key=pattern.key, value=pattern.value, effect=pattern.effect)


def _too_wide(taint: Taint) -> Slip:
    reason = _("`Exists` tolerates every value of `{key}`. For `{value}` alone, use `Equal`.")
    return Slip(toleration(taint._replace(value="")), say(reason, key=taint.key, value=taint.value))


def _too_narrow(taint: Taint, pattern: Taint) -> Slip:
    reason = _("That tolerates only `{taint}`. To match any value, use `operator: Exists`.")
    if pattern.value:
        reason = _("That tolerates only `{taint}`. To match any effect, leave out `effect`.")
    return Slip(toleration(taint), say(reason, taint=taint))


def wrong_effect(family: Taints) -> Slip:
    reason = _("The toleration is for the effect `{wrong}`, but the taint's effect is `{right}`.")
    return Slip(toleration(family.other_effect), say(reason, wrong=family.other_effect.effect, right=family.own.effect))
