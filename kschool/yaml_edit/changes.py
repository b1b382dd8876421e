"""A change at a path in a manifest, and what it means for the manifest's data."""

from typing import Any, NamedTuple

from kschool.engine.manifests.paths import has_part, value_at
from kschool.engine.problems import Path


class Set(NamedTuple):
    path: Path
    value: Any


class Append(NamedTuple):
    path: Path
    value: Any


class Remove(NamedTuple):
    path: Path


class Rename(NamedTuple):
    path: Path
    key: str


Change = Set | Append | Remove | Rename


def by_item(data: Any, change: Change) -> list[Change]:
    """Setting a list of words becomes adding and removing items, which leaves the lines of the others alone."""
    old, new = value_at(data, change.path), change.value if isinstance(change, Set) else None
    if not (isinstance(old, list) and isinstance(new, list) and old and new):
        return [change]
    added = [item for item in new if item not in old]
    if [item for item in old if item in new] + added != new:
        return [change]
    gone = [index for index, item in enumerate(old) if item not in new]
    return [*(Append(change.path, item) for item in added), *(Remove((*change.path, index)) for index in gone[::-1])]


def resolved(data: Any, change: Change) -> Set | Remove | Rename | None:
    """The change becomes one value put in or taken out where the data exists, or None if there is nothing to do."""
    path = change.path
    if isinstance(change, Rename):
        return change if has_part(value_at(data, path[:-1]), path[-1]) else None
    if isinstance(change, Remove):
        if not has_part(value_at(data, path[:-1]), path[-1]):
            return None
        while len(path) > 1 and len(value_at(data, path[:-1])) == 1:
            path = path[:-1]
        return Remove(path)
    value = change.value
    if isinstance(change, Append):
        items = value_at(data, path)
        path = (*path, len(items) if isinstance(items, list) else 0)
    while not isinstance(value_at(data, path[:-1]), list if isinstance(path[-1], int) else dict):
        value = [value] if isinstance(path[-1], int) else {path[-1]: value}
        path = path[:-1]
    parent, last = value_at(data, path[:-1]), path[-1]
    return Set((*path[:-1], min(last, len(parent))) if isinstance(last, int) else path, value)


def changed(data: Any, change: Change) -> Any:
    """The result is a copy with the change made. Missing parents are made, and parents left empty go."""
    step = resolved(data, change)
    return _rebuilt(data, step.path, step) if step else data


def _rebuilt(data: Any, path: Path, step: Set | Remove | Rename) -> Any:
    part, twin = path[0], data.copy()
    if len(path) > 1:
        twin[part] = _rebuilt(data[part], path[1:], step)
    elif isinstance(step, Rename):
        twin = {step.key if key == part else key: value for key, value in data.items()}
    elif isinstance(step, Remove):
        del twin[part]
    elif isinstance(part, int):
        twin[part : part + 1] = [step.value]
    else:
        twin[part] = step.value
    return twin
