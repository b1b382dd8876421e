"""Values written as YAML, the way people write manifests by hand."""

import json
import re
from typing import Any

from kschool.engine.manifests.scalars import WORDS

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_./-]*|[1-9][0-9]*(m|[KMGT]i)")


class Written(dict[str, Any]):
    """A mapping that is written as these lines wherever a block may stand."""

    def __init__(self, value: dict[str, Any], lines: list[str]) -> None:
        super().__init__(value)
        self.lines = lines


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and _WORD.fullmatch(value) and value.lower() not in WORDS:
        return value
    return json.dumps(value, ensure_ascii=False)


def block(value: Any) -> list[str]:
    """The lines have no indentation. A list of plain values stays on one line."""
    if isinstance(value, Written):
        return value.lines
    if not _is_block(value):
        return [flow(value)]
    if isinstance(value, list):
        return [line for item in value for line in block_entry(0, item)]
    return [line for key, item in value.items() for line in block_entry(key, item)]


def block_entry(part: str | int, value: Any) -> list[str]:
    """The entry is an item of a list if `part` is a number, and otherwise a key of a mapping."""
    lines = block(value)
    if isinstance(part, int):
        return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
    if not _is_block(value):
        return [f"{flow(part)}: {lines[0]}"]
    indent = "" if isinstance(value, list) else "  "
    return [f"{flow(part)}:", *(indent + line for line in lines)]


def _is_block(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) for item in value)
    return isinstance(value, dict) and bool(value)
