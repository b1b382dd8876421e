"""What the student is looking at, and how the page wants it shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, quote

from django.utils.translation import pgettext

LONGEST_SELECTION = 1000


class Look(StrEnum):
    SCHOOL = "school"
    DORMITORY = "dormitory"
    PLAIN = "plain"

    @property
    def label(self) -> str:
        return {
            Look.SCHOOL: pgettext("look", "School"),
            Look.DORMITORY: pgettext("look", "Dormitory"),
            Look.PLAIN: pgettext("look", "Cluster"),
        }[self]


class Detail(StrEnum):
    """A detail is one of the panel's views."""

    SUMMARY = ""
    FIXES = "fixes"
    CYCLE = "cycle"
    REPLICAS = "replicas"
    ARITHMETIC = "arithmetic"
    EVENT = "event"


@dataclass(frozen=True, slots=True)
class Display:
    look: Look = Look.SCHOOL
    fixes: bool = True
    outcome: bool = True
    """False draws the cluster and explains no pod."""
    actions: bool = True
    """Whether the student may change the cluster from the board."""
    ties: bool = True
    """Whether the student may pick another outcome of a tie."""
    domains: str = ""
    """The nodes are grouped by this label, and not by the pod's own `topologyKey`."""
    pod_facts: bool = False
    """Each pod shows its labels and the like, as it always does while the outcome is hidden."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The text of each tab that a fix may edit, as it was applied."""
    unapplied: frozenset[str] = frozenset()
    """These tabs have changed since, so a fix that edits one has to wait."""


class Selection(NamedTuple):
    """A selection travels as a query string. A part that names nothing in the cluster is ignored."""

    pod: str = ""
    """The pod's `namespace/name`. If it is empty, the board follows whatever the step did."""
    node: str = ""
    detail: str = ""
    stage: str = ""
    """The extension point shown while stepping through the cycle."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(**{name: value for name, value in parse_qsl(text[:LONGEST_SELECTION]) if name in cls._fields})

    def __str__(self) -> str:
        return "&".join(f"{name}={quote(value)}" for name, value in zip(self._fields, self, strict=True) if value)
