"""What an explanation is made of. Everything here is ready to show, in the language that was active."""

from collections.abc import Container, Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from kschool.engine.cluster import Key, Pod
from kschool.engine.cluster.rules import Taint
from kschool.engine.steps import Apply, Command, Edit
from kschool.explain.sentence import Sentence


class Lines(NamedTuple):
    file: str
    first: int
    last: int


class Pointers(Struct, frozen=True):
    """A reason is about these things. Its labels, taints and resources are on its nodes, or on all if it names none."""

    lines: tuple[Lines, ...] = ()
    nodes: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    """The labels' keys."""
    taints: tuple[Taint, ...] = ()
    resources: tuple[str, ...] = ()
    pods: tuple[Key, ...] = ()


class Reason(Struct, frozen=True):
    text: Sentence
    pointers: Pointers = Pointers()
    plugin: str = ""
    held: bool | None = None
    """A test, such as one expression of a term, says here whether it passed."""
    details: tuple["Reason", ...] = ()


class Analogy(NamedTuple):
    """An analogy tells the same fact in each world."""

    school: Sentence
    dormitory: Sentence


class Situation(StrEnum):
    SCORE = "score"
    FILTER = "filter"
    TIE = "tie"
    PREEMPTION = "preemption"
    UNSCHEDULABLE = "unschedulable"
    GATED = "gated"
    ERROR = "error"
    NODE_NAME = "node-name"
    NO_SUCH_NODE = "no-such-node"
    NO_SCHEDULER = "no-scheduler"
    KUBELET_REFUSED = "kubelet-refused"
    DEADLINE_EXCEEDED = "deadline-exceeded"
    DEPARTED = "departed"


class NodeState(StrEnum):
    WAITING = "waiting"
    """The node has not been looked at yet, at this step of the cycle."""
    UNEXAMINED = "unexamined"
    REFUSED = "refused"
    FEASIBLE = "feasible"
    CANDIDATE = "candidate"
    """Preemption could make room here."""
    TIED = "tied"
    CHOSEN = "chosen"


class RejectedNodes(NamedTuple):
    """These nodes were refused for the same reasons. The details and numbers are those of the first."""

    nodes: tuple[str, ...]
    reasons: tuple[Reason, ...]


class FilterSummary(NamedTuple):
    summary: Sentence
    total: int
    feasible: int
    unexamined: int
    refused: tuple[RejectedNodes, ...]
    omitted: int
    """Refused nodes that are in none of the groups shown."""


class ScorePlugin(NamedTuple):
    """The legend has an entry for each score plugin."""

    plugin: str
    weight: int
    description: Reason
    same_for_all: bool


class ScoreBar(NamedTuple):
    node: str
    total: int
    points: Mapping[str, int]
    """The points are by plugin, in the order of the legend."""
    chosen: bool


class ScoreSummary(NamedTuple):
    scorers: tuple[ScorePlugin, ...]
    """Those that are the same for all come first."""
    bars: tuple[ScoreBar, ...]
    """The winner comes first."""
    omitted: int
    runner_up: str
    deciding: str | None
    """The plugin that gave the winner its largest lead over the runner-up; None in a tie."""
    without: tuple[str, ...]
    """The best nodes without the deciding plugin."""

    @property
    def is_decisive(self) -> bool:
        """Without the deciding plugin, the winner would not have won outright."""
        return self.without != (self.bars[0].node,)


class ScoreArithmetic(NamedTuple):
    """The arithmetic shows how one plugin scored one node."""

    plugin: str
    lines: tuple[Reason, ...]
    """The lines lead from the pod's numbers to the points."""
    raw: int
    normalised: int
    weight: int
    points: int


class PreemptionOption(NamedTuple):
    """An option is a node that preemption weighed."""

    node: str
    chosen: bool
    summary: Reason
    """Its details tell of each victim and each pod spared."""


class PreemptionSummary(NamedTuple):
    summary: Reason
    options: tuple[PreemptionOption, ...]
    unhelpful: tuple[Reason, ...]


class EventPart(NamedTuple):
    text: str
    gloss: Reason | None
    """Punctuation has no gloss."""


class EventText(NamedTuple):
    reason: str
    """The event's reason, such as FailedScheduling."""
    parts: tuple[EventPart, ...]
    """Their texts add up to Kubernetes' message, to the letter."""


class Summary(NamedTuple):
    """A summary opens an explanation, before the tables."""

    situation: Situation
    verdict: Reason
    analogy: Analogy
    notes: tuple[Reason, ...] = ()


class Explanation(Struct, frozen=True):
    pod: Pod
    situation: Situation
    verdict: Reason
    analogy: Analogy
    notes: tuple[Reason, ...] = ()
    """The notes tell what else there is to know, the most important first."""
    tied: tuple[str, ...] = ()
    """The other nodes that chance could have picked."""
    filtering: FilterSummary | None = None
    scoring: ScoreSummary | None = None
    preempting: PreemptionSummary | None = None
    event: EventText | None = None


class NodeAnswer(NamedTuple):
    node: str
    state: NodeState
    verdict: Reason
    reasons: tuple[Reason, ...] = ()


class CycleStep(NamedTuple):
    """A step is one extension point of a pod's cycle."""

    point: str
    binding: bool
    """The step is part of the binding cycle, not of the scheduling cycle."""
    ran: bool
    purpose: Sentence
    happened: Reason
    plugins: tuple[str, ...]
    states: Mapping[str, NodeState]
    scores: Mapping[str, int]
    """The number to show on a node at this step."""


class Notice(NamedTuple):
    """A notice tells something about a workload that no pod on the board shows."""

    workload: Key
    reason: Reason
    warning: bool


class DiffLine(NamedTuple):
    sign: str
    """`+`, `-`, a space for context, or `…` for lines left out."""
    text: str


class Fix(Struct, frozen=True):
    changes: tuple[Reason, ...]
    """Each rejection has a change, whose details hold the caveat."""
    steps: tuple[Apply | Edit | Command, ...]
    """Exactly these steps were run to prove the fix."""
    diff: tuple[DiffLine, ...]
    """An Edit or Apply among the steps changes these lines."""
    node: str
    """The pod then runs on this node."""

    def overwritten(self, files: Container[str]) -> str | None:
        """Name the first of these files that the fix edits."""
        return next((step.file for step in self.steps if isinstance(step, Edit) and step.file in files), None)
