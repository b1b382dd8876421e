"""One round: find out whom the latest changes concern, and let each of them act."""

from collections.abc import Sequence

from kschool.engine.apiserver import quotas
from kschool.engine.apiserver.admission import POLICY_KINDS
from kschool.engine.cluster import Change, Chooser, Cluster, Key, Node, Picks, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers import (
    bound_pods,
    daemon_sets,
    deployments,
    disruption,
    looping,
    node_lifecycle,
    ownership,
    replica_sets,
    stateful_sets,
)
from kschool.engine.controllers.memory import ALARMS, Place, forget
from kschool.engine.controllers.pod_control import REFUSALS
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import WORKLOADS


def reconcile(cluster: Cluster, changes: Sequence[Change], chooser: Chooser) -> None:
    spend(15 + 2 * len(changes))
    work = _Round(cluster)
    for key, old, new in changes:
        if not (isinstance(old, dict) or isinstance(new, dict)):
            work.note_pod(key, old, new)
        elif not (isinstance(old, Pod) or isinstance(new, Pod)):
            work.note_object(key, old, new)
    work.run(chooser)


def on_time(cluster: Cluster) -> None:
    work = _Round(cluster)
    for key, time in ALARMS.all(cluster).items():
        if time <= cluster.now:
            ALARMS.set(cluster, key, None)
            work.wake(key)
    work.run(Picks())


def _add(concerned: dict[Key, dict[Place, None] | None], key: Key, place: Place) -> None:
    if (places := concerned.setdefault(key, {})) is not None:
        places[place] = None


class _Round:
    """Dicts stand in for sets, so that everything happens in the order of the changes."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.claims: dict[Key, None] = {}
        """Objects whose owners must be checked."""
        self.bound: dict[Key, None] = {}
        self.nodes: dict[str, bool] = {}
        """True if the node's health is due to be checked."""
        self.recovered_or_failed: dict[str, None] = {}
        self.workloads: dict[Key, dict[str, None] | None] = {}
        """With the nodes of a DaemonSet or the pods of a StatefulSet that changed; None if anything may have."""
        self.budgets: dict[Key, dict[Key, None] | None] = {}
        """With the pods that changed; None if any may have."""
        self.released: set[str] = set()
        """Namespaces in which some quota has been given back."""
        self.vacated: set[str] = set()
        self.rules_changed = self.node_joined = False

    def wake(self, key: Key) -> None:
        if key.kind == "Pod":
            self.bound[key] = None
        elif key.kind == "Node":
            self.nodes[key.name] = True
        else:
            self.workloads[key] = None

    def note_pod(self, key: Key, old: Pod | None, new: Pod | None) -> None:
        if new is None:
            forget(self.cluster, key)
            self._note_free_name(key)
        elif old is None and new.uid in self.cluster.imported:
            return
        elif old is None or old.template is not new.template:
            self.claims[key] = None
            if new.node:
                self.bound[key] = None
            if old:
                self._concern_owner(old)
        elif old.node != new.node:
            self.bound[key] = None
            return
        elif (old.ready, old.phase, old.deleted) == (new.ready, new.phase, new.deleted):
            return
        if old and (new is None or new.phase in ("Failed", "Succeeded") or new.deleted is not None):
            self.released.add(key.namespace)
            if old.phase == "Running" and old.node:
                self.vacated.add(old.node)
        if pod := new or old:
            self._concern_owner(pod)
        if self.cluster.keys("PodDisruptionBudget"):
            for budget in disruption.budgets_over(self.cluster, filter(None, (old, new))):
                _add(self.budgets, budget, key)

    def note_object(self, key: Key, old: Json | None, new: Json | None) -> None:
        cluster = self.cluster
        if new and not old and new["metadata"]["uid"] in cluster.imported:
            return
        if new is None:
            self.claims |= dict.fromkeys(ownership.dependents(cluster, key))
            forget(cluster, key)
        elif key.kind != "Node" or "ownerReferences" in new["metadata"]:
            if not old or old["metadata"] is not new["metadata"]:
                self.claims[key] = None
            if not old:
                self.claims |= dict.fromkeys(ownership.strays(cluster, new))
        if key.kind == "Node":
            self._note_node(key.name, old, new)
            return
        edited = not (old and new) or old["metadata"] is not new["metadata"] or old.get("spec") is not new.get("spec")
        if key.kind in WORKLOADS and edited:
            self.workloads[key] = None
            for budget in disruption.budgets_asking(cluster, key):
                self.budgets.setdefault(budget, {})
            if old and new and old["spec"] != new["spec"]:
                looping.end_loop(cluster, key)
        if key.kind == "PodDisruptionBudget":
            self.budgets[key] = None if edited else self.budgets.get(key, {})
        for manifest in filter(None, (old, new)):
            if (owner := controller_of(manifest["metadata"])) and owner.kind in WORKLOADS:
                self.workloads.setdefault(owner, {})
        if key.namespace and (not (old and new) or key.kind == "Service"):
            self.released.add(key.namespace)
        self.rules_changed |= key.kind in POLICY_KINDS or key.kind == "ResourceQuota"

    def run(self, chooser: Chooser) -> None:
        cluster = self.cluster
        ownership.review(cluster, self.claims)
        self._run_nodes()
        bound_pods.tend(cluster, self.bound)
        if self.nodes or self.vacated:
            for key in looping.retry(cluster, None if self.node_joined else {*self.nodes, *self.vacated}):
                self.wake(key)
        for namespace in sorted(self.released):
            for quota in cluster.all("ResourceQuota", namespace):
                if (recounted := quotas.recounted(cluster, quota)) != quota:
                    cluster.put(recounted)
        if self.rules_changed:
            self.workloads |= dict.fromkeys(REFUSALS.all(cluster))
        self._run_workloads(chooser)
        for key, pods in self.budgets.items():
            if budget := cluster.get(key):
                disruption.sync(cluster, budget, pods)

    def _concern_owner(self, pod: Pod) -> None:
        if not (owner := pod.template.owner):
            return
        if owner.kind == "ReplicaSet":
            self.workloads[owner] = None
            if pod.deleted is not None:  # No status counts it, but a Deployment may be waiting for it to go.
                self.workloads[looping.workload_of(self.cluster, owner)] = None
        elif owner.kind in WORKLOADS:
            _add(self.workloads, owner, daemon_sets.node_of(pod) if owner.kind == "DaemonSet" else pod.name)

    def _note_free_name(self, pod: Key) -> None:
        """A StatefulSet may be waiting for the name of a pod that was not its own."""
        stateful_set = Key("StatefulSet", pod.namespace, pod.name.rpartition("-")[0])
        if REFUSALS.get(self.cluster, stateful_set):
            _add(self.workloads, stateful_set, pod.name)

    def _note_node(self, name: str, old: Json | None, new: Json | None) -> None:
        self.nodes[name] = self.nodes.get(name, False)
        if old and new:
            before, after = Node(old), Node(new)
            if before.conditions.get("Ready") != after.conditions.get("Ready"):
                self.nodes[name], self.recovered_or_failed[name] = True, None
            elif all(taint.effect != "NoExecute" for taint in {*before.taints} ^ {*after.taints}):
                return
        elif manifest := old or new:
            node_lifecycle.announce(self.cluster, manifest, joined=not old)
            self.node_joined |= not old
        self.bound |= dict.fromkeys(pod.key for pod in self.cluster.pods_on(name))

    def _run_nodes(self) -> None:
        cluster = self.cluster
        for name, monitoring in self.nodes.items():
            if node := cluster.nodes.get(name):
                if name in self.recovered_or_failed:
                    node_lifecycle.on_health_changed(cluster, node)
                node_lifecycle.sync_taints(cluster, node, monitoring=monitoring)

    def _run_workloads(self, chooser: Chooser) -> None:
        """Deployments come last, because they read the status of their ReplicaSets."""
        cluster = self.cluster
        bystanders = [key for key in cluster.keys("DaemonSet") if key not in self.workloads] if self.nodes else []
        for key in (*bystanders, *sorted(self.workloads, key=lambda key: key.kind == "Deployment")):
            if not (manifest := cluster.get(key)):
                continue
            if key.kind == "ReplicaSet":
                replica_sets.sync(cluster, manifest, chooser)
            elif manifest["metadata"]["uid"] in cluster.imported:
                continue
            elif key.kind == "Deployment":
                deployments.sync(cluster, manifest)
            elif key.kind == "DaemonSet":
                places = self.workloads.get(key, {})
                nodes = None if places is None else [*(places | self.nodes)]
                daemon_sets.sync(cluster, manifest, nodes, nodes_only=key not in self.workloads)
            elif key.kind == "StatefulSet":
                stateful_sets.sync(cluster, manifest, self.workloads[key])
