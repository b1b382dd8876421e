"""A patch turns one JSON value into another, and holds only what differs. It is JSON itself, in one of three forms:

`{"parts": [[key or index, patch], ...]}` changes some parts of an object or a list.
`{"keep": [head, tail], "put": middle}` replaces all but the two ends of a text or a list.
`{"put": value}` replaces the whole value.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Any

from kschool.engine.manifests import Json


def difference(old: Any, new: Any) -> Json:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return _by_part(old, new, old)
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return _by_part(old, new, range(len(old)))
    if isinstance(old, str | list) and isinstance(new, type(old)):
        head = _common_length(old, new)
        tail = _common_length(old[head:][::-1], new[head:][::-1])
        return {"keep": [head, tail], "put": new[head : len(new) - tail]}
    return {"put": new}


def patched(value: Any, patch: Json) -> Any:
    if "parts" in patch:
        result = value.copy()
        for part, inner in patch["parts"]:
            result[part] = patched(value[part], inner)
        return result
    if "keep" in patch:
        head, tail = patch["keep"]
        return value[:head] + patch["put"] + value[len(value) - tail :]
    return patch["put"]


def _by_part(old: Any, new: Any, parts: Iterable[str | int]) -> Json:
    return {"parts": [[part, difference(old[part], new[part])] for part in parts if old[part] != new[part]]}


def _common_length(one: Sequence[Any], other: Sequence[Any]) -> int:
    """Comparing slices is far quicker than a loop over the characters of a large cluster."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])
