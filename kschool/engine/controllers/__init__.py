"""The controllers and the kubelet are everything but the scheduler that acts on a cluster by itself.

A controller is a module with a `Controller` or a `Workload`, and an entry in `manager.CONTROLLERS`.
"""

from kschool.engine.controllers.daemon_sets import skipped_by
from kschool.engine.controllers.jobs import ending_of, retry_at
from kschool.engine.controllers.looping import Loop, loops
from kschool.engine.controllers.manager import reconcile, run_timers
from kschool.engine.controllers.memory import due_at, next_deadline
from kschool.engine.controllers.pod_control import RevisionRefused, creation_failures, failure_event
from kschool.engine.controllers.resuming import resume

__all__ = [
    "Loop",
    "RevisionRefused",
    "creation_failures",
    "due_at",
    "ending_of",
    "failure_event",
    "loops",
    "next_deadline",
    "reconcile",
    "resume",
    "retry_at",
    "run_timers",
    "skipped_by",
]
