"""An update applies the edits, performs the action, then draws. It uses no database, so it can be offloaded."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE
from kschool.explain.advice import limit_message
from kschool.workbench import actions, editing, history
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.diagnostics import Diagnostic, diagnostics_for
from kschool.workbench.drawing import drawing_of
from kschool.workbench.forms import ActionDenied, Params
from kschool.workbench.fragments import render_fragment
from kschool.workbench.storage import content_of
from kschool.workbench.timeline import File, Timeline

_KEEP_SELECTION = ("view", "pick", "add", "clear")
_SHOW_THE_PRESENT = ("command", "board_command", "reset", "undo", "redo")


class Tab(NamedTuple):
    name: str
    file: File | None
    """The cluster and the scheduler's configuration have no file."""
    editable: bool
    diagnostics: list[Diagnostic]
    behind: bool
    """A tab is behind if it should be on the board as it stands, and is not."""
    overtaken: bool = False
    """A tab is overtaken if other steps have followed its edit, so that applying it again could end otherwise."""

    @property
    def errors(self) -> int:
        return sum(diagnostic.severity == "error" for diagnostic in self.diagnostics)

    @property
    def can_apply(self) -> bool:
        return not self.errors and (self.behind or self.overtaken)


class Screen(NamedTuple):
    timeline: Timeline
    fragments: dict[str, SafeString]
    """This maps element ids to their inner HTML."""
    state: Json
    """The page's scripts read this."""


def advance(config: WorkbenchConfig, timeline: Timeline, params: Params) -> Screen:
    """`timeline` already holds the texts of `params`, as drafts."""
    before, opened, refusal = timeline, "", ""
    timeline = editing.apply_typing(timeline, params)
    try:
        after, opened = actions.perform(config, timeline, params)
    except ActionDenied as denied:
        after, refusal = timeline, str(denied)
    if after.steps != timeline.steps and params.action not in _KEEP_SELECTION:
        params = replace(params, selection="")
    if params.texts or after.steps != before.steps or params.action in _SHOW_THE_PRESENT:
        params = replace(params, at=None)
    params = replace(params, everything=params.everything or after.scrollback != before.scrollback)
    screen = draw(config, after, params, refusal)
    screen.state["opened"] = opened
    screen.state["changed"] = bool(params.texts) or after.history != before.history
    return screen


def draw(config: WorkbenchConfig, timeline: Timeline, params: Params, refusal: str = "") -> Screen:
    permissions, drawing = config.permissions, drawing_of(config, timeline, params)
    tabs = [_tab(timeline, permissions, name, drawing.problems) for name in permissions.visible(timeline)]
    screen = frame(config, timeline, params, refusal, tabs, drawing.context)
    if not permissions.board:
        return screen
    own = config.fragments(timeline) if config.fragments else {}
    screen.fragments.update({**drawing.fragments, **{id_: mark_safe(own[id_]) for id_ in own}})
    if drawing.context["at"] < len(timeline.steps):
        screen.state["at"] = str(drawing.context["at"])
    return screen


def frame(
    config: WorkbenchConfig,
    timeline: Timeline,
    params: Params,
    refusal: str,
    tabs: list[Tab] | None = None,
    context: Json | None = None,
) -> Screen:
    """These parts need no engine. With them alone, work that is too large to draw can still be edited or undone."""
    permissions = config.permissions
    if tabs is None:
        tabs = [
            Tab(name, timeline.file(name), permissions.access(name) == "edit", [], False)
            for name in permissions.visible(timeline)
        ]
    stale = next((tab for tab in tabs if tab.behind and (tab.errors or refusal)), None) if permissions.outcome else None
    context = {
        **(context or {}),
        "permissions": permissions,
        "tabs": tabs,
        "stale": stale,
        "refusal": refusal,
        "timeline": timeline,
        "can_undo": history.can_undo(timeline, config.start.steps),
        "can_redo": bool(timeline.history.redo),
        "can_reset": bool(timeline.scrollback) or content_of(timeline) != content_of(config.start),
    }
    parts = ["tabs", "files", "bar", "steps", "history", "notice"]
    if params.everything and permissions.shows_terminal:
        parts.append("scrollback")
    fragments = {f"wb-{part}": render_fragment(f"workbench/parts/{part}.jinja", context) for part in parts}
    state = {
        "tabs": [_tab_state(tab) for tab in tabs],
        "selection": params.selection,
        "look": params.look or config.look,
        "at": "",
        "stale": stale is not None,
        "refused": bool(refusal),
        "printed": "wb-scrollback" in fragments,
    }
    return Screen(timeline, fragments, state)


def _tab(timeline: Timeline, permissions: Permissions, name: str, problems: Mapping[str, list[Problem]]) -> Tab:
    file = timeline.file(name)
    behind = name in timeline.drafts if file is None else file.live and (timeline.applied(name) or "") != file.text
    try:
        applied = file and file.live and not behind and name in problems
        diagnostics = diagnostics_for(problems[name] if applied else editing.own_problems(timeline, name))
    except LimitExceeded as exceeded:
        if exceeded.limit is Limit.WORK:
            raise
        diagnostics = [Diagnostic(limit_message(exceeded))]
    overtaken = bool(timeline.applied(name)) and timeline.open_edit(name) is None
    return Tab(name, file, permissions.access(name) == "edit", diagnostics, behind, overtaken)


def _tab_state(tab: Tab) -> Json:
    return {
        "name": tab.name,
        "readOnly": not tab.editable,
        "placeholder": _placeholder(tab.name),
        "problems": [diagnostic.mark for diagnostic in tab.diagnostics],
    }


def _placeholder(tab: str) -> str:
    if tab == CLUSTER_FILE:
        return _("The nodes, and whatever else exists at the start.")
    if tab == SCHEDULER_FILE:
        return _("Empty means the default scheduler. To change it, write a KubeSchedulerConfiguration here.")
    return _("Type or paste a manifest. Ctrl+Space suggests fields.")
