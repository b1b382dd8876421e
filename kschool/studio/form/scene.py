"""The form's part for a cluster, and for steps."""

from typing import Any

from django.utils.translation import gettext as _

from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row, section
from kschool.studio.suggestions import A_NODE

POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: li-si}\nspec:\n  containers: [{name: student, image: nginx}]\n"


def cluster(at: BoundValue, board_url: str) -> Widget:
    varying = _(
        "A name that starts with `$` differs from student to student. Its values are under Variants, at the end."
    )
    return section(
        _("Cluster"),
        Widget("link", _("Build it on the board"), value=board_url),
        _nodes(at["nodes"]),
        _pods(at["pods"], _("Pods that are already there")),
        at.fold(
            _("Setup, other objects and the scheduler"),
            steps(at["setup"], _("Steps before the student arrives")),
            at["cluster"].code(_("Other manifests")),
            at["scheduler"].code(_("The scheduler's configuration")),
            open=at.has("setup", "cluster", "scheduler"),
        ),
        help=varying if at.has("variants") else "",
    )


def steps(at: BoundValue, label: str, **more: Any) -> Widget:
    return at.items(
        label,
        _step,
        AddButton(_("Close a node"), f"kubectl cordon {A_NODE}"),
        AddButton(_("Drain a node"), f"kubectl drain {A_NODE} --ignore-daemonsets --force"),
        AddButton(_("Label a node"), f"kubectl label node {A_NODE} teacher=li --overwrite"),
        AddButton(_("Taint a node"), f"kubectl taint node {A_NODE} snores=loudly:NoSchedule"),
        AddButton(_("Add a node"), {"nodes": {"new-room": {}}}),
        AddButton(_("Add a pod"), {"pods": {"xiao-hua": {}}}),
        AddButton(_("Apply manifests"), {"apply": POD}),
        AddButton(_("Let time pass"), {"wait": "300"}),
        AddButton(_("Any kubectl command"), "kubectl get pods"),
        ordered=True,
        menu=_("Add a step"),
        **more,
    )


def _step(at: BoundValue) -> list[Widget]:
    if not isinstance(at.data, dict):
        return [at.code(_("Command"), "paragraphs")]
    parts = {
        "wait": at["wait"].line(_("Seconds to wait"), keep=True),
        "nodes": _nodes(at["nodes"]),
        "apply": at["apply"].code(_("Manifests"), keep=True),
        "pods": _pods(at["pods"], _("Pods")),
    }
    return [widget for name, widget in parts.items() if at.has(name)]


def _nodes(at: BoundValue) -> Widget:
    def node(at: BoundValue, name: Widget) -> list[Widget]:
        return [
            row(name, at["labels"].line(_("Labels"), "pairs", example="floor=2, disk=ssd", wide=True)),
            at.fold(
                _("Taints and size"),
                at["taints"].line(_("Taints"), "list", example="snores=loudly:NoSchedule"),
                row(
                    at["cpu"].line("CPU", example="4"),
                    at["memory"].line(_("Memory"), example="8Gi"),
                    at["pods"].line(_("Most pods"), example="110"),
                    at["count"].line(_("Copies"), example="1"),
                ),
                at["cordoned"].flag(_("Cordoned")),
                open=at.has("taints", "cpu", "memory", "pods", "count", "cordoned"),
            ),
        ]

    return at.named(_("Nodes"), node, AddButton(_("Add a node"), {}, "room-1"))


def _pods(at: BoundValue, label: str) -> Widget:
    def pod(at: BoundValue, name: Widget) -> list[Widget]:
        return [
            row(name, at["node"].line(_("On node"), suggest="names"), at["replicas"].line(_("Replicas"))),
            row(
                at["labels"].line(_("Labels"), "pairs", example="club=choir"),
                at["cpu"].line("CPU", example="500m"),
                at["memory"].line(_("Memory"), example="1Gi"),
            ),
            *([at["spec"].in_yaml("`spec`")] if at.has("spec") else []),
        ]

    return at.named(label, pod, AddButton(_("Add a pod"), {}, "xiao-hong"))
