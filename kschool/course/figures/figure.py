"""A figure is one self-contained text. Its controls fill in `$names`, and switch marked lines on and off."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.exercise import reading
from kschool.course.figures.controls import ON, Control, Position
from kschool.course.figures.marks import Line, marked_lines
from kschool.course.figures.moment import Moment, pod_entry
from kschool.course.reading import Fault, Fields, Value, clean, parse
from kschool.course.variants import substitute
from kschool.engine.caching import MIB, memoize

ENDING = ".figure.yaml"
"""The figure of a story is in the file that has the story's name and this ending."""
MOST_POSITIONS = 300


class Listing(NamedTuple):
    """A listing holds lines that the reader sees, with their `$names` still in them."""

    title: str
    """Commands have no title."""
    lines: list[Line]


class Outline(NamedTuple):
    """The outline is what all positions of a figure share."""

    source: Value
    controls: tuple[Control, ...]
    lines: list[Line]
    listings: list[Listing]


@dataclass(frozen=True)
class Figure:
    """Nothing is read until it is needed; then a faulty text raises Fault."""

    text: str = field(repr=False)
    file: str = field(default="figure.yaml", compare=False)

    @property
    def outline(self) -> Outline:
        return _outline(self.text, self.file)

    @property
    def controls(self) -> tuple[Control, ...]:
        return self.outline.controls

    @property
    def start(self) -> Position:
        return tuple(control.start for control in self.controls)

    def positions(self) -> Iterator[Position]:
        """The position in which the figure opens comes first."""
        yield self.start
        every = product(*(range(len(control.records)) for control in self.controls))
        yield from (position for position in every if position != self.start)

    def position_in(self, query: Mapping[str, object]) -> Position:
        """A control that the query leaves out, or sets to a value that it lacks, stands at its start."""
        return tuple(control.index_at(str(query.get(control.name))) for control in self.controls)

    def words(self, position: Position) -> dict[str, str]:
        return {control.name: control.words[index] for control, index in zip(self.controls, position, strict=True)}

    def values(self, position: Position) -> dict[str, str]:
        chosen = zip(self.controls, position, strict=True)
        return {each.name + suffix: text for each, index in chosen for suffix, text in each.records[index].items()}

    def at(self, position: Position) -> Moment:
        return _moment(self.text, self.file, position)


@memoize(16 * MIB)
def _outline(text: str, file: str) -> Outline:
    with reading(file):
        fields, lines = Fields(parse(clean(text), file)), marked_lines(clean(text))
        fields.check_format()
        controls = [Control.read(name, value) for name, value in fields.entries("controls").items()]
        if frames := fields.each("play"):
            controls.append(Control.of_steps(len(frames)))
        if not 2 <= math.prod(len(control.records) for control in controls) <= MOST_POSITIONS:
            message = _("A figure needs `controls` or `play`, with from 2 to {count} positions in all.")
            (fields.get("controls") or fields.value).refuse(message.format(count=MOST_POSITIONS))
        _check_marks(lines, controls, fields.value)
        return Outline(fields.value, tuple(controls), lines, _listings(fields, lines))


def _check_marks(lines: list[Line], controls: list[Control], source: Value) -> None:
    words = {control.name: control.words for control in controls}
    for number, line in enumerate(lines, 1):
        if line.mark and line.mark.control:
            name = Value(source.origin, number, line.mark.control).one_of(words)
            if not line.mark.value and ON not in words[name]:
                message = _("`{name}` is not a switch, so give its value too: `{name}={value}`.")
                raise Fault(source.origin.file, number, message.format(name=name, value=words[name][0]))
            Value(source.origin, number, line.mark.value or ON).one_of(words[name])


def _listings(fields: Fields, lines: list[Line]) -> list[Listing]:
    def commands(name: str) -> Listing:
        steps = ((_command(step), lines[step.line - 1]) for step in fields.each(name))
        return Listing("", [line._replace(text=text) for text, line in steps if text])

    def text_of(title: str, value: Value, heading: Sequence[str] = (), indentation: str = "") -> Listing:
        outer = lines[value.line - 1].under
        own = marked_lines(value.text().rstrip("\n"))
        shown = [Line(indentation + each.text, each.mark, outer + each.under) for each in own]
        return Listing(title, [*map(Line, heading), *shown])

    files = [text_of(name, value) for name, value in fields.entries("files").items()]
    if spec := fields.get("spec"):
        name, pod = pod_entry(fields["pod"])
        if replicas := pod.entries().get("replicas"):
            heading = ("spec:", f"  replicas: {replicas.text()}", "  template:", "    spec:")
            files.insert(0, text_of(f"Deployment {name}", spec, heading, " " * 6))
        else:
            files.insert(0, text_of(f"Pod {name}", spec, ("spec:",), " " * 2))
    return [commands("before"), *files, commands("after")]


def _command(step: Value) -> str:
    """The reader sees commands and waits. What any other step does shows on the board."""
    if isinstance(step.data, str):
        return step.data
    wait = step.entries().get("wait")
    return f"sleep {wait.text()}" if wait else ""


@memoize(32 * MIB)
def _moment(text: str, file: str, position: Position) -> Moment:
    figure = Figure(text, file)
    words, chosen = figure.words(position), list(zip(figure.controls, position, strict=True))
    # A line that is off is left blank, so that the others keep their numbers.
    kept = "\n".join(line.text if line.holds(words) else "" for line in figure.outline.lines)

    def read(fields: Fields) -> Moment:
        fields.asked |= {"format", "controls"}
        return Moment(fields, chosen)

    with reading(file):
        return parse(substitute(kept, figure.values(position), file), file).read(read)
