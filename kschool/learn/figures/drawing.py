"""A figure as HTML: its lines with the controls in them, the board, and the reason."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from kschool.course.figures import Figure
from kschool.course.figures.controls import STEP, Control, Position
from kschool.course.figures.figure import Listing
from kschool.course.figures.marks import Line
from kschool.course.figures.moment import Moment, Result
from kschool.course.highlighting import wrappable
from kschool.course.variants import PLACEHOLDER, substitute
from kschool.engine.caching import MIB, memoize
from kschool.engine.cluster import Cluster
from kschool.engine.limits import spend
from kschool.engine.steps import Command, Wait
from kschool.explain.sentence import without_backticks
from kschool.workbench.board import Display, Look, Selection, render_excerpt
from kschool.workbench.board.pods import countdown
from kschool.workbench.board.selection import Detail

_GAP = "…"
_FEW_PODS = 10
_FEW_ROWS = 6
_SHORT_LINE = 42


class DrawnLine(NamedTuple):
    html: SafeString
    indentation: str = ""
    switch: SafeString | None = None
    is_off: bool = False


class Printed(NamedTuple):
    """The terminal would show this for a step."""

    command: str
    output: str
    ok: bool


@memoize(48 * MIB)
def draw(figure: Figure, position: Position, look: str, url: str, language: str) -> SafeString:
    """`language` is the active one. The controls ask `url` for the figure in another position."""
    moment = figure.at(position)
    result, focus = moment.run(), moment.focus
    pod = moment.subject(result)
    detail = Detail.CYCLE if focus.stage else ""
    selection = Selection(pod.key.address if pod else "", detail=detail, stage=focus.stage)
    display = Display(
        Look(moment.look or look),
        fixes=False,
        actions=False,
        ties=False,
        domains=focus.domains,
        pod_facts="labels" in focus.show,
    )
    controls = _Controls(figure, position, language[:2])
    listings = [
        (substitute(listing.title, figure.values(position), figure.file), list(controls.lines_of(listing)))
        for listing in figure.outline.listings
    ]
    step = int(figure.words(position).get(STEP, 0))
    context = {
        "url": url,
        "moment": moment,
        "listings": [(title, lines) for title, lines in listings if lines],
        "labelled": controls.left_over(),
        "step": step,
        "steps": range(1, len(figure.controls[-1].records) + 1) if step else (),
        "printed": list(_printed(moment, result, is_played=bool(step))),
        "clock": countdown(result.seconds) if "clock" in focus.show else "",
        "is_tall": _is_tall(figure),
        "has_long_lines": _has_long_lines(figure),
        "has_meters": _needs_meters(result.simulation.cluster),
        "shown": render_excerpt(result.simulation, result.outcome, selection, display, focus.show),
    }
    html = render_to_string("figures/figure.html", context)
    spend(len(html) // 8)
    return html


def _is_tall(figure: Figure) -> bool:
    """The opening position decides, so that the layout stays as it is while the controls move."""
    controls = _Controls(figure, figure.start, "en")
    lines = [line for listing in figure.outline.listings for line in controls.lines_of(listing)]
    return len(lines) + len(controls.left_over()) > _FEW_ROWS


def _has_long_lines(figure: Figure) -> bool:
    """A command can wrap, but a line of YAML should not."""
    lines = (line for listing in figure.outline.listings if listing.title for line in listing.lines)
    return any(len(line.text) > _SHORT_LINE for line in lines if all(mark.word != "hide" for mark in line.under))


def _needs_meters(cluster: Cluster) -> bool:
    """Meters would only take up room while no pod asks for anything, and no node is short of places."""
    is_asked = any(any(pod.template.requests.values()) for pod in cluster.pods.values())
    return is_asked or any(node.allocatable.get("pods", 0) <= _FEW_PODS for node in cluster.nodes.values())


def _printed(moment: Moment, result: Result, *, is_played: bool) -> Iterator[Printed]:
    """A refusal is always shown. The commands of a play are shown here, and any others are among the lines."""
    for step, outcome in result.latest:
        command = ""
        if is_played and isinstance(step, Command | Wait):
            command = step.line if isinstance(step, Command) else f"sleep {step.seconds}"
        wanted = not outcome.ok or ("output" in moment.focus.show and isinstance(step, Command))
        output = outcome.output.rstrip() if wanted else ""
        if command or output:
            yield Printed(command, output, outcome.ok)


class _Controls:
    """Each control is drawn once, at the first place that uses it."""

    def __init__(self, figure: Figure, position: Position, language: str) -> None:
        self._words, self._values, self._language = figure.words(position), figure.values(position), language
        chosen = zip(figure.controls, position, strict=True)
        self._undrawn = {control.name: (control, index) for control, index in chosen if control.name != STEP}
        self._labelled = [self._undrawn.pop(each.name) for each in figure.controls if each.label]

    def lines_of(self, listing: Listing) -> Iterator[DrawnLine]:
        """One row of dots stands for each run of hidden lines."""
        is_after_gap = False
        for line in listing.lines:
            if any(not mark.is_switch and not mark.holds(self._words) for mark in line.under):
                continue
            is_hidden = any(mark.word == "hide" for mark in line.under)
            text = line.text.lstrip(" ")
            indentation = line.text.removesuffix(text)
            if not is_hidden:
                yield DrawnLine(self._html(text), indentation, self._switch(line), not line.holds(self._words))
            elif listing.title and not is_after_gap:
                yield DrawnLine(format_html('<span class="comment">{}</span>', _GAP), indentation)
            is_after_gap = is_hidden

    def left_over(self) -> list[tuple[object, SafeString]]:
        """These controls have a label, or are in no line that the reader sees."""
        left = [*self._labelled, *self._undrawn.values()]
        return [(each.label.inline if each.label else each.name, self._drawn(each, index)) for each, index in left]

    def _switch(self, line: Line) -> SafeString | None:
        if line.mark and line.mark.is_switch and line.mark.control in self._undrawn:
            return self._drawn(*self._undrawn.pop(line.mark.control), name=line.text.strip(" :-"))
        return None

    def _html(self, text: str) -> SafeString:
        return mark_safe(PLACEHOLDER.sub(self._filled, wrappable(text)))

    def _filled(self, found: re.Match[str]) -> str:
        name, suffix = found[1], found[2] or ""
        if not name:
            return "$"
        field, rest = ("", suffix) if name in self._values else (suffix, "")
        if name in self._undrawn:
            return self._drawn(*self._undrawn.pop(name), field=field) + rest
        return format_html("<mark>{}</mark>{}", self._values.get(name + field, found[0]), rest)

    def _drawn(self, control: Control, index: int, *, field: str = "", name: str = "") -> SafeString:
        field = field or f".{self._language}"
        texts = [record.get(field, word) for record, word in zip(control.records, control.words, strict=True)]
        label = without_backticks(control.label) if control.label else name or control.name
        context = {"control": control, "index": index, "texts": texts, "text": texts[index], "label": label}
        return mark_safe(render_to_string("figures/control.html", context).strip())
