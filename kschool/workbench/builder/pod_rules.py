"""The form's section about other pods: affinity and anti-affinity."""

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import HOSTNAME, PREFERRED, REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.problems import Path
from kschool.workbench.builder import conditions
from kschool.workbench.builder.choices import Choices
from kschool.workbench.builder.controls import Rule, RuleForm, Section
from kschool.workbench.builder.node_rules import NEW_WEIGHT
from kschool.yaml_edit import Append, Change, Remove

_LISTS: dict[str, Path] = {
    "must-join": ("affinity", "podAffinity", REQUIRED),
    "should-join": ("affinity", "podAffinity", PREFERRED),
    "must-avoid": ("affinity", "podAntiAffinity", REQUIRED),
    "should-avoid": ("affinity", "podAntiAffinity", PREFERRED),
}


def pod_rules(form: RuleForm, choices: Choices) -> Section:
    rules = [_term(form, choices, relation, path) for relation, holder in _LISTS.items() for path in form.items(holder)]
    term = {
        "labelSelector": {"matchExpressions": [conditions.new_expression(choices.pod_labels)]},
        "topologyKey": HOSTNAME,
    }
    adders = [
        form.add(("podAffinity",), _("Stay near pods"), _appended("must-join", term)),
        form.add(("podAntiAffinity",), _("Keep away from pods"), _appended("must-avoid", term)),
    ]
    help_ = _("Two pods are near when their nodes have the same value of a label, the `topologyKey`.")
    return Section("pods", _("Pod rules"), help_, rules, adders)


def _appended(relation: str, term: Json, weight: int | None = None) -> Change:
    weighted = {"weight": weight or NEW_WEIGHT, "podAffinityTerm": term}
    return Append(_LISTS[relation], weighted if PREFERRED in _LISTS[relation] else term)


def _term(form: RuleForm, choices: Choices, relation: str, path: Path) -> Rule:
    term = (*path, "podAffinityTerm") if PREFERRED in path else path
    pairs, expressions = (*term, "labelSelector", "matchLabels"), (*term, "labelSelector", "matchExpressions")
    written = form.at(term) or {}

    def move(new: str) -> list[Change]:
        moved = form.as_written(term) if written else {}
        return [_appended(new, moved, form.at((*path, "weight"))), Remove(path)]

    relations = {
        "must-join": _("must be near"),
        "should-join": _("should be near"),
        "must-avoid": _("must keep away from"),
        "should-avoid": _("should keep away from"),
    }
    head = [form.menu(path, _("This pod"), relations, relation, move)]
    if PREFERRED in path:
        head.append(form.number((*path, "weight"), _("Weight")))
    keys = list(form.at(pairs) or ())
    rows = {
        (*pairs, key): conditions.pair_row(form, pairs, index, choices.pod_labels) for index, key in enumerate(keys)
    }
    for each in form.items(expressions):
        rows[each] = conditions.expression_row(form, each, choices.pod_labels, conditions.POD_OPERATORS)
        keys.append(form.at((*each, "key")))
    return Rule(
        path,
        [*head, form.remove(path, _("Remove this rule"))],
        conditions.with_removal(form, rows),
        [
            form.add(expressions, _("And"), Append(expressions, conditions.new_expression(choices.pod_labels, keys))),
            form.word((*term, "topologyKey"), _("Near means the same"), choices.node_labels),
        ],
        caption=_("pods with these labels"),
        extras=[name for name in written if name not in ("labelSelector", "topologyKey")],
    )
