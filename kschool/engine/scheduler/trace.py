"""What the scheduler decided and why, as facts. Each plugin's module defines its own kinds of fact."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from kschool.engine.cluster import Key, Node, Pod


class Rejection:
    """One thing that a filter holds against a node."""

    plugin: ClassVar[str]


class ScoreDetail:
    """The numbers from which a plugin got its raw score for a node."""


class Score(NamedTuple):
    raw: int
    normalised: int
    """From 0 to 100."""
    weight: int
    detail: ScoreDetail

    @property
    def points(self) -> int:
        return self.normalised * self.weight


@dataclass
class Trace:
    """One scheduling cycle in full. A node in neither `feasible` nor `rejections` was never examined."""

    nodes: Mapping[str, Node]
    """Every node, as it was at the time."""
    feasible: list[str]
    points: dict[str, dict[str, int]]
    """Node, then plugin; without plugins that skipped this pod. Empty unless two or more nodes are feasible."""
    rejections: dict[str, list[Rejection]]
    """For each refused node, everything that fails, in the scheduler's order."""
    score: Callable[[str, str], Score] = field(repr=False)
    """The arithmetic behind `points[node][plugin]`."""

    @cached_property
    def totals(self) -> dict[str, int]:
        """Best first."""
        totals = ((node, sum(points.values())) for node, points in self.points.items())
        return dict(sorted(totals, key=lambda total: -total[1]))


class Victim(NamedTuple):
    pod: Pod
    budget: Key | None
    """The disruption budget that evicting it breaks."""


class Candidate(NamedTuple):
    """A node where evicting pods would make room."""

    node: str
    victims: tuple[Victim, ...]
    """The most important first."""
    spared: tuple[Pod, ...]
    """Pods of lower priority that can stay."""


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


@dataclass
class Decision:
    pod: Pod
    """As it was before the decision."""
    verdict: Verdict
    node: str | None
    message: str | None
    """Kubernetes' own text when no node fitted, before a preemption too."""
    time: int
    queue: tuple[int, int]
    """Its place in the queue, from 1, and the queue's length."""
    plugins: Mapping[str, tuple[str, ...]]
    """The plugins of its profile at each extension point, such as `preFilter`."""
    preemption: Preemption | None
    """None when it was not tried: a node fitted, the pod's policy is Never, or the plugin is off."""
    retrace: Callable[[], Trace] = field(repr=False)

    @property
    def trace(self) -> Trace:
        """Worked out when first asked for, from the cluster as it was at the time."""
        return self.retrace()
