"""Every choice that Kubernetes leaves to chance goes through one chooser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from msgspec import Struct

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.store import Cluster


class Choice(Struct, frozen=True):
    kind: Literal["node", "preemption", "replica"]
    """The choice is among tied nodes, nodes equally good to preempt on, or replicas equally fit to go."""
    subject: Key
    """The subject is the pod being placed, or the controller that is choosing."""
    options: Sequence[str]
    """There are always two or more names."""
    cluster: Cluster
    """The cluster is as it stands at the moment of choosing."""


class Chooser(Protocol):
    def choose(self, choice: Choice) -> int:
        """Return the index of the option taken."""


@dataclass(frozen=True, slots=True)
class Picks:
    """This chooser takes the option named for the subject's `namespace/name` if it is on offer, or else the first."""

    wanted: Mapping[str, str] = field(default_factory=dict)

    def choose(self, choice: Choice) -> int:
        wanted = self.wanted.get(choice.subject.address)
        return choice.options.index(wanted) if wanted and wanted in choice.options else 0
