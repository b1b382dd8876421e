"""Filters on their own, as the kubelet and the DaemonSet controller borrow them from the scheduler."""

from collections.abc import Iterable

from kschool.engine.cluster import Node, Pod, Template
from kschool.engine.scheduler.framework import Check, PodInfo
from kschool.engine.scheduler.node_table import NodeTable
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Rejection


def _checks(template: Template, snapshot: Snapshot, plugins: Iterable[str]) -> list[Check]:
    checks: list[Check] = []
    for name in plugins:
        plugin = PLUGINS[name](PodInfo(template), snapshot, PLUGINS[name].with_default_args({}))
        if not plugin.skips_filter:
            checks += plugin.filter()
    return checks


def refusals(template: Template, node: Node, pods_on_node: Iterable[Pod], plugins: Iterable[str]) -> list[Rejection]:
    checks = _checks(template, Snapshot(NodeTable([node]), pods_on_node), plugins)
    return [rejection for check in checks if check.failed[0] for rejection in check.describe(0)]


def admitting(template: Template, nodes: Iterable[Node], plugins: Iterable[str]) -> list[str]:
    """Return the names of the nodes that would take the pod if they were empty."""
    table = NodeTable(nodes)
    passing = table.everywhere()
    for check in _checks(template, Snapshot(table, ()), plugins):
        passing &= ~check.failed
    return list(table.names[passing])
