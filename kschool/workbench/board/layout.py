"""The whole board: nodes in their groups, as cards or as a heat map, and the Pending pods."""

from collections import Counter
from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import ZONE
from kschool.explain.model import NodeState
from kschool.explain.nodes import topology_key
from kschool.workbench.board.disks import DiskList, disks
from kschool.workbench.board.node_cards import STATE_WORDS, NodeCard, conditions, node_card, shortened
from kschool.workbench.board.pods import pod_list, workloads
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Look

MOST_CARDS = 24
"""A larger cluster becomes a heat map."""
MOST_GROUPS = 24
MOST_WAITING = 16
MOST_NOTICES = 5
MOST_NAMED, MOST_NAMED_WHEN_ASKING = 6, 12
"""With more pods than this in one place, pods are drawn small and without their names."""
COMPACT = 5
"""From this many nodes, cards are drawn small, so that all can be seen at once."""
_SHADES = 4
_CELL_SIZES = ((120, "large"), (400, "medium"), (1600, "small"))
"""A heat map of at most this many nodes has cells of this size."""


class Group(NamedTuple):
    """A group's nodes share a value of the grouping label, which is None if they lack it."""

    value: str | None
    size: int
    cards: list[NodeCard]
    disks: DiskList | None
    cells: SafeString = SafeString()


def layout(scene: Scene, *, heat_map: bool) -> dict[str, Any]:
    """Build the context of `board/floor.jinja` and `board/choices.jinja`."""
    key, grouped = _grouped(scene)
    carded = _close_ups(scene) if heat_map else scene.cluster.nodes.values()
    stored = disks(scene, key, set(grouped), carded)
    if heat_map:
        cell = _cell_renderer(scene)
        groups = [
            Group(value, len(nodes), [], stored.in_group.get(value), mark_safe("".join(map(cell, nodes))))
            for value, nodes in grouped.items()
        ]
        close_ups = [node_card(scene, node, stored) for node in _close_ups(scene)]
    else:
        groups = [
            Group(value, len(nodes), [node_card(scene, n, stored, key) for n in nodes], stored.in_group.get(value))
            for value, nodes in grouped.items()
        ]
        close_ups = []
    cards = [*close_ups, *(each for group in groups for each in group.cards)]
    most_named = MOST_NAMED if scene.display.outcome else MOST_NAMED_WHEN_ASKING
    found = scene.notices if scene.pod or scene.node else scene.notices[1:]  # With no pod, the panel tells the first.
    return {
        "look": scene.display.look.value,
        "replayed": scene.pod if scene.is_replay else None,
        "key": key,
        "short_key": shortened(key),
        "groups": groups,
        "dense": any(max(each.pod_list.size, len(scene.cluster.pods_on(each.name))) > most_named for each in cards),
        "compact": len(cards) >= COMPACT,
        "heat": _heat(scene) if heat_map else None,
        "close_ups": close_ups,
        "other_disks": stored.elsewhere,
        "corridor": _("Pending") if scene.display.look is Look.PLAIN else _("Corridor (Pending)"),
        "pending": pod_list(scene, scene.pending, MOST_WAITING),
        "crowded": len(scene.pending) > most_named,
        "workloads": workloads(scene),
        "notices": found[:MOST_NOTICES],
        "more_notices": len(found[MOST_NOTICES:]),
    }


def _grouped(scene: Scene) -> tuple[str, dict[str | None, list[Node]]]:
    nodes = list(scene.cluster.nodes.values())
    for key in filter(None, (scene.display.domains, topology_key(scene.pod) if scene.pod else None, ZONE)):
        groups: dict[str | None, list[Node]] = {}
        for node in nodes:
            groups.setdefault(scene.as_shown(node).labels.get(key), []).append(node)
        if groups.keys() - {None} and len(groups) <= MOST_GROUPS:
            return key, dict(sorted(groups.items(), key=lambda group: (group[0] is None, group[0])))
    return "", {None: nodes} if nodes else {}


def _close_ups(scene: Scene) -> list[Node]:
    """The heat map draws in full only the pod's node and the node asked about."""
    home = scene.cluster.nodes.get(scene.pod.node or "") if scene.pod else None
    return [node for node in dict.fromkeys((scene.node, home)) if node]


def _heat(scene: Scene) -> dict[str, Any]:
    count, states = len(scene.cluster.nodes), Counter(scene.drawn_states.values())
    return {
        "count": count,
        "size": next((size for most, size in _CELL_SIZES if count <= most), "tiny"),
        "legend": [(state.value, words, states[state]) for state, words in STATE_WORDS.items() if states[state]],
        "scored": bool(scene.scores and states),
    }


def _cell_renderer(scene: Scene) -> Callable[[Node], str]:
    """Cells are shaded by score while a pod's verdicts are shown, and otherwise by how many pods they hold.

    They are written here because a template takes ten times as long, and there may be thousands.
    """
    states, words = scene.drawn_states, {state: str(text) for state, text in STATE_WORDS.items()}
    values = (
        scene.scores
        if states
        else Counter(pod.occupied_node or "" for pod in scene.cluster.pods.values() if pod.occupied_node)
    )
    levels = sorted({*values.values()} if states else {0, *values.values()})
    # By rank, because a few outliers would leave all the rest in one shade.
    shades = {value: round(rank * (_SHADES - 1) / max(len(levels) - 1, 1)) for rank, value in enumerate(levels)}
    link = escape(f"{scene.link()}&node=".lstrip("&"))
    pods, entry = _("Pods"), (_close_ups(scene) or list(scene.cluster.nodes.values()))[0]

    def cell(node: Node) -> str:
        name, state = node.name, states.get(node.name)
        value = values.get(name, None if states else 0)
        shade = "" if value is None else f" shade-{shades[value]}"
        if states:
            kind: str = state or NodeState.UNEXAMINED
        else:
            kind = "idle" if node.ready else NodeState.REFUSED
        facts = (
            name,
            *conditions(scene.as_shown(node)),
            words[state] if state else pods,
            "" if value is None else str(value),
        )
        extra = (' aria-current="true"' if node is scene.node else "") + ("" if node is entry else ' tabindex="-1"')
        return (
            f'<button type="button" class="cell is-{kind}{shade}" data-select="{link}{quote(name)}" '
            f'title="{escape(" · ".join(filter(None, facts)))}"{extra}></button>'
        )

    return cell
