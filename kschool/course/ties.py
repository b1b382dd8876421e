"""Every way in which the ties of some steps could fall."""

import zlib
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kschool.engine.cluster import Choice, Cluster, Picks, Pod
from kschool.engine.limits import spend
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Step

MOST_RUNS, SAMPLE = 400, 40
"""When a step's ties can fall in more than MOST_RUNS ways, a fixed sample of SAMPLE ways stands for them."""
LARGE, LARGE_SHARE = 100, 10
"""A cluster with more nodes and pods than this gets a tenth of both."""


class Branch(NamedTuple):
    """One way that things went."""

    simulation: Simulation
    picks: dict[str, str]
    """The ties that did not fall on their first option, as `Picks` takes them."""


class Branches(NamedTuple):
    branches: list[Branch]
    """The first branch is the one that the board shows by default."""
    sampled: bool = False


class DistinctReplicas(NamedTuple):
    """The replicas of one template and one age that are not interchangeable."""

    named: str = ""
    """A replica whose name is in this text is distinct."""
    all: bool = False


def has_generated_name(pod: Pod) -> bool:
    owner = pod.template.owner
    return owner is not None and not (owner.kind in KINDS and KINDS[owner.kind].stable_pod_names)


def placement_key(cluster: Cluster, apart: DistinctReplicas = DistinctReplicas()) -> Hashable:  # noqa: B008
    """The key says where the pods are. A replica's age decides whether a scale-down takes it."""

    def identity(pod: Pod) -> Hashable:
        owner = pod.template.owner
        alike = has_generated_name(pod) and not apart.all and pod.name not in apart.named
        return owner if alike else pod.key, pod.created, pod.started and pod.started[0]

    spend(len(cluster.pods) + len(cluster.deletions))
    present = Counter((identity(pod), pod.node, pod.phase, pod.evict_at, pod.deleted) for pod in cluster.pods.values())
    departed = Counter((identity(gone.pod), gone.pod.node, gone.cause) for gone in cluster.deletions)
    return cluster.now, frozenset(present.items()), frozenset(departed.items())


def follow(
    start: Branches, steps: Sequence[Step], *, explore: bool, later: Sequence[Step] = (), each_replica: bool = False
) -> Branches:
    """The steps run on forks of each branch. States are merged unless these or the `later` steps tell them apart."""
    branches, sampled = start
    named = "\n".join(f"{step.line} {step.shell}" for step in (*steps, *later) if isinstance(step, Command))
    apart = DistinctReplicas(named, each_replica or _may_preempt(branches[0].simulation.cluster, (*steps, *later)))
    for step in steps:
        if not explore:
            branches = [_run(branch, step, _SeededChooser(0)) for branch in branches]
            continue
        cluster = branches[0].simulation.cluster
        share = LARGE_SHARE if len(cluster.nodes) + len(cluster.pods) > LARGE else 1
        try:
            ends = list(_all_branches(branches, step, apart, MOST_RUNS // share))
        except _TooManyBranches:
            sampled = True
            ends = [_run(branches[seed % len(branches)], step, _SeededChooser(seed)) for seed in range(SAMPLE // share)]
        distinct: dict[Hashable, Branch] = {}
        for end in ends:
            distinct.setdefault(placement_key(end.simulation.cluster, apart) if len(ends) > 1 else None, end)
        branches = list(distinct.values())
    return Branches(branches, sampled)


def _may_preempt(cluster: Cluster, steps: Sequence[Step]) -> bool:
    """Preemption takes the replica that started last, so then their order matters, even within one second."""
    return (
        any(not key.name.startswith("system-") for key in cluster.keys("PriorityClass"))
        or any(pod.template.priority for pod in cluster.pods.values())
        or "priorityclass" in repr(steps).lower()
    )


class _TooManyBranches(Exception):
    pass


class _AlreadyExplored(Exception):
    """This run has come to a tie whose every outcome another run follows."""


@dataclass
class _SeededChooser:
    """Seed 0 always takes the first option; any other makes a fixed, scattered series of choices."""

    seed: int
    taken: list[int] = field(default_factory=list)
    picks: dict[str, str] = field(default_factory=dict)

    def choose(self, choice: Choice) -> int:
        index = self.index_for(choice)
        self.taken.append(index)
        if index:
            self.picks.setdefault(choice.subject.address, choice.options[index])
        return index

    def index_for(self, choice: Choice) -> int:
        roll = zlib.crc32(f"{self.seed} {choice.subject} {self.taken[-8:]}".encode()) >> 8
        return roll % len(choice.options) if self.seed else 0


@dataclass(kw_only=True)
class _ExploringChooser(_SeededChooser):
    """This chooser follows a script. Past its end, it takes first options and notes the scripts that lead elsewhere."""

    script: Sequence[int]
    apart: DistinctReplicas
    seen: set[Hashable]
    untried: list[list[int]]
    unapplied: dict[Hashable, list[str]] = field(default_factory=dict)
    """The choices made since the cluster last changed: a scale-down draws all its replicas before it deletes one."""

    def index_for(self, choice: Choice) -> int:
        unapplied = self.unapplied.setdefault((choice.kind, choice.subject, choice.cluster.revision), [])
        index = self.script[len(self.taken)] if len(self.taken) < len(self.script) else self._fork(choice, unapplied)
        unapplied.append(choice.options[index])
        return index

    def _fork(self, choice: Choice, unapplied: list[str]) -> int:
        pod = choice.cluster.pods.get(choice.subject)
        subject = pod.template.owner if pod and pod.template.owner else choice.subject
        state = (
            choice.kind,
            subject,
            choice.cluster.revision,
            tuple(sorted(unapplied)),
            placement_key(choice.cluster, self.apart),
        )
        if state in self.seen:
            raise _AlreadyExplored
        self.seen.add(state)
        self.untried += ([*self.taken, index] for index in range(1, len(choice.options)))
        return 0


def _all_branches(branches: list[Branch], step: Step, apart: DistinctReplicas, most: int) -> Iterator[Branch]:
    seen: set[Hashable] = set()
    runs = 0
    for branch in branches:
        untried: list[list[int]] = [[]]
        while untried:
            if runs + len(untried) > most:
                raise _TooManyBranches
            runs += 1
            try:
                yield _run(
                    branch, step, _ExploringChooser(0, script=untried.pop(), apart=apart, seen=seen, untried=untried)
                )
            except _AlreadyExplored:
                continue


def _run(branch: Branch, step: Step, chooser: _SeededChooser) -> Branch:
    simulation = branch.simulation.fork(chooser)
    simulation.run(step)
    simulation.chooser = Picks()
    return Branch(simulation, chooser.picks | branch.picks)
