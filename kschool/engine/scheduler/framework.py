"""What a plugin is given, and what it answers at each extension point."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from kschool.engine.cluster import Template
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Selector
from kschool.engine.scheduler.node_table import Ints, Mask
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Rejection, ScoreDetail

MAX_SCORE = 100


@dataclass(slots=True)
class Check:
    """One test that a filter makes of every node."""

    failed: Mask
    message: str
    """Kubernetes' words for a node that fails it."""
    describe: Callable[[int], Iterable[Rejection]]
    unresolvable: Mask | bool = False
    """Whether evicting pods from a node that fails could not help."""


@dataclass(slots=True)
class Scores:
    """One entry for each feasible node; `detail` takes a position in that list."""

    raw: Ints
    normalised: Ints
    detail: Callable[[int], ScoreDetail]


class PluginError(Exception):
    """The pod stays Pending, with this message."""


class Unschedulable(Exception):
    """PreFilter rules out every node, with this message."""


class PodInfo(NamedTuple):
    """The pod to place."""

    template: Template
    default_selector: Selector = Selector()
    """What its Services and its controller select."""


class Plugin:
    """Made once for a run of replicas: between scores, the snapshot gains those replicas and nothing else."""

    points: ClassVar[frozenset[str]]
    """Its extension points, as the configuration names them."""
    lists_every_failure: ClassVar[bool] = False
    unprepared: ClassVar[dict[str, str]] = {}
    """How its filter or score fails if the configuration turns off its preFilter or preScore alone."""
    skips_filter = False
    """Set by `prepare` if the filter has nothing to check for this pod."""
    flat_score: int | None = None
    """The normalised score of every node, if `prepare` finds them all alike. It cannot change the winner."""

    def __init__(self, pod_info: PodInfo, snapshot: Snapshot, args: Json) -> None:
        self.pod_info, self.pod, self.snapshot, self.table, self.args = (
            pod_info,
            pod_info.template,
            snapshot,
            snapshot.table,
            args,
        )
        self.prepare()

    def prepare(self) -> None:
        pass

    def pre_filter(self) -> Check | None:
        """Rule out nodes before the search starts."""
        return None

    def filter(self) -> Iterable[Check]:
        return ()

    def score(self, nodes: Ints) -> Scores | None:
        """None skips the plugin for this pod."""
        return None


def extremes(scores: Ints) -> tuple[int, int]:
    """The lowest and the highest. On short arrays this is several times quicker than `min` and `max`."""
    return scores.item(scores.argmin()), scores.item(scores.argmax())


def share_of_best(raw: Ints) -> Ints:
    """The best node gets 100 and the others their share of it; 0 for all if none has anything."""
    best = raw.item(raw.argmax())
    return raw * MAX_SCORE // best if best else raw
