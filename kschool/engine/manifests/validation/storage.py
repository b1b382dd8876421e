"""PersistentVolumes, their claims and classes, CSIDrivers and CSINodes."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..quantity import parse
from ..schema import TYPES, Json
from .errors import Errors, MapKey
from .formats import dns_subdomain, qualified_name
from .placement import check_node_selector
from .volumes import check_access_modes, check_claim, check_source

_NOT_SOURCES = (
    "accessModes", "capacity", "claimRef", "mountOptions", "nodeAffinity", "persistentVolumeReclaimPolicy",
    "storageClassName", "volumeAttributesClassName", "volumeMode",
)  # fmt: skip
_USUAL = ("hostPath", "gcePersistentDisk", "awsElasticBlockStore", "nfs", "local", "csi")
SOURCES = (*_USUAL, *(name for name in TYPES["PersistentVolumeSpec"] if name not in (*_USUAL, *_NOT_SOURCES)))
"""A PersistentVolume names exactly one of these kinds of storage."""


def check_persistent_volume_claim(errors: Errors, claim: Json) -> None:
    check_claim(errors, claim["spec"], ("spec",))


def check_claim_update(errors: Errors, old: Json, new: Json) -> None:
    """A claim may be given the volume or class that it lacks, and a bound one may grow."""
    before, after, bound = old["spec"], new["spec"], old["status"].get("phase") == "Bound"
    free = {name for name in ("volumeName", "storageClassName") if name not in before}
    if bound:
        free |= {"resources", "volumeAttributesClassName"}
    changed = [name for name in (*after, *before) if name not in free and before.get(name) != after.get(name)]
    if changed:
        detail = (
            "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims"
        )
        errors.forbidden(("spec",), detail, Rule.IMMUTABLE, at=("spec", changed[0]))
    was, wanted = (_storage(spec["resources"].get("requests", {})) for spec in (before, after))
    held = _storage(old["status"].get("capacity", {}))
    if parse(wanted) < parse(was) and parse(wanted) <= parse(held):
        path = ("spec", "resources", "requests", "storage")
        errors.forbidden(path, "field can not be less than status.capacity", Rule.TOO_SMALL, low=held)
    _immutable_in_spec(errors, old, new, "volumeMode")


def _storage(amounts: Json) -> str:
    return str(amounts.get("storage", "0"))


def _immutable_in_spec(errors: Errors, old: Json, new: Json, name: str) -> None:
    """The API server leaves `spec` out of the path."""
    if old["spec"].get(name) != new["spec"].get(name):
        errors.invalid((name,), new["spec"].get(name), "field is immutable", Rule.IMMUTABLE, at=("spec", name))


def check_persistent_volume(errors: Errors, volume: Json) -> None:
    spec, path = volume["spec"], ("spec",)
    errors.present(spec, path, "accessModes")
    check_access_modes(errors, spec.get("accessModes", ()), (*path, "accessModes"))
    _capacity(errors, spec.get("capacity", {}), (*path, "capacity"))
    errors.optional_choice(spec, path, "persistentVolumeReclaimPolicy", ("Delete", "Recycle", "Retain"))
    if "required" in spec.get("nodeAffinity", {}):
        check_node_selector(errors, spec["nodeAffinity"]["required"], (*path, "nodeAffinity", "required"))
    elif "nodeAffinity" in spec:
        errors.required((*path, "nodeAffinity", "required"), "must specify required node constraints")
    if source := errors.one_of(spec, path, SOURCES, "volume"):
        check_source(errors, "PersistentVolumeSpec", source, spec[source], (*path, source))
    if source == "local" and "nodeAffinity" not in spec:
        errors.required((*path, "nodeAffinity"), "Local volume requires node affinity")
    if source == "csi" and spec["csi"]["driver"]:
        errors.text((*path, "csi", "driver"), spec["csi"]["driver"].lower(), dns_subdomain)
    if spec.get("hostPath", {}).get("path") == "/" and spec["persistentVolumeReclaimPolicy"] == "Recycle":
        errors.forbidden((*path, "persistentVolumeReclaimPolicy"), "may not be 'recycle' for a hostPath mount of '/'")
    if spec.get("storageClassName"):
        errors.text((*path, "storageClassName"), spec["storageClassName"], dns_subdomain)
    errors.choice((*path, "volumeMode"), spec["volumeMode"], ("Block", "Filesystem"))


def _capacity(errors: Errors, capacity: Json, path: Path) -> None:
    if not capacity:
        errors.required(path)
    if list(capacity) != ["storage"]:
        other = next((name for name in capacity if name != "storage"), "")
        errors.choice(path, other, ("storage",))
    for name, quantity in capacity.items():
        if parse(quantity) <= 0:
            errors.invalid((*path, MapKey(name)), quantity, "must be greater than zero", Rule.TOO_SMALL, low=1)


def check_volume_update(errors: Errors, old: Json, new: Json) -> None:
    changed = [name for name in SOURCES if old["spec"].get(name) != new["spec"].get(name)]
    if changed:
        detail = "spec.persistentvolumesource is immutable after creation"
        errors.forbidden(("spec", "persistentvolumesource"), detail, Rule.IMMUTABLE, at=("spec", changed[0]))
    _immutable_in_spec(errors, old, new, "volumeMode")
    if "nodeAffinity" in old["spec"]:
        _immutable_in_spec(errors, old, new, "nodeAffinity")


def check_storage_class(errors: Errors, storage_class: Json) -> None:
    errors.required_text(("provisioner",), storage_class["provisioner"].lower(), qualified_name)
    errors.optional_choice(storage_class, (), "reclaimPolicy", ("Delete", "Retain"))
    errors.optional_choice(storage_class, (), "volumeBindingMode", ("Immediate", "WaitForFirstConsumer"))
    seen_terms: list[dict[str, set[str]]] = []
    for index, term in enumerate(storage_class.get("allowedTopologies", ())):
        path, rules = ("allowedTopologies", index, "matchLabelExpressions"), term.get("matchLabelExpressions", ())
        keys: set[str] = set()
        for position, rule in enumerate(rules):
            errors.present(rule, (*path, position), "values")
            values: set[str] = set()
            for at, value in enumerate(rule.get("values", ())):
                errors.unique((*path, position, "values", at), value, values)
            errors.text((*path, position, "key"), rule["key"], qualified_name)
            errors.unique((*path, position, "key"), rule["key"], keys)
        meaning = {rule["key"]: set(rule.get("values", ())) for rule in rules}
        if meaning in seen_terms:
            errors.duplicate(path, "")
        seen_terms.append(meaning)


def check_storage_class_update(errors: Errors, old: Json, new: Json) -> None:
    errors.immutable(old, new, (), ["parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"])


def check_csi_driver(errors: Errors, driver: Json) -> None:
    spec = driver["spec"]
    errors.optional_choice(spec, ("spec",), "fsGroupPolicy", ("File", "None", "ReadWriteOnceWithFSType"))
    for mode in spec["volumeLifecycleModes"]:
        errors.choice(("spec", "volumeLifecycleModes"), mode, ("Persistent", "Ephemeral"))


def check_csi_driver_update(errors: Errors, old: Json, new: Json) -> None:
    if old["spec"]["attachRequired"] != new["spec"]["attachRequired"]:  # The API server misspells the field.
        value, at = new["spec"]["attachRequired"], ("spec", "attachRequired")
        errors.invalid(("spec", "attachedRequired"), value, "field is immutable", Rule.IMMUTABLE, at=at)
    errors.immutable(old["spec"], new["spec"], ("spec",), ["volumeLifecycleModes"])


def check_csi_node(errors: Errors, node: Json) -> None:
    names: set[str] = set()
    for index, driver in enumerate(node["spec"].get("drivers", ())):
        path = ("spec", "drivers", index)
        errors.required_text((*path, "name"), driver["name"].lower(), dns_subdomain)
        errors.present(driver, path, "nodeID")
        errors.not_negative(driver.get("allocatable", {}), (*path, "allocatable"), "count")
        errors.unique((*path, "name"), driver["name"], names)


def check_csi_node_update(errors: Errors, old: Json, new: Json) -> None:
    """Drivers may come and go, but one that stays cannot change."""
    before = {driver["name"]: driver for driver in old["spec"].get("drivers", ())}
    for index, driver in enumerate(new["spec"].get("drivers", ())):
        if before.get(driver["name"], driver) != driver:
            at = ("spec", "drivers", index)
            errors.invalid(("spec", "drivers"), driver, "field is immutable", Rule.IMMUTABLE, at=at)
