"""A new controller needs only its declaration and an entry in the list."""

import pytest

from kschool.engine.apiserver.objects import annotated, annotations_of
from kschool.engine.controllers import manager
from kschool.engine.controllers.framework import WRITES, Action, Controller, Watch, enqueue_object
from kschool.engine.controllers.memory import TIMERS
from tests.builders import manifest, node, pod
from tests.engine.controllers.world import World, key


@pytest.fixture
def install(monkeypatch):
    return lambda controller: monkeypatch.setattr(manager, "CONTROLLERS", (*manager.CONTROLLERS, controller))


def test_a_controller_hears_of_the_kinds_that_it_watches_and_of_its_timers(install):
    """The toy counts a namespace's pods on each ConfigMap there, and removes the ConfigMap after a minute."""

    def on_pod(cluster, queue, pod_key, old, new):
        for config_map in cluster.keys("ConfigMap"):
            queue.add_parts(config_map)

    def on_timer(cluster, queue, config_map, old, new):
        queue.add_parts(config_map, "expired")

    def sync(this_round, queue):
        cluster = this_round.cluster
        for config_map, parts in queue.items():
            if parts is None:
                TIMERS.set(cluster, config_map, cluster.now + 60)
            if parts and "expired" in parts:
                cluster.remove(config_map)
            else:
                cluster.put(annotated(cluster.get(config_map), {"pods": str(len(cluster.pods))}))

    world = World(node("a"))
    watches = [
        Watch(["ConfigMap"], [Action.ADD], enqueue_object),
        Watch(["ConfigMap"], [Action.RESYNC], on_timer),
        Watch(["Pod"], (Action.ADD, Action.DELETE), on_pod),
    ]
    install(Controller("toy", watches, sync))

    world.apply(manifest("ConfigMap", "count"), pod("p"), pod("q"))
    world.wait(59)
    assert annotations_of(world.get("ConfigMap", "count"))["pods"] == "2"

    world.wait(1)
    assert world.get("ConfigMap", "count") is None


def test_each_change_to_a_pod_is_one_action(install):
    heard = []

    def watch(action):
        return Watch(["Pod"], [action], lambda cluster, queue, pod_key, old, new: heard.append(action))

    world = World(node("a"))
    install(Controller("toy", [watch(action) for action in WRITES], sync=None))

    world.apply(pod("p"))
    world.kubectl("label pod p colour=red")
    world.set_ready("a", "Unknown")
    world.kubectl("delete pod p --wait=false")
    world.kubectl("delete pod p --force")

    assert heard == ["add", "bind", "update_status", "update", "update_status", "terminate", "delete"]


def test_a_sync_gets_each_object_once_in_the_order_of_the_changes(install):
    synced = []
    world = World(node("b"), node("a"))
    watches = [Watch(["Node"], [Action.UPDATE], enqueue_object)]
    install(Controller("toy", watches, lambda this_round, queue: synced.append(list(queue))))

    for name, colour in (("b", "red"), ("a", "red"), ("b", "blue")):
        world.cluster.put(annotated(world.get("Node", name), {"colour": colour}))
    world.simulation.settle()

    assert synced == [[key("Node", "b"), key("Node", "a")]]
