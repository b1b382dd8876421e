"""The panel for a node: "why not here?", everything about it, and what can be done to it."""

import json
from typing import Any

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.explain.commands import kubectl
from kschool.explain.model import NodeState
from kschool.explain.nodes import why_not
from kschool.workbench.board.node_cards import conditions
from kschool.workbench.board.pods import LISTED, pod_list
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Detail

MOST_LISTED = 120


def node_view(scene: Scene, node: Node) -> dict[str, Any]:
    pod, name = scene.pod, node.name
    answer = why_not(scene.simulation, pod, name) if pod and scene.states else None
    return {
        "node": node,
        "pod": pod,
        "answer": answer,
        "is_past": scene.is_past,
        "here": answer and answer.state is NodeState.CHOSEN,
        "back": scene.link(),
        "arithmetic": scene.link(node=name, detail=Detail.ARITHMETIC) if name in scene.scores else "",
        "conditions": conditions(node),
        "labels": [
            (f"{key}={value}", _kubectl("label", "node", name, f"{key}-"))
            for key, value in sorted(node.labels.items(), key=lambda label: "/" in label[0])[:MOST_LISTED]
        ],
        "taints": [
            (str(taint), _kubectl("taint", "node", name, f"{taint.key}:{taint.effect}-"))
            for taint in node.taints[:MOST_LISTED]
        ],
        "pod_list": pod_list(scene, scene.pods_on(name), MOST_LISTED, LISTED),
        "actions": scene.display.actions,
        "commands": _commands(node),
    }


def _commands(node: Node) -> list[tuple[str, str]]:
    """List each button's text, and the command that it types into the terminal."""
    name = node.name
    status = {"status": {"conditions": [{"type": "Ready", "status": "Unknown" if node.ready else "True"}]}}
    patch = _kubectl("patch", "node", name, "--subresource=status", "-p", json.dumps(status, separators=(",", ":")))
    return [
        (_("Uncordon"), _kubectl("uncordon", name)) if node.unschedulable else (_("Cordon"), _kubectl("cordon", name)),
        (_("Drain"), _kubectl("drain", name, "--ignore-daemonsets")),
        (_("Make it fail") if node.ready else _("Bring it back"), patch),
        (_("Remove node"), _kubectl("delete", "node", name)),
    ]


def _kubectl(*words: str) -> str:
    return kubectl(*words).line
