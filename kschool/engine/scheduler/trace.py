"""What the scheduler decided and why, as facts. Each plugin's module defines its own kinds of fact."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple

from msgspec import Struct

from kschool.engine.caching import cached_property
from kschool.engine.cluster import Key, Node, Pod
from kschool.engine.manifests import Json


class Rejection(Struct, frozen=True):
    """One thing that a filter holds against a node."""

    plugin: ClassVar[str]


class ScoreDetail(Struct, frozen=True):
    """The numbers from which a plugin got its raw score for a node."""


class Score(NamedTuple):
    raw: int
    normalised: int
    """This lies between 0 and 100."""
    weight: int
    detail: ScoreDetail

    @property
    def points(self) -> int:
        return self.normalised * self.weight


@dataclass
class Trace:
    """One scheduling cycle in full. A node in neither `feasible` nor `rejections` was never examined."""

    nodes: Mapping[str, Node]
    """Every node is here as it was at the time."""
    feasible: list[str]
    points: dict[str, dict[str, int]]
    """Points go by node, then by each plugin that scored this pod. There are none unless two nodes are feasible."""
    rejections: dict[str, list[Rejection]]
    """Each refused node has everything that fails, in the scheduler's order."""
    counted: dict[str, list[str]]
    """If no node fits, each reason in Kubernetes' message has the nodes that it counts."""
    score: Callable[[str, str], Score] = field(repr=False)
    """This gives the arithmetic behind `points[node][plugin]`."""

    @cached_property
    def totals(self) -> dict[str, int]:
        """The best node comes first."""
        totals = ((node, sum(points.values())) for node, points in self.points.items())
        return dict(sorted(totals, key=lambda total: -total[1]))


class Victim(NamedTuple):
    pod: Pod
    budget: Key | None
    """Evicting the pod breaks this disruption budget."""


class Candidate(NamedTuple):
    """A node where evicting pods would make room."""

    node: str
    victims: tuple[Victim, ...]
    """The most important pod comes first."""
    spared: tuple[Pod, ...]
    """These pods have a lower priority, but can stay."""


class Criterion(StrEnum):
    """How preemption chooses among candidates, in order."""

    ONLY_CANDIDATE = "only-candidate"
    FEWEST_VIOLATIONS = "fewest-violations"
    LOWEST_TOP_PRIORITY = "lowest-top-priority"
    LOWEST_PRIORITY_SUM = "lowest-priority-sum"
    FEWEST_VICTIMS = "fewest-victims"
    LATEST_START = "latest-start"
    CHANCE = "chance"


class PreemptionFailure(StrEnum):
    """Why preemption is of no use on a node."""

    UNRESOLVABLE = "unresolvable"
    NO_VICTIMS = "no-victims"
    STILL_REFUSED = "still-refused"


class Preemption(NamedTuple):
    candidates: tuple[Candidate, ...]
    failures: Mapping[str, PreemptionFailure]
    chosen: Candidate | None = None
    criterion: Criterion | None = None


class Verdict(StrEnum):
    SCORE = "score"
    FILTER = "filter"
    """One node was left."""
    TIE = "tie"
    PREEMPTION = "preemption"
    UNSCHEDULABLE = "unschedulable"
    GATED = "gated"
    ERROR = "error"
    """A plugin failed; the message says how."""


class Decision(Struct):
    pod: Pod
    """This is the pod as it was before the decision."""
    verdict: Verdict
    node: str | None
    message: str | None
    """Kubernetes says this when no node fits, before a preemption too."""
    time: int
    queue: tuple[int, int]
    """These are its place in the queue, from 1, and the queue's length."""
    plugins: Mapping[str, tuple[str, ...]]
    """Its profile runs these plugins at each extension point, such as `preFilter`."""
    preemption: Preemption | None
    """This is None when it was not tried: a node fitted, the pod's policy is Never, or the plugin is off."""
    failed_plugin: str | None
    """This plugin caused the verdict ERROR."""
    prepared: tuple[Json, ...]
    """PreBind wrote these objects, such as a volume that it reserved."""
    make_trace: Callable[[], Trace]

    @property
    def trace(self) -> Trace:
        """The trace is worked out when first asked for, from the cluster as it was at the time."""
        return self.make_trace()


def scheduled_message(pod: Pod, node: str) -> str:
    """Kubernetes says this in the event `Scheduled`."""
    return f"Successfully assigned {pod.key.namespace}/{pod.key.name} to {node}"
