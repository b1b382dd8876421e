"""What-ifs: a zone or node fails, every node is drained in turn, or a workload grows until no more pods fit.

Each is answered by ordinary steps on a fork, so the same steps can go on a timeline, or to a real cluster.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from kschool.engine.simulation import Simulation
from kschool.explain.what_if import capacity, draining, failure
from kschool.explain.what_if.trial import Answer, BadQuestion, Trial

__all__ = ["Answer", "BadQuestion", "Question", "Topic", "ask"]


class Topic(StrEnum):
    FAIL_ZONE = "fail_zone"
    FAIL_NODE = "fail_node"
    DRAIN = "drain"
    FIT = "fit"


class Question(NamedTuple):
    topic: Topic
    target: str
    """This is a zone, a node, `all` or a `key=value` label of nodes, or a workload."""


_ANSWERERS: dict[Topic, Callable[[Trial, str], Answer]] = {
    Topic.FAIL_ZONE: failure.fail_zone,
    Topic.FAIL_NODE: failure.fail_node,
    Topic.DRAIN: draining.drain_in_turn,
    Topic.FIT: capacity.how_many_more,
}


def ask(simulation: Simulation, question: Question) -> Answer:
    """Leave the simulation as it is. This raises BadQuestion if the cluster has no such target, or LimitExceeded."""
    return _ANSWERERS[question.topic](Trial(simulation), question.target)
