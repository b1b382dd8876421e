"""Environment variables, and the references to a pod's own fields that they share with volumes."""

import re

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from .errors import Errors
from .formats import config_key, dns_subdomain, qualified_name, variable_name

_SOURCES = ("fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef")
_VARIABLE_FIELDS = (
    "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName",
    "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs",
)  # fmt: skip
VOLUME_FIELDS = ("metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid")
_KNOWN_FIELDS = (*_VARIABLE_FIELDS, *VOLUME_FIELDS, "spec.restartPolicy", "spec.schedulerName", "status.phase")
_RESOURCES = tuple(
    f"{side}.{name}" for side in ("limits", "requests") for name in ("cpu", "ephemeral-storage", "memory")
)
_SUBSCRIPT = re.compile(r"metadata\.(?:labels|annotations)\['(.*)'\]")


def check_variables(errors: Errors, variables: list[Json], path: Path) -> None:
    for index, variable in enumerate(variables):
        errors.required_text((*path, index, "name"), variable["name"], variable_name)
        if "valueFrom" in variable:
            _value_from(errors, variable, (*path, index, "valueFrom"))


def _value_from(errors: Errors, variable: Json, path: Path) -> None:
    source = variable["valueFrom"]
    check_own_fields(errors, source, path, _VARIABLE_FIELDS)
    for name in ("configMapKeyRef", "secretKeyRef"):
        if name in source:
            errors.text((*path, name, "name"), source[name]["name"], dns_subdomain)
            errors.required_text((*path, name, "key"), source[name]["key"], config_key)
    given = [name for name in _SOURCES if name in source]
    if not given:
        detail = "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`"
        errors.invalid(path, "", detail, Rule.ONE_OF, choices=", ".join(_SOURCES))
    elif "value" in variable:
        errors.invalid(path, "", "may not be specified when `value` is not empty", Rule.CONFLICT, other="value")
    elif len(given) > 1:
        detail = "may not have more than one field specified at a time"
        errors.invalid(path, "", detail, Rule.ONE_OF, choices=", ".join(given))


def check_own_fields(errors: Errors, source: Json, path: Path, fields: tuple[str, ...]) -> None:
    if "fieldRef" in source:
        here, field = (*path, "fieldRef", "fieldPath"), source["fieldRef"]["fieldPath"]
        if not field:
            errors.required(here)
        elif source["fieldRef"]["apiVersion"] != "v1":
            version = source["fieldRef"]["apiVersion"]
            detail = f"error converting fieldPath: unsupported pod version: {version}"
            errors.invalid(here, field, detail, Rule.UNSUPPORTED, at=(*path, "fieldRef", "apiVersion"), choices="v1")
        elif subscript := _SUBSCRIPT.fullmatch(field):
            errors.text(here[:-1], subscript[1].lower(), qualified_name)
        else:
            detail = "" if field in _KNOWN_FIELDS else f"error converting fieldPath: field label not supported: {field}"
            errors.choice(here, field, fields, detail)
    if "resourceFieldRef" in source:
        resource = source["resourceFieldRef"]["resource"]
        if ".hugepages-" not in resource:
            errors.required_choice((*path, "resourceFieldRef", "resource"), resource, _RESOURCES)


def check_variable_sources(errors: Errors, sources: list[Json], path: Path) -> None:
    for index, source in enumerate(sources):
        errors.text((*path, index, "prefix"), source.get("prefix", ""), variable_name)
        given = [name for name in ("configMapRef", "secretRef") if name in source]
        for name in given:
            errors.required_text((*path, index, name, "name"), source[name]["name"], dns_subdomain)
        if len(given) != 1:
            none = "must specify one of: `configMapRef` or `secretRef`"
            detail = "may not have more than one field specified at a time" if given else none
            errors.invalid(path, "", detail, Rule.ONE_OF, at=(*path, index), choices="configMapRef, secretRef")
