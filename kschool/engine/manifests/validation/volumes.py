"""Volumes, their mounts, and claims."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..go import quoted
from ..quantity import parse
from ..schema import TYPES, Json
from .environment import VOLUME_FIELDS, check_own_fields
from .errors import Errors, MapKey
from .formats import dns_label, dns_subdomain, relative_path
from .metadata import check_selector

_USUAL = ("emptyDir", "hostPath", "secret", "nfs", "persistentVolumeClaim", "downwardAPI", "configMap", "projected")
_SOURCES = (*_USUAL, *(name for name in TYPES["Volume"] if name not in (*_USUAL, "name")))
_NAMED_BY = {"secret": "secretName", "configMap": "name"}
_ACCESS_MODES = ("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod")


def check_volumes(errors: Errors, volumes: list[Json], path: Path) -> set[str]:
    """Return the names that can be mounted: a volume with an error is not among them."""
    names: set[str] = set()
    for index, volume in enumerate(volumes):
        here, before = (*path, index), len(errors)
        source = errors.one_of(volume, here, _SOURCES, "volume")
        if source:
            check_source(errors, "Volume", source, volume[source], (*here, source))
        errors.required_text((*here, "name"), volume["name"], dns_label)
        if volume["name"] in names:
            errors.duplicate((*here, "name"), volume["name"])
        if len(errors) == before:
            names.add(volume["name"])
    return names


def check_ephemeral_claim_names(errors: Errors, pod: Json) -> None:
    volumes = pod["spec"].get("volumes", ())
    made = {f"{pod['metadata'].get('name')}-{volume['name']}" for volume in volumes if "ephemeral" in volume}
    for index, volume in enumerate(volumes):
        name = volume.get("persistentVolumeClaim", {}).get("claimName")
        if name in made:
            path = ("spec", "volumes", index, "persistentVolumeClaim", "claimName")
            detail = "must not reference a PVC that gets created for an ephemeral volume"
            errors.invalid(path, name, detail, Rule.DUPLICATE)


def check_source(errors: Errors, structure: str, name: str, source: Json, path: Path) -> None:
    """The source stands in a pod's Volume or in a PersistentVolumeSpec."""
    fields = TYPES[TYPES[structure][name].element]
    errors.present(source, path, *(key for key, field in fields.items() if field.required and field.type == "string"))
    if name in _NAMED_BY:
        errors.present(source, path, _NAMED_BY[name])
    _files(errors, source, path)
    if name == "emptyDir" and source.get("sizeLimit", "").startswith("-"):
        detail = "SizeLimit field must be a valid resource quantity"
        errors.forbidden((*path, "sizeLimit"), detail, Rule.TOO_SMALL, low=0)
    elif name == "hostPath" and source["path"]:
        if ".." in source["path"].split("/"):
            errors.invalid((*path, "path"), source["path"], "must not contain '..'", Rule.BAD_PATH)
        errors.choice((*path, "type"), source["type"], fields["type"].enum)
    elif name == "nfs" and not source["path"].startswith("/"):
        errors.invalid((*path, "path"), source["path"], "must be an absolute path", Rule.UNSUPPORTED, choices="/…")
    elif name == "ephemeral" and "volumeClaimTemplate" not in source:
        errors.required((*path, "volumeClaimTemplate"))
    elif name == "ephemeral":
        check_claim(errors, source["volumeClaimTemplate"]["spec"], (*path, "volumeClaimTemplate", "spec"))
    elif name == "projected":
        for index, projection in enumerate(source.get("sources", ())):
            if "serviceAccountToken" in projection:
                errors.present(projection["serviceAccountToken"], path, "path")
            for kind in (kind for kind in _NAMED_BY if kind in projection):
                errors.present(projection[kind], (*path, "sources", index, kind), "name")
                _files(errors, projection[kind], (*path, "sources", index, kind))


def _files(errors: Errors, source: Json, path: Path) -> None:
    _mode(errors, source, path, "defaultMode")
    for index, item in enumerate(source.get("items", ())):
        here = (*path, "items", index) if "key" in item else path
        if "key" in item:
            errors.present(item, here, "key")
        errors.required_text((*here, "path"), item["path"], relative_path)
        _mode(errors, item, here, "mode")
        check_own_fields(errors, item, here, VOLUME_FIELDS)
        if item.keys().isdisjoint(("key", "fieldRef", "resourceFieldRef")):
            detail = "one of fieldRef and resourceFieldRef is required"
            errors.required(here, detail, Rule.ONE_OF, choices="fieldRef, resourceFieldRef")


def _mode(errors: Errors, parent: Json, path: Path, name: str) -> None:
    detail = "must be a number between 0 and 0777 (octal), both inclusive"
    errors.between((*path, name), parent.get(name, 0), 0, 0o777, detail)


def check_mounts(errors: Errors, container: Json, volumes: set[str], path: Path) -> None:
    mounted: set[str] = set()
    for index, mount in enumerate(container["volumeMounts"]):
        here, name, where = (*path, index), mount["name"], mount["mountPath"]
        errors.present(mount, here, "name")
        if name not in volumes:
            errors.add((*here, "name"), f"Not found: {quoted(name)}", Rule.UNKNOWN_VOLUME, value=name)
        errors.present(mount, here, "mountPath")
        if where in mounted:
            errors.invalid((*here, "mountPath"), where, "must be unique", Rule.DUPLICATE)
        mounted.add(where)
        for field in ("subPath", "subPathExpr"):
            errors.text((*path, field), mount.get(field, ""), relative_path, (*here, field))
        if "subPath" in mount and "subPathExpr" in mount:
            detail = "subPathExpr and subPath are mutually exclusive"
            errors.invalid((*here, "subPathExpr"), mount["subPathExpr"], detail, Rule.CONFLICT, other="subPath")
        named, at = (*path, "mountPropagation"), (*here, "mountPropagation")
        propagation = mount.get("mountPropagation", "None")
        errors.choice(named, propagation, TYPES["VolumeMount"]["mountPropagation"].enum, at=at)
        if propagation == "Bidirectional" and not container.get("securityContext", {}).get("privileged"):
            detail = "Bidirectional mount propagation is available only to privileged containers"
            errors.forbidden(named, detail, Rule.ONLY_WITH, at=at, needs="privileged: true")


def check_access_modes(errors: Errors, modes: list[str], path: Path) -> None:
    for mode in modes:
        errors.choice(path, mode, _ACCESS_MODES)
    if "ReadWriteOncePod" in modes and any(mode in _ACCESS_MODES[:-1] for mode in modes):
        detail = "may not use ReadWriteOncePod with other access modes"
        errors.forbidden(path, detail, Rule.CONFLICT, other="ReadWriteOncePod")


def check_claim(errors: Errors, spec: Json, path: Path) -> None:
    if "accessModes" not in spec:
        errors.required((*path, "accessModes"), "at least 1 access mode is required")
    check_selector(errors, spec.get("selector", {}), (*path, "selector"))
    check_access_modes(errors, spec.get("accessModes", ()), (*path, "accessModes"))
    named, at = (*path, "resources", MapKey("storage")), (*path, "resources", "requests", "storage")
    storage = spec["resources"].get("requests", {}).get("storage")
    if storage is None:
        errors.required(named, at=at)
    elif parse(storage) <= 0:
        errors.invalid(named, storage, "must be greater than zero", Rule.TOO_SMALL, at=at, low=1)
    if spec.get("storageClassName"):
        errors.text((*path, "storageClassName"), spec["storageClassName"], dns_subdomain)
    errors.choice((*path, "volumeMode"), spec["volumeMode"], ("Block", "Filesystem"))
    _data_source(errors, spec, path)


def _data_source(errors: Errors, spec: Json, path: Path) -> None:
    """The API server copies `dataSourceRef` to `dataSource`, and drops a `dataSource` of a kind it does not know."""
    if "dataSourceRef" not in spec:
        return
    reference = spec["dataSourceRef"]
    for field in ("dataSource", "dataSourceRef"):
        errors.present(reference, (*path, field), "name", "kind")
        if not reference.get("apiGroup") and reference["kind"] != "PersistentVolumeClaim":
            detail = "must be 'PersistentVolumeClaim' when referencing the default apiGroup"
            errors.invalid((*path, field), reference["kind"], detail, Rule.ONLY_WITH, needs="apiGroup")
