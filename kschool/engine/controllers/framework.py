"""A controller declares the changes that it watches, and how it syncs the objects that they concern."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol

from kschool.engine.cluster import Chooser, Cluster, Key


class Action(StrEnum):
    """Each change to an object is exactly one of these."""

    ADD = auto()
    UPDATE = auto()
    """The object's metadata or spec changed."""
    UPDATE_STATUS = auto()
    """Only its status changed. For a pod, that means its phase or readiness."""
    BIND = auto()
    """A pod was given a node."""
    TERMINATE = auto()
    """The status of a pod changed, and it is now finished or Terminating."""
    DELETE = auto()
    RESYNC = auto()
    """Nothing changed, but the object's timer ran out or another controller asked for it to be synced."""


WRITES = frozenset(Action) - {Action.RESYNC}

Parts = dict[Any, None] | None
"""What changed about an object, in order, such as the nodes of a DaemonSet. None means that anything may have."""


class WorkQueue(dict[Key, Parts]):
    """A work queue holds each object once, at the place where it was first added."""

    def add(self, key: Key) -> None:
        self[key] = None

    def add_parts(self, key: Key, *parts: object) -> None:
        """Queue an object whose sync only needs to look at these parts of it."""
        queued = self.setdefault(key, {})
        if queued is not None:
            for part in parts:
                queued[part] = None


Handler = Callable[[Cluster, WorkQueue, Key, Any, Any], None]
"""A handler gets a changed object's key, and its old and new value as `Change` has them. A resync has neither value."""


class Watch(NamedTuple):
    kinds: Collection[str] | None
    """None stands for every kind but Pod."""
    actions: Collection[Action]
    handler: Handler


def enqueue_object(cluster: Cluster, queue: WorkQueue, key: Key, old: object, new: object) -> None:
    """This handler queues the object that changed."""
    queue[key] = None


class Round(Protocol):
    """In one round, each controller syncs once what the latest changes put in its queue."""

    cluster: Cluster
    chooser: Chooser
    queues: dict[str, WorkQueue]
    """Each controller's queue stands under that controller's name."""

    def resync(self, key: Key) -> None:
        """Have an object synced in this round, by the controllers that are still to run."""


@dataclass(frozen=True, eq=False)
class Controller:
    name: str
    watches: Sequence[Watch]
    sync: Callable[[Round, WorkQueue], None]
    """This runs in each round in which the queue is not empty. What it writes starts another round."""
