"""This controller keeps one pod of a DaemonSet on each node that would take it. The scheduler does the placing."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from kschool.engine.apiserver.admission import NOT_READY, UNREACHABLE
from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.apiserver.objects import TEMPLATE_GENERATION, annotations_of, with_part
from kschool.engine.cluster import Cluster, Key, Node, Pod, Template
from kschool.engine.cluster.rules import REQUIRED, Toleration, untolerated
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.looping import is_stopped
from kschool.engine.controllers.memory import PerObject, StateIndex
from kschool.engine.controllers.node_lifecycle import NETWORK_UNAVAILABLE, PRESSURES, UNSCHEDULABLE
from kschool.engine.controllers.pod_control import CREATE_FAILURES, admitted, create_pods, delete_pods
from kschool.engine.controllers.revisions import REVISION_LABEL, latest_revision, trim_history, with_labels
from kschool.engine.controllers.status import available_at, resync_at_earliest, scaled, write_status
from kschool.engine.controllers.workloads import POD_OWNERS, Workload
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler import Rejection, admitting, refusals

_SELECTING = ("NodeName", "NodeAffinity")


class _DaemonPod(NamedTuple):
    version: str
    ready: bool
    available_at: int | None

    @property
    def available(self) -> bool:
        return self.ready and not self.available_at


class _NodeState(NamedTuple):
    """This is what one DaemonSet knows of a node."""

    wanted: bool
    pods: tuple[_DaemonPod, ...]
    """The oldest pod comes first, and Terminating ones are left out."""


_STATES: PerObject[StateIndex[str, _NodeState]] = PerObject("daemons")


def skipped_by(cluster: Cluster, daemon_set: Key, node: Node) -> list[Rejection]:
    """Return the reasons why a DaemonSet puts no new pod on a node, which are none if it would."""
    manifest = cluster.get(daemon_set)
    return refusals(_probe(manifest), node, (), (*_SELECTING, "TaintToleration")) if manifest else []


def node_of(pod: Pod) -> str:
    """Return the node that a DaemonSet's pod is on, or is pinned to."""
    if pod.node:
        return pod.node
    fields = (field for term in pod.template.node_rules.required for field in term.fields)
    return next((name for field in fields if field.operator == "In" for name in field.values), "")


def _sync_nodes(this_round: Round, nodes: WorkQueue) -> None:
    """A node concerns every DaemonSet. One that is queued anyway looks at the node in its own turn."""
    cluster, queued = this_round.cluster, this_round.queues[POD_OWNERS]
    names = [node.name for node in nodes]
    for key in list(cluster.keys("DaemonSet")):
        daemon_set = cluster.get(key)
        if key in queued:
            queued.add_parts(key, *names)
        elif daemon_set and not is_frozen(cluster, daemon_set):
            _sync(this_round, daemon_set, names, nodes_only=True)


def _sync(this_round: Round, daemon_set: Json, changed: Collection[str] | None, *, nodes_only: bool = False) -> None:
    """Look only at the `changed` nodes, or at all of them for None.

    When nothing but nodes changed, and no pod has to come or go, upstream leaves the status as it was. So do we.
    """
    cluster, key = this_round.cluster, Key.of(daemon_set)
    index = _STATES.get(cluster, key)
    if changed is None or index is None or CREATE_FAILURES.get(cluster, key):
        index, changed = StateIndex(), dict.fromkeys([*cluster.nodes, *map(node_of, cluster.pods_of(key))])
    if revision := latest_revision(cluster, daemon_set):
        _Sync(cluster, daemon_set, revision).run(index, changed, nodes_only)


class _Sync:
    def __init__(self, cluster: Cluster, daemon_set: Json, revision: Json) -> None:
        self.cluster, self.manifest, self.key = cluster, daemon_set, Key.of(daemon_set)
        self.version: str = revision["metadata"]["name"].rpartition("-")[2]
        strategy = daemon_set["spec"]["updateStrategy"]
        self.rolling_update: Json | None = strategy["rollingUpdate"] if strategy["type"] == "RollingUpdate" else None
        self.surges = bool(self.rolling_update and scaled(self.rolling_update["maxSurge"], 100, up=True))
        self.unscheduled: dict[str, list[Pod]] = {}
        pending = cluster.pods_on(None)
        spend(60 + len(pending) // 4)
        for pod in pending:
            if pod.template.owner == self.key:
                self.unscheduled.setdefault(node_of(pod), []).append(pod)

    def run(self, index: StateIndex[str, _NodeState], names: Collection[str], nodes_only: bool) -> None:
        cluster, probe = self.cluster, _probe(self.manifest)
        nodes = [cluster.nodes[name] for name in names if name in cluster.nodes]
        selected = set(admitting(probe, nodes, _SELECTING)) if nodes else set()
        states: dict[str, _NodeState | None] = dict.fromkeys(names)
        needing_pod = []
        to_delete = [pod for name in names if name not in cluster.nodes for pod in self.unscheduled.get(name, ())]
        for node in nodes:
            pods = self._pods_for(node.name)
            may_stay = node.name in selected and not untolerated(node.taints, probe.tolerations, "NoExecute")
            wanted = may_stay and not untolerated(node.taints, probe.tolerations, "NoSchedule")
            if wanted and not pods:
                needing_pod.append(node.name)
            pods = [pod for pod in pods if pod.deleted is None]
            to_delete += self._surplus(pods) if may_stay else pods
            states[node.name] = _NodeState(wanted, tuple(map(self._daemon, pods)))
        index = index.updated(states)
        _STATES.set(cluster, self.key, index)
        if nodes_only and not (needing_pod or to_delete):
            return
        if self.rolling_update and not to_delete:
            needing_pod, to_delete = self._roll(index, self.rolling_update, needing_pod)
        delete_pods(cluster, self.manifest, to_delete)
        create_pods(cluster, self.manifest, self._new_pods(needing_pod))
        self._update_status(index)

    def _pods_for(self, node: str) -> list[Pod]:
        on_node = self.cluster.pods_on(node)
        spend(10 + len(on_node) // 4)
        pods = [pod for pod in on_node if pod.template.owner == self.key] + self.unscheduled.get(node, [])
        return sorted(pods, key=lambda pod: (not pod.node, pod.serial))

    def _daemon(self, pod: Pod) -> _DaemonPod:
        return _DaemonPod(
            pod.labels.get(REVISION_LABEL, ""), pod.ready, available_at(pod, self.manifest, self.cluster.now)
        )

    def _surplus(self, pods: list[Pod]) -> list[Pod]:
        """Return all but the oldest pod. During a surge, an old pod stays until the new one is available."""
        alive = [pod for pod in pods if pod.active]
        kept = alive[:1]
        new = [pod for pod in alive if self._daemon(pod).version == self.version] if self.surges else []
        if new:
            old = [pod for pod in alive if pod not in new and pod.ready]
            kept = new[:1] if self._daemon(new[0]).available else new[:1] + old[:1]
        if is_stopped(self.cluster, self.key):
            kept += (pod for pod in pods if pod.finished)
        return [pod for pod in pods if pod not in kept]

    def _roll(
        self, index: StateIndex[str, _NodeState], bounds: Json, needing_pod: list[str]
    ) -> tuple[list[str], list[Pod]]:
        """Return the nodes that get a pod, and the pods to delete. An unavailable old pod need not wait its turn."""

        def outdated(state: _NodeState) -> bool:
            alone = len(state.pods) == 1
            return alone and state.pods[0].version != self.version and (state.wanted or not self.surges)

        def serving(state: _NodeState) -> bool:
            return len(state.pods) == 1 and state.pods[0].available

        desired = index.count(lambda state: state.wanted)
        if self.surges:
            room = scaled(bounds["maxSurge"], desired, up=True) - index.count(lambda state: len(state.pods) > 1)
        else:
            room = max(scaled(bounds["maxUnavailable"], desired, up=True), 1)
            room -= index.count(lambda state: (state.wanted or state.pods) and not serving(state))
        names = [
            *index.where(lambda state: outdated(state) and not serving(state)),
            *islice(index.where(lambda state: room > 0 and outdated(state) and serving(state)), max(room, 0)),
        ]
        if self.surges:
            return needing_pod + names, []
        return needing_pod, [pod for name in names for pod in self._pods_for(name) if pod.deleted is None]

    def _new_pods(self, nodes: list[str]) -> Iterator[tuple[str, Template]]:
        """Each pod's required node affinity is replaced by one term that names its node."""
        if not nodes:
            return
        generation = annotations_of(self.manifest).get(TEMPLATE_GENERATION, "1")
        labels = {REVISION_LABEL: self.version, "pod-template-generation": generation}
        base = admitted(self.cluster, self.manifest, with_labels(_tolerant_template(self.manifest), labels))
        for name in nodes:
            spend(20)
            term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [name]}]}
            affinity = with_part(
                base.spec.get("affinity", {}), "nodeAffinity", **{REQUIRED: {"nodeSelectorTerms": [term]}}
            )
            yield "", Template(base.metadata, {**base.spec, "affinity": affinity})

    def _update_status(self, index: StateIndex[str, _NodeState]) -> None:
        daemons = [daemon for state in index.counts for daemon in state.pods]
        resync_at_earliest(self.cluster, self.key, (daemon.available_at for daemon in daemons))
        versions = {self.version, *(daemon.version for daemon in daemons)}
        trim_history(self.cluster, self.manifest, {f"{self.key.name}-{version}" for version in versions})
        desired = index.count(lambda state: state.wanted)
        first = [(state.pods[0], count) for state, count in index.counts.items() if state.wanted and state.pods]
        available = sum(count for daemon, count in first if daemon.available)
        write_status(
            self.cluster,
            self.manifest,
            {
                "currentNumberScheduled": sum(count for _, count in first),
                "desiredNumberScheduled": desired,
                "numberMisscheduled": index.count(lambda state: state.pods and not state.wanted),
                "numberReady": sum(count for daemon, count in first if daemon.ready),
            },
            numberAvailable=available,
            numberUnavailable=desired - available,
            updatedNumberScheduled=sum(count for daemon, count in first if daemon.version == self.version),
        )


def _probe(daemon_set: Json) -> Template:
    """Return the pod that nodes are tried against, which has not been through admission."""
    return Template({}, _tolerant_template(daemon_set)["spec"])


def _tolerant_template(daemon_set: Json) -> Json:
    """A daemon stays on a node that fails, and goes to one that is cordoned or under pressure."""
    template = daemon_set["spec"]["template"]
    spec = template["spec"]
    keys = (
        NOT_READY,
        UNREACHABLE,
        *PRESSURES,
        UNSCHEDULABLE,
        *([NETWORK_UNAVAILABLE] if spec.get("hostNetwork") else ()),
    )
    automatic = [
        {"effect": "NoExecute" if key in (NOT_READY, UNREACHABLE) else "NoSchedule", "key": key, "operator": "Exists"}
        for key in keys
    ]
    tolerations = {
        Toleration.of(each)._replace(seconds=None): each for each in (*spec.get("tolerations", ()), *automatic)
    }
    return with_part(template, "spec", tolerations=list(tolerations.values()))


WORKLOAD = Workload("DaemonSet", _sync, part_of=node_of)
NODE_CONTROLLER = Controller("daemon sets' nodes", [Watch(["Node"], set(Action), enqueue_object)], _sync_nodes)
