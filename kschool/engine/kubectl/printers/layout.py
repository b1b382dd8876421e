"""Lining up columns, and Go's ways of writing values."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from kschool.engine.limits import spend

NONE, UNSET = "<none>", "<unset>"
_JSON_ESCAPES = str.maketrans({"<": "\\u003c", ">": "\\u003e", "&": "\\u0026"})


def aligned(rows: Iterable[Sequence[str]], *, padding: int = 3, least: int = 6) -> str:
    """A column is as wide as its widest cell in an unbroken run of rows. A row's last cell is in no column."""
    table = [list(row) for row in rows]
    for column in range(max(map(len, table), default=1) - 1):
        spend(len(table))
        for has_column, run in groupby(table, key=lambda row: column < len(row) - 1):
            if has_column:
                block = list(run)
                width = max(least, padding + max(len(row[column]) for row in block))
                spend(len(block) * width // 10)
                for row in block:
                    row[column] = row[column].ljust(width)
    return "".join(f"{''.join(row)}\n" for row in table)


def tabbed(lines: Iterable[str]) -> str:
    """Lay lines out as `describe` does, where tabs end the cells."""
    return aligned((part.split("\t") for line in lines for part in line.split("\n")), padding=2, least=0)


def pairs(labels: Mapping[str, object]) -> list[str]:
    return [f"{key}={value}" for key, value in sorted(labels.items())]


def joined(items: Iterable[str]) -> str:
    return ",".join(items) or NONE


def go_json(value: object, indent: int | None = None) -> str:
    separators = (",", ": " if indent else ":")
    text = json.dumps(value, ensure_ascii=False, sort_keys=True, indent=indent, separators=separators)
    spend(len(text) // 10)
    return text.translate(_JSON_ESCAPES)


def go_value(value: object) -> str:
    """Write a value as Go's %v does."""
    spend(1)
    match value:
        case dict():
            return f"map[{' '.join(f'{key}:{go_value(value[key])}' for key in sorted(value))}]"
        case list():
            return f"[{' '.join(map(go_value, value))}]"
        case None:
            return "<nil>"
    return str(value).lower() if isinstance(value, bool) else str(value)
