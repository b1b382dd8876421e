"""Validates an object that has its defaults, by the checks that its kind declares."""

from kschool.engine.problems import Problem

from .kinds import KINDS
from .schema import Json
from .validation.errors import Errors
from .validation.metadata import check_finalizers, check_metadata


def validate(manifest: Json, *, updating: bool = False) -> list[Problem]:
    errors, kind, metadata = Errors(), KINDS[manifest["kind"]], manifest["metadata"]
    check_metadata(errors, metadata, kind.name_format, namespaced=kind.namespaced)
    if "finalizers" in metadata and kind.qualified_finalizers:
        check_finalizers(errors, metadata["finalizers"], ("metadata", "finalizers"))
    if kind.validate and not (updating and kind.validate_on_create_only):
        kind.validate(errors, manifest)
    return list(errors)


def validate_update(old: Json, new: Json) -> list[Problem]:
    """This checks only what may change; `validate` has the rest."""
    errors, kind = Errors(), KINDS[new["kind"]]
    if kind.validate_update:
        kind.validate_update(errors, old, new)
    return list(errors)
