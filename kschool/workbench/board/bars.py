"""Score bars: a segment for each plugin that tells nodes apart, after one for all those that do not.

The deciding plugin comes first among them, where its segments start level and so are easy to compare.
"""

from html import escape
from string import ascii_uppercase
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.explain.model import ScorePlugin, ScoreSummary
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Detail

_ROOM_FOR_LETTER, _ROOM_FOR_POINTS = 3, 8


class _Part(NamedTuple):
    letter: str
    plugin: str
    name: str
    points: int


class Row(NamedTuple):
    node: str
    select: str
    total: str
    chosen: bool
    bar: SafeString


class Chart(NamedTuple):
    rows: list[Row]
    legend: list[tuple[str, ScorePlugin]]
    """Each plugin comes with the letter that stands for it in the bars."""
    common: str
    """The plugins that gave every node the same."""


def chart(scene: Scene, scoring: ScoreSummary) -> Chart:
    common = [scorer for scorer in scoring.scorers if scorer.same_for_all]
    differing = [scorer for scorer in scoring.scorers if not scorer.same_for_all]
    if scene.selection.detail != Detail.REPLICAS:  # From one replica to the next, segments keep their places.
        differing.sort(key=lambda scorer: scorer.plugin != scoring.deciding)
    legend = list(zip(ascii_uppercase, differing, strict=False))
    scale = 100 / max(1, *(bar.total for bar in scoring.bars))
    rows, same = [], _("The same for all")
    for bar in scoring.bars:
        parts = [_Part("", "common", same, sum(bar.points[scorer.plugin] for scorer in common))]
        parts += [_Part(letter, each.plugin, each.plugin, bar.points[each.plugin]) for letter, each in legend]
        rows.append(Row(bar.node, scene.link(node=bar.node), str(bar.total), bar.chosen, _bar(parts, scale)))
    return Chart(rows, legend, " · ".join(scorer.plugin for scorer in common))


def _bar(parts: list[_Part], scale: float) -> SafeString:
    """A bar is measured in percentages of the longest bar. A segment shows only as much text as fits."""
    segments, titles, start = [], [], 0.0
    for letter, plugin, name, points in parts:
        width = points * scale
        if width > 0:
            titles.append(escape(f"{name}: {points}"))
            segments.append(
                f'<g class="plugin-{escape(plugin)}"><title>{titles[-1]}</title>'
                f'<rect x="{start:.1f}%" width="{width:.1f}%" height="100%" rx="4"/>'
                f'<text x="{start + width / 2:.1f}%" y="50%"><tspan>{letter * (width >= _ROOM_FOR_LETTER)}</tspan> '
                f"{points if width >= _ROOM_FOR_POINTS else ''}</text></g>"
            )
            start += width
    return mark_safe(f'<svg class="bar" role="img" aria-label="{", ".join(titles)}">{"".join(segments)}</svg>')
