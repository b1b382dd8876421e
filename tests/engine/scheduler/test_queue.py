"""A binding wakes only the waiting pods that it could help, and every message is true when the step ends."""

from kschool.engine.cluster import Key
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from tests.builders import node, pod, text


def attempts(outcome):
    return [decision.pod.name for decision in outcome.decisions]


def test_a_pod_that_is_too_large_is_tried_again_only_at_the_end():
    simulation = Simulation(text(node("a", memory="4Gi")))
    small = [pod(name, memory="1Gi") for name in ("one", "two", "three")]

    outcome = simulation.run(Apply(text(pod("large", cpu="5", memory="2Gi"), *small)))

    assert attempts(outcome) == ["large", "one", "two", "three", "large"]
    assert "1 Insufficient memory" not in outcome.decisions[0].message
    assert "1 Insufficient memory" in simulation.cluster.pods[Key("Pod", "default", "large")].message


def test_a_pod_that_waits_for_a_friend_follows_it_at_once():
    term = {"labelSelector": {"matchLabels": {"app": "friend"}}, "topologyKey": "kubernetes.io/hostname"}
    follower = pod(
        "follower", cpu="4", affinity={"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    )
    simulation = Simulation(text(node("a")))

    simulation.run(Apply(text(follower, pod("friend", {"app": "friend"}), pod("rival", cpu="4"))))

    assert {each.name: each.node for each in simulation.cluster.pods.values()} == {
        "follower": "a",
        "friend": "a",
        "rival": None,
    }
