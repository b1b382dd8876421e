"""The caches estimate their bytes. These tests hold the estimates to what Python really allocates."""

import gc
import tracemalloc

import pytest

from kschool.engine import caching
from kschool.engine.caching import MIB, Cache, clear_caches
from kschool.engine.limits import budget
from kschool.workbench import replay as replaying
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import deployment, node, pod, text


def timeline(nodes, manifests, comment=""):
    return Timeline.of(Start(text(*map(node, nodes)) + comment), [File("pod.yaml", manifests)])


SHAPES = {
    "many nodes": lambda name: timeline([f"{name}{number}" for number in range(100)], text(pod("web"))),
    "many pods": lambda name: timeline([name], text(*(pod(f"{name}{number}") for number in range(40)))),
    "many replicas": lambda name: timeline([name], text(deployment(name, 200))),
    "a long comment": lambda name: timeline([name], text(pod("web")), f"# {'宿' * 200_000}"),
}


def allocated(shape, count):
    """The result is the bytes that the caches hold after replaying so many timelines."""
    replaying.replay(shape("warm"))
    clear_caches()
    tracemalloc.start()
    try:
        for number in range(count):
            with budget():
                replaying.replay(shape(f"n{number}-"))
        gc.collect()
        held, estimate = tracemalloc.get_traced_memory()[0], sum(cache.size for cache in caching._caches)
        clear_caches()
        gc.collect()
        return held - tracemalloc.get_traced_memory()[0], estimate
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("shape", SHAPES.values(), ids=list(SHAPES))
def test_the_estimate_is_near_the_truth(shape, monkeypatch):
    monkeypatch.setattr(replaying, "_SMALLEST_EDITED_STATE", 0)

    real, estimate = allocated(shape, 2)

    assert estimate / 8 < real < estimate * 1.5


def test_a_state_does_not_keep_a_forgotten_start_alive(monkeypatch):
    monkeypatch.setattr(replaying, "_starts", Cache(MIB))

    real, _estimate = allocated(SHAPES["many nodes"], 6)

    assert real < 1.5 * MIB
