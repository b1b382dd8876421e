"""Label selectors, and the requirements that they and node affinity are made of."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

_INTEGER = re.compile(r"[+-]?[0-9]{1,19}")

Tag = tuple[str, ...]
"""Indexes file a selector under tags. A tag is a label and its value, or () for anything."""


def tags_of(labels: Mapping[str, str]) -> list[Tag]:
    return [(), *labels.items()]


def integer(text: str | None) -> int | None:
    """Return the 64-bit integer that Go reads in the text, as for `Gt` and `Lt`, if there is one."""
    if not (text and _INTEGER.fullmatch(text)):
        return None
    number = int(text)
    return number if -(2**63) <= number < 2**63 else None


class Requirement(NamedTuple):
    key: str
    operator: str
    values: tuple[str, ...] = ()

    @classmethod
    def of(cls, expression: Mapping[str, Any]) -> Self:
        return cls(expression.get("key", ""), expression.get("operator", ""), tuple(expression.get("values", ())))

    def written(self) -> dict[str, Any]:
        """Return the requirement as an item of `matchExpressions`."""
        return {"key": self.key, "operator": self.operator} | ({"values": list(self.values)} if self.values else {})

    @property
    def is_numeric(self) -> bool:
        return self.operator in ("Gt", "Lt")

    def accepts(self, value: str | None) -> bool:
        """Say whether the requirement holds for this value of its label; None is a missing label."""
        match self.operator:
            case "In":
                return value in self.values
            case "NotIn":
                return value not in self.values
            case "Exists":
                return value is not None
            case "DoesNotExist":
                return value is None
        have, bound = integer(value), integer(self.values[0]) if self.values else None
        if have is None or bound is None:
            return False
        return have > bound if self.operator == "Gt" else have < bound

    def matches(self, labels: Mapping[str, str]) -> bool:
        return self.accepts(labels.get(self.key))

    def __str__(self) -> str:
        """Return the form that `kubectl -l` reads."""
        values = ",".join(self.values)
        if self.operator in ("In", "NotIn"):
            equals = "=" if self.operator == "In" else "!="
            return (
                f"{self.key}{equals}{values}"
                if len(self.values) == 1
                else f"{self.key} {self.operator.lower()} ({values})"
            )
        if self.is_numeric:
            return f"{self.key}{'>' if self.operator == 'Gt' else '<'}{values}"
        return self.key if self.operator == "Exists" else f"!{self.key}"


class Selector(NamedTuple):
    """All of its requirements must hold. An empty selector selects everything; a missing one, nothing."""

    requirements: tuple[Requirement, ...] = ()
    missing: bool = False

    @classmethod
    def of(cls, label_selector: Mapping[str, Any] | None) -> Self:
        if label_selector is None:
            return cls(missing=True)
        by_labels = cls.of_labels(label_selector.get("matchLabels", {}))
        if "matchExpressions" not in label_selector:
            return by_labels
        return cls((*by_labels.requirements, *map(Requirement.of, label_selector["matchExpressions"])))

    @classmethod
    def of_labels(cls, labels: Mapping[str, str]) -> Self:
        return cls(tuple([Requirement(key, "In", (value,)) for key, value in labels.items()]))

    def matches(self, labels: Mapping[str, str]) -> bool:
        for requirement in self.requirements:
            if not requirement.accepts(labels.get(requirement.key)):
                return False
        return not self.missing

    @property
    def tags(self) -> list[Tag]:
        """Whatever it selects has one of these among its `tags_of`. The last requirement tends to be the rarest."""
        for key, operator, values in reversed(self.requirements):
            if operator == "In":
                return [(key, value) for value in values]
        return [] if self.missing else [()]

    def narrowed(self, *more: Requirement) -> Self:
        return type(self)(tuple(dict.fromkeys(self.requirements + more)), self.missing)

    def __str__(self) -> str:
        return ",".join(map(str, self.requirements))
