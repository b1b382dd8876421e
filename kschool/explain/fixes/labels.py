"""Ways round a node selector or required node affinity: mend a slip, label the node, or ask for less."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import HOSTNAME, PREFERRED, REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement, integer
from kschool.engine.problems import Path
from kschool.engine.scheduler.plugins.node_affinity import Comparison, NodeMismatch
from kschool.explain.fixes.drafts import kubectl
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, on_node, remedies
from kschool.explain.rules.base import shown
from kschool.explain.rules.node_affinity import failing_terms
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Append, Remove, Set

_NODE_AFFINITY = ("affinity", "nodeAffinity")
_FACTS = (HOSTNAME, "kubernetes.io/os", "kubernetes.io/arch", "node-role.kubernetes.io/control-plane")


class Miss(NamedTuple):
    """A requirement that failed, and where it is written."""

    comparison: Comparison
    path: Path

    @property
    def in_selector(self) -> bool:
        return self.path[0] == "nodeSelector"


def misses(mismatch: NodeMismatch) -> list[Miss]:
    """Those of the node selector, and those of the term that comes closest."""
    terms = [
        [
            Miss(comparison, (*result.term.path, name, index))
            for name, comparisons in (("matchExpressions", result.expressions), ("matchFields", result.fields))
            for index, comparison in enumerate(comparisons)
            if not comparison.held
        ]
        for result in failing_terms(mismatch)
    ]
    selector = [Miss(each, ("nodeSelector", each.requirement.key)) for each in mismatch.selector if not each.held]
    return selector + min(filter(None, terms), key=len, default=[])


def satisfying(requirement: Requirement) -> str | None:
    """A value of its label that it accepts; None for no label."""
    if requirement.is_numeric:
        return str((integer(requirement.values[0]) or 0) + (1 if requirement.operator == "Gt" else -1))
    return {"In": (*requirement.values, "")[0], "Exists": "true"}.get(requirement.operator)


@remedies.register
def _mismatch(rejection: NodeMismatch, patient: Patient, node: Node) -> Iterator[Remedy]:
    if not (found := misses(rejection)):
        if not rejection.from_profile:
            text = say(_("Remove the required node affinity: its terms are empty, and so match no node."))
            yield from patient.edit("node-rule", Harm.SLIP, text, Remove((*_NODE_AFFINITY, REQUIRED)))
        return
    yield from _relabel(found, node)
    if not rejection.from_profile:
        yield from _correct(found, patient, node)
        yield from _accept(found, patient, node)
        yield from _soften(found, patient)


def _relabel(found: list[Miss], node: Node) -> Iterator[Remedy]:
    """Never a label that states a fact about the machine, such as its zone or a number of cores."""
    wanted = {}
    for (requirement, value), path in found:
        located = requirement.key.startswith("topology.kubernetes.io/") or requirement.is_numeric
        if "matchFields" in path or requirement.key in _FACTS or (located and value is not None):
            return
        wanted[requirement.key] = satisfying(requirement)
    words = [f"{key}-" if value is None else f"{key}={value}" for key, value in wanted.items()]
    if any(key in node.labels for key in wanted):
        command = kubectl("label", "node", node.name, *words, "--overwrite")
        text = say(_("Change the labels of {node}: {labels}."), node=node.name, labels=listed(words))
        yield on_node(
            "label", Harm.COSTLY + len(words), text, node, command, _("Other pods may rely on the labels as they are.")
        )
    else:
        text = say(_("Label {node} with {labels}."), node=node.name, labels=listed(words))
        command = kubectl("label", "node", node.name, *words)
        yield on_node(
            "label", Harm.SLIGHT + len(words), text, node, command, _("Do this only if it is true of the node.")
        )


def _correct(found: list[Miss], patient: Patient, node: Node) -> Iterator[Remedy]:
    """A key or a value that no node has, and that is very like this node's."""
    if len(found) > 1 or (miss := found[0]).comparison.requirement.operator not in ("In", "Exists"):
        return
    (requirement, value), path = miss
    template = _("Correct {written} to {meant}.")
    if requirement.key not in patient.labels and "matchFields" not in path:
        for key, its_value in node.labels.items():
            if resembles(requirement.key, key) and requirement.accepts(its_value):
                changes = (
                    (Set((*path[:-1], key), its_value), Remove(path))
                    if miss.in_selector
                    else (Set((*path, "key"), key),)
                )
                yield from patient.edit(
                    "node-rule", Harm.SLIP, say(template, written=requirement.key, meant=key), *changes
                )
    for index, written in enumerate(requirement.values):
        if value and resembles(written, value) and written not in patient.labels.get(requirement.key, ()):
            change = Set(path if miss.in_selector else (*path, "values", index), value)
            yield from patient.edit("node-rule", Harm.SLIP, say(template, written=written, meant=value), change)


def _accept(found: list[Miss], patient: Patient, node: Node) -> Iterator[Remedy]:
    (requirement, value), path = found[0]
    if len(found) > 1 or value is None or requirement.operator != "In" or "matchFields" in path:
        return
    label, price = f"{requirement.key}={value}", _("Do this only if the pod can work on such a node.")
    if found[0].in_selector:
        text = say(_("Select {label} instead of {old}."), label=label, old=shown(requirement))
        yield from patient.edit("node-rule", Harm.MODERATE + 1, text, Set(path, value), price=price)
    else:
        text = say(_("Let the node affinity accept {label} too."), label=label)
        yield from patient.edit("node-rule", Harm.MODERATE, text, Append((*path, "values"), value), price=price)


def _soften(found: list[Miss], patient: Patient) -> Iterator[Remedy]:
    preference: Json = {}
    for (requirement, _value), path in found:
        expression: Json = {"key": requirement.key, "operator": requirement.operator}
        expression |= {"values": list(requirement.values)} if requirement.values else {}
        preference.setdefault("matchFields" if "matchFields" in path else "matchExpressions", []).append(expression)
    removed, kept = [miss.path for miss in found], []
    if in_term := [miss.path for miss in found if not miss.in_selector]:
        term = patient.written(in_term[0][:-2]) or {}
        if len(in_term) == sum(len(part or ()) for part in term.values()):
            # Taking out a whole term would leave the others in force, so they become preferences too.
            terms = patient.written(in_term[0][:-3])
            removed, kept = [*removed, (*_NODE_AFFINITY, REQUIRED)], [each for each in terms if each != term]
    additions = [
        Append((*_NODE_AFFINITY, PREFERRED), {"weight": 100, "preference": each}) for each in (preference, *kept)
    ]
    text = say(
        _("Make {rules} a preference instead of a requirement."),
        rules=listed([shown(miss.comparison.requirement) for miss in found]),
    )
    price = _("The pod may then run on nodes that do not match.")
    yield from patient.edit(
        "node-rule", Harm.MODERATE + len(found), text, *additions, *map(Remove, removed), price=price
    )
