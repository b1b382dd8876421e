"""A step is one thing done to a cluster, with all the text that it needs. This module also gives its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from kschool.engine.shell_state import ShellState

STDIN = "STDIN"
SAME_SHELL: Final = "same"


@dataclass(frozen=True, slots=True)
class Apply:
    """`kubectl apply -f`: each document settles before the next, and a refused one does not stop the rest."""

    text: str
    file: str = STDIN
    namespace: str = ""
    """Objects that name no namespace go here. Only the command line sets it, so it is never stored."""


@dataclass(frozen=True, slots=True)
class Edit:
    """An edit in a live tab: delete what this file made, and apply it afresh."""

    text: str
    file: str


@dataclass(frozen=True, slots=True)
class Command:
    """One terminal command, with the files that it can read."""

    line: str
    files: Mapping[str, str] = field(default_factory=dict)
    shell: ShellState | Literal["same"] | None = None
    """The command runs with these aliases, variables and namespace, so that no other step can change its meaning.

    In a script, which is never stored, `SAME_SHELL` takes those that the command before has left.
    Without a shell the line is literal, as are those of lesson files and of the board.
    """


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: int


Step = Apply | Edit | Command | Wait


def dump_step(step: Step) -> dict[str, Any]:
    """The form is the API's, with `edit`, `file`, `files` and `shell` added. Stored ones must keep their meaning."""
    match step:
        case Apply(text, file):
            return {"apply": text} if file == STDIN else {"apply": text, "file": file}
        case Edit(text, file):
            return {"edit": text, "file": file}
        case Command(line, files, shell):
            fields: dict[str, Any] = {"kubectl": line, "files": dict(files)} if files else {"kubectl": line}
            return fields | {"shell": shell.dump()} if isinstance(shell, ShellState) else fields
        case Wait(seconds):
            return {"wait": seconds}


def load_step(fields: Any) -> Step:
    match fields:
        case {"apply": str(text)}:
            return Apply(text, fields.get("file", STDIN))
        case {"edit": str(text), "file": str(file)}:
            return Edit(text, file)
        case {"kubectl": str(line)}:
            shell = ShellState.load(fields["shell"]) if "shell" in fields else None
            return Command(line, fields.get("files", {}), shell)
        case {"wait": int(seconds)}:
            return Wait(seconds)
    raise ValueError("a step has one of apply, edit, kubectl and wait")


def as_typed(step: Step) -> str:
    """Return the step as one would type it in a shell. The quoted closing word leaves a `$` in a manifest alone."""
    match step:
        case Command(line):
            return line
        case Wait(seconds):
            return f"sleep {seconds}"
        case Apply(text) | Edit(text):
            return "\n".join(("kubectl apply -f - <<'EOF'", text.removesuffix("\n"), "EOF"))
