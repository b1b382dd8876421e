"""Every choice that Kubernetes leaves to chance goes through one chooser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.store import Cluster


class Choice(NamedTuple):
    kind: Literal["node", "preemption", "replica"]
    """Among tied nodes; among nodes equally good to preempt on; among replicas equally fit to go."""
    subject: Key
    """The pod being placed, or the controller that is choosing."""
    options: Sequence[str]
    """Two or more names."""
    cluster: Cluster
    """As it stands at the moment of choosing."""


class Chooser(Protocol):
    def choose(self, choice: Choice) -> int:
        """The index of the option taken."""


@dataclass(frozen=True, slots=True)
class Picks:
    """Takes the option named for `namespace/name` of the subject if it is on offer, and otherwise the first."""

    wanted: Mapping[str, str] = field(default_factory=dict)

    def choose(self, choice: Choice) -> int:
        wanted = self.wanted.get(f"{choice.subject.namespace}/{choice.subject.name}")
        return choice.options.index(wanted) if wanted and wanted in choice.options else 0
