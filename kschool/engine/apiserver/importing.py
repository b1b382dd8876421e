"""Stores the objects of a real cluster as they were, with no admission."""

from fractions import Fraction

from msgspec.structs import replace

from kschool.engine.apiserver.builtin import namespace
from kschool.engine.apiserver.objects import namespace_exists, with_part, with_system_fields
from kschool.engine.apiserver.refusals import already_exists
from kschool.engine.cluster import Cluster, Key, Pod, Template, seconds_of, timestamp
from kschool.engine.manifests import Json, validate
from kschool.engine.manifests.kinds import KINDS, WORKLOADS
from kschool.engine.manifests.quantity import parse

_CONTROLLED = (*WORKLOADS, "HorizontalPodAutoscaler")
_STARTS = "imported: the clock has moved"
_ROOM_TO_WAIT = 1000 * 366 * 24 * 3600
_BELIEVED = range(seconds_of("0001-01-01T00:00:00Z"), seconds_of("9999-12-31T23:59:59Z") - _ROOM_TO_WAIT + 1)
"""A time too near the end of the calendar is not believed."""


def restore(cluster: Cluster, manifest: Json) -> Json:
    """The object replaces a built-in one of the same name. A namespace that the export left out is made."""
    key, metadata = Key.of(manifest), manifest["metadata"]
    present = cluster.get(key)
    if present and present["metadata"]["uid"] in cluster.imported:
        raise already_exists(key)
    created = _observe_time(cluster, metadata.get("creationTimestamp"))
    uid = metadata.get("uid") or cluster.new_uid()
    manifest = with_part(manifest, "metadata", uid=uid, creationTimestamp=timestamp(created))
    cluster.imported.add(uid)
    if key.namespace and not namespace_exists(cluster, key.namespace):
        cluster.put(with_system_fields(cluster, namespace(key.namespace)))
    if key.kind == "Pod":
        cluster.put_pod(_pod(cluster, manifest, created))
    else:
        for condition in manifest.get("status", {}).get("conditions", ()):
            _observe_time(cluster, condition.get("lastTransitionTime"))
        _observe_time(cluster, manifest.get("status", {}).get("startTime"))
        if KINDS[key.kind].has_generation:
            manifest = with_part(manifest, "metadata", generation=metadata.get("generation", 1))
        cluster.put({"status": {}, **manifest} if "spec" in manifest else manifest)
        if key.kind in _CONTROLLED and validate(manifest):
            freeze(cluster, manifest)
    return manifest


def freeze(cluster: Cluster, workload: Json) -> None:
    cluster.memory["frozen", workload["metadata"]["uid"]] = True


def is_frozen(cluster: Cluster, workload: Json) -> bool:
    """Too little of a frozen workload was imported for its controller to run, so it makes and removes no pods."""
    return ("frozen", workload["metadata"]["uid"]) in cluster.memory


def note_absent_owner(cluster: Cluster, uid: str) -> None:
    cluster.memory["absent owner", uid] = True


def is_absent_owner(cluster: Cluster, uid: str) -> bool:
    """An owner that the export left out is taken to be alive."""
    return ("absent owner", uid) in cluster.memory


def was_imported_bound(cluster: Cluster, pod: Pod) -> bool:
    """An imported pod that already had its node is that cluster's kubelet's business, not ours."""
    return ("imported with a node", pod.uid) in cluster.memory


def _observe_time(cluster: Cluster, text: str | None) -> int:
    """Read a timestamp, and bring the clock to the newest one so far."""
    try:
        seconds = seconds_of(text) if text else None
    except (ValueError, OverflowError):
        return cluster.now
    if seconds is None or seconds not in _BELIEVED:
        return cluster.now
    if _STARTS not in cluster.memory:
        cluster.memory[_STARTS], cluster.now = True, seconds
        for built_in in (each for kind in ("Namespace", "PriorityClass", "Service") for each in cluster.all(kind)):
            cluster.put(with_part(built_in, "metadata", creationTimestamp=timestamp(seconds)))
    cluster.epoch = cluster.now = max(cluster.now, seconds)
    return seconds


def _pod(cluster: Cluster, manifest: Json, created: int) -> Pod:
    metadata, status = manifest["metadata"], manifest.get("status", {})
    conditions = {each.get("type"): each for each in status.get("conditions", ())}
    scheduled, ready = conditions.get("PodScheduled", {}), conditions.get("Ready")
    for condition in conditions.values():
        _observe_time(cluster, condition.get("lastTransitionTime"))
    node, serial = manifest.get("spec", {}).get("nodeName") or None, cluster.next_serial()
    phase = status.get("phase") or ("Running" if node else "Pending")
    pod = Pod(Key.of(manifest), _shared_template(cluster, manifest), metadata["uid"], created, serial, node, phase)
    if phase != "Pending":
        started = _observe_time(cluster, status["startTime"]) if "startTime" in status else created
        pod = replace(
            pod, started=(started, serial), ready=ready.get("status") == "True" if ready else phase == "Running"
        )
    elif node:
        cluster.memory["imported with a node", pod.uid] = True
    if phase == "Failed":
        pod = replace(pod, reason=status.get("reason", ""), failure=status.get("message", ""))
    if scheduled.get("status") == "False" and not node:
        pod = replace(pod, reason=scheduled.get("reason", ""), message=scheduled.get("message"))
    if "deletionTimestamp" in metadata:
        pod = replace(pod, deleted=cluster.now)
    return pod


def _shared_template(cluster: Cluster, manifest: Json) -> Template:
    """Replicas are listed together, so each is compared with the one before. The node was the scheduler's choice."""
    spec = {"containers": [], **manifest.get("spec", {})}
    spec.pop("nodeName", None)
    template = Pod.template_of({**manifest, "spec": spec}, _held_requests(manifest))
    last = cluster.memory.get("imported: the last template")
    if isinstance(last, Template) and _contents(last) == _contents(template):
        return last
    cluster.memory["imported: the last template"] = template
    return template


def _contents(template: Template) -> tuple[Json, ...]:
    return template.metadata, template.spec, template.held


def _held_requests(pod: Json) -> Json:
    """During a resize a container holds the larger of its old and new size, unless the new one can never fit."""
    spec, status = pod.get("spec", {}), pod.get("status", {})
    infeasible = any(each.get("reason") == "Infeasible" for each in status.get("conditions", ()))
    containers = {each["name"]: each for group in ("initContainers", "containers") for each in spec.get(group, ())}
    held = {}
    for each in (*status.get("initContainerStatuses", ()), *status.get("containerStatuses", ())):
        if "resources" in each and each.get("name") in containers:
            asked = {} if infeasible else containers[each["name"]]["resources"].get("requests", {})
            sizes = (asked, each["resources"].get("requests", {}), each.get("allocatedResources", {}))
            held[each["name"]] = dict(sorted((pair for size in sizes for pair in size.items()), key=_amount))
    return held


def _amount(request: tuple[str, str]) -> Fraction:
    return parse(request[1])
