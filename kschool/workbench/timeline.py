"""A timeline is a learner's work: a starting cluster, the tabs, and the steps. Nothing here runs the engine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from kschool.engine.limits import Limit
from kschool.engine.shell_state import ShellState
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE
from kschool.engine.steps import Apply, Command, Edit, Step

START_FILES = (CLUSTER_FILE, SCHEDULER_FILE)
SCROLLBACK_ENTRIES, SCROLLBACK_CHARACTERS = 100, 100_000


class Start(NamedTuple):
    cluster: str
    scheduler: str = ""
    imported: bool = False


class File(NamedTuple):
    name: str
    text: str
    """The editor holds this text, broken or not."""
    live: bool = True


class TerminalEntry(NamedTuple):
    """An entry is a command in the terminal, with its answer."""

    line: str
    output: str
    ok: bool
    advice: tuple[str, ...] = ()


class History(NamedTuple):
    """The entries are `history.py`'s patches. They fit one content alone, so any other change must clear them."""

    undo: tuple[str, ...] = ()
    redo: tuple[str, ...] = ()
    """In both, the last entry is the next to be used."""
    typing: str = ""
    """The latest entry is a run of typing in this tab, which more typing joins."""


@dataclass(frozen=True, slots=True)
class Timeline:
    start: Start
    files: tuple[File, ...] = ()
    steps: tuple[Step, ...] = ()
    drafts: Mapping[str, str] = field(default_factory=dict)
    """These are broken texts in the cluster and scheduler tabs, which the start has not taken."""
    picks: Mapping[str, str] = field(default_factory=dict)
    """This maps `namespace/pod` to the node that wins its tie."""
    scrollback: tuple[TerminalEntry, ...] = ()
    history: History = field(default_factory=History)
    shell: ShellState = field(default_factory=ShellState)
    """The next command runs in this. Like the scrollback, it outlasts an undo: each step has its own copy."""

    @classmethod
    def of(cls, start: Start, files: Iterable[File] = ()) -> Self:
        """Fresh work has its live files applied in order."""
        files = tuple(files)
        return cls(start, files, tuple(Edit(file.text, file.name) for file in files if file.live and file.text.strip()))

    @property
    def texts(self) -> dict[str, str]:
        """This maps each tab to its text."""
        start = {CLUSTER_FILE: self.start.cluster, SCHEDULER_FILE: self.start.scheduler}
        return {file.name: file.text for file in self.files} | start | dict(self.drafts)

    def file(self, name: str) -> File | None:
        return next((file for file in self.files if file.name == name), None)

    def applied(self, name: str) -> str | None:
        """The result is the text of the tab's latest edit step."""
        return next((step.text for step in reversed(self.steps) if isinstance(step, Edit) and step.file == name), None)

    def last_read(self, name: str) -> str | None:
        """The result is the tab's text as the cluster last took it, through an edit or a command."""
        for step in reversed(self.steps):
            if isinstance(step, Edit | Apply) and step.file == name:
                return step.text
            if isinstance(step, Command) and name in step.files:
                return step.files[name]
        return None

    def open_edit(self, name: str) -> int | None:
        """The next edit of this tab replaces the step at this index, which has only edits after it."""
        for index, step in reversed(list(enumerate(self.steps))):
            if not isinstance(step, Edit):
                break
            if step.file == name:
                return index
        return None

    def with_file(self, file: File) -> Self:
        if self.file(file.name) is None:
            return replace(self, files=(*self.files, file))
        return replace(self, files=tuple(file if old.name == file.name else old for old in self.files))

    def with_text(self, name: str, text: str) -> Self:
        """The tab's text is kept, but not applied."""
        if name in START_FILES:
            return self if text == self.texts[name] else replace(self, drafts={**self.drafts, name: text})
        return self.with_file((self.file(name) or File(name, ""))._replace(text=text))

    def with_start_text(self, name: str, text: str) -> Self:
        start = self.start._replace(cluster=text) if name == CLUSTER_FILE else self.start._replace(scheduler=text)
        return replace(self, start=start, drafts={tab: draft for tab, draft in self.drafts.items() if tab != name})

    def with_step(self, step: Step) -> Self:
        Limit.STEPS.enforce(len(self.steps) + 1)
        timeline = replace(self, steps=(*self.steps, step))
        return timeline.with_text(step.file, step.text) if isinstance(step, Edit) else timeline

    def with_edit(self, edit: Edit) -> Self:
        """Consecutive edits collapse, so that typing leaves one step for each tab."""
        index = self.open_edit(edit.file)
        if index is None:
            return self.with_step(edit)
        steps = (*self.steps[:index], edit, *self.steps[index + 1 :])
        return replace(self, steps=steps).with_text(edit.file, edit.text)

    def without_file(self, name: str) -> Self:
        """What a live tab made goes with it, as a step that can be undone."""
        file = self.file(name)
        timeline = self.with_step(Edit("", name)) if file and file.live and self.applied(name) else self
        return replace(timeline, files=tuple(file for file in self.files if file.name != name))

    def with_terminal_entry(self, entry: TerminalEntry) -> Self:
        kept, size = [entry], len(entry.output) + len(entry.line)
        for older in self.scrollback[:-SCROLLBACK_ENTRIES:-1]:
            size += len(older.output) + len(older.line)
            if size > SCROLLBACK_CHARACTERS:
                break
            kept.append(older)
        return replace(self, scrollback=tuple(reversed(kept)))
