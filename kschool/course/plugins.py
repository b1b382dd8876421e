"""The scheduler's plugins by name, and which of them decided."""

from kschool.engine.cluster.volumes import CLAIM
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.plugins.node_name import NodeName
from kschool.engine.scheduler.plugins.node_ports import NodePorts
from kschool.engine.scheduler.plugins.scheduling_gates import SchedulingGates
from kschool.explain.margins import leads

GATES = SchedulingGates.name
# NodeName never refuses a pod, since a pod that names its node skips the scheduler.
_FILTERS = [name for name, plugin in PLUGINS.items() if "filter" in plugin.points and plugin is not NodeName]
FILTERS = tuple(sorted(_FILTERS, key=lambda name: name == NodePorts.name))
"""A question offers the filters in the scheduler's order, but NodePorts last."""
VOLUME_FILTERS = tuple(name for name in FILTERS if CLAIM in PLUGINS[name].events)
SCORES = tuple(name for name, plugin in PLUGINS.items() if "score" in plugin.points)


def refusers(decision: Decision, node: str = "") -> set[str]:
    """Return the filters that ruled out this node, or any node."""
    rejections = decision.trace.rejections
    return {each.plugin for name, found in rejections.items() if node in ("", name) for each in found}


def deciders(decision: Decision, node: str = "") -> set[str]:
    """Return the scores that give the winner its largest lead over `node` or the runner-up; else the filters.

    Of those that `node` fails, only the first counts: the scheduler stops there.
    """
    trace = decision.trace
    behind = [name for name, total in trace.totals.items() if total < trace.totals.get(decision.node or "", 0)]
    if decision.verdict is Verdict.GATED:
        return {GATES}
    if node in trace.rejections:
        return {trace.rejections[node][0].plugin}
    if not behind or (node and node not in behind):
        return refusers(decision, node)
    ahead = leads(trace, decision.node or "", node or behind[0])
    return {plugin for plugin, lead in ahead.items() if lead == max(ahead.values())}


def margin(decision: Decision) -> int | None:
    """Return how far the best nodes are ahead of the next, or None if no scored node is behind."""
    totals = sorted(set(decision.trace.totals.values()))
    return totals[-1] - totals[-2] if len(totals) > 1 else None
