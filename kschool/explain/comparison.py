"""For each Pending pod of an imported cluster: what its real scheduler said, what ours says, and why they differ."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.apiserver.builtin import VERSION
from kschool.engine.cluster import Cause, Pod
from kschool.engine.importing import is_waiting
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.unsimulated import unsimulated_fields
from kschool.engine.scheduler import Decision
from kschool.engine.scheduler.trace import scheduled_message
from kschool.engine.simulation import Simulation
from kschool.explain.sentence import Sentence, listed, say

RELEASE = VERSION.removeprefix("v").rpartition(".")[0]
_SUMMARY = re.compile(r"0/(\d{1,9}) nodes are available: (.*?)(?:\.(?: |$)|$)")
_REASON = re.compile(r"(?:^|, )(\d{1,9}) (.*?)(?=, \d|$)")
_OLDER_WORDS = {
    "node(s) had untolerated taint": "node(s) had untolerated taint(s)",
    "node(s) had taint": "node(s) had untolerated taint(s)",
    "node(s) didn't match node selector": "node(s) didn't match Pod's node affinity/selector",
    "node(s) didn't match Pod's node affinity": "node(s) didn't match Pod's node affinity/selector",
}


class Agreement(StrEnum):
    SAME = auto()
    REWORDED = auto()
    DIFFERENT = auto()
    OTHER_SCHEDULER = auto()
    NOT_STARTED = auto()
    """It has a node, so the scheduler is done with it."""


class Comparison(NamedTuple):
    real: str
    ours: str
    """Either is empty where that scheduler said nothing."""
    agreement: Agreement
    notes: tuple[Sentence, ...] = ()


class Waiting(NamedTuple):
    """These replicas wait with the same messages."""

    pods: list[Pod]
    comparison: Comparison


class Comparer:
    """A comparer is made from the simulation of an imported cluster at its start."""

    def __init__(self, start: Simulation) -> None:
        self._start, cluster = start, start.cluster
        spend(len(cluster.pods) + len(cluster.nodes))
        self._first_placed = next((decision.pod.key for decision in start.start.decisions if decision.node), None)
        self._order = {decision.pod.key: index for index, decision in enumerate(start.start.decisions)}
        versions = (
            value_at(node.manifest, ("status", "nodeInfo", "kubeletVersion")) for node in cluster.nodes.values()
        )
        releases = (re.match(r"v(\d+\.\d+)", version or "") for version in versions)
        self.releases = sorted({release[1] for release in releases if release})

    def waiting(self) -> list[Waiting]:
        """The newest pods come first."""
        groups: dict[object, Waiting] = {}
        cluster = self._start.cluster
        for key, source in reversed(cluster.sources.items()):
            if key.kind == "Pod" and is_waiting(source.document.manifest):
                spend(20)
                pod, manifest = cluster.pods[key], source.document.manifest
                decision = self._start.decision_for(pod)
                alike = (
                    pod.workload,
                    _real_message(manifest),
                    decision and decision.message,
                    bool(decision),
                    not pod.node,
                )
                if alike not in groups:
                    groups[alike] = Waiting([], self._compare(pod, manifest, decision))
                groups[alike].pods.append(pod)
        return list(groups.values())

    def _compare(self, pod: Pod, manifest: Json, decision: Decision | None) -> Comparison:
        spend(50)
        real = _real_message(manifest)
        if node := manifest["spec"].get("nodeName"):
            return Comparison(real, "", Agreement.NOT_STARTED, (self._not_started(node),))
        if decision is None:
            text = _("It asks for the scheduler {name}, which is not simulated. Only that scheduler can place it.")
            return Comparison(real, "", Agreement.OTHER_SCHEDULER, (say(text, name=pod.template.scheduler_name),))
        ours = scheduled_message(pod, decision.node) if decision.node else decision.message or ""
        if real == ours:
            return Comparison(real, ours, Agreement.SAME)
        if (
            _reasons(ours)
            and _reasons(real) == _reasons(ours)
            and (self._other_releases or _filter_part(real) != _filter_part(ours))
        ):
            text = _("The reasons are the same. Another version of Kubernetes words them differently from {release}.")
            return Comparison(real, ours, Agreement.REWORDED, (say(text, release=RELEASE),))
        notes = tuple(self._causes(manifest, decision, real)) or tuple(self._possible_causes())
        return Comparison(real, ours, Agreement.DIFFERENT, (*notes, *self._victims(decision)))

    @property
    def _other_releases(self) -> list[str]:
        return [release for release in self.releases if release != RELEASE]

    def _not_started(self, node: str) -> Sentence:
        if node not in self._start.cluster.nodes:
            return say(_("It is bound to {node}, which is not among the nodes, so no kubelet starts it."), node=node)
        text = _(
            "The scheduler has put it on {node}. It now waits for that node's kubelet, for an image, a volume or an "
            "init container, and those are not simulated. `kubectl describe pod` on your cluster says which."
        )
        return say(text, node=node)

    def _causes(self, manifest: Json, decision: Decision, real: str) -> Iterator[Sentence]:
        """Yield the causes that the export itself shows."""
        claims = {problem.path[1] for problem in unsimulated_fields(manifest)}
        if decision.pod.template.claims and not self._start.cluster.keys("PersistentVolumeClaim"):
            yield say(_("It uses volume claims, and the export holds none. Export `pv,pvc,storageclasses` too."))
        if "resourceClaims" in claims:
            yield say(_("It uses resource claims, which are not simulated. A missing device can rule out nodes."))
        if not real:
            yield say(_("Your scheduler had not written a message yet. The pod may be new, or the scheduler down."))
        if nominated := manifest["status"].get("nominatedNodeName"):
            text = _("It was waiting for preempted pods to leave {node}. That wait is not simulated.")
            yield say(text, node=nominated)
        nodes = len(self._start.cluster.nodes)
        summary = _SUMMARY.match(real)
        if summary and int(summary[1]) != nodes:
            text = _("The real message counts {then} nodes and the export has {now}, so the message is out of date.")
            yield say(text, then=int(summary[1]), now=nodes)

    def _possible_causes(self) -> Iterator[Sentence]:
        yield say(
            _(
                "An export does not hold the scheduler's configuration, extra plugins or extenders, and a real message "
                "can be minutes old. If you know the configuration, paste it into `scheduler.yaml`."
            )
        )
        others = self._other_releases
        if others:
            text = _("Your nodes run Kubernetes {yours}, and kschool follows the rules and wording of {release}.")
            yield say(text, yours=listed(others), release=RELEASE)

    def _victims(self, decision: Decision) -> Iterator[Sentence]:
        """Say what our own run has changed, and the real cluster has not."""
        departures = self._start.start.deletions
        gone = [each.pod.name for each in departures if each.cause is Cause.PREEMPTED and each.by == decision.pod.key]
        if gone:
            yield say(_("To make room for it, kschool preempted {pods}."), pods=listed(gone))
        first = self._first_placed
        if first and not decision.node and self._order[first] < self._order[decision.pod.key]:
            text = _("kschool had already placed other waiting pods, such as {pod}, and they take up room.")
            yield say(text, pod=first.name)


def _real_message(manifest: Json) -> str:
    """Return the scheduler's message or, for a pod that has a node, what its containers wait for."""
    status = manifest["status"]
    if manifest["spec"].get("nodeName"):
        containers = (*status.get("initContainerStatuses", ()), *status.get("containerStatuses", ()))
        waits = ((each.get("name"), value_at(each, ("state", "waiting", "reason"))) for each in containers)
        return ", ".join(f"{name}: {reason}" for name, reason in waits if reason)
    return str(value_at(status, ("conditions", 0, "message")) or "")


def _filter_part(message: str) -> str:
    """Return the part about filters, without what preemption adds."""
    found = _SUMMARY.match(message)
    return found[0].rstrip() if found else ""


def _reasons(message: str) -> Counter[str]:
    """Count how many nodes failed for each reason, in today's words."""
    reasons: Counter[str] = Counter()
    for count, words in _REASON.findall(_filter_part(message).partition(": ")[2].removesuffix(".")):
        unnamed = words.partition(" {")[0]
        reasons[_OLDER_WORDS.get(unnamed, unnamed)] += int(count)
    return reasons
