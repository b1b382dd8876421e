"""The form's sections about nodes: a named node, `nodeSelector` and node affinity."""

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import PREFERRED, REQUIRED
from kschool.engine.problems import Path
from kschool.workbench.builder import conditions
from kschool.workbench.builder.choices import Choices
from kschool.workbench.builder.controls import Rule, RuleForm, Section
from kschool.yaml_edit import Append, Change, Remove, Set

NEW_WEIGHT = 50
_SELECTOR = ("nodeSelector",)
_MUST = ("affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms")
_SHOULD = ("affinity", "nodeAffinity", PREFERRED)


def named_node(form: RuleForm, choices: Choices) -> Section:
    menu = form.word(("nodeName",), _("Run on"), choices.nodes, blank=_("The node that the scheduler picks"))
    warning = _("`nodeName` skips the scheduler: only that node’s kubelet checks the pod, and nothing is scored.")
    return Section("node", _("Named node"), warning if form.at(("nodeName",)) else "", (), [menu])


def node_rules(form: RuleForm, choices: Choices) -> Section:
    selector, term = form.at(_SELECTOR) or {}, {"matchExpressions": [conditions.new_expression(choices.node_labels)]}
    rules = [_selector(form, choices)] if selector else []
    rules += (_term(form, choices, path) for path in (*form.items(_MUST), *form.items(_SHOULD)))
    key, value = conditions.first_label(choices.node_labels, selector)
    adders = [
        form.add(_MUST, _("Must rule"), Append(_MUST, term)),
        form.add(_SHOULD, _("Should rule"), Append(_SHOULD, {"weight": NEW_WEIGHT, "preference": term})),
        form.add(_SELECTOR, _("nodeSelector label"), Set((*_SELECTOR, key), value)),
    ]
    help_ = _("A must rule filters nodes out. A should rule only scores the nodes that match, by its weight.")
    return Section("nodes", _("Node rules"), help_, rules, adders)


def _selector(form: RuleForm, choices: Choices) -> Rule:
    rows = [
        [
            *conditions.pair_row(form, _SELECTOR, index, choices.node_labels),
            form.remove((*_SELECTOR, key), _("Remove this condition")),
        ]
        for index, key in enumerate(form.at(_SELECTOR))
    ]
    return Rule(_SELECTOR, rows=rows, caption=_("The node must have every label in `nodeSelector`"))


def _term(form: RuleForm, choices: Choices, path: Path) -> Rule:
    must = path[:-1] == _MUST
    term = path if must else (*path, "preference")
    expressions = (*term, "matchExpressions")

    def move(_strength: str) -> list[Change]:
        moved = form.as_written(term) if form.at(term) else {}
        return [
            Append(_SHOULD, {"weight": NEW_WEIGHT, "preference": moved}) if must else Append(_MUST, moved),
            Remove(path),
        ]

    strengths = {"must": _("must match"), "should": _("should match")}
    head = [form.menu(path, _("The node"), strengths, "must" if must else "should", move)]
    if not must:
        head.append(form.number((*path, "weight"), _("Weight")))
    rows = {
        each: conditions.expression_row(form, each, choices.node_labels, conditions.NODE_OPERATORS)
        for each in form.items(expressions)
    } | {
        each: conditions.expression_row(form, each, {"metadata.name": choices.nodes}, conditions.SET_OPERATORS)
        for each in form.items((*term, "matchFields"))
    }
    another = conditions.new_expression(choices.node_labels, [form.at((*each, "key")) for each in rows])
    return Rule(
        path,
        [*head, form.remove(path, _("Remove this rule"))],
        conditions.with_removal(form, rows),
        [form.add(expressions, _("And"), Append(expressions, another))],
        alternative=must and path[-1] != 0,
    )
