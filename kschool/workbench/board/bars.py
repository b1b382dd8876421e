"""Score bars: a segment for each plugin that tells nodes apart, after one for all those that do not."""

from string import ascii_uppercase
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.explain.model import Scorer, Scoring
from kschool.workbench.board.scene import Scene

_ROOM_FOR_LETTER, _ROOM_FOR_POINTS = 4, 12


class Segment(NamedTuple):
    """Its measures are percentages of the longest bar."""

    plugin: str
    title: str
    text: str
    start: str
    width: str
    middle: str


class Row(NamedTuple):
    node: str
    select: str
    total: str
    chosen: bool
    description: str
    segments: list[Segment]


class Chart(NamedTuple):
    rows: list[Row]
    legend: list[tuple[str, Scorer]]
    """Each with the letter that stands for it in the bars."""
    common: str
    """The plugins that gave every node the same."""


def chart(scene: Scene, scoring: Scoring) -> Chart:
    common = [scorer for scorer in scoring.scorers if scorer.same_for_all]
    legend = list(zip(ascii_uppercase, (each for each in scoring.scorers if not each.same_for_all), strict=False))
    scale = 100 / max(1, *(bar.total for bar in scoring.bars))
    rows, same = [], _("The same for all")
    for bar in scoring.bars:
        parts = [("", "common", same, sum(bar.points[scorer.plugin] for scorer in common))]
        parts += [(letter, each.plugin, each.plugin, bar.points[each.plugin]) for letter, each in legend]
        segments, start = [], 0.0
        for letter, plugin, name, points in parts:
            if (width := points * scale) > 0:
                text = f"{letter} {points}" if width >= _ROOM_FOR_POINTS else letter * (width >= _ROOM_FOR_LETTER)
                measures = (f"{measure:.1f}%" for measure in (start, width, start + width / 2))
                segments.append(Segment(plugin, f"{name}: {points}", text, *measures))
                start += width
        description = ", ".join(segment.title for segment in segments)
        rows.append(Row(bar.node, scene.link(node=bar.node), str(bar.total), bar.chosen, description, segments))
    return Chart(rows, legend, " · ".join(scorer.plugin for scorer in common))
