"""The controllers and the kubelet: everything but the scheduler that acts on a cluster by itself."""

from kschool.engine.controllers.daemon_sets import skipped_by
from kschool.engine.controllers.looping import Loop, loops
from kschool.engine.controllers.memory import due_at, next_deadline
from kschool.engine.controllers.pod_control import creation_failures
from kschool.engine.controllers.rounds import on_time, reconcile

__all__ = ["Loop", "creation_failures", "due_at", "loops", "next_deadline", "on_time", "reconcile", "skipped_by"]
