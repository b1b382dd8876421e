"""Creating and updating objects."""

from msgspec.structs import replace

from kschool.engine.apiserver import admission, builtin, claims, importing, jobs, pod_security, quotas, services
from kschool.engine.apiserver.objects import (
    TEMPLATE_GENERATION,
    annotated,
    annotations_of,
    in_namespace,
    key_of,
    with_part,
    with_system_fields,
)
from kschool.engine.apiserver.refusals import Code, already_exists, not_found, refuse_errors
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, decode, validate, validate_update, with_defaults
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.schema import TYPES
from kschool.engine.manifests.selectors import integer
from kschool.engine.problems import Problem

_WORK_PER_REQUEST = 100
_ADMITTED_FIELDS = ("priority", "preemptionPolicy", "serviceAccount", "serviceAccountName")
_SERVER_METADATA = ("uid", "creationTimestamp", "generation", "deletionTimestamp", "resourceVersion", "managedFields")


def create(cluster: Cluster, manifest: Json, *, imported: bool = False, dry_run: bool = False) -> Json:
    """The manifest must have passed strict decoding, as an `ok` Document has."""
    spend(_WORK_PER_REQUEST)
    manifest = in_namespace(manifest)
    kind, metadata = manifest["kind"], manifest["metadata"]
    if imported and metadata.get("name"):
        return importing.restore(cluster.fork() if dry_run else cluster, with_defaults(manifest))
    namespace, name = metadata.get("namespace", ""), metadata.get("name") or ""
    admission.require_namespace(cluster, namespace)
    if dry_run:
        cluster = cluster.fork()
    if not name and metadata.get("generateName"):
        name = cluster.generate_name(kind, namespace, metadata["generateName"])
    own = {field: value for field, value in metadata.items() if field not in _SERVER_METADATA}
    manifest = {**manifest, "metadata": own}
    if kind == "Pod":
        return _create_pod(cluster, with_defaults({**manifest, "spec": manifest.get("spec") or {}}), name)
    own["name"] = name
    manifest = with_defaults(builtin.registered(manifest) if kind == "Node" else manifest)
    if KINDS[kind].initial_status is not None:
        manifest = {"spec": {}, **manifest, "status": KINDS[kind].initial_status}
    if kind == "Job":
        own_labels = manifest["metadata"]["labels"] if metadata.get("labels") else None
        manifest = jobs.with_selector(with_part(manifest, "metadata", labels=own_labels), cluster.new_uid())
    refuse_errors(manifest, validate(manifest))
    manifest = _admit(cluster, manifest)
    key = Key.of(manifest)
    if key in cluster.keys(kind):
        raise already_exists(key)
    quotas.charge(cluster, manifest)
    manifest = with_system_fields(cluster, manifest)
    cluster.put(manifest)
    return manifest


def update(cluster: Cluster, manifest: Json, *, status: bool = False, dry_run: bool = False) -> Json:
    """Replace an object: everything but its status or, with `status`, only that."""
    spend(_WORK_PER_REQUEST)
    refuse_errors(manifest, decode(manifest))
    manifest = in_namespace(manifest)
    key = key_of(manifest)
    old = cluster.get(key)
    if old is None or (status and "status" not in TYPES[key.kind]):
        raise not_found(key)
    if dry_run:
        cluster = cluster.fork()
    if status:
        return _update_status(cluster, old, manifest.get("status") or {})
    new = _prepare_for_update(old, with_defaults(manifest))
    if new == old:
        return old
    _validate_change(cluster, old, new)
    if KINDS[key.kind].has_generation and _is_new_generation(old, new):
        new = with_part(new, "metadata", generation=old["metadata"].get("generation", 0) + 1)
    if key.kind == "Pod":
        if _images(old) != _images(new):
            pod_security.enforce(cluster, new)
        pod = cluster.pods[key]
        updated = pod.updated(new)
        if pod.active:
            quotas.charge_pod(cluster, updated.template, key.name, pod.template)
        cluster.put_pod(updated)
        return new
    new = _admit(cluster, new)
    if new != old:
        quotas.charge(cluster, new, old)
        cluster.put(new)
    return new


def _images(pod: Json) -> list[str | None]:
    return [container.get("image") for container in Pod.template_of(pod).containers]


def _create_pod(cluster: Cluster, manifest: Json, name: str) -> Json:
    admitted = admission.admit_pod(cluster, with_part(manifest, "metadata", generation=1), name)
    template = Pod.template_of(admitted)
    key = Key.of(admitted)
    if key in cluster.pods:
        raise already_exists(key)
    quotas.charge_pod(cluster, template, name)
    stated = (manifest.get("status") or {}).get("qosClass", "")
    pod = replace(cluster.new_pod(name, template), stated_qos_class=stated)
    cluster.put_pod(pod)
    return pod.manifest


def _admit(cluster: Cluster, manifest: Json) -> Json:
    match manifest["kind"]:
        case "Namespace":
            pod_security.check_labels(manifest)
            return builtin.active(manifest)
        case "DaemonSet" if TEMPLATE_GENERATION not in annotations_of(manifest):
            return annotated(manifest, {TEMPLATE_GENERATION: "1"})
        case "Job":
            return with_defaults(manifest)  # Without labels of its own it takes its template's, now complete.
        case "Service":
            return services.allocated(cluster, manifest)
        case "ResourceQuota":
            return quotas.recounted(cluster, manifest)
        case "PersistentVolumeClaim":
            return claims.admit_claim(cluster, manifest)
        case "PersistentVolume":
            return claims.protected(manifest)
        case "PriorityClass":
            admission.admit_priority_class(cluster, manifest)
    return manifest


def _prepare_for_update(old: Json, new: Json) -> Json:
    """What the server set stays as it was."""
    uid = new["metadata"].get("uid")
    if uid and uid != old["metadata"]["uid"]:
        message, facts = f'metadata.uid: Invalid value: "{uid}": field is immutable', {"name": old["metadata"]["name"]}
        refuse_errors(new, [Problem(Code.OBJECT_REPLACED, facts, path=("metadata", "uid"), message=message)])
    new = with_part(new, "metadata", **{name: old["metadata"].get(name) for name in _SERVER_METADATA})
    for name in ("labels", "annotations", "ownerReferences"):
        new = with_part(new, "metadata", **{name: new["metadata"].get(name) or None})
    new = {name: value for name, value in new.items() if name != "status"}
    if "status" in old:
        new["status"] = old["status"]
    if new["kind"] == "Pod":
        admitted = {name: old["spec"][name] for name in _ADMITTED_FIELDS if name in old["spec"]}
        new = {**new, "spec": admitted | new["spec"]}
        return new if new["spec"] == old["spec"] else admission.with_default_tolerations(new)
    if new["kind"] == "DaemonSet":
        generation = integer(annotations_of(old).get(TEMPLATE_GENERATION)) or 1
        changed = old["spec"].get("template") != new["spec"].get("template")
        return annotated(new, {TEMPLATE_GENERATION: str(generation + changed)})
    return services.keeping_allocations(old, new) if new["kind"] == "Service" else new


def _validate_change(cluster: Cluster, old: Json, new: Json) -> None:
    problems = validate(new, updating=True)
    if old["metadata"]["uid"] in cluster.imported:  # It was trimmed, so it need not be valid as a whole.
        inherited = {problem.message for problem in validate(old)}
        problems = [problem for problem in problems if problem.message not in inherited]
    refuse_errors(new, [*problems, *validate_update(old, new)])


def _is_new_generation(old: Json, new: Json) -> bool:
    """A Deployment's annotations count, because they are copied to its ReplicaSets."""
    annotations_changed = new["kind"] == "Deployment" and annotations_of(old) != annotations_of(new)
    return annotations_changed or old.get("spec") != new.get("spec")


def _update_status(cluster: Cluster, old: Json, status: Json) -> Json:
    new = with_defaults({**old, "status": status})
    if old["kind"] == "Pod":
        return _update_pod_status(cluster, cluster.pods[Key.of(old)], new.get("status", {}))
    new.setdefault("status", {})
    if old["kind"] == "Node":
        _validate_change(cluster, old, new)
        new = builtin.with_transitions(old, new, cluster.now)
    if new != old:
        cluster.put(new)
    return new


def _update_pod_status(cluster: Cluster, pod: Pod, status: Json) -> Json:
    """Of a started pod's status we keep whether it is ready, and whether it has ended."""
    if pod.started and not pod.finished:
        ended = status.get("phase") in ("Succeeded", "Failed")
        ready = any(
            each.get("type") == "Ready" and each.get("status") == "True" for each in status.get("conditions", ())
        )
        changed = replace(pod, phase=status["phase"] if ended else pod.phase, ready=ready and not ended)
        if changed != pod:
            cluster.put_pod(changed)
            return changed.manifest
    return pod.manifest
