"""`kubectl describe node`"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from kschool.engine.cluster import Cluster, Node, Pod
from kschool.engine.cluster.resources import pod_resources
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.durations import age
from kschool.engine.kubectl.objects import dig, name_of
from kschool.engine.kubectl.printers.fields import roles
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import format_quantity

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
_SIDES = ("requests", "limits")


class Usage:
    """This sums the requests or the limits of some pods, in the style of the first quantity."""

    def __init__(self, pods: list[Pod], side: str) -> None:
        self.amounts, self.binary = Counter[str](), dict[str, bool]()
        for pod in pods:
            spec = pod.template.spec
            spend(15 * len(pod.template.containers))
            self.amounts.update(pod_resources(spec, side))
            holders = (spec, *spec["containers"], *spec.get("initContainers", ()))
            for written in (*(dig(holder, f"resources.{side}", {}) for holder in holders), spec.get("overhead", {})):
                self.binary = {name: size.endswith("i") for name, size in written.items() if size != "0"} | self.binary

    def amount(self, resource: str) -> str:
        value = Fraction(self.amounts[resource], 1000 if resource == "cpu" else 1)
        return format_quantity(value, binary=self.binary.get(resource, False))

    def share(self, resource: str, host: Node) -> str:
        total = host.allocatable.get(resource)
        return f"{self.amount(resource)} ({int(self.amounts[resource] / total * 100) if total else 0}%)"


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
    requests, limits = (Usage(pods, side) for side in _SIDES)
    yield f"Non-terminated Pods:\t({len(pods)} in total)"
    yield "  Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge"
    yield "  ---------\t----\t\t------------\t----------\t---------------\t-------------\t---"
    for pod in pods:
        usage = [Usage([pod], side) for side in _SIDES]
        shares = "\t".join(side.share(name, view) for name in ("cpu", "memory") for side in usage)
        yield f"  {pod.namespace}\t{pod.name}\t\t{shares}\t{age(cluster.now - pod.created)}"
    yield from ("Allocated resources:", "  (Total limits may be over 100 percent, i.e., overcommitted.)")
    pages = sorted(name for name in view.allocatable if name.startswith("hugepages-"))
    extended = sorted(view.allocatable.keys() - {*_ALWAYS_SHOWN, *pages, "pods"})
    rows = [(name, requests.share(name, view), limits.share(name, view)) for name in (*_ALWAYS_SHOWN, *pages)]
    rows += [(name, requests.amount(name), limits.amount(name)) for name in extended]
    yield from common.table("Resource\tRequests\tLimits", rows)
