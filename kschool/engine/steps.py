"""The things that can be done to a cluster. A step holds all the text that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Apply:
    """`kubectl apply -f`: each document settles before the next, and a refused one does not stop the rest."""

    text: str
    file: str = "STDIN"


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
