"""Names, labels, annotations and label selectors."""

import json

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from . import formats
from .errors import Errors
from .formats import is_label, label_value, qualified_name

SET_OPERATORS = ("In", "NotIn", "Exists", "DoesNotExist")
_ANNOTATION_BYTES = 256 * 1024
_STANDARD_FINALIZERS = ("kubernetes", "orphan", "foregroundDeletion")


def check_metadata(errors: Errors, metadata: Json, name_format: formats.Format, *, namespaced: bool) -> None:
    if prefix := metadata.get("generateName"):
        errors.text(("metadata", "generateName"), prefix[:-1] + "a" if prefix.endswith("-") else prefix, name_format)
    if "name" in metadata:
        errors.text(("metadata", "name"), metadata["name"], name_format)
    elif not prefix:
        errors.required(("metadata", "name"), "name or generateName is required")
    if namespaced and "namespace" in metadata:
        errors.text(("metadata", "namespace"), metadata["namespace"], formats.dns_label)
    if "labels" in metadata:
        check_labels(errors, metadata["labels"], ("metadata", "labels"))
    if "annotations" in metadata:
        check_annotations(errors, metadata["annotations"], ("metadata", "annotations"))
    for index, owner in enumerate(metadata.get("ownerReferences", ())):
        for name in ("apiVersion", "kind", "name", "uid"):
            if not owner[name]:
                at = ("metadata", "ownerReferences", index, name)
                errors.invalid(("metadata", "ownerReferences", name), "", "must not be empty", Rule.REQUIRED, at=at)
    if sum(bool(owner.get("controller")) for owner in metadata.get("ownerReferences", ())) > 1:
        detail, path = "Only one reference can have Controller set to true", ("metadata", "ownerReferences")
        errors.invalid(path, metadata["ownerReferences"], detail, Rule.DUPLICATE, value="controller: true")
    for finalizer in metadata.get("finalizers", ()):
        errors.text(("metadata", "finalizers"), finalizer, qualified_name)


def check_finalizers(errors: Errors, finalizers: list[str], path: Path) -> None:
    """The core kinds also want a domain in a finalizer's name."""
    for index, finalizer in enumerate(finalizers):
        if "/" not in finalizer and finalizer not in _STANDARD_FINALIZERS:
            detail = "name is neither a standard finalizer name nor is it fully qualified"
            errors.invalid((*path, index), finalizer, detail, Rule.UNSUPPORTED, choices="example.com/name")


def check_labels(errors: Errors, labels: dict[str, str], path: Path, at: Path = ()) -> None:
    for key, value in labels.items():
        if not is_label(key, value):
            errors.text(path, key, qualified_name, (*(at or path), key))
            errors.text(path, value, label_value, (*(at or path), key))


def check_annotations(errors: Errors, annotations: dict[str, str], path: Path, at: Path = ()) -> None:
    for key in annotations:
        for complaint in qualified_name(key.lower()):
            errors.invalid(path, key, complaint, Rule.BAD_LABEL_KEY, at=(*(at or path), key))
    if sum(len((key + value).encode(errors="replace")) for key, value in annotations.items()) > _ANNOTATION_BYTES:
        text = f"Too long: may not be more than {_ANNOTATION_BYTES} bytes"
        errors.add(path, text, Rule.TOO_LONG, at, most=_ANNOTATION_BYTES)


def check_alpha_list(errors: Errors, metadata: Json, name: str, path: Path, at: Path = ()) -> None:
    """Taints and tolerations began as annotations. Those have no effect, but must still hold a JSON list."""
    key = f"scheduler.alpha.kubernetes.io/{name}"
    try:
        valid = isinstance(json.loads(metadata.get("annotations", {}).get(key) or "null"), list | None)
    except (ValueError, RecursionError):
        valid = False
    if not valid:
        errors.invalid(path, key, "must hold a JSON list", Rule.NOT_ALLOWED, at=(*(at or path), key))


def check_selector(errors: Errors, selector: Json, path: Path) -> None:
    check_labels(errors, selector.get("matchLabels", {}), (*path, "matchLabels"))
    for index, requirement in enumerate(selector.get("matchExpressions", ())):
        check_requirement(errors, requirement, (*path, "matchExpressions", index), SET_OPERATORS)


def check_requirement(errors: Errors, requirement: Json, path: Path, operators: tuple[str, ...]) -> None:
    check_operands(errors, requirement, path, operators)
    errors.text((*path, "key"), requirement["key"], qualified_name)
    for index, value in enumerate(requirement.get("values", ())):
        errors.text((*path, "values", index), value, label_value)


def check_operands(errors: Errors, requirement: Json, path: Path, operators: tuple[str, ...]) -> None:
    operator, values, at = requirement["operator"], requirement.get("values", ()), (*path, "values")
    if operator not in operators:
        errors.choice((*path, "operator"), operator, operators, "not a valid selector operator")
    elif operator in ("In", "NotIn") and not values:
        detail = "must be specified when `operator` is 'In' or 'NotIn'"
        errors.required(at, detail, Rule.VALUES_REQUIRED, operator=operator)
    elif operator in ("Exists", "DoesNotExist") and values:
        detail = "may not be specified when `operator` is 'Exists' or 'DoesNotExist'"
        errors.forbidden(at, detail, Rule.VALUES_FORBIDDEN, operator=operator)
    elif operator in ("Gt", "Lt") and len(values) != 1:
        detail = "must be specified single value when `operator` is 'Lt' or 'Gt'"
        errors.required(at, detail, Rule.ONE_VALUE, operator=operator)
