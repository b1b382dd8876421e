"""The scheduling framework: what a plugin declares, what it is given, and what it answers at each extension point."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from kschool.engine.cluster import Chooser, Cluster, Pod, Template
from kschool.engine.manifests import Json
from kschool.engine.manifests.schema import TYPES, Field
from kschool.engine.manifests.selectors import Selector
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.node_table import Ints, Mask
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Preemption, Rejection, ScoreDetail

EXTENSION_POINTS = (
    *("preEnqueue", "queueSort", "preFilter", "filter", "postFilter", "preScore", "score"),
    *("reserve", "permit", "preBind", "bind", "postBind"),
)
MAX_SCORE = 100


class Argument(NamedTuple):
    """One field of a plugin's `args` in the scheduler's configuration."""

    type: str
    """The type is written as in `Field.type`, such as `int32` or `[]ResourceSpec`."""
    default: Any = None
    enum: tuple[str, ...] = ()


class PodInfo(NamedTuple):
    """The pod to place."""

    template: Template
    default_selector: Selector = Selector()
    """This selects the pods that its Services and its controller select."""
    pod: Pod | None = None
    """A plugin that reads this must set `per_pod`. It is None when a filter is run outside the scheduler."""


class Check(Struct):
    """One test that a filter makes of every node."""

    failed: Mask
    message: str
    """These are Kubernetes' words for a node that fails it."""
    describe: Callable[[int], Iterable[Rejection]]
    unresolvable: Mask | bool = False
    """This is true where evicting pods could not help: upstream's UnschedulableAndUnresolvable."""


class Scores(Struct):
    """Each array has an entry for each feasible node, and `detail` takes a position in that list."""

    raw: Ints
    normalised: Ints
    detail: Callable[[int], ScoreDetail]


class Diagnosis(NamedTuple):
    """Kubernetes' account of why no node fits."""

    message: str
    unresolvable: Mask
    """Preemption cannot help on these nodes."""
    stopped_at_pre_filter: bool = False


class Handle(NamedTuple):
    """The parts of the scheduler that PostFilter may use."""

    cluster: Cluster
    chooser: Chooser
    run_filters: Callable[[int], list[str]]
    """This gives Kubernetes' reasons for refusing a node as the snapshot stands now, or none if the pod fits."""


class PostFilterResult(NamedTuple):
    """A preemption with a chosen candidate ends PostFilter. Otherwise the message is added to the pod's."""

    message: str = ""
    preemption: Preemption | None = None


class PluginError(Exception):
    """A plugin failed, and the pod stays Pending with this message."""


class Unschedulable(Exception):
    """PreFilter refuses the pod before any node is tried. The trace holds the rejections against every node."""

    def __init__(self, message: str, *rejections: Rejection) -> None:
        super().__init__(message)
        self.message, self.rejections = message, rejections


class Plugin:
    """A subclass has its upstream name, declares itself in the class attributes, and has a method for each point.

    One instance serves a run of replicas. Between them, the snapshot gains those replicas and nothing else.
    """

    name: ClassVar[str]
    points: ClassVar[tuple[str, ...]] = ()
    """The plugin runs at these extension points, which are spelt as in the configuration."""
    unsimulated_points: ClassVar[tuple[str, ...]] = ()
    """A configuration may also enable it at these, where upstream's plugin runs and ours does not."""
    default_weight: ClassVar[int] = 1
    arguments: ClassVar[Mapping[str, Argument]] = {}
    events: ClassVar[tuple[str, ...]] = ()
    """A change to an object of these kinds wakes the waiting pods, and the snapshot holds those objects."""
    lists_every_failure: ClassVar[bool] = False
    """A node's message counts every check that it fails, and not only the first."""
    missing_state_errors: ClassVar[Mapping[str, str]] = {}
    """Its `filter` or `score` fails in these words if the configuration turns off its preFilter or preScore alone."""

    skips_filter = False
    """`prepare` sets this if the filter has nothing to check for this pod."""
    flat_score: int | None = None
    """`prepare` sets this if every node gets the same normalised score, which cannot change the winner."""
    per_pod = False
    """`prepare` sets this if replicas of one template can get different answers. Each then gets its own instance."""
    waits_for_pods = False
    """`prepare` sets this if a node that the filter refuses may pass once more pods are bound."""

    def __init_subclass__(cls) -> None:
        """Name the plugin, and add its arguments to the schema, by which a configuration is decoded."""
        cls.name = cls.__name__
        if cls.arguments:
            arguments = {"apiVersion": Argument("string"), "kind": Argument("string"), **cls.arguments}
            TYPES[f"{cls.name}Args"] = {
                name: Field(name, argument.type, enum=argument.enum) for name, argument in arguments.items()
            }

    @classmethod
    def with_default_args(cls, args: Json) -> Json:
        return {name: argument.default for name, argument in cls.arguments.items()} | args

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        """Report what kube-scheduler refuses in `args`, which are decoded and have their defaults."""

    @staticmethod
    def queue_order(pod: Pod) -> tuple[int, ...]:
        """QueueSort: the pod with the lowest value goes first."""
        raise NotImplementedError

    def __init__(self, pod_info: PodInfo, snapshot: Snapshot, args: Json) -> None:
        self.pod_info = pod_info
        self.template = pod_info.template
        self.snapshot = snapshot
        self.table = snapshot.table
        self.args = args
        self.prepare()

    def prepare(self) -> None:
        """Work out what the replicas share, as upstream's PreFilter and PreScore do."""

    def pre_enqueue(self) -> str | None:
        """Return a message to keep the pod out of the queue."""
        return None

    def pre_filter(self) -> Check | None:
        """Rule out some nodes before the search starts, or raise Unschedulable to rule out all."""
        return None

    def filter(self) -> Iterable[Check]:
        """Test every node as the snapshot stands. Preemption calls this again after each trial eviction."""
        return ()

    def post_filter(self, pod: Pod, diagnosis: Diagnosis, handle: Handle) -> PostFilterResult:
        """Try to make room for a pod that no node fits."""
        return PostFilterResult()

    def score(self, nodes: Ints) -> Scores | None:
        """Score the feasible nodes, or return None to skip this pod."""
        return None

    def reserve(self, pod: Pod, node: str) -> None:
        """Set aside what the pod needs on its node, without writing to the cluster, or raise PluginError."""

    def unreserve(self, pod: Pod, node: str) -> None:
        """Undo `reserve` after any Reserve or PreBind has failed, even if this plugin's never ran."""

    def pre_bind(self, pod: Pod, node: str, cluster: Cluster) -> None:
        """Write what must exist before the pod is bound, or raise PluginError. A retry must not repeat a write."""


def check_range(errors: Errors, path: Path, value: int, low: int, high: int) -> None:
    errors.between(path, value, low, high, f"not in valid range [{low}, {high}]")


def extremes(scores: Ints) -> tuple[int, int]:
    """Return the lowest and the highest. On short arrays this is several times quicker than `min` and `max`."""
    return scores.item(scores.argmin()), scores.item(scores.argmax())


def default_normalize_score(raw: Ints) -> Ints:
    """The best node gets 100 and the others their share of it. All get 0 if none has anything."""
    best = raw.item(raw.argmax())
    return raw * MAX_SCORE // best if best else raw
