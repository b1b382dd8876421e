"""Before the controllers take over an imported cluster, what its export leaves out is worked out from the rest."""

from kschool.engine.apiserver import service_accounts
from kschool.engine.apiserver.importing import freeze, is_frozen, note_absent_owner
from kschool.engine.apiserver.objects import with_system_fields
from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.controllers import stateful_sets
from kschool.engine.controllers.revisions import REVISION_LABEL, record_revision
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS, WORKLOADS
from kschool.engine.manifests.selectors import integer


def resume(cluster: Cluster) -> None:
    spend(len(cluster.pods))
    templates = list(dict.fromkeys(pod.template for pod in cluster.pods.values()))
    for template in templates:
        _provide_for(cluster, template.namespace, template.spec)
    _note_absent_owners(cluster, templates)
    for kind in WORKLOADS:
        for workload in cluster.all(kind):
            if is_frozen(cluster, workload):
                continue
            if not _wants_pods(workload):  # Otherwise its pods tell what exists, or their absence what does not.
                _provide_for(cluster, workload["metadata"]["namespace"], KINDS[kind].pod_spec(workload))
            if kind in _HISTORIES:
                _HISTORIES[kind](cluster, workload, cluster.pods_of(Key.of(workload)))


def _wants_pods(workload: Json) -> bool:
    if workload["kind"] == "Job":
        return not workload["spec"]["suspend"]
    return bool(workload["spec"].get("replicas") or workload["status"].get("desiredNumberScheduled"))


def _provide_for(cluster: Cluster, namespace: str, spec: Json) -> None:
    """A pod could not have been admitted without the account and the classes that it names."""
    service_accounts.provide(cluster, namespace, spec.get("serviceAccountName", service_accounts.DEFAULT))
    if "priorityClassName" in spec and "priority" in spec:
        fields = {"value": spec["priority"], "preemptionPolicy": spec.get("preemptionPolicy", "PreemptLowerPriority")}
        _provide_class(cluster, "PriorityClass", spec["priorityClassName"], fields)
    if name := spec.get("runtimeClassName"):
        overhead = {"overhead": {"podFixed": spec["overhead"]}} if "overhead" in spec else {}
        _provide_class(cluster, "RuntimeClass", name, {"handler": name, **overhead})


def _provide_class(cluster: Cluster, kind: str, name: str, fields: Json) -> None:
    if not cluster.get(Key(kind, "", name)):
        manifest = {"apiVersion": KINDS[kind].api_version, "kind": kind, "metadata": {"name": name}, **fields}
        cluster.put(with_system_fields(cluster, manifest))


def _note_absent_owners(cluster: Cluster, templates: list[Template]) -> None:
    """A Deployment whose ReplicaSets were left out cannot find its pods, and would make them all again."""
    others = (manifest["metadata"] for kind in KINDS.keys() - {"Pod"} for manifest in cluster.all(kind))
    for metadata in (*(template.metadata for template in templates), *others):
        for reference in metadata.get("ownerReferences", ()):
            if reference["uid"] not in cluster.imported:
                note_absent_owner(cluster, reference["uid"])
    for template in templates:
        workload = cluster.get(template.workload) if template.workload else None
        if workload and template.owner and not cluster.get(template.owner):
            freeze(cluster, workload)


def _daemon_set_history(cluster: Cluster, daemon_set: Json, pods: list[Pod]) -> None:
    """The pods of the latest generation are up to date, unless the status counts none that are."""
    status = daemon_set["status"]
    if not pods or (status.get("currentNumberScheduled") and not status.get("updatedNumberScheduled")):
        return
    newest = max(pods, key=lambda pod: integer(pod.labels.get("pod-template-generation")) or 0)
    version = newest.labels.get(REVISION_LABEL, "")
    name, number = f"{daemon_set['metadata']['name']}-{version}", daemon_set["metadata"]["generation"]
    record_revision(cluster, daemon_set, daemon_set["spec"]["template"], name, number)


def _stateful_set_history(cluster: Cluster, stateful_set: Json, pods: list[Pod]) -> None:
    """During a rollout, a pod that has yet to be updated stands for the older template."""
    status, number = stateful_set["status"], stateful_set["metadata"]["generation"]
    latest = status.get("updateRevision") or (pods and pods[-1].labels.get(REVISION_LABEL))
    if not latest:
        return
    record_revision(cluster, stateful_set, stateful_set["spec"]["template"], latest, number)
    current = status.get("currentRevision", latest)
    old = next((pod for pod in pods if pod.labels.get(REVISION_LABEL) == current), None)
    if old and current != latest:
        template = stateful_set["spec"]["template"] | {"spec": old.template.spec}
        revision = record_revision(cluster, stateful_set, template, current, number - 1)
        stateful_sets.remember_template(cluster, Key.of(revision), template)


_HISTORIES = {"DaemonSet": _daemon_set_history, "StatefulSet": _stateful_set_history}
