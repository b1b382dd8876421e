"""The admission of claims and volumes: the default class, protection, limits on size, and resizing."""

from kschool.engine.apiserver.objects import with_part
from kschool.engine.apiserver.refusals import Code, forbidden
from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.volumes import (
    STORAGE_CLASS,
    VOLUME,
    class_name,
    default_class,
    is_owned_by,
    phase_of,
    requested_storage,
    stated_class,
)
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import aggregated
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.quantity import parse

_SIZE = ("spec", "resources", "requests", "storage")


def admit_claim(cluster: Cluster, claim: Json) -> Json:
    old = cluster.get(Key.of(claim))
    _enforce_limit_ranges(cluster, claim)
    if old is None or "uid" not in claim["metadata"]:
        return protected(with_default_class(cluster, claim))
    if parse(requested_storage(claim)) > parse(requested_storage(old)):
        storage_class = cluster.get(Key(STORAGE_CLASS, "", class_name(claim))) or {}
        if not storage_class.get("allowVolumeExpansion"):
            why = (
                "only dynamically provisioned pvc can be resized "
                "and the storageclass that provisions the pvc must support resize"
            )
            raise forbidden(claim, why, Code.CLAIM_NOT_EXPANDABLE, _SIZE, name=claim["metadata"]["name"])
    return claim


def with_default_class(cluster: Cluster, claim: Json) -> Json:
    default = default_class(cluster.all(STORAGE_CLASS)) if stated_class(claim) is None else None
    return with_part(claim, "spec", storageClassName=default["metadata"]["name"]) if default else claim


def protected(manifest: Json) -> Json:
    """Return a claim or a volume with the finalizer that keeps it for as long as it is in use."""
    metadata, finalizer = manifest["metadata"], KINDS[manifest["kind"]].protection
    if finalizer in metadata.get("finalizers", ()) or "deletionTimestamp" in metadata:
        return manifest
    return with_part(manifest, "metadata", finalizers=[*metadata.get("finalizers", ()), finalizer])


def is_in_use(cluster: Cluster, key: Key) -> bool:
    """A volume is held by its claim. A claim is held by any pod that has a node, even a finished one."""
    manifest = cluster.get(key) if KINDS[key.kind].protection else None
    if manifest is None:
        return False
    if key.kind == VOLUME:
        return phase_of(manifest) == "Bound"
    return any(
        not use.ephemeral or is_owned_by(manifest, pod.uid)
        for pod in cluster.pods_using(key)
        for use in pod.template.claims
        if pod.node and use.key(pod.key) == key
    )


def _enforce_limit_ranges(cluster: Cluster, claim: Json) -> None:
    size = requested_storage(claim)
    for limit_range in cluster.all("LimitRange", claim["metadata"]["namespace"]):
        violations = [
            f"{bound}imum storage usage per PersistentVolumeClaim is {item[bound]['storage']}, but request is {size}"
            for item in limit_range.get("spec", {}).get("limits", ())
            for bound, sign in (("min", 1), ("max", -1))
            if item["type"] == "PersistentVolumeClaim"
            and "storage" in item.get(bound, {})
            and sign * (parse(size) - parse(item[bound]["storage"])) < 0
        ]
        if violations:
            name = limit_range["metadata"]["name"]
            raise forbidden(claim, aggregated(violations), Code.OUTSIDE_LIMIT_RANGE, _SIZE, name=name)
