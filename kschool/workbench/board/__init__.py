"""The cluster board and the "why" panel, as HTML."""

from kschool.workbench.board.characters import CHARACTERS, portrait
from kschool.workbench.board.render import RenderedBoard, render_board, render_choices, render_excerpt
from kschool.workbench.board.selection import Display, Look, Selection

__all__ = [
    "CHARACTERS",
    "Display",
    "Look",
    "RenderedBoard",
    "Selection",
    "portrait",
    "render_board",
    "render_choices",
    "render_excerpt",
]
