"""Something to tell the user about their input, as facts. The words are made later, in their language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

Path = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """An error refuses the input. A warning or a note lets it through."""

    code: StrEnum
    facts: Mapping[str, str | int] = field(default_factory=dict)
    severity: Literal["error", "warning", "note"] = "error"
    path: Path = ()
    message: str = ""
    """What Kubernetes itself says, if it says anything."""
    file: str = ""
    line: int = 0
    """Counted from 1; 0 when the problem has no place in a text."""

    @property
    def field_path(self) -> str:
        """The path as Kubernetes writes it, such as `spec.tolerations[0].effect`."""
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path).removeprefix(".")


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
