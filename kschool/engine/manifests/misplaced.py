"""Work out what the writer of an unknown field meant: another spelling, another place or another kind."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache

from kschool.engine.limits import spend
from kschool.engine.problems import Path, Problem

from .codes import Shape
from .schema import TYPES, Field, Json
from .slips import closest, slip

_USUAL_KINDS = ("Pod", "Deployment", "Node", "StatefulSet", "Service", "PodDisruptionBudget", "PriorityClass")
_UNWRITTEN = {"status", "managedFields", "ownerReferences", "ephemeralContainers", "volumeClaimTemplates"}

Guess = tuple[StrEnum, dict[str, str]]


def explain_unknown(kind: str, path: Path, owner: str, name: str, parent: Json) -> Guess:
    """Guess what was meant by the field `name` of `parent`, which is the structure `owner` at `path`."""
    fields, value = TYPES[owner], parent[name]
    if code := slip(name):
        return code, {}
    if name == "nodeAntiAffinity":
        return Shape.NODE_ANTI_AFFINITY, {}
    if name.endswith("RequiredDuringExecution"):
        return Shape.REQUIRED_DURING_EXECUTION, {"suggestion": name.replace("RequiredDuringE", "IgnoredDuringE")}
    above = _empty_above(parent, name, fields)
    if above and (above.shape == "map" or name in TYPES.get(above.element, ())):
        return Shape.NEEDS_INDENT, {"other": above.name}
    if owner == "LabelSelector" and not isinstance(value, dict | list | None) and name not in ("key", "topologyKey"):
        return Shape.BARE_LABEL, {}
    if suggestion := closest(name, fields, cutoff=0.9):
        return Shape.MISSPELT_FIELD, {"suggestion": suggestion}
    if place := nearest_place(kind, path, name):
        return Shape.MISPLACED_FIELD, {"place": place}
    for other in _USUAL_KINDS:
        if owner.endswith("Spec") and name in TYPES.get(f"{other}Spec", ()):
            return Shape.FIELD_OF_OTHER_KIND, {"kind": kind, "other": other}
    if suggestion := closest(name, fields):
        return Shape.MISSPELT_FIELD, {"suggestion": suggestion}
    return Shape.UNKNOWN_FIELD, {"choices": ", ".join(list(fields)[:12]) + (", …" if len(fields) > 12 else "")}


def explain_fragment(fragment: Json) -> Guess | None:
    """Guess where a piece of a manifest, pasted without its `apiVersion` and `kind`, belongs."""
    name = next(iter(fragment), "")
    for kind in _USUAL_KINDS:
        place = "" if name in TYPES[kind] else nearest_place(kind, (), name)
        if place:
            return Shape.FRAGMENT, {"field": name, "kind": kind, "place": place}
    return None


def nearest_place(kind: str, path: Path, name: str) -> str:
    """Return the path closest to this one at which the kind has such a field, or ""."""
    here = tuple(part for part in path if isinstance(part, str))

    def shared(place: Path) -> int:
        names = [part for part in place if isinstance(part, str)]
        return next(
            (i for i, (a, b) in enumerate(zip(here, names, strict=False)) if a != b), min(len(here), len(names))
        )

    def distance(place: Path) -> int:
        return len(here) + sum(isinstance(part, str) for part in place) - 2 * shared(place)

    places = _places(kind).get(name, ())
    spend(10 * len(places))
    if not places:
        return ""
    best = [*min(places, key=distance), name]
    for index, (ours, theirs) in enumerate(zip(path, best, strict=False)):
        if isinstance(ours, int) and isinstance(theirs, int):
            best[index] = ours
        elif ours != theirs:
            break
    return Problem(Shape.MISPLACED_FIELD, path=tuple(best)).field_path


def _empty_above(parent: Json, name: str, fields: dict[str, Field]) -> Field | None:
    """Return the nearest known field above this one, if it was left with nothing in it."""
    spend(len(parent) // 8)
    names = list(parent)
    above = next((each for each in reversed(names[: names.index(name)]) if each in fields), None)
    return fields[above] if above and parent[above] is None and fields[above].shape != "list" else None


@cache
def _places(kind: str) -> dict[str, list[Path]]:
    """Map each field name to the paths of the structures that have it."""
    places: dict[str, list[Path]] = {}
    for path, name in _fields_within(kind, ()):
        places.setdefault(name, []).append(path)
    return places


def _fields_within(owner: str, path: Path) -> Iterator[tuple[Path, str]]:
    for name, field in TYPES.get(owner, {}).items():
        yield path, name
        if (name not in _UNWRITTEN or owner == "Node") and (owner != "Volume" or name in ("hostPath", "configMap")):
            yield from _fields_within(field.element, (*path, name, 0) if field.shape == "list" else (*path, name))
