"""Which positions of a figure are recorded: one for each thing that its captions claim."""

from kschool.course.export import Export, final_positions, position_scenario
from kschool.course.figures import Figure
from kschool.course.figures.controls import STEP, Position


def one_for_each_caption(figure: Figure, name: str) -> list[Export]:
    """A caption is recorded in the first position that shows it and is not cut short, or else in its first."""
    chosen: dict[tuple[int, ...], Export] = {}
    for position in final_positions(figure):
        shown = _captions_on_the_way(figure, position)
        if shown not in chosen or chosen[shown].cut:
            export = position_scenario(figure, position, name)
            if shown not in chosen or not export.cut:
                chosen[shown] = export
    return list(chosen.values())


def _captions_on_the_way(figure: Figure, position: Position) -> tuple[int, ...]:
    """Return the line of each caption that a position shows, with those of a play's earlier steps."""
    positions = [position]
    if figure.controls[-1].name == STEP:
        positions = [(*position[:-1], step) for step in range(position[-1] + 1)]
    return tuple(caption.source.line for each in positions for caption in figure.at(each).captions)
