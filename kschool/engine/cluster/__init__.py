"""This package holds the state of a cluster, which is cheap to fork, and typed views of its pods and nodes."""

from kschool.engine.cluster.chooser import Choice, Chooser, Picks
from kschool.engine.cluster.identity import Key, seconds_of, timestamp
from kschool.engine.cluster.node import Node
from kschool.engine.cluster.pod import Pod
from kschool.engine.cluster.records import Cause, Change, Event, PodDeletion, Source
from kschool.engine.cluster.store import Cluster
from kschool.engine.cluster.template import Template

__all__ = [
    "Cause",
    "Change",
    "Choice",
    "Chooser",
    "Cluster",
    "Event",
    "Key",
    "Node",
    "Picks",
    "Pod",
    "PodDeletion",
    "Source",
    "Template",
    "seconds_of",
    "timestamp",
]
