"""Labels and `nodeSelector`."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.draw import Draw
from kschool.course.generator.node_labels import Filter, Label, label, required, term_in_words
from kschool.course.generator.rules import QUESTIONS, Idea, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import say
from kschool.engine.manifests.selectors import Requirement


def _selecting(draw: Draw, labels: Sequence[Label], *first: dict[str, str]) -> Rule:
    term = [each.is_(0) for each in labels]
    selector = {each.key: each.values[0] for each in labels}
    nodes = Filter(labels, [term], selector_keys=selector)
    passing, failing = nodes.traits(draw, *first)
    admitted, refused = nodes.decoys()
    task = Task(
        say(_("It runs only on nodes where {condition}."), condition=term_in_words(term)),
        _("`nodeSelector` goes in the pod's `spec`, and holds one `key: value` line for each label."),
        may=("node-selector", "node-affinity"),
        mistake=_mistake(labels),
        fault=_fault(draw, selector, labels[-1].key),
        admitted=admitted,
        refused=refused,
    )
    return Rule("NodeAffinity", {"nodeSelector": selector}, passing, failing, task)


def _mistake(labels: Sequence[Label]) -> Slip:
    key, value = labels[0].key, labels[0].values[0]
    if len(labels) > 1:
        reason = _("That checks only `{key}`. The node must have both labels, so the selector needs both.")
        return Slip({"nodeSelector": {key: value}}, say(reason, key=key))
    reason = _("`Exists` accepts any value of `{key}`, but only `{value}` should be allowed.")
    return Slip(required([[Requirement(key, "Exists")]]), say(reason, key=key, value=value))


def _fault(draw: Draw, selector: dict[str, str], key: str) -> Slip:
    value = selector[key]
    if len(selector) > 1:
        spare = label(draw)
        reason = _(
            "The selector also asks for `{pair}`. No node has that label, and the requirements do not mention it."
        )
        spec = {"nodeSelector": dict(draw.shuffled([*selector.items(), (spare.key, spare.values[0])]))}
        return Slip(spec, say(reason, pair=f"{spare.key}={spare.values[0]}"))
    wrong_key, wrong_value = draw.choice([(key, value.upper()), (f"{key}-type", value), (value, "true")])
    reason = _("The selector asks for `{wrong}`, which no node has. The right label is `{right}`.")
    spec = {"nodeSelector": {wrong_key: wrong_value}}
    return Slip(spec, say(reason, wrong=f"{wrong_key}={wrong_value}", right=f"{key}={value}"))


def _exact_match(draw: Draw) -> Rule:
    return _selecting(draw, [label(draw)])


def _every_label(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    return _selecting(draw, [first, second], {first.key: first.values[0]})


def _annotation(draw: Draw) -> Rule:
    wanted = label(draw)
    rule = _selecting(draw, [wanted])
    pair = f"{wanted.key}={wanted.values[0]}"
    reason = _("The node has `{pair}` as an annotation, not as a label.")
    note = say(_("`{node}` has the annotation `{pair}`."), node="{node}", pair=pair)
    annotated = Trait(say(reason, pair=pair), note=note, fields={"annotations": {wanted.key: wanted.values[0]}})
    return replace(rule, failing=[annotated, *rule.failing])


def _other_labels(draw: Draw) -> Rule:
    wanted, spare = label(draw), label(draw, 2)
    rule = _selecting(draw, [wanted])
    reason = _("The node has the label `{pair}`. Its other labels do not matter to the selector.")
    labels = {wanted.key: wanted.values[0], spare.key: spare.values[0]}
    passing = Trait(say(reason, pair=f"{wanted.key}={wanted.values[0]}"), labels)
    failing = [replace(each, labels={**each.labels, spare.key: draw.choice(spare.values)}) for each in rule.failing]
    return replace(rule, passing=[passing], failing=failing)


SKILL = Skill(
    "labels",
    pgettext_lazy("skill", "Labels"),
    "02-labels",
    _("Compare each line of `nodeSelector` with each node's labels."),
    (
        Idea(
            "exact-match",
            _("A `nodeSelector` needs an exact match of both key and value. A node without the label does not match."),
            _exact_match,
        ),
        Idea(
            "every-label",
            _("A node must have every label in the `nodeSelector`. One match out of two is not enough."),
            _every_label,
            2,
        ),
        Idea(
            "annotations-select-nothing",
            _("Selectors look only at labels, never at annotations."),
            _annotation,
            2,
            QUESTIONS,
        ),
        Idea(
            "other-labels-are-fine",
            _("A node must have the labels that the selector names. Any other labels on it make no difference."),
            _other_labels,
            1,
            QUESTIONS,
            tempts_pending=True,
        ),
    ),
    companions=("taints", "resources", "ports", "anti-affinity"),
)
