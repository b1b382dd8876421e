"""The form's part for a cluster, and for steps."""

from typing import Any

from django.utils.translation import gettext as _

from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row, section
from kschool.studio.suggestions import A_NODE

POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: li-si}\nspec:\n  containers: [{name: student, image: nginx}]\n"


def cluster(bound: BoundValue, board_url: str) -> Widget:
    varying = _(
        "A name that starts with `$` differs from student to student. Its values are under Variants, at the end."
    )
    return section(
        _("Cluster"),
        *([Widget("link", _("Build it on the board"), value=board_url)] if board_url else []),
        _nodes(bound["nodes"]),
        _pods(bound["pods"], _("Pods that are already there")),
        bound.fold(
            _("Setup, other objects and the scheduler"),
            steps(bound["setup"], _("Steps before the student arrives")),
            bound["cluster"].code(_("Other manifests")),
            bound["scheduler"].code(_("The scheduler's configuration")),
            open=bound.has("setup", "cluster", "scheduler"),
        ),
        help=varying if bound.has("variants") else "",
    )


def files(bound: BoundValue) -> Widget:
    return bound.named(
        "", lambda bound, name: [name, bound.code(_("Manifests"))], AddButton(_("Add a file"), POD, "pod.yaml")
    )


def steps(bound: BoundValue, label: str, **more: Any) -> Widget:
    return bound.items(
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


def _step(bound: BoundValue) -> list[Widget]:
    if not isinstance(bound.data, dict):
        return [bound.code(_("Command"), "paragraphs")]
    parts = {
        "wait": bound["wait"].line(_("Seconds to wait"), keep=True),
        "nodes": _nodes(bound["nodes"]),
        "apply": bound["apply"].code(_("Manifests"), keep=True),
        "pods": _pods(bound["pods"], _("Pods")),
    }
    return [widget for name, widget in parts.items() if bound.has(name)]


def _nodes(bound: BoundValue) -> Widget:
    def node(bound: BoundValue, name: Widget) -> list[Widget]:
        return [
            row(name, bound["labels"].line(_("Labels"), "pairs", example="floor=2, disk=ssd", wide=True)),
            bound.fold(
                _("Taints and size"),
                bound["taints"].line(_("Taints"), "list", example="snores=loudly:NoSchedule"),
                row(
                    bound["cpu"].line("CPU", example="4"),
                    bound["memory"].line(_("Memory"), example="8Gi"),
                    bound["pods"].line(_("Most pods"), example="110"),
                    bound["count"].line(_("Copies"), example="1"),
                ),
                bound["cordoned"].flag(_("Cordoned")),
                open=bound.has("taints", "cpu", "memory", "pods", "count", "cordoned"),
            ),
        ]

    return bound.named(_("Nodes"), node, AddButton(_("Add a node"), {}, "room-1"))


def _pods(bound: BoundValue, label: str) -> Widget:
    def pod(bound: BoundValue, name: Widget) -> list[Widget]:
        return [
            row(name, bound["node"].line(_("On node"), suggest="names"), bound["replicas"].line(_("Replicas"))),
            row(
                bound["labels"].line(_("Labels"), "pairs", example="club=choir"),
                bound["cpu"].line("CPU", example="500m"),
                bound["memory"].line(_("Memory"), example="1Gi"),
            ),
            *([bound["spec"].in_yaml("`spec`")] if bound.has("spec") else []),
        ]

    return bound.named(label, pod, AddButton(_("Add a pod"), {}, "xiao-hong"))
