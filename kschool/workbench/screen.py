"""One update of the page: the edits, the action, then the drawing. It uses no database, so it can be offloaded."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.manifests import Json
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE
from kschool.explain.advice import limit_message
from kschool.workbench import actions, editing, strip
from kschool.workbench.asks import Ask, Declined
from kschool.workbench.bench import Bench, Policy
from kschool.workbench.board import Display, Look, Selection, render_board
from kschool.workbench.remarks import Remark, remarks_on
from kschool.workbench.replay import Replayed, replay
from kschool.workbench.timeline import File, Timeline

_KEEP_SELECTION = ("view", "pick", "add", "clear")


class Tab(NamedTuple):
    name: str
    file: File | None
    """None for the cluster and the scheduler's configuration."""
    editable: bool
    remarks: list[Remark]
    behind: bool
    """Whether it should be on the board as it stands, and is not."""
    overtaken: bool = False
    """Whether other steps have followed its edit, so that applying it again could end otherwise."""

    @property
    def errors(self) -> int:
        return sum(remark.severity == "error" for remark in self.remarks)

    @property
    def can_apply(self) -> bool:
        return not self.errors and (self.behind or self.overtaken)


class Screen(NamedTuple):
    timeline: Timeline
    fragments: dict[str, SafeString]
    """Inner HTML by element id."""
    state: Json
    """What the page's scripts need."""


def advance(bench: Bench, timeline: Timeline, ask: Ask) -> Screen:
    """`timeline` already holds the texts of `ask`, as drafts."""
    before, opened, refusal = timeline, "", ""
    for tab in ask.texts:
        timeline = editing.take(timeline, tab)
    try:
        after, opened = actions.perform(bench, timeline, ask)
    except Declined as declined:
        after, refusal = timeline, str(declined)
    if after.steps != timeline.steps and ask.action not in _KEEP_SELECTION:
        ask = replace(ask, selection="")
    if ask.texts or after.steps != before.steps or ask.action in ("command", "reset"):
        ask = replace(ask, at=None)
    ask = replace(ask, everything=ask.everything or after.scrollback != before.scrollback)
    screen = draw(bench, after, ask, refusal)
    screen.state["opened"] = opened
    return screen


def draw(bench: Bench, timeline: Timeline, ask: Ask, refusal: str = "") -> Screen:
    policy, total = bench.policy, len(timeline.steps)
    now = replay(timeline, bench.revealed)
    at = total if ask.at is None else min(ask.at, total)
    shown = replay(timeline, at) if policy.outcome and at < total else now
    tabs = [_tab(timeline, policy, name, now) for name in policy.visible(timeline)]
    look = Look(ask.look or bench.look)
    display = Display(
        look=look,
        fixes=policy.allows_fixes and at == total,
        outcome=policy.outcome,
        actions=policy.allows_actions and at == total,
        ties=not policy.frozen,
        live_files=editing.live_texts(timeline, policy),
    )
    # Among edits that have collapsed, the one in the open tab is the one just made.
    edit = timeline.open_edit(ask.tab) if policy.outcome and at == total else None
    outcome = shown.outcome if edit in (None, total - 1) else replay(timeline, (edit or 0) + 1).outcome
    board = render_board(shown.simulation, outcome, Selection.parse(ask.selection), display)

    cluster = shown.simulation.cluster
    context = {
        "looks": list(Look),
        "look": look,
        "clock": strip.clock(cluster.now - cluster.epoch),
        "next_node": next(name for number in count(1) if (name := f"node{number}") not in cluster.nodes),
        "at": at,
        "total": total,
        "stops": strip.stops(timeline.steps, now.ok, at) if policy.outcome else [],
    }
    screen = frame(bench, timeline, ask, refusal, tabs, context)
    own = bench.fragments(timeline, replay(timeline).simulation) if bench.fragments else {}
    screen.fragments.update({"board": board.board, "why": board.why} | {id_: mark_safe(own[id_]) for id_ in own})
    screen.state["at"] = "" if at == total else str(at)
    return screen


def frame(
    bench: Bench, timeline: Timeline, ask: Ask, refusal: str, tabs: list[Tab] | None = None, context: Json | None = None
) -> Screen:
    """The parts that need no engine. With them alone, work that is too large to draw can still be edited or undone."""
    policy = bench.policy
    if tabs is None:
        tabs = [
            Tab(name, timeline.file(name), policy.access(name) == "edit", [], False)
            for name in policy.visible(timeline)
        ]
    stale = next((tab for tab in tabs if tab.behind and (tab.errors or refusal)), None) if policy.outcome else None
    context = {
        **(context or {}),
        "policy": policy,
        "tabs": tabs,
        "stale": stale,
        "refusal": refusal,
        "timeline": timeline,
        "can_undo": timeline.can_undo(bench.start.steps),
        "can_reset": timeline != bench.start,
    }
    parts = ["tabs", "files", "bar", "steps", "history", "notice"] + ["scrollback"] * (
        ask.everything and policy.shows_terminal
    )
    fragments = {f"wb-{part}": render_to_string(f"workbench/parts/{part}.html", context) for part in parts}
    state = {
        "tabs": [_tab_state(tab) for tab in tabs],
        "selection": ask.selection,
        "look": ask.look or bench.look,
        "at": "",
        "stale": stale is not None,
        "refused": bool(refusal),
        "printed": "wb-scrollback" in fragments,
    }
    return Screen(timeline, fragments, state)


def _tab(timeline: Timeline, policy: Policy, name: str, now: Replayed) -> Tab:
    file = timeline.file(name)
    behind = name in timeline.drafts if file is None else file.live and (timeline.applied(name) or "") != file.text
    try:
        applied = file and file.live and not behind and name in now.problems
        remarks = remarks_on(now.problems[name] if applied else editing.own_problems(timeline, name))
    except LimitExceeded as exceeded:
        if exceeded.limit is Limit.WORK:
            raise
        remarks = [Remark(limit_message(exceeded))]
    overtaken = bool(timeline.applied(name)) and timeline.open_edit(name) is None
    return Tab(name, file, policy.access(name) == "edit", remarks, behind, overtaken)


def _tab_state(tab: Tab) -> Json:
    placeholders = {
        CLUSTER_FILE: _("The nodes, and whatever else exists at the start."),
        SCHEDULER_FILE: _("Empty means the default scheduler. To change it, write a KubeSchedulerConfiguration here."),
    }
    return {
        "name": tab.name,
        "readOnly": not tab.editable,
        "placeholder": placeholders.get(tab.name) or _("Type or paste a manifest. Ctrl+Space suggests fields."),
        "problems": [
            {"line": remark.line, "severity": remark.severity, "message": remark.text.replace("`", "")}
            for remark in tab.remarks
        ],
    }
