"""The scheduler's plugins by name, and which of them decided."""

from kschool.engine.scheduler import Decision, Verdict
from kschool.explain.margins import leads

GATES = "SchedulingGates"
_BOTH = ("TaintToleration", "NodeAffinity", "NodeResourcesFit", "PodTopologySpread", "InterPodAffinity")
FILTERS = ("NodeUnschedulable", *_BOTH, "NodePorts")
SCORES = (*_BOTH, "NodeResourcesBalancedAllocation", "ImageLocality")


def refusers(decision: Decision, node: str = "") -> set[str]:
    """The filters that ruled out this node, or any node."""
    rejections = decision.trace.rejections
    return {each.plugin for name, found in rejections.items() if node in ("", name) for each in found}


def deciders(decision: Decision, node: str = "") -> set[str]:
    """The scores that give the winner its largest lead over `node` or the runner-up; else the filters.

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
    """How far the best nodes are ahead of the next; None if no scored node is behind."""
    totals = sorted(set(decision.trace.totals.values()))
    return totals[-1] - totals[-2] if len(totals) > 1 else None
