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


def outline(cluster: Cluster, named: str = "") -> Hashable:
    """Where the pods are. Replicas of one template are interchangeable, but for those whose names are in `named`."""

    def identity(pod: Pod) -> Hashable:
        owner = pod.template.owner
        alike = owner and owner.kind != "StatefulSet" and pod.name not in named
        return owner if alike else pod.key

    spend(len(cluster.pods) + len(cluster.departures))
    present = Counter((identity(pod), pod.node, pod.phase, pod.evict_at, pod.deleted) for pod in cluster.pods.values())
    departed = Counter((identity(gone.pod), gone.pod.node, gone.cause) for gone in cluster.departures)
    return cluster.now, frozenset(present.items()), frozenset(departed.items())


def follow(start: Paths, steps: Sequence[Step], *, explore: bool, later: Sequence[Step] = ()) -> Paths:
    """Run the steps on forks of each path. `later` are steps to come, whose pod names must be kept apart."""
    named = "\n".join(step.line for step in (*steps, *later) if isinstance(step, Command))
    paths, sampled = start
    for step in steps:
        if not explore:
            paths = [_run(path, step, _Dice(0)) for path in paths]
            continue
        cluster = paths[0].simulation.cluster
        share = LARGE_SHARE if len(cluster.nodes) + len(cluster.pods) > LARGE else 1
        try:
            ends = list(_every_way(paths, step, named, MOST_RUNS // share))
        except _TooMany:
            sampled = True
            ends = [_run(paths[seed % len(paths)], step, _Dice(seed)) for seed in range(SAMPLE // share)]
        distinct: dict[Hashable, Path] = {}
        for end in ends:
            distinct.setdefault(outline(end.simulation.cluster, named) if len(ends) > 1 else None, end)
        paths = list(distinct.values())
    return Paths(paths, sampled)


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
    named: str
    seen: set[Hashable]
    untried: list[list[int]]

    def index_for(self, choice: Choice) -> int:
        if len(self.taken) < len(self.script):
            return self.script[len(self.taken)]
        pod = choice.cluster.pods.get(choice.subject)
        subject = pod.template.owner if pod and pod.template.owner else choice.subject
        state = (choice.kind, subject, choice.cluster.revision, outline(choice.cluster, self.named))
        if state in self.seen:
            raise _SeenBefore
        self.seen.add(state)
        self.untried += ([*self.taken, index] for index in range(1, len(choice.options)))
        return 0


def _every_way(paths: list[Path], step: Step, named: str, most: int) -> Iterator[Path]:
    seen: set[Hashable] = set()
    runs = 0
    for path in paths:
        untried: list[list[int]] = [[]]
        while untried:
            if runs + len(untried) > most:
                raise _TooMany
            runs += 1
            try:
                yield _run(path, step, _Scout(0, script=untried.pop(), named=named, seen=seen, untried=untried))
            except _SeenBefore:
                continue


def _run(path: Path, step: Step, dice: _Dice) -> Path:
    simulation = path.simulation.fork(dice)
    simulation.run(step)
    simulation.chooser = Picks()
    return Path(simulation, dice.picks | path.picks)
