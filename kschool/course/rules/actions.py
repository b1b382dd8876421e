"""Everything that a student could do to a cluster, under the names by which an exercise allows it."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from kschool.engine.cluster import Node, Template
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.cluster.volumes import (
    CLAIM,
    SELECTED_NODE,
    STORAGE_CLASS,
    annotation,
    class_name,
    is_bound,
    is_default,
)
from kschool.engine.controllers.node_lifecycle import UNSCHEDULABLE
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.selectors import Selector

ACTIONS = {
    "node-selector": _("change `nodeSelector`"),
    "node-affinity": _("change node affinity"),
    "pod-affinity": _("change pod affinity or anti-affinity"),
    "spread": _("change topology spread constraints"),
    "tolerations": _("change tolerations"),
    "requests": _("change requests or limits"),
    "ports": _("change host ports"),
    "volumes": _("change which claims pods use"),
    "priority": _("change the priority"),
    "scheduler-name": _("change `schedulerName`"),
    "gates": _("change scheduling gates"),
    "labels": _("change the labels of pods"),
    "images": _("change images"),
    "replicas": _("change the number of replicas"),
    "rollout": _("change how an update rolls out"),
    "selector": _("change the selector of a workload"),
    "restart": _("restart workloads"),
    "node-name": _("change `nodeName`"),
    "hostname": _("choose nodes by name"),
    "tolerate-everything": _("tolerate every taint"),
    "system-priority": _("use a system priority class"),
    "no-requests": _("leave out a request"),
    "node-labels": _("change the labels of nodes"),
    "taints": _("change taints"),
    "cordon": _("cordon or uncordon nodes"),
    "drain": _("drain nodes"),
    "nodes": _("add, remove, resize or stop nodes"),
    "settings": _("change settings such as a PriorityClass, budget, claim or Service"),
    "create": _("create other objects"),
    "delete": _("delete or leave out objects"),
    "order": _("reorder or repeat the objects in the files"),
}


def _picked(source: Json, *names: str) -> Json:
    return {name: source[name] for name in names if source.get(name)}


def _containers(pod: Template, read: Callable[[Json], Any]) -> list[Any]:
    return list(filter(None, map(read, pod.containers)))


_OF_PODS: dict[str, Callable[[Template], object]] = {
    "node-selector": lambda pod: pod.spec.get("nodeSelector") or {},
    "node-affinity": lambda pod: _picked(pod.spec.get("affinity", {}), "nodeAffinity"),
    "pod-affinity": lambda pod: _picked(pod.spec.get("affinity", {}), "podAffinity", "podAntiAffinity"),
    "spread": lambda pod: set(pod.spread_constraints),
    "tolerations": lambda pod: set(pod.tolerations),
    "requests": lambda pod: (
        pod.requests,
        _containers(pod, lambda container: container.get("resources", {}).get("limits")),
        len(pod.containers),
        _picked(pod.spec, "resources", "overhead", "runtimeClassName"),
    ),
    "ports": lambda pod: ({port[:3] for port in pod.host_ports}, _picked(pod.spec, "hostNetwork")),
    "volumes": lambda pod: {use.volume_name: pod.spec["volumes"][use.path[-1]] for use in pod.claims},
    "priority": lambda pod: pod.spec.get("priorityClassName") or "",  # Admission copies the rest from the class.
    "scheduler-name": lambda pod: pod.scheduler_name,
    "gates": lambda pod: pod.gates,
    "labels": lambda pod: pod.labels,
    "images": lambda pod: _containers(pod, lambda container: container.get("image")),
    "node-name": lambda pod: pod.node_name,
}
_OF_WORKLOADS: dict[str, Callable[[Json], object]] = {
    "replicas": lambda spec: _picked(spec, "replicas", "parallelism", "completions"),
    "volumes": lambda spec: spec.get("volumeClaimTemplates"),
    "selector": lambda spec: Selector.of(spec.get("selector")),
    "rollout": lambda spec: _picked(spec, "strategy", "updateStrategy", "paused", "minReadySeconds"),
}
_OF_NODES: dict[str, Callable[[Node], object]] = {
    "node-labels": lambda node: node.labels,
    "taints": lambda node: {taint for taint in node.taints if taint.key != UNSCHEDULABLE},
    "cordon": lambda node: node.unschedulable,
    "nodes": lambda node: (node.allocatable, node.conditions, node.images),
}
SHORT_CUTS = frozenset(("node-name", "hostname", "tolerate-everything", "system-priority", "no-requests"))
"""These actions break a rule even where they make no difference to any goal."""
ALWAYS_CHECKED = SHORT_CUTS | {"priority", "scheduler-name", "gates"}
"""These actions are checked even in a workload that the student is free to create."""
NODE_ACTIONS = frozenset(_OF_NODES)
ENTAILS = {
    "hostname": ("node-selector", "node-affinity"),
    "tolerate-everything": ("tolerations",),
    "system-priority": ("priority",),
    "no-requests": ("requests",),
    "labels": ("selector",),
}
"""An action cannot be done without these others, so where it is allowed and done, they are too."""


def _template(manifest: Json) -> Template:
    pod = value_at(manifest, KINDS[manifest["kind"]].pod_template or ()) or {}
    return Template(pod.get("metadata", {}), pod.get("spec", {}))


def _host_rules(pod: Template) -> set[object]:
    rules = pod.node_rules
    terms = (*rules.required, *rules.preferred)
    requirements = (*rules.selector.requirements, *(each for term in terms for each in term.expressions))
    return {each for each in requirements if each.key == HOSTNAME} | {each for term in terms for each in term.fields}


def differences(old: Json, new: Json) -> set[str]:
    """The actions that turn one stored manifest into another."""
    if new["kind"] == "Node":
        return {action for action, read in _OF_NODES.items() if read(Node(old)) != read(Node(new))}
    if new["kind"] not in WITH_POD_SPEC:
        return {"settings"} if _settings(old) != _settings(new) else set()
    before, after = _template(old), _template(new)
    found = {action for action, read in _OF_PODS.items() if read(before) != read(after)}
    if not found and "template" in old["spec"] and old["spec"]["template"] != new["spec"]["template"]:
        found.add("restart")
    if old["metadata"].get("ownerReferences") != new["metadata"].get("ownerReferences"):
        found.add("settings")
    found |= {action for action, read in _OF_WORKLOADS.items() if read(old["spec"]) != read(new["spec"])}
    if _host_rules(after) - _host_rules(before):
        found.add("hostname")
    if any(not toleration.key for toleration in set(after.tolerations) - set(before.tolerations)):
        found.add("tolerate-everything")
    if _is_system(after) and not _is_system(before):
        found.add("system-priority")
    if _requested(before) - _requested(after):
        found.add("no-requests")
    return found


def _is_system(pod: Template) -> bool:
    return str(pod.spec.get("priorityClassName")).startswith("system-")


def _requested(pod: Template) -> set[str]:
    """A limit stands for a request that is not written."""
    limited = {name for each in pod.containers for name in each.get("resources", {}).get("limits", ())}
    return {name for name, amount in pod.requests.items() if amount} | (limited - pod.requests.keys())


def _settings(manifest: Json) -> Json:
    rest = {name: part for name, part in manifest.items() if name not in ("metadata", "status")}
    if manifest["kind"] == STORAGE_CLASS:
        rest["default"] = is_default(manifest)
    elif manifest["kind"] == CLAIM and not is_bound(manifest):
        rest["chosen"] = class_name(manifest), annotation(manifest, SELECTED_NODE)
    return rest | _picked(manifest["metadata"], "labels")
