"""What a terminal remembers from one command to the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class ShellState:
    aliases: Mapping[str, str] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)
    namespace: str = ""
    """This is the namespace of kubectl's current context."""

    @property
    def has_left_default(self) -> bool:
        return self.namespace not in ("", "default")

    @property
    def size(self) -> int:
        definitions = (*self.aliases.items(), *self.variables.items())
        return len(self.namespace) + sum(len(name) + len(value) for name, value in definitions)

    def dump(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}

    @classmethod
    def load(cls, fields: Mapping[str, Any]) -> Self:
        return cls(**fields)
