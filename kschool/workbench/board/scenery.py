"""What the analogies draw in a room: the cause of its taint, its piano, and the teacher whom its sign names."""

import re

from django.utils.safestring import SafeString

from kschool.engine.cluster import Node
from kschool.workbench.board.characters import CHARACTERS, portrait
from kschool.workbench.board.selection import Look

_PICTURES = {
    "snoring": re.compile("snor|nois"),
    "leak": re.compile("leak|damp|flood"),
    "paint": re.compile("paint"),
    "draught": re.compile("draught|cold"),
    "staff": re.compile("^node-role.kubernetes.io/(control-plane|master)"),
    "blackout": re.compile("^node.kubernetes.io/(unreachable|not-ready)"),
    "music": re.compile("piano|band|choir"),
}
"""A taint that matches has the picture of this name in `static/art/`."""


def scenery(node: Node, look: Look) -> str:
    """Name the room's one picture, if it has any. A taint comes before a label."""
    if look is Look.PLAIN:
        return ""
    taints = [f"{taint.key}={taint.value}" for taint in node.taints]
    pictures = (name for taint in taints for name, pattern in _PICTURES.items() if pattern.search(taint))
    has_piano = node.labels.get("piano", "no") not in ("no", "false", "none") or node.labels.get("music") == "piano"
    return next(pictures, "music" if has_piano else "")


def teacher(key: str, value: str, look: Look) -> SafeString | str:
    name = f"{key}-{value}"
    return portrait(name) if key == "teacher" and name in CHARACTERS and look is not Look.PLAIN else ""
