"""How pods are drawn: a face for each name, and a colour and a mark for each workload."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from kschool.engine.cluster import Key

COLOURS = MARKS = 8
_PUPILS = {"zhang-san": 0, "li-si": 6, "wang-wu": 3, "xiao-hong": 1, "xiao-ming": 4, "xiao-hua": 2, "xiao-gang": 5}
CHARACTERS = _PUPILS | {"teacher-wang": 7, "teacher-li": 3, "teacher-zhao": 0}
"""The lessons' characters, each with a face of its own in `art/cast.svg`, and their favourite colours."""


class Appearance(NamedTuple):
    colour: int
    mark: int

    @classmethod
    def preferred(cls, name: str) -> "Appearance":
        colour = CHARACTERS.get(name, _hash(name) % COLOURS)
        return cls(colour, colour)


class Palette:
    """The oldest workloads choose first, so that a new one changes nobody's outfit; none of the first 64 match."""

    def __init__(self, workloads: Iterable[Key]) -> None:
        self._appearances: dict[Key, Appearance] = {}
        free: list[int] = []
        for index, workload in enumerate(islice(workloads, COLOURS * MARKS)):
            free = free or list(range(COLOURS))
            wanted = Appearance.preferred(workload.name).colour
            colour = next((each for each in free if each >= wanted), free[0])
            free.remove(colour)
            self._appearances[workload] = Appearance(colour, (colour + index // COLOURS) % MARKS)

    def __getitem__(self, workload: Key) -> Appearance:
        return self._appearances.get(workload) or Appearance.preferred(workload.name)


def face(name: str, workload: str = "") -> str:
    known = next((each for each in (name, workload) if each in CHARACTERS), None)
    return known or list(_PUPILS)[_hash(name) // COLOURS % len(_PUPILS)]


@lru_cache(maxsize=2048)
def drawing(classes: str, *layers: str) -> SafeString:
    """Draw parts of `art/cast.svg`, one over another. It is decoration: the text beside it carries the meaning."""
    sheet = static("art/cast.svg")
    uses = format_html_join("", '<use href="{}#{}"/>', ((sheet, layer) for layer in layers))
    return format_html('<svg class="{}" viewBox="0 0 48 48" aria-hidden="true">{}</svg>', classes, uses)


def portrait(name: str) -> SafeString:
    return drawing(f"portrait colour-{Appearance.preferred(name).colour}", "bust", face(name))


def _hash(name: str) -> int:
    return zlib.crc32(name.encode())
