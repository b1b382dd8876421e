"""The goals that most tasks share."""

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.board import Board
from kschool.course.generator.wording import say
from kschool.engine.manifests import Json


def filter_goals(pod: str, board: Board, newcomers: Board) -> list[Json]:
    """The pod could use just the right nodes, on the board and among newcomers that tell the rule from its like."""
    now = _("`{pod}` runs. It can use every node that the requirements allow, and no other.")
    goals: list[Json] = [{"say": say(now, pod=pod), "could_use": pod, "on": board.usable, "also": {"runs": pod}}]
    if newcomers.nodes:
        later = say(
            _("When new nodes join, `{pod}` can use those that the requirements allow, and no others."), pod=pod
        )
        usable = [*board.usable, *newcomers.usable]
        goals.append({"say": later, "before": newcomers.joining, "could_use": pod, "on": usable})
    return goals
