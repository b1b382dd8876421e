"""An action is something that the page asks for, carried out as a change to the timeline."""

import re
import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine import kubectl
from kschool.engine.cluster import Key, Pod
from kschool.engine.limits import Limit
from kschool.engine.shell_state import ShellState
from kschool.engine.steps import Apply, Command, Wait, as_typed
from kschool.explain.fixes import fixes_for
from kschool.explain.what_if import BadQuestion
from kschool.workbench import editing, history, what_ifs
from kschool.workbench.board.panel import unapplied_message
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.diagnostics import diagnostics_for
from kschool.workbench.forms import ActionDenied, Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import SCROLLBACK_CHARACTERS, START_FILES, File, TerminalEntry, Timeline

_NEEDS_NO_NAMESPACE = re.compile(r"kubectl (cordon|uncordon|drain|\S+ node|.* -n|.* -f) ")


class ActionResult(NamedTuple):
    timeline: Timeline
    opened: str = ""
    """The page shows this tab."""


def perform(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    """An action that the permissions forbid raises ActionDenied."""
    if params.action not in _ACTIONS:
        raise ActionDenied(_("The page is out of date. Reload it; your text is kept."))
    if params.action not in ("view", "command", "board_command", "clear"):
        _require(config, not config.permissions.frozen)
    result = _ACTIONS[params.action](config, timeline, params)
    if params.action in ("view", "undo", "redo"):
        return result
    return result._replace(timeline=history.record(timeline, result.timeline))


def _require(config: WorkbenchConfig, allowed: object) -> None:
    if not allowed:
        raise ActionDenied(config.permissions.closed or _("That cannot be done here."))


def _file(config: WorkbenchConfig, timeline: Timeline, params: Params) -> File:
    file = timeline.file(params.name)
    if file is None:
        raise ActionDenied(_("There is no file called %(name)s.") % {"name": params.name})
    _require(config, config.permissions.new_files and file.name not in config.permissions.locked)
    return file


def _pod(timeline: Timeline, params: Params) -> Pod:
    namespace, _slash, name = params.pod.partition("/")
    pod = replay(timeline).simulation.cluster.pods.get(Key("Pod", namespace, name))
    if pod is None:
        raise ActionDenied(_("That pod is no longer there."))
    return pod


def _add(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    name = params.name if "." in params.name else f"{params.name}.yaml"
    return ActionResult(
        timeline if name in timeline.texts else editing.store_text(timeline, config.permissions, name, ""), name
    )


def _close(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    return ActionResult(timeline.without_file(_file(config, timeline, params).name))


def _switch_mode(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    file = _file(config, timeline, params)
    _require(config, config.permissions.board)
    return ActionResult(editing.apply_text(timeline.with_file(file._replace(live=not file.live)), file.name))


def _apply(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    _require(config, params.name in config.permissions.visible(timeline))
    file = timeline.file(params.name)
    if file and not file.live:
        return _command(config, timeline, Params(line=f"kubectl apply -f {shlex.quote(file.name)}"))
    return ActionResult(editing.apply_text(timeline, params.name))


def _command(config: WorkbenchConfig, timeline: Timeline, params: Params, *, is_typed: bool = True) -> ActionResult:
    _require(config, config.permissions.shows_terminal)
    lines = kubectl.split(params.line)
    Limit.STEPS.enforce(len(lines))
    result = ActionResult(timeline)
    for line in lines:
        timeline, opened = _run(config, result.timeline, line, result.timeline.shell if is_typed else None)
        result = ActionResult(timeline, opened or result.opened)
    return result


def _run(config: WorkbenchConfig, timeline: Timeline, line: str, shell: ShellState | None = None) -> ActionResult:
    """A command that changes the cluster is a step; any command is scrollback.

    The board's commands have no shell, so they mean the same whatever the learner's aliases and namespace.
    """
    permissions, files = config.permissions, config.permissions.visible(timeline)
    line = line if shell else _naming_its_namespace(line, timeline.shell)
    before = replay(timeline)
    after = before.then(Command(line, files, shell))
    outcome = after.outcome
    changed = replace(timeline, shell=after.simulation.shell) if shell else timeline
    opened = ""
    try:
        if outcome.changed:
            if not permissions.allows_writing:
                raise ActionDenied(
                    permissions.closed or _("Here the terminal can only look: try `kubectl get` or `kubectl describe`.")
                )
            if after.simulation.cluster.now != before.simulation.cluster.now and not permissions.allows_clock:
                raise ActionDenied(_("The clock cannot be moved here."))
            needs_shell = outcome.needs_shell or shell != ShellState()
            step = Command(line, {name: files[name] for name in sorted(outcome.read)}, shell if needs_shell else None)
            if config.objections and (objections := config.objections(before.simulation, step)):
                return ActionResult(timeline.with_terminal_entry(TerminalEntry(line, "", False, tuple(objections))))
            changed = changed.with_step(step)
        for opened, text in outcome.written.items():
            changed = _write(config, changed, opened, text)
    except ActionDenied as refusal:
        return ActionResult(timeline.with_terminal_entry(TerminalEntry(line, "", False, (str(refusal),))))
    advice = [diagnostic.located for diagnostic in diagnostics_for(outcome.problems)]
    if len(outcome.output) > SCROLLBACK_CHARACTERS:
        advice.append(_("The output was cut short. Narrow it down with a name, `-l` or `grep`."))
    entry = TerminalEntry(line, outcome.output[:SCROLLBACK_CHARACTERS], outcome.ok, tuple(advice))
    return ActionResult(changed.with_terminal_entry(entry), outcome.opened or opened)


def _naming_its_namespace(line: str, shell: ShellState) -> str:
    """A command of the board is echoed in a form that would do the same if the learner typed it."""
    if not shell.has_left_default or _NEEDS_NO_NAMESPACE.match(line):
        return line
    return f"{line} -n default"


def _write(config: WorkbenchConfig, timeline: Timeline, name: str, text: str) -> Timeline:
    """As in a shell, writing a file applies nothing: the tab is manual. Where tabs are fixed, it is like typing."""
    if name in START_FILES:
        raise ActionDenied(_("%(tab)s can only be changed in its tab.") % {"tab": name})
    Limit.FILE_BYTES.enforce_size(text)
    stored = editing.store_text(timeline, config.permissions, name, text)
    if not config.permissions.new_files:
        return editing.apply_text(stored, name)
    return stored.with_file(File(name, text, live=False))


def _wait(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    _require(config, config.permissions.allows_clock and params.seconds)
    return ActionResult(timeline.with_step(Wait(params.seconds or 0)))


def _fix(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    _require(config, config.permissions.allows_fixes and config.permissions.allows_actions)
    fixes = fixes_for(
        replay(timeline).simulation, _pod(timeline, params), editing.fixable_texts(timeline, config.permissions)
    )
    if params.index is None or params.index >= len(fixes):
        raise ActionDenied(_("That fix no longer applies."))
    if tab := fixes[params.index].overwritten(editing.unapplied_tabs(timeline)):
        raise ActionDenied(unapplied_message(tab))
    for step in fixes[params.index].steps:
        timeline = _run(config, timeline, step.line).timeline if isinstance(step, Command) else timeline.with_step(step)
    return ActionResult(timeline)


def _what_if(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    """The steps of the selected question go on the timeline: all of them, or none."""
    question = what_ifs.question_in(params.selection)
    _require(config, config.permissions.allows_what_ifs and question)
    assert question
    try:
        answer = what_ifs.answer_to(replay(timeline).simulation, question)
    except BadQuestion as refusal:
        raise ActionDenied(str(refusal)) from None
    for step, ok, output in answer.steps:
        if config.objections and (objections := config.objections(replay(timeline).simulation, step)):
            raise ActionDenied(" ".join(objections))
        _require(config, config.permissions.new_files or not isinstance(step, Apply))
        timeline = timeline.with_step(step)
        if not isinstance(step, Wait):
            line = _naming_its_namespace(as_typed(step), timeline.shell)
            entry = TerminalEntry(line, output[:SCROLLBACK_CHARACTERS], ok)
            timeline = timeline.with_terminal_entry(entry)
    return ActionResult(timeline)


def _pick(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    _require(config, config.permissions.board)
    _require(config, config.permissions.outcome and params.node in replay(timeline).simulation.cluster.nodes)
    pod = _pod(timeline, params)
    return ActionResult(replace(timeline, picks={**timeline.picks, pod.key.address: params.node}))


def _reset(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    """Aliases and variables are the learner's own, and stay. The namespace goes with the cluster."""
    return ActionResult(replace(config.start, shell=replace(timeline.shell, namespace="")))


def _undo(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    return _showing_change(timeline, history.undo(timeline, config.start.steps), params.tab)


def _redo(config: WorkbenchConfig, timeline: Timeline, params: Params) -> ActionResult:
    return _showing_change(timeline, history.redo(timeline), params.tab)


def _showing_change(before: Timeline, after: Timeline, open_tab: str) -> ActionResult:
    """No text changes out of sight: its tab opens, unless the open tab has changed too."""
    earlier = before.texts
    changed = [tab for tab, text in after.texts.items() if earlier.get(tab) != text]
    return ActionResult(after, changed[0] if changed and open_tab not in changed else "")


_ACTIONS: dict[str, Callable[[WorkbenchConfig, Timeline, Params], ActionResult]] = {
    "view": lambda config, timeline, params: ActionResult(timeline),
    "add": _add,
    "close": _close,
    "mode": _switch_mode,
    "apply": _apply,
    "command": _command,
    "board_command": partial(_command, is_typed=False),
    "clear": lambda config, timeline, params: ActionResult(replace(timeline, scrollback=())),
    "wait": _wait,
    "fix": _fix,
    "what_if": _what_if,
    "pick": _pick,
    "undo": _undo,
    "redo": _redo,
    "reset": _reset,
}
