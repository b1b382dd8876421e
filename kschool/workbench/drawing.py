"""The part of an update that needs the engine. It depends on the steps, and not on what the tabs hold meanwhile.

So it is remembered. Most keystrokes leave a text that cannot be applied yet, and a class types the same few lines.
"""

import sys
from collections.abc import Mapping
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from kschool.engine.caching import MIB, Cache
from kschool.engine.cluster import Cluster
from kschool.engine.controllers import next_deadline
from kschool.engine.limits import Limit, current_budget
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.simulation import CLUSTER_FILE
from kschool.workbench import editing, step_links, what_ifs
from kschool.workbench.board import Display, Look, Selection, render_board
from kschool.workbench.board.pods import countdown
from kschool.workbench.board.selection import Detail
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.replay import Replayed, charge_for_replay, key_of, replay
from kschool.workbench.timeline import Timeline

_BYTES_PER_ENTRY, _BYTES_PER_PART = 2000, 500


class Viewpoint(NamedTuple):
    """With the timeline's start, picks and steps, this is all that a drawing may depend on."""

    permissions: Permissions
    revealed: int | None
    at: int
    edit: int | None
    """Among edits that have collapsed, this step is the open tab's, and so the one just made."""
    selection: str
    display: Display


class Drawing(NamedTuple):
    """Requests share a drawing, so none may change it."""

    problems: Mapping[str, list[Problem]]
    fragments: Mapping[str, SafeString]
    context: Json
    """The parts around the board are rendered with this."""


class _Entry(NamedTuple):
    drawing: Drawing
    replay_work: int
    own_work: int


_drawn: Cache[_Entry] = Cache(8 * MIB)


def drawing_of(config: WorkbenchConfig, timeline: Timeline, params: Params) -> Drawing:
    viewpoint, budget = _viewpoint(config, timeline, params), current_budget()
    key = key_of(timeline), get_language(), blake2b(repr(viewpoint).encode()).digest()
    entry = _drawn.get(key)
    if entry:
        charge_for_replay(entry.replay_work)
        budget.charge(entry.own_work)
        return entry.drawing
    now = replay(timeline, viewpoint.revealed)
    left = budget.left
    drawing = _draw(timeline, viewpoint, now)
    if budget.effort.left >= 0:  # Else it made do with less than the background process would have had.
        _drawn.set(key, _Entry(drawing, now.work, left - budget.left), _size(drawing))
    return drawing


def _viewpoint(config: WorkbenchConfig, timeline: Timeline, params: Params) -> Viewpoint:
    permissions, total = config.permissions, len(timeline.steps)
    at = total if params.at is None else min(params.at, total)
    shows_fixes = Selection.parse(params.selection).detail == Detail.FIXES
    display = Display(
        look=Look(params.look or config.look),
        fixes=permissions.allows_fixes and at == total,
        outcome=permissions.outcome,
        actions=permissions.allows_actions and at == total,
        ties=not permissions.frozen,
        files=editing.fixable_texts(timeline, permissions) if shows_fixes else {},
        unapplied=editing.unapplied_tabs(timeline) if shows_fixes else frozenset(),
    )
    edit = timeline.open_edit(params.tab) if permissions.outcome and at == total else None
    return Viewpoint(permissions, config.revealed, at, edit, params.selection, display)


def _draw(timeline: Timeline, viewpoint: Viewpoint, now: Replayed) -> Drawing:
    permissions, _revealed, at, edit, selection, display = viewpoint
    if not permissions.board:
        return Drawing(now.problems, {}, {})
    total = len(timeline.steps)
    shown = replay(timeline, at) if permissions.outcome and at < total else now
    outcome = shown.outcome if edit is None or edit == total - 1 else replay(timeline, edit + 1).outcome
    board = render_board(shown.simulation, outcome, Selection.parse(selection), display)
    if permissions.allows_what_ifs and what_ifs.is_asked_for(selection):
        room = Limit.STEPS.value - total if at == total else None
        board = board._replace(why=what_ifs.render_panel(shown.simulation, selection, display.look, room))

    cluster = shown.simulation.cluster
    context = {
        "looks": list(Look),
        "look": display.look,
        "clock": countdown(cluster.now - cluster.epoch) if _shows_clock(permissions, cluster) else "",
        "next_node": next(f"node{number}" for number in count(1) if f"node{number}" not in cluster.nodes),
        "at": at,
        "total": total,
        "step_links": step_links.links_around(timeline.steps, now.ok, at) if permissions.outcome else [],
    }
    return Drawing(now.problems, board._asdict(), context)


def _shows_clock(permissions: Permissions, cluster: Cluster) -> bool:
    """A cluster of one's own always has a clock. A task shows it once time has passed, or something waits for it."""
    is_own = permissions.access(CLUSTER_FILE) == "edit"
    return is_own or cluster.now > cluster.epoch or next_deadline(cluster) is not None


def _size(drawing: Drawing) -> int:
    parts = sum(map(len, drawing.problems.values())) + len(drawing.context.get("step_links", ()))
    return _BYTES_PER_ENTRY + _BYTES_PER_PART * parts + sum(map(sys.getsizeof, drawing.fragments.values()))
