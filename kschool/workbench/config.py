"""An app embeds the workbench by giving it a WorkbenchConfig."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from kschool.engine.shell_state import ShellState
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE, Simulation
from kschool.engine.steps import Edit, Step
from kschool.workbench.timeline import Timeline

Access = Literal["edit", "read", "hidden"]


@dataclass(frozen=True, slots=True)
class Permissions:
    """Permissions say what the learner may do and see. The server enforces them."""

    cluster: Access = "edit"
    scheduler: Access = "edit"
    new_files: bool = True
    """This allows adding and closing tabs, and switching them between live and manual."""
    locked: frozenset[str] = frozenset()
    """These files can only be read."""
    terminal: Literal["write", "read", "hidden"] = "write"
    """`read` allows the commands that change nothing."""
    actions: bool = True
    """This allows the board's buttons. They type commands, so they also need a terminal that may write."""
    clock: bool = True
    fixes: bool = True
    outcome: bool = True
    """False keeps the learner's steps off the board, hides the terminal, and shows only problems of syntax."""
    board: bool = True
    """False leaves the terminal as the only view of the cluster, and applies no tab but by a command."""
    read_only: bool = False
    """This shows the config's own timeline, whatever the learner has stored."""
    closed: str = ""
    """This says why nothing more can be saved, such as a deadline."""

    @property
    def frozen(self) -> bool:
        return self.read_only or bool(self.closed)

    @property
    def shows_terminal(self) -> bool:
        return self.outcome and self.terminal != "hidden"

    @property
    def allows_writing(self) -> bool:
        return self.terminal == "write" and self.outcome and not self.frozen

    @property
    def allows_actions(self) -> bool:
        return self.actions and self.board and self.allows_writing

    @property
    def allows_clock(self) -> bool:
        return self.clock and self.outcome and not self.frozen

    @property
    def allows_what_ifs(self) -> bool:
        """Their steps are commands, and some of those move the clock."""
        return self.allows_actions and self.allows_clock

    @property
    def allows_new_files(self) -> bool:
        return self.new_files and not self.frozen

    @property
    def allows_fixes(self) -> bool:
        return self.fixes and self.board and self.outcome and not self.frozen

    def access(self, tab: str) -> Access:
        own: Access = "read" if tab in self.locked else "edit"
        access = {CLUSTER_FILE: self.cluster, SCHEDULER_FILE: self.scheduler}.get(tab, own)
        return "read" if access == "edit" and self.frozen else access

    def visible(self, timeline: Timeline) -> dict[str, str]:
        """The result holds the text of each tab that is shown."""
        return {tab: text for tab, text in timeline.texts.items() if self.access(tab) != "hidden"}


@dataclass(frozen=True, slots=True)
class WorkbenchConfig:
    key: str
    """Each learner's work is stored under it."""
    start: Timeline
    """A newcomer sees this timeline, and Reset goes back to it."""
    permissions: Permissions = Permissions()
    fragments: Callable[[Timeline], Mapping[str, str]] | None = None
    """This gives the app's own part of each update: inner HTML by element id, `board` and `why` included.

    It may run in another process, with no database.
    """
    look: str = "school"
    selection: str = ""
    """The board explains this when the page opens."""
    relations: Mapping[str, int | None] = field(default_factory=dict)
    """A new `Work` gets these foreign keys, such as `task_id`."""
    objections: Callable[[Simulation, Step], Sequence[str]] | None = None
    """This gives the app's reasons to refuse a command that would change this state. It runs where `fragments` does."""
    habits: ShellState | None = None
    """Its aliases and variables come from the learner's other work, and replace those that were stored here."""

    @property
    def revealed(self) -> int | None:
        """The learner may see the result of this many steps: all (None), or the given ones before the first edit."""
        if self.permissions.outcome:
            return None
        return sum(1 for _ in takewhile(lambda step: not isinstance(step, Edit), self.start.steps))
