"""The kubelet starts the pods that are bound to its node, and checks those that no scheduler has checked."""

from msgspec.structs import replace

from kschool.engine.apiserver.importing import was_imported_bound
from kschool.engine.cluster import Cluster, Node, Pod, Template
from kschool.engine.cluster.rules import OS, untolerated
from kschool.engine.cluster.volumes import phase_of
from kschool.engine.limits import spend
from kschool.engine.scheduler import refusals
from kschool.engine.scheduler.plugins.node_resources_fit import Insufficient

_PREDICATES = {
    "NodeAffinity": "node(s) didn't match Pod's node affinity/selector",
    "NodePorts": "node(s) didn't have free ports for the requested pod ports",
}


def has_failed(node: Node) -> bool:
    return node.conditions.get("Ready") in ("False", "Unknown")


def is_responsible(cluster: Cluster, pod: Pod, node: Node) -> bool:
    """Return whether the pod is waiting for this node's kubelet, and the kubelet is able to start it."""
    waiting = pod.phase == "Pending" and pod.deleted is None
    return waiting and not has_failed(node) and not (cluster.imported and was_imported_bound(cluster, pod))


def has_its_volumes(cluster: Cluster, pod: Pod) -> bool:
    """A pod cannot start until all its claims are Bound."""
    claims = pod.template.claims
    return not claims or all(phase_of(cluster.get(use.key(pod.key)) or {}) == "Bound" for use in claims)


def reject(cluster: Cluster, pod: Pod, node: Node) -> str | None:
    """Fail a pod that came by `nodeName` and does not fit, and give the reason."""
    failure = _admission_failure(cluster, pod.template, node)
    if failure is None:
        return None
    reason, message = failure
    cluster.put_pod(replace(pod, phase="Failed", reason=reason, failure=f"Pod was rejected: {message}"))
    cluster.emit(pod, "kubelet", reason, message, warning=True)
    return reason


def _admission_failure(cluster: Cluster, template: Template, node: Node) -> tuple[str, str] | None:
    """Return the first failure's reason and message. A kubelet ignores cordons, NoSchedule taints and pod affinity."""
    system = node.labels.get(OS, "linux")
    if template.labels.get(OS, system) != system:
        message = f"Failed to admit pod as the `{OS}` label doesn't match node label"
        return "PodOSSelectorNodeLabelDoesNotMatch", message
    if template.spec.get("os", {}).get("name", system) != system:
        return "PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS"
    running = [pod for pod in cluster.pods_on(node.name) if pod.phase == "Running"]
    spend(100 + 5 * len(running))
    for rejection in refusals(template, node, running, ("NodeResourcesFit", *_PREDICATES)):
        if not isinstance(rejection, Insufficient):
            return _failed_predicate(rejection.plugin, _PREDICATES[rejection.plugin])
        # An extended resource that the node has never heard of is taken to be the cluster's, not the node's.
        if "/" not in rejection.resource or rejection.resource in node.allocatable:
            return f"OutOf{rejection.resource}", (
                f"Node didn't have enough resource: {rejection.resource}, requested: {rejection.requested}, "
                f"used: {rejection.used}, capacity: {rejection.allocatable}"
            )
    if untolerated(node.taints, template.tolerations, "NoExecute"):
        return _failed_predicate("TaintToleration", "node(s) had taints that the pod didn't tolerate")
    return None


def _failed_predicate(name: str, why: str) -> tuple[str, str]:
    return name, f"Predicate {name} failed: {why}"
