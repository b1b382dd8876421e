"""The rules of claims, volumes and storage classes that the binder and the scheduler share."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.rules import REGION, ZONE, NodeTerm
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import parse
from kschool.engine.manifests.selectors import Requirement, Selector
from kschool.engine.problems import Path

CLAIM, VOLUME, STORAGE_CLASS = "PersistentVolumeClaim", "PersistentVolume", "StorageClass"
NO_PROVISIONER = "kubernetes.io/no-provisioner"

BIND_COMPLETED = "pv.kubernetes.io/bind-completed"
BOUND_BY_CONTROLLER = "pv.kubernetes.io/bound-by-controller"
PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
_BETA_CLASS = "volume.beta.kubernetes.io/storage-class"
DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"
_BETA_DEFAULT_CLASS = "storageclass.beta.kubernetes.io/is-default-class"

GA_TOPOLOGY_KEYS = {
    "failure-domain.beta.kubernetes.io/zone": ZONE,
    "failure-domain.beta.kubernetes.io/region": REGION,
    ZONE: ZONE,
    REGION: REGION,
}
"""These labels of a volume say where it is. Each stands with the name that it has today."""


class ClaimUse(NamedTuple):
    """This is one of a pod's volumes that a claim stands behind."""

    claim_name: str
    """The name is empty for a generic ephemeral volume, whose claim is named after the pod."""
    volume_name: str
    path: Path
    """The path says where the volume stands in the pod's spec."""

    @classmethod
    def all_in(cls, volumes: list[Json]) -> tuple["ClaimUse", ...]:
        return tuple(
            cls(volume.get("persistentVolumeClaim", {}).get("claimName", ""), volume["name"], ("volumes", index))
            for index, volume in enumerate(volumes)
            if "persistentVolumeClaim" in volume or "ephemeral" in volume
        )

    @property
    def ephemeral(self) -> bool:
        return not self.claim_name

    def key(self, pod: Key) -> Key:
        return Key(CLAIM, pod.namespace, self.claim_name or f"{pod.name}-{self.volume_name}")

    def not_owner_message(self, pod: Key) -> str:
        claim = self.key(pod)
        return (
            f"PVC {claim.namespace}/{claim.name} was not created for pod {pod.namespace}/{pod.name} (pod is not owner)"
        )


class Mismatch(StrEnum):
    """This is a reason why a volume cannot serve a claim."""

    TAKEN = auto()
    RELEASED = auto()
    DELETED = auto()
    SIZE = auto()
    CLASS = auto()
    ATTRIBUTES_CLASS = auto()
    VOLUME_MODE = auto()
    ACCESS_MODES = auto()
    SELECTOR = auto()


def annotation(manifest: Json, name: str) -> str | None:
    found: str | None = manifest["metadata"].get("annotations", {}).get(name)
    return found


def is_terminating(manifest: Json) -> bool:
    return "deletionTimestamp" in manifest["metadata"]


def phase_of(manifest: Json) -> str:
    return str(manifest.get("status", {}).get("phase", "Pending"))


def stated_class(manifest: Json) -> str | None:
    """Return the class of a claim or a volume. None leaves a claim's class to the default, and "" asks for none."""
    stated = annotation(manifest, _BETA_CLASS)
    return manifest["spec"].get("storageClassName") if stated is None else stated


def class_name(manifest: Json) -> str:
    return stated_class(manifest) or ""


def is_default(storage_class: Json) -> bool:
    return "true" in (annotation(storage_class, DEFAULT_CLASS), annotation(storage_class, _BETA_DEFAULT_CLASS))


def default_class(classes: list[Json]) -> Json | None:
    """Of several defaults, given in order of creation, the newest counts."""
    defaults = list(filter(is_default, classes))
    return max(reversed(defaults), key=lambda each: each["metadata"].get("creationTimestamp", ""), default=None)


def waits_for_consumer(storage_class: Json | None) -> bool:
    return storage_class is not None and storage_class.get("volumeBindingMode") == "WaitForFirstConsumer"


def provisions(storage_class: Json | None) -> bool:
    return storage_class is not None and storage_class.get("provisioner") != NO_PROVISIONER


def requested_storage(claim: Json) -> str:
    return str(claim["spec"].get("resources", {}).get("requests", {}).get("storage", "0"))


def capacity(volume: Json) -> str:
    return str(volume["spec"].get("capacity", {}).get("storage", "0"))


def size_of(volume: Json) -> Fraction:
    return parse(capacity(volume))


def is_bound(claim: Json) -> bool:
    """An export may have lost the binder's annotation, so the phase counts too."""
    completed = annotation(claim, BIND_COMPLETED) is not None or phase_of(claim) != "Pending"
    return completed and "volumeName" in claim["spec"]


def is_owned_by(claim: Json, uid: str) -> bool:
    return any(
        each.get("controller") and each.get("uid") == uid for each in claim["metadata"].get("ownerReferences", ())
    )


def claim_of(volume: Json) -> Key | None:
    reference = volume["spec"].get("claimRef")
    return None if reference is None else Key(CLAIM, reference.get("namespace", ""), reference.get("name", ""))


def is_reserved_for(volume: Json, claim: Json) -> bool:
    """A reference without a uid is to whichever claim has that name."""
    uid = claim["metadata"].get("uid")
    return claim_of(volume) == Key.of(claim) and volume["spec"]["claimRef"].get("uid", uid) == uid


def reserved_for(volume: Json, claim: Json) -> Json:
    """Return the volume with its half of the binding written."""
    metadata = volume["metadata"]
    if not is_reserved_for(volume, claim):
        metadata = {**metadata, "annotations": {**metadata.get("annotations", {}), BOUND_BY_CONTROLLER: "yes"}}
    return {**volume, "metadata": metadata, "spec": {**volume["spec"], "claimRef": reference_to(claim)}}


def reference_to(claim: Json) -> Json:
    return {"apiVersion": "v1", "kind": CLAIM} | {
        name: claim["metadata"][name] for name in ("name", "namespace", "uid")
    }


def mismatches(volume: Json, claim: Json) -> Iterator[Mismatch]:
    """A volume that is reserved for the claim need not have its class or labels."""
    has, wants, reserved = volume["spec"], claim["spec"], is_reserved_for(volume, claim)
    if "claimRef" in has and not reserved:
        yield Mismatch.RELEASED if phase_of(volume) in ("Released", "Failed") else Mismatch.TAKEN
    if is_terminating(volume):
        yield Mismatch.DELETED
    if size_of(volume) < parse(requested_storage(claim)):
        yield Mismatch.SIZE
    if not reserved and class_name(volume) != class_name(claim):
        yield Mismatch.CLASS
    if has.get("volumeAttributesClassName") != wants.get("volumeAttributesClassName"):
        yield Mismatch.ATTRIBUTES_CLASS
    if has.get("volumeMode") != wants.get("volumeMode"):
        yield Mismatch.VOLUME_MODE
    if not set(wants.get("accessModes", ())) <= set(has.get("accessModes", ())):
        yield Mismatch.ACCESS_MODES
    labels = volume["metadata"].get("labels", {})
    if not reserved and "selector" in wants and not Selector.of(wants["selector"]).matches(labels):
        yield Mismatch.SELECTOR


def matches(volume: Json, claim: Json) -> bool:
    return next(mismatches(volume, claim), None) is None


def node_terms(volume: Json) -> tuple[NodeTerm, ...]:
    """Return the terms of which a node must match one, or none if any node can reach the volume.

    Upstream compares labels alone, so `matchFields` holds for every node.
    """
    path = ("spec", "nodeAffinity", "required", "nodeSelectorTerms")
    written = volume["spec"].get("nodeAffinity", {}).get("required", {}).get("nodeSelectorTerms", ())
    terms = [NodeTerm.of(term, (*path, index)) for index, term in enumerate(written)]
    if any(term.fields and not term.expressions for term in terms):
        return ()
    return tuple(term._replace(fields=()) for term in terms)


def labelled_topologies(volume: Json) -> list[Requirement]:
    """A label lists its zones with two underscores between them, and is ignored if one of them is empty."""
    labels = volume["metadata"].get("labels", {})
    listed = [Requirement(key, "In", tuple(labels[key].split("__"))) for key in GA_TOPOLOGY_KEYS if key in labels]
    return [each for each in listed if all(each.values)]


def allowed_terms(storage_class: Json) -> tuple[NodeTerm, ...]:
    """Return the terms of which a node must match one for the class to make a volume there."""
    terms = []
    for index, term in enumerate(storage_class.get("allowedTopologies", ())):
        rules = term.get("matchLabelExpressions", ())
        requirements = tuple(Requirement(rule["key"], "In", tuple(rule.get("values", ()))) for rule in rules)
        terms.append(NodeTerm(requirements, (), ("allowedTopologies", index)))
    return tuple(terms)


def admits(terms: tuple[NodeTerm, ...], labels: Mapping[str, str]) -> bool:
    return not terms or any(term.expressions and Selector(term.expressions).matches(labels) for term in terms)
