"""Undo and Redo. Whatever an action changed, its entry is the patch that changes it back, so no action needs code here.

The scrollback is no part of this: the terminal keeps what it printed.
"""

import json
from dataclasses import replace
from itertools import accumulate

from kschool.engine.limits import Limit
from kschool.engine.manifests import Json
from kschool.engine.steps import Step
from kschool.workbench.patches import difference, patched
from kschool.workbench.storage import content_of, with_content
from kschool.workbench.timeline import History, Timeline

MOST_ENTRIES = 100
MOST_CHARACTERS = 2 * Limit.FILE_BYTES.value
"""The entries before the latest may be this long together."""


def record(before: Timeline, after: Timeline, typing: str = "") -> Timeline:
    """Make the change from `before` to `after` one undo. Typing in the tab that `typing` names joins the run before."""
    old, new = content_of(before), content_of(after)
    if old == new:
        return replace(after, history=before.history)
    earlier = before.history.undo
    if typing and typing == before.history.typing:
        earlier, old = earlier[:-1], patched(old, json.loads(earlier[-1]))
    if old == new:  # The run of typing has ended where it began.
        return replace(after, history=History(earlier))
    return replace(after, history=History((*_latest(earlier), _entry(new, old)), (), typing))


def end_typing(timeline: Timeline) -> Timeline:
    """The next edit will be an undo of its own."""
    return replace(timeline, history=timeline.history._replace(typing=""))


def can_undo(timeline: Timeline, given: tuple[Step, ...]) -> bool:
    return bool(timeline.history.undo) or len(timeline.steps) > len(given)


def undo(timeline: Timeline, given: tuple[Step, ...]) -> Timeline:
    """Beyond its oldest entry, Undo drops one step at a time, down to those `given`, and leaves the tabs alone."""
    if not can_undo(timeline, given):
        return timeline
    now, entries = content_of(timeline), timeline.history.undo
    then = patched(now, json.loads(entries[-1])) if entries else now | {"steps": now["steps"][:-1]}
    history = History(entries[:-1], (*timeline.history.redo, _entry(then, now)))
    return replace(with_content(timeline, then), history=history)


def redo(timeline: Timeline) -> Timeline:
    now, entries = content_of(timeline), timeline.history.redo
    if not entries:
        return timeline
    then = patched(now, json.loads(entries[-1]))
    history = History((*timeline.history.undo, _entry(then, now)), entries[:-1])
    return replace(with_content(timeline, then), history=history)


def _entry(source: Json, target: Json) -> str:
    return json.dumps(difference(source, target), ensure_ascii=False, separators=(",", ":"))


def _latest(entries: tuple[str, ...]) -> tuple[str, ...]:
    """Only a new action forgets entries. Undo and Redo move text between the tabs and the history, and add none."""
    sizes = accumulate(map(len, entries[:-MOST_ENTRIES:-1]))
    count = sum(size <= MOST_CHARACTERS for size in sizes)
    return entries[len(entries) - count :]
