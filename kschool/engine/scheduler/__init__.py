"""kube-scheduler 1.34: a queue, a cycle of plugins, preemption, and a trace of each decision."""

from kschool.engine.scheduler.admission import admitting, refusals
from kschool.engine.scheduler.config import read_scheduler_config
from kschool.engine.scheduler.scheduler import Scheduler
from kschool.engine.scheduler.trace import Decision, Rejection, Trace, Verdict

__all__ = ["Decision", "Rejection", "Scheduler", "Trace", "Verdict", "admitting", "read_scheduler_config", "refusals"]
