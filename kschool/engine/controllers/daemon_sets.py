"""Keeps one pod of a DaemonSet on each node that would take it. The scheduler still does the placing."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from kschool.engine.apiserver.admission import NOT_READY, UNREACHABLE
from kschool.engine.apiserver.objects import TEMPLATE_GENERATION, annotations_of, with_part
from kschool.engine.cluster import Cluster, Key, Node, Pod, Template
from kschool.engine.cluster.rules import REQUIRED, Toleration, untolerated
from kschool.engine.controllers.looping import is_stopped
from kschool.engine.controllers.memory import Memo, Roster
from kschool.engine.controllers.node_lifecycle import NETWORK_UNAVAILABLE, PRESSURES, UNSCHEDULABLE
from kschool.engine.controllers.pod_control import REFUSALS, admitted, create_pods, delete_pods
from kschool.engine.controllers.revisions import REVISION_LABEL, latest_revision, trim_history, with_labels
from kschool.engine.controllers.status import ripens_at, scaled, wake_at_first, write_status
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler import Rejection, admitting, refusals

_SELECTING = ("NodeName", "NodeAffinity")


class _Daemon(NamedTuple):
    version: str
    ready: bool
    ripens_at: int | None

    @property
    def available(self) -> bool:
        return self.ready and not self.ripens_at


class _Post(NamedTuple):
    """A node, as one DaemonSet sees it."""

    wanted: bool
    daemons: tuple[_Daemon, ...]
    """Oldest first, without those that are terminating."""


_ROSTERS: Memo[Roster[str, _Post]] = Memo("daemons")


def skipped_by(cluster: Cluster, daemon_set: Key, node: Node) -> list[Rejection]:
    """Why a DaemonSet puts no new pod on a node; nothing if it would."""
    manifest = cluster.get(daemon_set)
    return refusals(_probe(manifest), node, (), (*_SELECTING, "TaintToleration")) if manifest else []


def node_of(pod: Pod) -> str:
    """The node that a DaemonSet's pod is on, or is pinned to."""
    if pod.node:
        return pod.node
    fields = (field for term in pod.template.node_rules.required for field in term.fields)
    return next((name for field in fields if field.operator == "In" for name in field.values), "")


def sync(cluster: Cluster, daemon_set: Json, changed: Collection[str] | None, *, nodes_only: bool) -> None:
    """Looks only at the `changed` nodes, or at all of them for None.

    When nothing but nodes changed, and no pod has to come or go, upstream leaves the status as it was. So do we.
    """
    key = Key.of(daemon_set)
    roster = _ROSTERS.get(cluster, key)
    if changed is None or roster is None or REFUSALS.get(cluster, key):
        roster, changed = Roster(), dict.fromkeys([*cluster.nodes, *map(node_of, cluster.pods_of(key))])
    _Sync(cluster, daemon_set).run(roster, changed, nodes_only)


class _Sync:
    def __init__(self, cluster: Cluster, daemon_set: Json) -> None:
        self.cluster, self.manifest, self.key = cluster, daemon_set, Key.of(daemon_set)
        self.version: str = latest_revision(cluster, daemon_set)["metadata"]["name"].rpartition("-")[2]
        strategy = daemon_set["spec"]["updateStrategy"]
        self.bounds: Json | None = strategy["rollingUpdate"] if strategy["type"] == "RollingUpdate" else None
        self.surges = bool(self.bounds and scaled(self.bounds["maxSurge"], 100, up=True))
        self.waiting: dict[str, list[Pod]] = {}
        spend(60 + len(pending := cluster.pods_on(None)) // 4)
        for pod in pending:
            if pod.template.owner == self.key:
                self.waiting.setdefault(node_of(pod), []).append(pod)

    def run(self, roster: Roster[str, _Post], names: Collection[str], nodes_only: bool) -> None:
        cluster, probe = self.cluster, _probe(self.manifest)
        nodes = [cluster.nodes[name] for name in names if name in cluster.nodes]
        selected = set(admitting(probe, nodes, _SELECTING)) if nodes else set()
        posts: dict[str, _Post | None] = dict.fromkeys(names)
        vacant, doomed = [], [pod for name in names if name not in cluster.nodes for pod in self.waiting.get(name, ())]
        for node in nodes:
            pods = self._pods_for(node.name)
            may_stay = node.name in selected and not untolerated(node.taints, probe.tolerations, "NoExecute")
            wanted = may_stay and not untolerated(node.taints, probe.tolerations, "NoSchedule")
            if wanted and not pods:
                vacant.append(node.name)
            pods = [pod for pod in pods if pod.deleted is None]
            doomed += self._surplus(pods) if may_stay else pods
            posts[node.name] = _Post(wanted, tuple(map(self._daemon, pods)))
        _ROSTERS.set(cluster, self.key, roster := roster.updated(posts))
        if nodes_only and not (vacant or doomed):
            return
        if self.bounds and not doomed:
            vacant, doomed = self._roll(roster, self.bounds, vacant)
        delete_pods(cluster, self.manifest, doomed)
        create_pods(cluster, self.manifest, self._orders(vacant))
        self._report(roster)

    def _pods_for(self, node: str) -> list[Pod]:
        spend(10 + len(residents := self.cluster.pods_on(node)) // 4)
        pods = [pod for pod in residents if pod.template.owner == self.key] + self.waiting.get(node, [])
        return sorted(pods, key=lambda pod: (not pod.node, pod.serial))

    def _daemon(self, pod: Pod) -> _Daemon:
        return _Daemon(pod.labels.get(REVISION_LABEL, ""), pod.ready, ripens_at(pod, self.manifest, self.cluster.now))

    def _surplus(self, pods: list[Pod]) -> list[Pod]:
        """All but the oldest. During a surge, an old pod stays until the new one is available."""
        alive = [pod for pod in pods if pod.active]
        kept = alive[:1]
        if self.surges and (new := [pod for pod in alive if self._daemon(pod).version == self.version]):
            old = [pod for pod in alive if pod not in new and pod.ready]
            kept = new[:1] if self._daemon(new[0]).available else new[:1] + old[:1]
        if is_stopped(self.cluster, self.key):
            kept += (pod for pod in pods if pod.finished)
        return [pod for pod in pods if pod not in kept]

    def _roll(self, roster: Roster[str, _Post], bounds: Json, vacant: list[str]) -> tuple[list[str], list[Pod]]:
        """The nodes to put a pod on, and the pods to remove. An unavailable old pod need not wait its turn."""

        def outdated(post: _Post) -> bool:
            alone = len(post.daemons) == 1
            return alone and post.daemons[0].version != self.version and (post.wanted or not self.surges)

        def serving(post: _Post) -> bool:
            return len(post.daemons) == 1 and post.daemons[0].available

        desired = roster.count(lambda post: post.wanted)
        if self.surges:
            room = scaled(bounds["maxSurge"], desired, up=True) - roster.count(lambda post: len(post.daemons) > 1)
        else:
            room = max(scaled(bounds["maxUnavailable"], desired, up=True), 1)
            room -= roster.count(lambda post: (post.wanted or post.daemons) and not serving(post))
        names = [
            *roster.where(lambda post: outdated(post) and not serving(post)),
            *islice(roster.where(lambda post: room > 0 and outdated(post) and serving(post)), max(room, 0)),
        ]
        if self.surges:
            return vacant + names, []
        return vacant, [pod for name in names for pod in self._pods_for(name) if pod.deleted is None]

    def _orders(self, nodes: list[str]) -> Iterator[tuple[str, Template]]:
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

    def _report(self, roster: Roster[str, _Post]) -> None:
        daemons = [daemon for post in roster.counts for daemon in post.daemons]
        wake_at_first(self.cluster, self.key, (daemon.ripens_at for daemon in daemons))
        versions = {self.version, *(daemon.version for daemon in daemons)}
        trim_history(self.cluster, self.manifest, {f"{self.key.name}-{version}" for version in versions})
        desired = roster.count(lambda post: post.wanted)
        first = [(post.daemons[0], count) for post, count in roster.counts.items() if post.wanted and post.daemons]
        available = sum(count for daemon, count in first if daemon.available)
        write_status(
            self.cluster,
            self.manifest,
            {
                "currentNumberScheduled": sum(count for _, count in first),
                "desiredNumberScheduled": desired,
                "numberMisscheduled": roster.count(lambda post: post.daemons and not post.wanted),
                "numberReady": sum(count for daemon, count in first if daemon.ready),
            },
            numberAvailable=available,
            numberUnavailable=desired - available,
            updatedNumberScheduled=sum(count for daemon, count in first if daemon.version == self.version),
        )


def _probe(daemon_set: Json) -> Template:
    """The pod that nodes are tried against, which has not been through admission."""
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
