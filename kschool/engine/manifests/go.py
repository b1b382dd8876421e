"""Go's ways of writing things, which Kubernetes' messages share."""

import json
from collections.abc import Iterable

_JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "bool"}


def json_type(value: object) -> str:
    """Name the value's type as Go's JSON decoder does."""
    return _JSON_TYPES.get(type(value), "number")


def quoted(text: str) -> str:
    """Return the text as Go's %q writes it."""
    escaped = json.dumps(text, ensure_ascii=False)
    if text.isprintable():
        return escaped
    return "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in escaped)


def aggregated(errors: Iterable[str]) -> str:
    """Join several errors as Kubernetes does: each once, and in brackets if there is more than one."""
    distinct = list(dict.fromkeys(errors))
    return f"[{', '.join(distinct)}]" if len(distinct) > 1 else "".join(distinct)
