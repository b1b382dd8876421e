"""Looks up a path in a manifest's data."""

from typing import Any

from kschool.engine.problems import Path


def value_at(data: Any, path: Path) -> Any:
    """The value is None where the path leads nowhere."""
    for part in path:
        if not has_part(data, part):
            return None
        data = data[part]
    return data


def has_part(data: Any, part: str | int) -> bool:
    if isinstance(part, int):
        return isinstance(data, list) and part < len(data)
    return isinstance(data, dict) and part in data
