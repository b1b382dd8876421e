"""A replay gives the cluster that a timeline leads to. A cache of prefixes makes step 200 as quick as step 2."""

import sys
from collections.abc import Mapping
from functools import partial
from hashlib import blake2b
from typing import NamedTuple, cast

from kschool.engine.caching import MIB, Cache, charged_once
from kschool.engine.cluster import Picks
from kschool.engine.limits import IMPORT_DISCOUNT, Limit, current_budget, measure
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Edit, Step
from kschool.workbench.timeline import Start, Timeline

MOST_WORK = Limit.WORK.value * 3 // 4
"""A whole timeline may cost this much, which leaves a request enough to draw the board."""
_BYTES_PER_STATE, _BYTES_PER_OBJECT, _BYTES_PER_EVENT, _BYTES_PER_UNIT = 20_000, 400, 40, 24
_START_DIGEST = 16
"""Each key begins with this many bytes, which are the key of its start."""


class Replayed(NamedTuple):
    """Requests share this state after some steps, so fork the simulation before running anything."""

    simulation: Simulation
    outcome: Outcome
    """This is the outcome of the last step, or of the start."""
    ok: tuple[bool, ...]
    """It has one entry for each step."""
    problems: Mapping[str, list[Problem]]
    """These are the problems of each tab's latest edit."""
    work: int

    def then(self, step: Step) -> "Replayed":
        (simulation, outcome), cost = measure(partial(_run, self.simulation, step), MOST_WORK - self.work)
        problems = {**self.problems, step.file: outcome.problems} if isinstance(step, Edit) else self.problems
        return _charged(Replayed(simulation, outcome, (*self.ok, outcome.ok), problems, self.work + cost))


_starts: Cache[Replayed] = Cache(48 * MIB)
# The next keystroke replaces an edit, so the states after edits are kept apart and cannot crowd out the others.
# They are few, so that they die young: collecting old garbage stops a web worker for as long as many edits take.
_states: Cache[Replayed] = Cache(32 * MIB)
_edited_states: Cache[Replayed] = Cache(12 * MIB)
_SMALLEST_EDITED_STATE = MIB


def replay(timeline: Timeline, steps: int | None = None) -> Replayed:
    """Return the state after the first `steps` steps, or after all."""
    keys = _keys(timeline, steps)
    start = _starts.get(keys[0]) or _begin(timeline, keys[0])
    done, state = _longest_cached_prefix(keys) or (0, start)
    state = _charged(state)
    for step, key in zip(timeline.steps[done:steps], keys[done + 1 :], strict=True):
        before, state = state, state.then(step)
        size = _size(state, state.work - before.work, step)
        if isinstance(step, Edit):
            _keep(_edited_states, key, state, max(size, _SMALLEST_EDITED_STATE))
        else:
            _keep(_states, key, state, size)
    return state


def key_of(timeline: Timeline) -> bytes:
    """Timelines with the same key have the same start, picks and steps."""
    return _keys(timeline, None)[-1]


def charge_for_replay(work: int) -> None:
    """A request looks at several states with most steps in common, so it is charged for the costliest alone."""
    budget = current_budget()
    paid = budget.paid.get(Replayed, 0)
    if work > paid:
        budget.charge(work - paid)
        budget.paid[Replayed] = work


def _charged(state: Replayed) -> Replayed:
    charge_for_replay(state.work)
    return state


def _longest_cached_prefix(keys: list[bytes]) -> tuple[int, Replayed] | None:
    for steps in reversed(range(1, len(keys))):
        state = _states.get(keys[steps]) or _edited_states.get(keys[steps])
        if state:
            return steps, state
    return None


def _begin(timeline: Timeline, key: bytes) -> Replayed:
    cluster, scheduler, imported = timeline.start

    def build() -> Simulation:
        return Simulation(cluster, scheduler, chooser=Picks(timeline.picks), imported=imported)

    simulation, cost = measure(build, MOST_WORK)
    state = Replayed(simulation, simulation.start, (), {}, cost)
    size = _size(state, cost * (IMPORT_DISCOUNT if imported else 1), timeline.start)
    # A start is kept however large, since each request comes back to it, but then it is the only large one.
    _starts.set(key, state, min(size, _starts.max_bytes * 3 // 4))
    _forget_orphans()
    return state


def _forget_orphans() -> None:
    """A state shares most of its objects with its start and is not charged for them, so it must not outlive it."""
    starts = set(_starts.keys())
    for cache in (_states, _edited_states):
        for key in cache.keys():  # noqa: SIM118 (it is no dict)
            if cast(bytes, key)[:_START_DIGEST] not in starts:
                cache.discard(key)


def _run(before: Simulation, step: Step) -> tuple[Simulation, Outcome]:
    simulation = before.fork()
    return simulation, simulation.run(step)


def _size(state: Replayed, last_step_cost: int, given: Start | Step) -> int:
    """Estimate the bytes that a state holds. The work of its last step stands for what that step read and made."""
    cluster = state.simulation.cluster
    tables = _BYTES_PER_OBJECT * (len(cluster.nodes) + len(cluster.pods)) + _BYTES_PER_EVENT * len(cluster.events)
    texts = 2 * sys.getsizeof(repr(given))  # A text is held whole, and as its documents.
    return _BYTES_PER_STATE + tables + texts + _BYTES_PER_UNIT * last_step_cost


def _keep(cache: Cache[Replayed], key: bytes, state: Replayed, size: int) -> None:
    """Two states fit however large they are, since a request comes back to those before and after its step."""
    cache.set(key, state, min(size, cache.max_bytes // 2))


def _keys(timeline: Timeline, steps: int | None) -> list[bytes]:
    """Return a digest of each prefix, from the one without steps."""
    digest = blake2b(_digest_of(timeline.start), digest_size=_START_DIGEST)
    digest.update(repr(sorted(timeline.picks.items())).encode())
    keys = [digest.digest()]
    for step in timeline.steps[:steps]:
        digest.update(repr(step).encode())
        keys.append(keys[0] + digest.digest())
    return keys


def _digest_of(start: Start) -> bytes:
    """A request replays several times, and reads through a cluster of many megabytes only once."""

    def digest() -> tuple[bytes, int]:
        cluster = blake2b(start.cluster.encode(errors="surrogatepass")).hexdigest()
        return repr(start._replace(cluster=cluster)).encode(), 0

    return charged_once((_digest_of, start), digest)
