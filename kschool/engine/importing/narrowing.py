"""Of some allowed fields, only certain values stay. Where a valid object needs a dropped value, a blank stands in."""

import re
from collections.abc import Callable

from kschool.engine.cluster.template import sleep_of
from kschool.engine.importing import allowed
from kschool.engine.manifests import Json

BLANK = "trimmed"
_IMAGE = re.compile(r"[\w.:/-]+(@sha\d+:[0-9a-f]+)?")


def is_waiting(manifest: Json) -> bool:
    """Say whether this is a pod whose phase was Pending, with a node or without."""
    if manifest["kind"] != "Pod":
        return False
    phase = manifest.get("status", {}).get("phase")
    return bool(phase == "Pending" if phase else not manifest["spec"].get("nodeName"))


def _set_or_remove(holder: Json, name: str, value: object) -> None:
    if value:
        holder[name] = value
    else:
        holder.pop(name, None)


def _metadata(metadata: Json) -> None:
    annotations, finalizers = metadata.get("annotations", {}), metadata.get("finalizers", ())
    _set_or_remove(
        metadata, "annotations", {key: annotations[key] for key in annotations if key in allowed.ANNOTATIONS}
    )
    _set_or_remove(metadata, "finalizers", [name for name in finalizers if name in allowed.FINALIZERS])


def _container(container: Json) -> None:
    seconds = sleep_of(container)
    container.pop("args", None)
    _set_or_remove(container, "command", seconds is not None and ["sleep", str(seconds)])
    if not _IMAGE.fullmatch(str(container.get("image", ""))):  # A mistyped one can be a URL with a password.
        container["image"] = BLANK


def _pod_spec(spec: Json) -> None:
    """With `hostNetwork`, every port of a template becomes a host port."""
    for container in (*spec.get("initContainers", ()), *spec.get("containers", ())):
        ports = [port for port in container.get("ports", ()) if port.get("hostPort") or spec.get("hostNetwork")]
        _set_or_remove(container, "ports", ports)
    _set_or_remove(spec, "volumes", [each for each in spec.get("volumes", ()) if each.keys() - {"name"}])


def _pod(pod: Json) -> None:
    """The one message that stays is the scheduler's own."""
    spec, status = pod.setdefault("spec", {}), pod.setdefault("status", {})
    for group, name in (("initContainers", "initContainerStatuses"), ("containers", "containerStatuses")):
        asked = {each.get("name"): each.get("resources", {}).get("requests", {}) for each in spec.get(group, ())}
        statuses = [_container_status(each, asked, is_waiting(pod)) for each in status.get(name, ())]
        _set_or_remove(status, name, [each for each in statuses if each.keys() - {"name"}])
    conditions = {each.get("type"): each for each in status.get("conditions", ())}
    if spec.get("nodeName"):
        fields = {"Ready": "status", "PodResizePending": "reason"}
        kept = [{"type": kind, name: conditions[kind].get(name)} for kind, name in fields.items() if kind in conditions]
    else:
        kept = [conditions["PodScheduled"]] if "PodScheduled" in conditions else []
    _set_or_remove(status, "conditions", kept)


def _container_status(status: Json, asked: dict[str, Json], waiting: bool) -> Json:
    """Keep what a container waits for and, during a resize, what it still holds."""
    requests = asked.get(status.get("name", ""), {})
    held = (status.get("resources", {}).get("requests", requests), status.get("allocatedResources", requests))
    names = ["name", "state"] if waiting else ["name"]
    if any(each != requests for each in held):
        names += ("resources", "allocatedResources")
    return {name: status[name] for name in names if status.get(name)}


def _seccomp_profile(profile: Json) -> None:
    if profile.get("type") == "Localhost":
        profile["localhostProfile"] = BLANK


def _persistent_volume(volume: Json) -> None:
    """A handle only has to tell one disk from another."""
    if "csi" in volume.get("spec", {}):
        volume["spec"]["csi"]["volumeHandle"] = volume["metadata"]["name"]


NARROWERS: dict[str, Callable[[Json], None]] = {
    "ObjectMeta": _metadata,
    "Container": _container,
    "PodSpec": _pod_spec,
    "Pod": _pod,
    "SeccompProfile": _seccomp_profile,
    "PersistentVolume": _persistent_volume,
    "PersistentVolumeClaimVolumeSource": lambda source: source.update(claimName=source.get("claimName") or BLANK),
    "HostPathVolumeSource": lambda source: source.update(path=f"/{BLANK}"),
    "ISCSIVolumeSource": lambda source: source.update(targetPortal=BLANK),
    "RBDVolumeSource": lambda source: source.update(monitors=[BLANK]),
    "CSINodeDriver": lambda driver: driver.update(nodeID=BLANK),
}
"""Each changes a trimmed structure of its type in place, after the structures inside it."""
