"""A cluster keeps these records of its past."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.pod import Pod
from kschool.engine.cluster.rules import Taint
from kschool.engine.manifests import Document, Json


class Change(NamedTuple):
    """A change is one write. A pod comes as a Pod, anything else as its manifest, and None means absent."""

    key: Key
    old: Pod | Json | None
    new: Pod | Json | None


class Event(Struct, frozen=True, gc=False):
    time: int
    about: Key
    uid: str
    """The uid tells the object from an earlier one of the same name."""
    source: str
    reason: str
    message: str
    warning: bool = False


class Cause(StrEnum):
    DELETED = "deleted"
    DRAINED = "drained"
    TAINT = "taint"
    PREEMPTED = "preempted"
    CONTROLLER = "controller"
    """The pod was scaled down, rolled over, or no longer wanted on its node."""
    OWNER_GONE = "owner-gone"
    NODE_GONE = "node-gone"


class PodDeletion(NamedTuple):
    pod: Pod
    time: int
    cause: Cause
    by: Key | None = None
    """This is the preempting pod, or the controller."""
    taint: Taint | None = None
    last_serial: int = 0
    """The pod went after whatever has this serial, and before whatever has a higher one."""


class Source(NamedTuple):
    """A source is the text that an object was last applied from."""

    file: str
    document: Document
    created: bool = True
    """This is false when the file only changed an object that was there already."""
    earlier_creator: str = ""
    """That object was made by this other file, if by any."""

    @property
    def creator(self) -> str:
        return self.file if self.created else self.earlier_creator
