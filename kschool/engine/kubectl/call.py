"""One run of one program: what it was given, and where its output goes."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from kschool.engine.apiserver import StatusError
from kschool.engine.cluster import Cluster
from kschool.engine.kubectl.codes import Code, error, nearest, some
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, Flags
from kschool.engine.limits import Limit, spend
from kschool.engine.problems import Problem
from kschool.engine.shell_state import ShellState

_FILE_NAME = re.compile(r"\w[\w.-]{0,99}")
MOST_PROBLEMS = 100
LARGEST_SHELL = 4096
"""Aliases and variables may have this many characters together, as each step keeps a copy."""


class Session(Protocol):
    cluster: Cluster

    def settle(self, *, midway: bool = False) -> None: ...

    def wait(self, seconds: int) -> None: ...


@dataclass(frozen=True, slots=True)
class Reply:
    ok: bool
    output: str
    problems: tuple[Problem, ...]
    written: dict[str, str]
    opened: str | None
    """`kubectl edit` or `vi` opened this file."""
    read: frozenset[str]
    shell: ShellState
    needs_shell: bool


@dataclass(slots=True)
class Console:
    """The programs of one input share a console."""

    session: Session
    files: Mapping[str, str]
    shell: ShellState
    is_literal: bool
    """A `$` is then a character like any other, and there is no `alias`, `export`, `vi` or `kubectl config`."""
    needs_shell: bool = False
    """The input would have run otherwise, had it been literal."""
    screen: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)
    opened: str | None = None

    @property
    def file_names(self) -> list[str]:
        return sorted({*self.files, *self.written})

    def text_of(self, path: str, complaint: str) -> str:
        name = path.removeprefix("./")
        if name in self.written:
            return self.written[name]
        if name not in self.files:
            names = self.file_names
            problem = error(Code.REAL_FILES if names else Code.NO_FILES, file=path, names=some(names))
            raise Failure(complaint, problem, *nearest(name, names))
        self.read.add(name)
        spend(len(self.files[name]) // 10)
        return self.files[name].removeprefix("\ufeff")

    def name_for(self, path: str, complaint: str) -> str:
        """Return the name of the file that a path would write."""
        name = path.removeprefix("./")
        if not _FILE_NAME.fullmatch(name):
            raise Failure(complaint, error(Code.FILE_NAME, file=path))
        return name

    def save(self, name: str, text: str) -> None:
        Limit.FILE_BYTES.enforce_size(text)
        self.written[name] = text

    def remember(self, shell: ShellState) -> None:
        spend(len(shell.aliases) + len(shell.variables))
        if shell.size > LARGEST_SHELL:
            raise Failure("", error(Code.SHELL_FULL, most=LARGEST_SHELL))
        self.shell = shell

    def reply(self, ok: bool) -> Reply:
        output, problems, read = "".join(self.screen), tuple(self.problems), frozenset(self.read)
        return Reply(ok, output, problems, self.written, self.opened, read, self.shell, self.needs_shell)


@dataclass(slots=True)
class Call:
    console: Console
    stdin: str
    stdout: list[str]
    stderr: list[str]
    command: str = ""
    """The command is spelt in full, such as `kubectl create deployment`."""
    args: list[str] = field(default_factory=list)
    flags: Flags = field(default_factory=Flags)
    errors: list[Failure] = field(default_factory=list)
    """These failures did not stop the command. They are printed last."""

    @property
    def cluster(self) -> Cluster:
        return self.console.session.cluster

    @property
    def namespace(self) -> str:
        return self.flags.text("namespace") or self.console.shell.namespace or "default"

    def input(self, paths: list[str]) -> str:
        """Return the text of these files, or else what was piped in."""
        return "".join(
            self.stdin
            if path == "-"
            else self.console.text_of(path, f"{self.command}: {path}: No such file or directory")
            for path in paths or ["-"]
        )

    def write(self, text: str) -> None:
        spend(1 + len(text) // 2)
        if text:
            self.stdout.append(text)

    def say(self, line: str) -> None:
        self.write(f"{line}\n")

    def warn(self, line: str) -> None:
        spend(1 + len(line) // 2)
        unfinished = self.stderr and not self.stderr[-1].endswith("\n")
        self.stderr.append(f"\n{line}\n" if unfinished else f"{line}\n")

    def advise(self, *problems: Problem) -> None:
        """Add each problem once, and no more of them than anyone would read."""
        known = self.console.problems
        room = max(MOST_PROBLEMS - len(known), 0)
        for problem in sorted(problems, key=lambda each: each.severity != "error")[:room]:
            spend(len(known))
            if problem not in known:
                known.append(problem)

    def complain(self, message: str, *problems: Problem) -> None:
        self.defer(Failure(message, *problems))

    def defer(self, failure: Failure) -> None:
        """The command goes on, and fails at its end."""
        self.errors.append(failure)
        self.advise(*failure.problems)

    @contextmanager
    def continuing(self) -> Iterator[None]:
        """A failure in the block is complained of, and the command goes on."""
        try:
            yield
        except Failure as failure:
            self.defer(failure)
        except StatusError as refusal:
            self.defer(Failure.of(refusal))

    def misuse(self, message: str, *problems: Problem) -> Failure:
        return Failure(f"error: {message}\nSee '{self.command} -h' for help and examples", *problems)


@dataclass(frozen=True, slots=True)
class Verb:
    """A verb runs, has subcommands, or both."""

    name: str
    run: Callable[[Call], None] | None = None
    flags: tuple[Flag, ...] = ()
    subcommands: tuple["Verb", ...] = ()
    aliases: tuple[str, ...] = ()
    kinds: tuple[str, ...] | None = None
    """Completion offers these kinds, or all of them for None."""
    names_only: bool = False
    """Its arguments are names of its one kind, with no type before them."""

    def subcommand(self, name: str) -> "Verb | None":
        return next((verb for verb in self.subcommands if name in (verb.name, *verb.aliases)), None)
