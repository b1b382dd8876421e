"""The margins by which each plugin put one node ahead of another."""

from operator import itemgetter

from kschool.engine.scheduler.trace import Trace


def runner_up(trace: Trace, winner: str) -> str:
    """The runner-up is the first of the other nodes with the highest total."""
    totals = {node: sum(points.values()) for node, points in trace.points.items() if node != winner}
    return max(totals, key=totals.__getitem__)


def leads(trace: Trace, node: str, rival: str) -> dict[str, int]:
    """Each plugin that gave the node more than its rival maps to that lead. The largest comes first."""
    theirs = trace.points[rival]
    margins = {plugin: points - theirs[plugin] for plugin, points in trace.points[node].items()}
    ahead = [(plugin, margin) for plugin, margin in margins.items() if margin > 0]
    return dict(sorted(ahead, key=itemgetter(1), reverse=True))


def best_without(trace: Trace, plugin: str) -> tuple[str, ...]:
    totals = {node: total - trace.points[node][plugin] for node, total in trace.totals.items()}
    best = max(totals.values())
    return tuple(node for node, total in totals.items() if total == best)
