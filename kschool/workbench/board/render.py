"""From a simulation to HTML."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.safestring import SafeString

from kschool.course.questions.predict import CORRIDOR
from kschool.engine.simulation import Outcome, Simulation
from kschool.workbench.board.layout import MOST_CARDS, layout
from kschool.workbench.board.panel import panel
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Display, Look, Selection
from kschool.workbench.board.skew import skews
from kschool.workbench.fragments import render_fragment


class RenderedBoard(NamedTuple):
    board: SafeString
    why: SafeString


def render_board(simulation: Simulation, outcome: Outcome, selection: Selection, display: Display) -> RenderedBoard:
    """Draw the cluster after the step that had this outcome, and the explanation of one of its pods."""
    scene = Scene(simulation, outcome, selection, display)
    board = layout(scene, heat_map=len(scene.cluster.nodes) > MOST_CARDS)
    template, why = panel(scene)
    return RenderedBoard(
        render_fragment("board/floor.jinja", board), render_fragment(template, why | {"look": board["look"]})
    )


def render_excerpt(
    simulation: Simulation, outcome: Outcome, selection: Selection, display: Display, sections: Collection[str]
) -> RenderedBoard:
    """Draw a board that is only to be looked at, with the one-sentence reason and these sections of the panel."""
    scene = Scene(simulation, outcome, selection, display)
    board = layout(scene, heat_map=len(scene.cluster.nodes) > MOST_CARDS)
    seats = [(name, [pod.name for pod in scene.pods_on(name)]) for name in list(scene.cluster.nodes)[:MOST_CARDS]]
    board["seats"] = [*seats, (board["corridor"], [pod.name for pod in scene.pending])]
    _template, why = panel(scene)
    why |= {"look": board["look"], "sections": sections}
    if scene.pod and "skew" in sections:
        why["skews"] = skews(scene, scene.pod)
    return RenderedBoard(render_fragment("figures/board.jinja", board), render_fragment("figures/why.jinja", why))


def render_choices(
    simulation: Simulation, name: str, look: Look = Look.SCHOOL, checked: str | None = None, *, disabled: bool = False
) -> SafeString:
    """Draw a form's fieldset, in which each node and the corridor is a radio button."""
    scene = Scene(simulation, Outcome(), Selection(), Display(look, outcome=False))
    choice = {"field": name, "checked": checked, "disabled": disabled, "corridor_value": CORRIDOR}
    return render_fragment("board/choices.jinja", layout(scene, heat_map=False) | choice)
