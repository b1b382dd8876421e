"""The controller manager hands each change to the controllers that watch it, and then runs them in order."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from kschool.engine.cluster import Change, Chooser, Cluster, Key, Picks, Pod
from kschool.engine.controllers import (
    autoscalers,
    bound_pods,
    containers,
    daemon_sets,
    deployments,
    disruption,
    jobs,
    looping,
    node_lifecycle,
    ownership,
    pod_control,
    replica_sets,
    resource_quotas,
    service_accounts,
    stateful_sets,
    workloads,
)
from kschool.engine.controllers.framework import Action, Controller, Handler, WorkQueue
from kschool.engine.controllers.memory import TIMERS
from kschool.engine.controllers.volumes import binder, consumers
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

CONTROLLERS = (
    ownership.CONTROLLER,
    service_accounts.CONTROLLER,
    pod_control.RETRY_CONTROLLER,
    workloads.controller("jobs", jobs.WORKLOAD),
    node_lifecycle.CONTROLLER,
    consumers.CONTROLLER,
    binder.CONTROLLER,
    bound_pods.CONTROLLER,
    containers.CONTROLLER,
    autoscalers.CONTROLLER,
    looping.CONTROLLER,
    resource_quotas.CONTROLLER,
    daemon_sets.NODE_CONTROLLER,
    workloads.controller(
        workloads.POD_OWNERS,
        replica_sets.WORKLOAD,
        replica_sets.REPLICATION_CONTROLLER,
        daemon_sets.WORKLOAD,
        stateful_sets.WORKLOAD,
    ),
    workloads.controller("deployments", deployments.WORKLOAD),
    disruption.CONTROLLER,
)
"""They run in this order, so a Deployment reads the status that its ReplicaSets wrote in the same round.

Jobs come before all that ends pods, so that a Job has counted a pod by the time it finds it gone.
"""


def reconcile(cluster: Cluster, changes: Sequence[Change], chooser: Chooser) -> None:
    """Run one round of the controllers on these changes."""
    spend(15 + 2 * len(changes))
    this_round = _Round(cluster, chooser)
    this_round.observe(changes)
    this_round.run()


def run_timers(cluster: Cluster) -> None:
    """Run one round for the objects whose timers have run out."""
    this_round = _Round(cluster, Picks())
    for key, time in TIMERS.all(cluster).items():
        if time <= cluster.now:
            TIMERS.set(cluster, key, None)
            this_round.resync(key)
    this_round.run()


class _Handlers(dict[tuple[str, Action], list[tuple[str, Handler]]]):
    """This maps a kind and an action to the handlers that watch them, each with its controller's name."""

    def __init__(self, controllers: Sequence[Controller]) -> None:
        self._controllers = controllers

    def __missing__(self, event: tuple[str, Action]) -> list[tuple[str, Handler]]:
        kind, action = event
        self[event] = [
            (controller.name, watch.handler)
            for controller in self._controllers
            for watch in controller.watches
            if action in watch.actions and (kind != "Pod" if watch.kinds is None else kind in watch.kinds)
        ]
        return self[event]


_handlers_of = cache(_Handlers)


class _Round:
    def __init__(self, cluster: Cluster, chooser: Chooser) -> None:
        self.cluster, self.chooser = cluster, chooser
        self.queues: dict[str, WorkQueue] = defaultdict(WorkQueue)
        self._handlers = _handlers_of(CONTROLLERS)

    def observe(self, changes: Sequence[tuple[Key, Any, Any]]) -> None:
        cluster, queues, handlers = self.cluster, self.queues, self._handlers
        for key, old, new in changes:
            action = _pod_action(old, new) if key.kind == "Pod" else _object_action(cluster, old, new)
            if action:
                for name, handler in handlers[key.kind, action]:
                    handler(cluster, queues[name], key, old, new)

    def resync(self, key: Key) -> None:
        for name, handler in self._handlers[key.kind, Action.RESYNC]:
            handler(self.cluster, self.queues[name], key, None, None)

    def run(self) -> None:
        for controller in CONTROLLERS:
            if queue := self.queues.get(controller.name):
                controller.sync(self, queue)


def _pod_action(old: Pod | None, new: Pod | None) -> Action | None:
    """Return None for a change that no controller hears of: a note such as the scheduler's message."""
    if new is None:
        return Action.DELETE
    if old is None:
        return Action.ADD
    if old.template is not new.template:
        return Action.UPDATE
    if old.node != new.node:
        return Action.BIND
    if old.ready == new.ready and old.phase == new.phase and old.deleted == new.deleted:
        return None
    return Action.UPDATE_STATUS if new.active else Action.TERMINATE


def _object_action(cluster: Cluster, old: Json | None, new: Json | None) -> Action | None:
    """Stored manifests share the parts that a write left alone, so identity tells what changed.

    An imported node registered long ago, so no controller hears of its coming.
    """
    if new is None:
        return Action.DELETE
    if old is None:
        return None if new["kind"] == "Node" and new["metadata"]["uid"] in cluster.imported else Action.ADD
    if old["metadata"] is new["metadata"] and old.get("spec") is new.get("spec"):
        return Action.UPDATE_STATUS
    return Action.UPDATE
