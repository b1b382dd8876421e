"""Each thing that the page can ask for, as a change to the timeline."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine import kubectl
from kschool.engine.cluster import Key, Pod
from kschool.engine.limits import Limit
from kschool.engine.steps import Command, Wait
from kschool.explain.fixes import fixes_for
from kschool.workbench import editing
from kschool.workbench.asks import Ask, Declined
from kschool.workbench.bench import Bench
from kschool.workbench.remarks import remarks_on
from kschool.workbench.replay import replay
from kschool.workbench.timeline import SCROLLBACK_CHARACTERS, START_FILES, Exchange, File, Timeline


class Done(NamedTuple):
    timeline: Timeline
    opened: str = ""
    """The tab to show."""


def perform(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    """Raises Declined if the policy forbids it."""
    if ask.action not in _ACTIONS:
        raise Declined(_("The page is out of date. Reload it; your text is kept."))
    if ask.action not in ("view", "command", "clear"):
        _require(bench, not bench.policy.frozen)
    return _ACTIONS[ask.action](bench, timeline, ask)


def _require(bench: Bench, allowed: object) -> None:
    if not allowed:
        raise Declined(bench.policy.closed or _("That cannot be done here."))


def _file(bench: Bench, timeline: Timeline, ask: Ask) -> File:
    if (file := timeline.file(ask.name)) is None:
        raise Declined(_("There is no file called %(name)s.") % {"name": ask.name})
    _require(bench, bench.policy.new_files and file.name not in bench.policy.locked)
    return file


def _pod(timeline: Timeline, ask: Ask) -> Pod:
    namespace, _slash, name = ask.pod.partition("/")
    if (pod := replay(timeline).simulation.cluster.pods.get(Key("Pod", namespace, name))) is None:
        raise Declined(_("That pod is no longer there."))
    return pod


def _add(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    name = ask.name if "." in ask.name else f"{ask.name}.yaml"
    return Done(timeline if name in timeline.texts else editing.keep(timeline, bench.policy, name, ""), name)


def _close(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    return Done(timeline.without_file(_file(bench, timeline, ask).name))


def _switch_mode(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    file = _file(bench, timeline, ask)
    return Done(editing.take(timeline.with_file(file._replace(live=not file.live)), file.name))


def _apply(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    _require(bench, ask.name in bench.policy.visible(timeline))
    if (file := timeline.file(ask.name)) and not file.live:
        return _command(bench, timeline, Ask(line=f"kubectl apply -f {shlex.quote(file.name)}"))
    return Done(editing.take(timeline, ask.name))


def _command(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    _require(bench, bench.policy.shows_terminal)
    lines = kubectl.split(ask.line)
    Limit.STEPS.enforce(len(lines))
    done = Done(timeline)
    for line in lines:
        timeline, opened = _run(bench, done.timeline, line)
        done = Done(timeline, opened or done.opened)
    return done


def _run(bench: Bench, timeline: Timeline, line: str) -> Done:
    """A command that changes the cluster is a step; any command is scrollback."""
    policy, files = bench.policy, bench.policy.visible(timeline)
    before = replay(timeline)
    after = before.then(Command(line, files))
    outcome = after.outcome
    changed, opened = timeline, ""
    try:
        if outcome.changed:
            if not policy.allows_writing:
                raise Declined(
                    policy.closed or _("Here the terminal can only look: try `kubectl get` or `kubectl describe`.")
                )
            if after.simulation.cluster.now != before.simulation.cluster.now and not policy.allows_clock:
                raise Declined(_("The clock cannot be moved here."))
            changed = changed.with_step(Command(line, {name: files[name] for name in sorted(outcome.read)}))
        for opened, text in outcome.written.items():
            changed = _write(bench, changed, opened, text)
    except Declined as refusal:
        return Done(timeline.with_exchange(Exchange(line, "", False, (str(refusal),))))
    advice = [remark.located for remark in remarks_on(outcome.problems)]
    if len(outcome.output) > SCROLLBACK_CHARACTERS:
        advice.append(_("The output was cut short. Narrow it down with a name, `-l` or `grep`."))
    exchange = Exchange(line, outcome.output[:SCROLLBACK_CHARACTERS], outcome.ok, tuple(advice))
    return Done(changed.with_exchange(exchange), opened)


def _write(bench: Bench, timeline: Timeline, name: str, text: str) -> Timeline:
    """As in a shell, writing a file applies nothing: the tab is manual."""
    if name in START_FILES:
        raise Declined(_("%(tab)s can only be changed in its tab.") % {"tab": name})
    _require(bench, bench.policy.new_files)
    Limit.FILE_BYTES.enforce(len(text.encode()))
    return editing.keep(timeline, bench.policy, name, text).with_file(File(name, text, live=False))


def _wait(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    _require(bench, bench.policy.allows_clock and ask.seconds)
    return Done(timeline.with_step(Wait(ask.seconds or 0)))


def _fix(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    _require(bench, bench.policy.allows_fixes and bench.policy.allows_actions)
    fixes = fixes_for(replay(timeline).simulation, _pod(timeline, ask), editing.live_texts(timeline, bench.policy))
    if ask.index is None or ask.index >= len(fixes):
        raise Declined(_("That fix no longer applies."))
    for step in fixes[ask.index].steps:
        timeline = _run(bench, timeline, step.line).timeline if isinstance(step, Command) else timeline.with_step(step)
    return Done(timeline)


def _pick(bench: Bench, timeline: Timeline, ask: Ask) -> Done:
    _require(bench, bench.policy.outcome and ask.node in replay(timeline).simulation.cluster.nodes)
    pod = _pod(timeline, ask)
    return Done(replace(timeline, picks={**timeline.picks, f"{pod.namespace}/{pod.name}": ask.node}))


_ACTIONS: dict[str, Callable[[Bench, Timeline, Ask], Done]] = {
    "view": lambda bench, timeline, ask: Done(timeline),
    "add": _add,
    "close": _close,
    "mode": _switch_mode,
    "apply": _apply,
    "command": _command,
    "clear": lambda bench, timeline, ask: Done(replace(timeline, scrollback=())),
    "wait": _wait,
    "fix": _fix,
    "pick": _pick,
    "undo": lambda bench, timeline, ask: Done(timeline.undo(bench.start.steps)),
    "redo": lambda bench, timeline, ask: Done(timeline.redo()),
    "reset": lambda bench, timeline, ask: Done(bench.start),
}
