"""The binder gives each claim a volume, and reclaims a volume whose claim has gone."""

from kschool.engine.apiserver.claims import with_default_class
from kschool.engine.apiserver.objects import annotated, with_part
from kschool.engine.apiserver.removal import remove
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.volumes import (
    BIND_COMPLETED,
    BOUND_BY_CONTROLLER,
    CLAIM,
    PROVISIONED_BY,
    SELECTED_NODE,
    STORAGE_CLASS,
    VOLUME,
    Mismatch,
    annotation,
    claim_of,
    class_name,
    is_bound,
    is_reserved_for,
    matches,
    mismatches,
    phase_of,
    provisions,
    reserved_for,
    size_of,
    waits_for_consumer,
)
from kschool.engine.controllers.framework import WRITES, Action, Controller, Round, Watch, WorkQueue
from kschool.engine.controllers.memory import PerObject
from kschool.engine.controllers.volumes.provisioner import provision
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

_SOURCE = "persistentvolume-controller"
_WAITING_CLAIMS = Key(CLAIM, "", "")
"""In the queue, this stands for every claim that is Pending."""
_LAST_EVENT: PerObject[str] = PerObject("binder's last event")
_MISMATCHES = {
    Mismatch.DELETED: 'the volume is marked for deletion "{name}"',
    Mismatch.SIZE: "requested PV is too small",
    Mismatch.CLASS: "storageClassName does not match",
    Mismatch.ATTRIBUTES_CLASS: "volumeAttributesClassName does not match",
    Mismatch.VOLUME_MODE: "incompatible volumeMode",
    Mismatch.ACCESS_MODES: "incompatible accessMode",
}
"""A claim that names its volume is refused for these, and its selector is ignored."""


def _on_claim(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    for volume in cluster.volumes_for(key):
        queue.add(Key.of(volume))
    queue.add(key)


def _on_volume(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    queue.add(key)
    for volume in filter(None, (old, new)):
        if claim := claim_of(volume):
            queue.add(claim)
    if new and "claimRef" not in new["spec"]:
        queue.add(_WAITING_CLAIMS)


def _on_class_or_node(cluster: Cluster, queue: WorkQueue, key: Key, old: object, new: object) -> None:
    if cluster.keys(CLAIM):
        queue.add(_WAITING_CLAIMS)


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    waiting = []
    if _WAITING_CLAIMS in queue:
        waiting = [Key.of(claim) for claim in cluster.all(CLAIM) if phase_of(claim) != "Bound"]
    for kind, sync in ((VOLUME, _sync_volume), (CLAIM, _sync_claim)):
        for key in dict.fromkeys((*waiting, *queue)):
            if key.kind == kind and (manifest := cluster.get(key)):
                spend(15)
                sync(cluster, manifest)


def _sync_claim(cluster: Cluster, claim: Json) -> None:
    volume = cluster.get(Key(VOLUME, "", claim["spec"].get("volumeName", "")))
    if is_bound(claim):
        _keep_bound(cluster, claim, volume)
    elif "volumeName" not in claim["spec"]:
        _find_volume(cluster, claim)
    elif volume:
        _bind_named(cluster, claim, volume)


def _keep_bound(cluster: Cluster, claim: Json, volume: Json | None) -> None:
    if volume and ("claimRef" not in volume["spec"] or is_reserved_for(volume, claim)):
        _bind(cluster, claim, volume)
    elif phase_of(claim) != "Lost":
        cluster.put({**claim, "status": {"phase": "Lost"}})
        if volume:
            message = "Two claims are bound to the same volume, this one is bound incorrectly"
            _report(cluster, claim, "ClaimMisbound", message, warning=True)
        else:
            message = "Bound claim has lost its PersistentVolume. Data on the volume is lost!"
            _report(cluster, claim, "ClaimLost", message, warning=True)


def _bind_named(cluster: Cluster, claim: Json, volume: Json) -> None:
    name = volume["metadata"]["name"]
    faults = [_MISMATCHES[each] for each in mismatches(volume, claim) if each in _MISMATCHES]
    if is_reserved_for(volume, claim):
        _bind(cluster, claim, volume)
    elif "claimRef" in volume["spec"]:
        _report(cluster, claim, "FailedBinding", f'volume "{name}" already bound to a different claim.', warning=True)
    elif faults:
        message = f'Cannot bind to requested volume "{name}": {faults[0].format(name=name)}'
        _report(cluster, claim, "VolumeMismatch", message, warning=True)
    else:
        _bind(cluster, claim, volume)


def _find_volume(cluster: Cluster, claim: Json) -> None:
    name = class_name(claim)
    storage_class = cluster.get(Key(STORAGE_CLASS, "", name))
    delayed = waits_for_consumer(storage_class)
    if volume := _best_match(cluster, claim, delayed):
        _bind(cluster, claim, volume)
    elif (defaulted := with_default_class(cluster, claim)) is not claim:
        cluster.put(defaulted)
    elif delayed and annotation(claim, SELECTED_NODE) is None:
        _report_waiting(cluster, claim)
    elif not name:
        message = "no persistent volumes available for this claim and no storage class is set"
        _report(cluster, claim, "FailedBinding", message)
    elif storage_class is None:
        message = f'storageclass.storage.k8s.io "{name}" not found'
        _report(cluster, claim, "ProvisioningFailed", message, warning=True)
    elif not provisions(storage_class):
        message = f"no volume plugin matched name: {storage_class['provisioner']}"
        _report(cluster, claim, "ProvisioningFailed", message, warning=True)
    else:
        _provision(cluster, claim, storage_class)


def _best_match(cluster: Cluster, claim: Json, delayed: bool) -> Json | None:
    """Fewer access modes come first, then a reserved volume, then the smallest. A delayed claim takes no free one."""
    volumes = [*cluster.volumes_for(Key.of(claim)), *(() if delayed else cluster.volumes_for(None))]
    spend(4 * len(volumes))
    return min(
        (volume for volume in volumes if matches(volume, claim)),
        key=lambda volume: (len(set(volume["spec"]["accessModes"])), "claimRef" not in volume["spec"], size_of(volume)),
        default=None,
    )


def _report_waiting(cluster: Cluster, claim: Json) -> None:
    names = [pod.name for pod in cluster.pods_using(Key.of(claim)) if _is_unscheduled(pod)]
    if not names:
        _report(cluster, claim, "WaitForFirstConsumer", "waiting for first consumer to be created before binding")
    else:
        noun = "pod" if len(names) == 1 else "pods"
        _report(cluster, claim, "WaitForPodScheduled", f"waiting for {noun} {','.join(names)} to be scheduled")


def _is_unscheduled(pod: Pod) -> bool:
    return not (pod.node or pod.finished)


def _provision(cluster: Cluster, claim: Json, storage_class: Json) -> None:
    provisioner: str = storage_class["provisioner"]
    handed_over = ("volume.beta.kubernetes.io/storage-provisioner", "volume.kubernetes.io/storage-provisioner")
    claim = annotated(claim, dict.fromkeys(handed_over, provisioner))
    message = (
        f"Waiting for a volume to be created either by the external provisioner '{provisioner}' or manually by the "
        "system administrator. If volume creation is delayed, please verify that the provisioner is running and "
        "correctly registered."
    )
    _report(cluster, claim, "ExternalProvisioning", message)
    if volume := provision(cluster, claim, storage_class):
        _bind(cluster, claim, volume)
    else:
        _write(cluster, claim)


def _bind(cluster: Cluster, claim: Json, volume: Json) -> None:
    _write(cluster, {**reserved_for(volume, claim), "status": {"phase": "Bound"}})
    if "volumeName" not in claim["spec"]:
        claim = with_part(annotated(claim, {BOUND_BY_CONTROLLER: "yes"}), "spec", volumeName=volume["metadata"]["name"])
    if phase_of(claim) != "Bound":
        held = {name: volume["spec"].get(name) for name in ("accessModes", "capacity")}
        _write(cluster, with_part(annotated(claim, {BIND_COMPLETED: "yes"}), "status", phase="Bound", **held))


def _sync_volume(cluster: Cluster, volume: Json) -> None:
    key, reference = claim_of(volume), volume["spec"].get("claimRef", {})
    if key is None or "uid" not in reference:
        _set_phase(cluster, volume, "Available")
        return
    claim = cluster.get(key)
    if claim is None or not is_reserved_for(volume, claim):
        _reclaim(cluster, volume)
    elif claim["spec"].get("volumeName", volume["metadata"]["name"]) != volume["metadata"]["name"]:
        _unbind(cluster, volume)


def _reclaim(cluster: Cluster, volume: Json) -> None:
    """Kubernetes itself can only delete a hostPath under /tmp. A CSI volume is left to its driver."""
    spec, name = volume["spec"], volume["metadata"]["name"]
    policy, host_path = spec["persistentVolumeReclaimPolicy"], spec.get("hostPath", {}).get("path", "")
    if policy == "Recycle" and ("hostPath" in spec or "nfs" in spec):
        _unbind(cluster, volume)
    elif policy == "Recycle":
        _fail(cluster, volume, "VolumeFailedRecycle", "No recycler plugin found for the volume!")
    elif policy == "Delete" and (annotation(volume, PROVISIONED_BY) is not None or host_path.startswith("/tmp/")):
        _set_phase(cluster, volume, "Released")
        remove(cluster, Key.of(volume))
    elif policy == "Delete" and host_path:
        message = f"host_path deleter only supports /tmp/.+ but received provided {host_path}"
        _fail(cluster, volume, "VolumeFailedDelete", message)
    elif policy == "Delete" and "csi" not in spec:
        message = f'error getting deleter volume plugin for volume "{name}": no deletable volume plugin matched'
        _fail(cluster, volume, "VolumeFailedDelete", message)
    elif phase_of(volume) != "Failed":
        _set_phase(cluster, volume, "Released")


def _unbind(cluster: Cluster, volume: Json) -> None:
    """A volume that its author reserved for a claim stays reserved for that name."""
    annotations = dict(volume["metadata"].get("annotations", {}))
    reference = None
    if annotations.pop(BOUND_BY_CONTROLLER, None) is None:
        reference = {name: value for name, value in volume["spec"]["claimRef"].items() if name != "uid"}
    cluster.put(with_part(with_part(volume, "metadata", annotations=annotations or None), "spec", claimRef=reference))


def _fail(cluster: Cluster, volume: Json, reason: str, message: str) -> None:
    _write(cluster, {**volume, "status": {"phase": "Failed", "message": message}})
    _report(cluster, volume, reason, message, warning=True)


def _set_phase(cluster: Cluster, volume: Json, phase: str) -> None:
    if phase_of(volume) != phase:
        cluster.put({**volume, "status": {"phase": phase}})


def _write(cluster: Cluster, manifest: Json) -> None:
    if cluster.get(Key.of(manifest)) != manifest:
        cluster.put(manifest)


def _report(cluster: Cluster, about: Json, reason: str, message: str, *, warning: bool = False) -> None:
    if _LAST_EVENT.get(cluster, Key.of(about)) != message:
        _LAST_EVENT.set(cluster, Key.of(about), message)
        cluster.emit(about, _SOURCE, reason, message, warning=warning)


CONTROLLER = Controller(
    "volume binder",
    [
        Watch([CLAIM], WRITES, _on_claim),
        Watch([VOLUME], WRITES, _on_volume),
        Watch([STORAGE_CLASS, "Node"], (Action.ADD, Action.UPDATE, Action.UPDATE_STATUS), _on_class_or_node),
    ],
    _sync,
)
