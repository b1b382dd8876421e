"""One way round one obstacle. It is only a guess until the engine has run it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, singledispatch
from typing import Any, NamedTuple

from kschool.engine.cluster import Node
from kschool.engine.problems import Path
from kschool.engine.scheduler import Rejection
from kschool.engine.steps import Apply, Command
from kschool.explain.context import PodContext
from kschool.explain.fixes.editable import EditableManifest
from kschool.explain.model import Pointers, Reason
from kschool.explain.sentence import Sentence, say
from kschool.yaml_edit import Change


class Cost(IntEnum):
    """How much of somebody's intention a remedy gives up. The harms of a fix add up."""

    TYPO = 1
    """It mends what was plainly a mistake."""
    SLIGHT = 3
    MODERATE = 5
    SERIOUS = 7
    COSTLY = 9
    DRASTIC = 14
    """Anything worse is offered only when there is nothing better."""


class Remedy(NamedTuple):
    kind: str
    """Fixes that are made of the same kinds are not both offered."""
    cost: int
    reason: Reason
    changes: tuple[Change, ...] = ()
    """To the spec of the draft's pod."""
    editable: EditableManifest | None = None
    step: Apply | Command | None = None


@dataclass(frozen=True)
class PendingPod:
    """The waiting pod, as the remedies see it."""

    context: PodContext
    live_files: Mapping[str, str]

    @cached_property
    def editable(self) -> EditableManifest | None:
        return EditableManifest.of(self.context.cluster, self.context.pod, self.live_files)

    @cached_property
    def replica_count(self) -> int:
        """Itself, and its replicas that wait with it."""
        return sum(other.workload == self.context.pod.workload for other in self.context.cluster.pods_on(None))

    @cached_property
    def node_labels(self) -> dict[str, set[str]]:
        """The values that each key has on some node."""
        values: dict[str, set[str]] = {}
        for node in self.context.cluster.nodes.values():
            for key, value in node.labels.items():
                values.setdefault(key, set()).add(value)
        return values

    def written(self, path: Path) -> Any:
        return self.editable.written(path) if self.editable else None

    def edit(self, kind: str, cost: int, text: Sentence, *changes: Change, caveat: str = "") -> Iterator[Remedy]:
        """A change to the pod, if it has a manifest to change."""
        if self.editable and changes:
            lines = self.context.lines(*(change.path for change in changes))
            yield Remedy(kind, cost, with_caveat(text, caveat, Pointers(lines)), changes, self.editable)


def with_caveat(text: Sentence, caveat: str, pointers: Pointers) -> Reason:
    return Reason(text, pointers, details=(Reason(say(caveat)),) if caveat else ())


def node_remedy(kind: str, cost: int, text: Sentence, node: Node, command: Command, caveat: str = "") -> Remedy:
    return Remedy(kind, cost, with_caveat(text, caveat, Pointers(nodes=(node.name,))), step=command)


@singledispatch
def remedies(rejection: Rejection, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    """None, for an obstacle that nobody should work round."""
    return iter(())
