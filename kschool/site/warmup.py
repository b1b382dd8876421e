"""Readies a process to answer its first request as fast as its hundredth."""

import gc
import multiprocessing
import os
import threading

import django

from kschool.engine.simulation import Simulation
from kschool.engine.steps import Edit

_REHEARSALS = 10
"""Python specialises a function once it has run about this often."""
_NODE = "{{apiVersion: v1, kind: Node, metadata: {{name: {name}, labels: {{topology.kubernetes.io/zone: {name}}}}}}}"
_WORKLOAD = """
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers:
      - {{name: web, image: nginx, resources: {{requests: {{cpu: 1}}}}}}
"""


def warm_up() -> None:
    from django.urls import get_resolver  # It brings the ORM, which `kschool simulate` does without.

    django.setup()
    get_resolver().check()  # Imports every view, and with them the engine.
    tune_collector()


def rehearse() -> None:
    """Run the engine on a few edits, since its first runs in a process are the slowest."""
    start = Simulation("\n---\n".join(_NODE.format(name=name) for name in "ab"))
    for replicas in range(1, _REHEARSALS + 1):
        outcome = start.fork().run(Edit(_WORKLOAD.format(replicas=replicas), "web.yaml"))
        outcome.decisions[-1].make_trace()


def tune_collector() -> None:
    """The engine makes many objects and few cycles: looking for cycles often would walk a cluster over and over."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def end_with_parent() -> None:
    """Exit when the parent does, or a server that is killed would leave processes that hold its port."""
    threading.Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(0)
