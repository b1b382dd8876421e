"""What a kubelet and a volume provisioner would write. docs/fidelity.md states these rules."""

import math
import re

from tests.conformance.control_plane import Json

ZONE = "topology.kubernetes.io/zone"
PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"
MANAGED_ATTACH = "volumes.kubernetes.io/controller-managed-attach-detach"


def claims_of(pod: Json) -> set[str]:
    volumes = pod["spec"].get("volumes", [])
    named = {volume["persistentVolumeClaim"]["claimName"] for volume in volumes if "persistentVolumeClaim" in volume}
    return named | {f"{pod['metadata']['name']}-{volume['name']}" for volume in volumes if "ephemeral" in volume}


def is_attached(volume: Json, node: Json, drivers: list[Json]) -> bool:
    """Whether a kubelet could mount the volume. The attach/detach controller serves only the nodes that ask for it."""
    csi = volume["spec"].get("csi")
    if not csi or MANAGED_ATTACH not in node["metadata"].get("annotations", {}):
        return True
    if any(each["metadata"]["name"] == csi["driver"] and not each["spec"]["attachRequired"] for each in drivers):
        return True
    attached = {each["name"] for each in node["status"].get("volumesAttached", [])}
    return f"kubernetes.io/csi/{csi['driver']}^{csi['volumeHandle']}" in attached


def lifetime(pod: Json, container: Json) -> float:
    """Seconds until the container ends; only `sleep N` ever does."""
    sleep = re.fullmatch(r"sleep (\d+)", " ".join(container.get("command", []) + container.get("args", [])))
    return int(sleep[1]) if sleep and pod["spec"]["restartPolicy"] != "Always" else math.inf


def container_status(container: Json, started: str, running: bool) -> Json:
    ended = {"exitCode": 0, "reason": "Completed", "startedAt": started, "finishedAt": started}
    state = {"running": {"startedAt": started}} if running else {"terminated": ended}
    identity = {"name": container["name"], "image": container["image"], "imageID": ""}
    return {**identity, "ready": running, "started": running, "restartCount": 0, "state": state}


def pod_status(pod: Json, started: str, age: float) -> Json:
    """The status of a pod that started `age` seconds ago. Init containers are done; sidecars run until the end."""
    containers = pod["spec"]["containers"]
    running = [age < lifetime(pod, container) for container in containers]
    ready = {"status": str(all(running))} | ({} if any(running) else {"reason": "PodCompleted"})
    conditions = {"Initialized": {}, "Ready": ready, "ContainersReady": ready, "PodScheduled": {}}
    return {
        "phase": "Running" if any(running) else "Succeeded",
        "startTime": started,
        "conditions": [
            {"type": kind, "status": "True", "lastTransitionTime": started, **own} for kind, own in conditions.items()
        ],
        "initContainerStatuses": [
            container_status(container, started, any(running) and container.get("restartPolicy") == "Always")
            for container in pod["spec"].get("initContainers", [])
        ],
        "containerStatuses": [container_status(c, started, runs) for c, runs in zip(containers, running, strict=True)],
    }


def allows(storage_class: Json, labels: Json) -> bool:
    terms = [term["matchLabelExpressions"] for term in storage_class.get("allowedTopologies", [])]
    return not terms or any(all(labels.get(rule["key"]) in rule["values"] for rule in term) for term in terms)


def provisioned(claim: Json, storage_class: Json, nodes: list[Json]) -> Json | None:
    """The volume for a claim that the binder has handed over; None while the nodes have zones but none is allowed."""
    meta, spec, provisioner = claim["metadata"], claim["spec"], storage_class["provisioner"]
    selected = meta["annotations"].get("volume.kubernetes.io/selected-node")
    zoned = [node["metadata"] for node in nodes if ZONE in node["metadata"]["labels"]]
    zoned = [node for node in zoned if selected in (None, node["name"])]
    zones = sorted(node["labels"][ZONE] for node in zoned if allows(storage_class, node["labels"]))
    if zoned and not zones:
        return None
    name = f"pvc-{meta['uid']}"
    in_zone = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": zones[:1]}]}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name, "annotations": {PROVISIONED_BY: provisioner}},
        "spec": {
            **{key: spec[key] for key in ("accessModes", "storageClassName", "volumeMode")},
            "capacity": spec["resources"]["requests"],
            "claimRef": {"apiVersion": "v1", "kind": "PersistentVolumeClaim"}
            | {key: meta[key] for key in ("namespace", "name", "uid")},
            "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
            "csi": {"driver": provisioner.replace("/", "."), "volumeHandle": name},  # A driver's name has no slash.
            "nodeAffinity": {"required": {"nodeSelectorTerms": [in_zone]}} if zones else None,
        },
    }
