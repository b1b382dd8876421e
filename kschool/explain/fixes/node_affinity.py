"""Ways round a node selector or required node affinity: correct a typo, label the node, or ask for less."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import ARCH, CONTROL_PLANE, HOSTNAME, OS, PREFERRED, REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement, integer
from kschool.engine.problems import Path
from kschool.engine.scheduler.plugins.node_affinity import Comparison, NodeMismatch
from kschool.explain.commands import kubectl
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    describe_correction,
    label_remedy,
    new_node_needs,
    node_remedy,
    remedies,
)
from kschool.explain.rules.base import format_requirement
from kschool.explain.rules.node_affinity import failing_terms
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Append, Remove, Set

_NODE_AFFINITY = ("affinity", "nodeAffinity")
_MACHINE_LABELS = (HOSTNAME, OS, ARCH, CONTROL_PLANE)


class FailedRequirement(NamedTuple):
    """The comparison failed, and its requirement is written at the path."""

    comparison: Comparison
    path: Path

    @property
    def in_selector(self) -> bool:
        return self.path[0] == "nodeSelector"


def failed_requirements(mismatch: NodeMismatch) -> list[FailedRequirement]:
    """List the failures of the node selector, and those of the term that comes closest."""
    terms = [
        [
            FailedRequirement(comparison, (*result.term.path, name, index))
            for name, comparisons in (("matchExpressions", result.expressions), ("matchFields", result.fields))
            for index, comparison in enumerate(comparisons)
            if not comparison.held
        ]
        for result in failing_terms(mismatch)
    ]
    selector = [
        FailedRequirement(each, ("nodeSelector", each.requirement.key)) for each in mismatch.selector if not each.held
    ]
    return selector + min(filter(None, terms), key=len, default=[])


def satisfying_value(requirement: Requirement) -> str | None:
    """Return a value that the requirement accepts, or None if the label must be absent."""
    if requirement.is_numeric:
        return str((integer(requirement.values[0]) or 0) + (1 if requirement.operator == "Gt" else -1))
    return {"In": (*requirement.values, "")[0], "Exists": "true"}.get(requirement.operator)


@remedies.register
def _mismatch(rejection: NodeMismatch, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    found = failed_requirements(rejection)
    if not found:
        if not rejection.from_profile:
            text = say(_("Remove the required node affinity: its terms are empty, and so match no node."))
            yield from pending.edit("node-rule", Cost.TYPO, text, Remove((*_NODE_AFFINITY, REQUIRED)))
        return
    yield from _relabel(found, node)
    if not rejection.from_profile:
        yield from _correct(found, pending, node)
        yield from _accept(found, pending)
        yield from _soften(found, pending)


def _relabel(found: list[FailedRequirement], node: Node) -> Iterator[Remedy]:
    """A label that states a fact about the machine, such as its zone or a number of cores, is never changed."""
    wanted = {}
    for (requirement, value), path in found:
        located = requirement.key.startswith("topology.kubernetes.io/") or requirement.is_numeric
        if "matchFields" in path or requirement.key in _MACHINE_LABELS or (located and value is not None):
            return
        wanted[requirement.key] = satisfying_value(requirement)
    words = [f"{key}-" if value is None else f"{key}={value}" for key, value in wanted.items()]
    if any(key in node.labels for key in wanted):
        command = kubectl("label", "node", node.name, *words, "--overwrite")
        text = say(_("Change the labels of {node}: {labels}."), node=node.name, labels=listed(words))
        yield node_remedy(
            "label", Cost.COSTLY + len(words), text, node, command, _("Other pods may rely on the labels as they are.")
        )
    else:
        yield label_remedy(Cost.SLIGHT + len(words), node, *words)


def _correct(found: list[FailedRequirement], pending: PendingPod, node: Node) -> Iterator[Remedy]:
    """Correct a key or a value that no node has, and that is very like this node's."""
    failure = found[0]
    if len(found) > 1 or failure.comparison.requirement.operator not in ("In", "Exists"):
        return
    (requirement, value), path = failure
    if requirement.key not in pending.node_labels and "matchFields" not in path:
        for key, its_value in node.labels.items():
            if resembles(requirement.key, key) and requirement.accepts(its_value):
                changes = (
                    (Set((*path[:-1], key), its_value), Remove(path))
                    if failure.in_selector
                    else (Set((*path, "key"), key),)
                )
                yield from pending.edit("node-rule", Cost.TYPO, describe_correction(requirement.key, key), *changes)
    for index, written in enumerate(requirement.values):
        if value and resembles(written, value) and written not in pending.node_labels.get(requirement.key, ()):
            change = Set(path if failure.in_selector else (*path, "values", index), value)
            yield from pending.edit("node-rule", Cost.TYPO, describe_correction(written, value), change)


def _accept(found: list[FailedRequirement], pending: PendingPod) -> Iterator[Remedy]:
    (requirement, value), path = found[0]
    if len(found) > 1 or value is None or requirement.operator != "In" or "matchFields" in path:
        return
    label, caveat = f"{requirement.key}={value}", _("Do this only if the pod can work on such a node.")
    if found[0].in_selector:
        text = say(_("Select {label} instead of {old}."), label=label, old=format_requirement(requirement))
        yield from pending.edit("node-rule", Cost.MODERATE + 1, text, Set(path, value), caveat=caveat)
    else:
        text = say(_("Let the node affinity accept {label} too."), label=label)
        yield from pending.edit("node-rule", Cost.MODERATE, text, Append((*path, "values"), value), caveat=caveat)


def _soften(found: list[FailedRequirement], pending: PendingPod) -> Iterator[Remedy]:
    preference: Json = {}
    for (requirement, _value), path in found:
        field = "matchFields" if "matchFields" in path else "matchExpressions"
        preference.setdefault(field, []).append(requirement.written())
    removed, kept = [failure.path for failure in found], []
    in_term = [failure.path for failure in found if not failure.in_selector]
    if in_term:
        term = pending.written(in_term[0][:-2]) or {}
        if len(in_term) == sum(len(part or ()) for part in term.values()):
            # Taking out a whole term would leave the others in force, so they become preferences too.
            terms = pending.written(in_term[0][:-3])
            removed, kept = [*removed, (*_NODE_AFFINITY, REQUIRED)], [each for each in terms if each != term]
    additions = [
        Append((*_NODE_AFFINITY, PREFERRED), {"weight": 100, "preference": each}) for each in (preference, *kept)
    ]
    text = say(
        _("Make {rules} a preference instead of a requirement."),
        rules=listed([format_requirement(failure.comparison.requirement) for failure in found]),
    )
    caveat = _("The pod may then run on nodes that do not match.")
    yield from pending.edit(
        "node-rule", Cost.MODERATE + len(found), text, *additions, *map(Remove, removed), caveat=caveat
    )


@new_node_needs.register
def _needs(rejection: NodeMismatch, pending: PendingPod) -> NewNodeNeeds | None:
    labels = {}
    for (requirement, _value), path in failed_requirements(rejection):
        if "matchFields" not in path:
            labels[requirement.key] = satisfying_value(requirement)
        elif requirement.operator == "In":
            return None  # The pod asks for another node by name.
    return NewNodeNeeds(labels)
