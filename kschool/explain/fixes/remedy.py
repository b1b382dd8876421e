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
from kschool.explain.case import Case
from kschool.explain.fixes.drafts import Draft
from kschool.explain.model import Pointers, Reason
from kschool.explain.sentence import Sentence, say
from kschool.yaml_edit import Change


class Harm(IntEnum):
    """How much of somebody's intention a remedy gives up. The harms of a fix add up."""

    SLIP = 1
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
    harm: int
    reason: Reason
    changes: tuple[Change, ...] = ()
    """To the spec of the draft's pod."""
    draft: Draft | None = None
    step: Apply | Command | None = None


@dataclass(frozen=True)
class Patient:
    """The waiting pod, as the remedies see it."""

    case: Case
    live_files: Mapping[str, str]

    @cached_property
    def draft(self) -> Draft | None:
        return Draft.of(self.case.cluster, self.case.pod, self.live_files)

    @cached_property
    def waiting(self) -> int:
        """Itself, and its replicas that wait with it."""
        return sum(other.workload == self.case.pod.workload for other in self.case.cluster.pods_on(None))

    @cached_property
    def labels(self) -> dict[str, set[str]]:
        """The values that each key has on some node."""
        values: dict[str, set[str]] = {}
        for node in self.case.cluster.nodes.values():
            for key, value in node.labels.items():
                values.setdefault(key, set()).add(value)
        return values

    def written(self, path: Path) -> Any:
        return self.draft.written(path) if self.draft else None

    def edit(self, kind: str, harm: int, text: Sentence, *changes: Change, price: str = "") -> Iterator[Remedy]:
        """A change to the pod, if it has a manifest to change."""
        if self.draft and changes:
            lines = self.case.lines(*(change.path for change in changes))
            yield Remedy(kind, harm, priced(text, price, Pointers(lines)), changes, self.draft)


def priced(text: Sentence, price: str, pointers: Pointers) -> Reason:
    return Reason(text, pointers, details=(Reason(say(price)),) if price else ())


def on_node(kind: str, harm: int, text: Sentence, node: Node, command: Command, price: str = "") -> Remedy:
    return Remedy(kind, harm, priced(text, price, Pointers(nodes=(node.name,))), step=command)


@singledispatch
def remedies(rejection: Rejection, patient: Patient, node: Node) -> Iterator[Remedy]:
    """None, for an obstacle that nobody should work round."""
    return iter(())
