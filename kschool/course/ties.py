"""Every way in which the ties of some steps could fall."""

import zlib
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kschool.engine.cluster import Choice, Cluster, Picks, Pod
from kschool.engine.limits import spend
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Step

MOST_RUNS, SAMPLE = 400, 40
"""For each step. When ties can fall in more ways than the first, a fixed sample of the second stands for them."""
LARGE, LARGE_SHARE = 100, 10
"""A cluster with more nodes and pods than this gets a tenth of both."""


class Path(NamedTuple):
    """One way that things went."""

    simulation: Simulation
    picks: dict[str, str]
    """The ties that did not fall on their first option, as `Picks` takes them."""


class Paths(NamedTuple):
    paths: list[Path]
    """The first is the one that the board shows by default."""
    sampled: bool = False


class Apart(NamedTuple):
    """Which replicas of one template and one age are not interchangeable."""

    named: str = ""
    """Those whose names are in this text."""
    all: bool = False


def outline(cluster: Cluster, apart: Apart = Apart()) -> Hashable:  # noqa: B008
    """Where the pods are. A replica's age decides whether a scale-down takes it."""

    def identity(pod: Pod) -> Hashable:
        owner = pod.template.owner
        alike = owner and owner.kind != "StatefulSet" and not apart.all and pod.name not in apart.named
        return owner if alike else pod.key, pod.created, pod.started and pod.started[0]

    spend(len(cluster.pods) + len(cluster.departures))
    present = Counter((identity(pod), pod.node, pod.phase, pod.evict_at, pod.deleted) for pod in cluster.pods.values())
    departed = Counter((identity(gone.pod), gone.pod.node, gone.cause) for gone in cluster.departures)
    return cluster.now, frozenset(present.items()), frozenset(departed.items())


def follow(
    start: Paths, steps: Sequence[Step], *, explore: bool, later: Sequence[Step] = (), each_replica: bool = False
) -> Paths:
    """Run the steps on forks of each path. States are merged unless these or the `later` steps tell them apart."""
    paths, sampled = start
    named = "\n".join(step.line for step in (*steps, *later) if isinstance(step, Command))
    apart = Apart(named, each_replica or _may_preempt(paths[0].simulation.cluster, (*steps, *later)))
    for step in steps:
        if not explore:
            paths = [_run(path, step, _Dice(0)) for path in paths]
            continue
        cluster = paths[0].simulation.cluster
        share = LARGE_SHARE if len(cluster.nodes) + len(cluster.pods) > LARGE else 1
        try:
            ends = list(_every_way(paths, step, apart, MOST_RUNS // share))
        except _TooMany:
            sampled = True
            ends = [_run(paths[seed % len(paths)], step, _Dice(seed)) for seed in range(SAMPLE // share)]
        distinct: dict[Hashable, Path] = {}
        for end in ends:
            distinct.setdefault(outline(end.simulation.cluster, apart) if len(ends) > 1 else None, end)
        paths = list(distinct.values())
    return Paths(paths, sampled)


def _may_preempt(cluster: Cluster, steps: Sequence[Step]) -> bool:
    """Preemption takes the replica that started last, so then their order matters, even within one second."""
    return (
        any(not key.name.startswith("system-") for key in cluster.keys("PriorityClass"))
        or any(pod.template.priority for pod in cluster.pods.values())
        or "priorityclass" in repr(steps).lower()
    )


class _TooMany(Exception):
    pass


class _SeenBefore(Exception):
    """This run has come to a tie whose every outcome another run follows."""


@dataclass
class _Dice:
    """Seed 0 always takes the first option; any other makes a fixed, scattered series of choices."""

    seed: int
    taken: list[int] = field(default_factory=list)
    picks: dict[str, str] = field(default_factory=dict)

    def choose(self, choice: Choice) -> int:
        index = self.index_for(choice)
        self.taken.append(index)
        if index:
            self.picks.setdefault(f"{choice.subject.namespace}/{choice.subject.name}", choice.options[index])
        return index

    def index_for(self, choice: Choice) -> int:
        roll = zlib.crc32(f"{self.seed} {choice.subject} {self.taken[-8:]}".encode()) >> 8
        return roll % len(choice.options) if self.seed else 0


@dataclass(kw_only=True)
class _Scout(_Dice):
    """Follows a script of choices. Past its end, takes first options and notes the scripts that lead elsewhere."""

    script: Sequence[int]
    apart: Apart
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
            outline(choice.cluster, self.apart),
        )
        if state in self.seen:
            raise _SeenBefore
        self.seen.add(state)
        self.untried += ([*self.taken, index] for index in range(1, len(choice.options)))
        return 0


def _every_way(paths: list[Path], step: Step, apart: Apart, most: int) -> Iterator[Path]:
    seen: set[Hashable] = set()
    runs = 0
    for path in paths:
        untried: list[list[int]] = [[]]
        while untried:
            if runs + len(untried) > most:
                raise _TooMany
            runs += 1
            try:
                yield _run(path, step, _Scout(0, script=untried.pop(), apart=apart, seen=seen, untried=untried))
            except _SeenBefore:
                continue


def _run(path: Path, step: Step, dice: _Dice) -> Path:
    simulation = path.simulation.fork(dice)
    simulation.run(step)
    simulation.chooser = Picks()
    return Path(simulation, dice.picks | path.picks)
