"""Copies the allowed fields of an object. Nothing is passed through whole, so nothing can hide in an allowed field."""

import re
from typing import Any

from kschool.engine.importing import allowed
from kschool.engine.importing.codes import BadExport, Code
from kschool.engine.importing.narrowing import NARROWERS
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS, group_of
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.schema import TYPES, Field
from kschool.engine.manifests.unsimulated import NEWER_FIELDS
from kschool.engine.manifests.validation.formats import dns_label, dns_subdomain
from kschool.engine.problems import Path, Problem

MOST_UNKNOWN_FIELDS = 20
_WORK_PER_STRUCTURE = 4
_FIELD_NAME = re.compile(r"[a-z][A-Za-z]{1,40}")
_KINDS_FOLDED = {kind.lower(): kind for kind in allowed.IMPORTED_KINDS}


def _letters(kind: object) -> str:
    """Reduce a kind that was retyped, as in `node` or `“Node”`, to its letters."""
    return "".join(filter(str.isalpha, kind.lower())) if isinstance(kind, str) else ""


class _WrongType(Exception):
    """The path grows as this rises, so that a sound export never pays for one."""

    path: Path = ()


class Trimmer:
    """The first use of a field from another version keeps its name, without its value, so that reading it warns.

    Every pod and pod template names its own such fields in an annotation, so that its verdict can own up to them.
    """

    def __init__(self) -> None:
        self._unknown: set[str] = set()
        self._dropped: list[str] = []

    def trim(self, manifest: Json) -> Json | None:
        """Return None for a kind that scheduling does not need, such as a Secret."""
        kind, version = manifest.get("kind"), manifest.get("apiVersion")
        if kind not in allowed.IMPORTED_KINDS:
            meant = _KINDS_FOLDED.get(_letters(kind))
            if meant:
                raise BadExport(Code.BAD_FIELD, kind=meant, name="?", field="kind")
            return None
        if not isinstance(version, str) or group_of(version) != KINDS[kind].group:
            return None
        name = manifest["metadata"].get("name") if isinstance(manifest.get("metadata"), dict) else None
        if not (isinstance(name, str) and name):
            raise BadExport(Code.NO_NAME, kind=kind)
        self._dropped = []
        namespace = manifest["metadata"].get("namespace")
        if namespace and dns_label(str(namespace)):
            raise bad_field(manifest, ("metadata", "namespace"))
        try:
            return self._structure(manifest, kind, in_spec=False) | {"apiVersion": KINDS[kind].api_version}
        except _WrongType as error:
            raise bad_field(manifest, error.path) from None

    def _structure(self, value: Json, owner: str, in_spec: bool) -> Json:
        spend(_WORK_PER_STRUCTURE)
        fields, dropped_before = allowed.ALLOWED[owner], len(self._dropped)
        kept: Json = {}
        for name, child in value.items():
            if name not in fields:
                if in_spec and name not in TYPES[owner] and _is_field_name(name):
                    self._dropped.append(name)
                    if self._is_first_unknown(name):
                        kept[name] = None
            elif type(child) is str and fields[name].type == "string":
                kept[name] = child
            elif child is not None:
                try:
                    kept[name] = self._field(child, fields[name], in_spec or name == "spec")
                except _WrongType as error:
                    error.path = (name, *error.path)
                    raise
        if owner in NARROWERS:
            NARROWERS[owner](kept)
        if owner in ("Pod", "PodTemplateSpec"):
            _note_dropped(value, kept, self._dropped[dropped_before:])
        return kept

    def _field(self, value: Any, field: Field, in_spec: bool) -> Any:
        if field.shape == "single":
            return self._element(value, field, in_spec)
        if type(value) is not (list if field.shape == "list" else dict):
            raise _WrongType
        spend(len(value))
        if isinstance(value, dict):
            return {key: self._element("" if item is None else item, field, in_spec) for key, item in value.items()}
        kept: list[Any] = []
        try:
            for item in value:
                kept.append(self._element(item, field, in_spec))
        except _WrongType as error:
            error.path = (len(kept), *error.path)
            raise
        return kept

    def _element(self, value: Any, field: Field, in_spec: bool) -> Any:
        if field.element not in TYPES:
            if isinstance(value, (str, int, float)):
                return value
        elif type(value) is dict:
            return self._structure(value, field.element, in_spec)
        raise _WrongType

    def _is_first_unknown(self, name: str) -> bool:
        if name in self._unknown or len(self._unknown) == MOST_UNKNOWN_FIELDS:
            return False
        self._unknown.add(name)
        return True


def _is_field_name(name: object) -> bool:
    return isinstance(name, str) and bool(_FIELD_NAME.fullmatch(name))


def _note_dropped(pod: Json, trimmed: Json, dropped: list[str]) -> None:
    """What an earlier trimming noted is kept too."""
    noted = value_at(pod, ("metadata", "annotations", NEWER_FIELDS))
    names = {*dropped, *filter(_is_field_name, noted.split() if isinstance(noted, str) else ())}
    if names:
        annotations = trimmed.setdefault("metadata", {}).setdefault("annotations", {})
        annotations[NEWER_FIELDS] = " ".join(sorted(names)[:MOST_UNKNOWN_FIELDS])


def bad_field(manifest: Json, path: Path) -> BadExport:
    name = manifest["metadata"]["name"]
    field = Problem(Code.BAD_FIELD, path=path).field_path
    return BadExport(Code.BAD_FIELD, kind=manifest["kind"], name="?" if dns_subdomain(name) else name, field=field)
