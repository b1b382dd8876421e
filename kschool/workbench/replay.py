"""From a timeline to the cluster it leads to. A bounded cache of prefixes makes step 200 as quick as step 2."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

from kschool.engine.cluster import Picks
from kschool.engine.limits import IMPORT_DISCOUNT, Limit, budget, discounted
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Edit, Step
from kschool.workbench.timeline import Timeline

MOST_WORK = Limit.WORK.value * 3 // 4
"""For a whole timeline, so that one request can replay it with an empty cache, and still draw the board."""
_WEIGHT_OF_ANY_CLUSTER = 100
"""A unit of weight is about 400 bytes."""
_FEWEST_STATES = 4
"""However heavy: one request comes back to the same few."""


class Replayed(NamedTuple):
    """The state after some steps. It is shared between requests: fork the simulation before running anything."""

    simulation: Simulation
    outcome: Outcome
    """Of the last step, or of the start."""
    ok: tuple[bool, ...]
    """For each step."""
    problems: Mapping[str, list[Problem]]
    """Of each tab's latest edit."""
    work: int

    def then(self, step: Step) -> "Replayed":
        with budget(MOST_WORK - self.work) as meter:
            before = meter.left
            simulation = self.simulation.fork()
            outcome = simulation.run(step)
        problems = {**self.problems, step.file: outcome.problems} if isinstance(step, Edit) else self.problems
        return Replayed(simulation, outcome, (*self.ok, outcome.ok), problems, self.work + before - meter.left)


class _Cache:
    """Forgets the least recently used states, by a rough measure of the memory that they hold."""

    def __init__(self, most_states: int, most_weight: int) -> None:
        self._most_states, self._most_weight = most_states, most_weight
        self._states: OrderedDict[bytes, tuple[Replayed, int]] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def get(self, key: bytes) -> Replayed | None:
        with self._lock:
            if key not in self._states:
                return None
            self._states.move_to_end(key)
            return self._states[key][0]

    def put(self, key: bytes, state: Replayed, work: int) -> None:
        """The work of its last step stands for what that step read and made."""
        cluster = state.simulation.cluster
        weight = (
            _WEIGHT_OF_ANY_CLUSTER + len(cluster.nodes) + len(cluster.pods) + len(cluster.events) // 10 + work // 100
        )
        with self._lock:
            if key not in self._states:
                self._states[key] = state, weight
                self._weight += weight
            while len(self._states) > (self._most_states if self._weight <= self._most_weight else _FEWEST_STATES):
                self._weight -= self._states.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._states.clear()
            self._weight = 0


# The next keystroke replaces an edit, so the states after edits are kept apart and cannot crowd out the others.
# They are few, so that they die young: collecting old garbage stops a web worker for as long as many edits take.
_lasting, _fleeting = _Cache(1000, 120_000), _Cache(12, 30_000)


def forget() -> None:
    _lasting.clear()
    _fleeting.clear()


def replay(timeline: Timeline, steps: int | None = None) -> Replayed:
    """The state after the first `steps` steps, or after all."""
    keys = _keys(timeline, steps)
    result = len(keys) - 1
    while (state := _lasting.get(keys[result]) or _fleeting.get(keys[result])) is None and result:
        result -= 1
    if state is None:
        state = _begin(timeline)
        _lasting.put(keys[0], state, state.work)
    for index in range(result, len(keys) - 1):
        before, state = state, state.then(step := timeline.steps[index])
        cache = _fleeting if isinstance(step, Edit) else _lasting
        cache.put(keys[index + 1], state, state.work - before.work)
    return state


def _begin(timeline: Timeline) -> Replayed:
    cluster, scheduler, imported = timeline.start
    with budget(MOST_WORK) as meter:
        before = meter.left
        with discounted(IMPORT_DISCOUNT if imported else 1):
            simulation = Simulation(cluster, scheduler, chooser=Picks(timeline.picks), imported=imported)
    return Replayed(simulation, simulation.start, (), {}, before - meter.left)


def _keys(timeline: Timeline, steps: int | None) -> list[bytes]:
    """A digest of each prefix, from the one without steps."""
    digest = blake2b(repr((timeline.start, sorted(timeline.picks.items()))).encode(), digest_size=16)
    keys = [digest.digest()]
    for step in timeline.steps[:steps]:
        digest.update(repr(step).encode())
        keys.append(digest.digest())
    return keys
