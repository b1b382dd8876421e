"""A step is one thing done to a cluster, with all the text that it needs. This module also gives its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

STDIN = "STDIN"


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


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: int


Step = Apply | Edit | Command | Wait


def dump_step(step: Step) -> dict[str, Any]:
    """The form is the API's, with `edit`, `file` and `files` added. It is stored, so a change needs a migration."""
    match step:
        case Apply(text, file):
            return {"apply": text} if file == STDIN else {"apply": text, "file": file}
        case Edit(text, file):
            return {"edit": text, "file": file}
        case Command(line, files):
            return {"kubectl": line, "files": dict(files)} if files else {"kubectl": line}
        case Wait(seconds):
            return {"wait": seconds}


def load_step(fields: Any) -> Step:
    match fields:
        case {"apply": str(text)}:
            return Apply(text, fields.get("file", STDIN))
        case {"edit": str(text), "file": str(file)}:
            return Edit(text, file)
        case {"kubectl": str(line)}:
            return Command(line, fields.get("files", {}))
        case {"wait": int(seconds)}:
            return Wait(seconds)
    raise ValueError("a step has one of apply, edit, kubectl and wait")
