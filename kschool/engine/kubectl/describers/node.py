"""`kubectl describe node`"""

from collections import Counter
from collections.abc import Iterator, Mapping

from kschool.engine.cluster import Cluster, Node, Pod
from kschool.engine.cluster.resources import pod_resources
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.durations import age
from kschool.engine.kubectl.objects import dig, name_of
from kschool.engine.kubectl.printers.columns import roles
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import format_amount

_SYSTEM_INFO = {
    "Machine ID": "machineID",
    "System UUID": "systemUUID",
    "Boot ID": "bootID",
    "Kernel Version": "kernelVersion",
    "OS Image": "osImage",
    "Operating System": "operatingSystem",
    "Architecture": "architecture",
    "Container Runtime Version": "containerRuntimeVersion",
    "Kubelet Version": "kubeletVersion",
    "Kube-Proxy Version": "kubeProxyVersion",
}
_ALWAYS_SHOWN = ("cpu", "memory", "ephemeral-storage")

Usage = tuple[Mapping[str, int], Mapping[str, int]]
"""Requests and limits."""


def node(cluster: Cluster, manifest: Json) -> Iterator[str]:
    view, status = cluster.nodes[name_of(manifest)], manifest.get("status", {})
    yield from (f"Name:\t{view.name}", f"Roles:\t{roles(manifest)}")
    yield from (common.labels(manifest), common.annotations(manifest), common.created(manifest))
    yield common.listing("Taints", map(str, sorted(view.taints, key=lambda taint: (taint.effect, taint.key))))
    yield f"Unschedulable:\t{str(view.unschedulable).lower()}"
    if conditions := status.get("conditions"):
        yield "Conditions:"
        headings = "Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage"
        yield from common.table(headings, map(_condition, conditions))
    yield "Addresses:"
    yield from (f"  {each.get('type')}:\t{each.get('address')}" for each in status.get("addresses", ()))
    for side in ("capacity", "allocatable"):
        yield from common.section(
            side.capitalize(), (f"{name}:\t{size}" for name, size in sorted(dig(status, side, {}).items()))
        )
    yield "System Info:"
    yield from (common.field(f"  {title}", status, f"nodeInfo.{name}") for title, name in _SYSTEM_INFO.items())
    yield from _pods(cluster, view)


def _condition(condition: Json) -> list[str]:
    times = (common.moment(condition.get(name)) for name in ("lastHeartbeatTime", "lastTransitionTime"))
    padded = (condition.get("type", ""), condition.get("status", ""), *times, condition.get("reason", ""))
    return [*(f"{cell} " for cell in padded), condition.get("message", "")]


def _pods(cluster: Cluster, view: Node) -> Iterator[str]:
    pods = sorted((pod for pod in cluster.pods_on(view.name) if not pod.finished), key=lambda pod: pod.key)
    spend(40 * len(pods))
    requests, limits = Counter[str](), Counter[str]()
    yield f"Non-terminated Pods:\t({len(pods)} in total)"
    yield "  Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge"
    yield "  ---------\t----\t\t------------\t----------\t---------------\t-------------\t---"
    for pod in pods:
        usage = _usage(pod)
        requests.update(usage[0])
        limits.update(usage[1])
        shares = "\t".join(_share(view, name, side) for name in ("cpu", "memory") for side in usage)
        yield f"  {pod.namespace}\t{pod.name}\t\t{shares}\t{age(cluster.now - pod.created)}"
    yield from ("Allocated resources:", "  (Total limits may be over 100 percent, i.e., overcommitted.)")
    pages = sorted(name for name in view.allocatable if name.startswith("hugepages-"))
    extended = sorted(view.allocatable.keys() - {*_ALWAYS_SHOWN, *pages, "pods"})
    rows = [(name, _share(view, name, requests), _share(view, name, limits)) for name in (*_ALWAYS_SHOWN, *pages)]
    rows += [(name, format_amount(name, requests[name]), format_amount(name, limits[name])) for name in extended]
    yield from common.table("Resource\tRequests\tLimits", rows)


def _usage(pod: Pod) -> Usage:
    return pod.template.requests, pod_resources(pod.template.spec, "limits")


def _share(view: Node, resource: str, amounts: Mapping[str, int]) -> str:
    used, total = amounts.get(resource, 0), view.allocatable.get(resource)
    return f"{format_amount(resource, used)} ({int(used / total * 100) if total else 0}%)"
