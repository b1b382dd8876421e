"""`kubectl describe pod`"""

from collections.abc import Iterator

from kschool.engine.cluster import Cluster, Key
from kschool.engine.kubectl.describers import common, containers
from kschool.engine.kubectl.describers.common import field, optional
from kschool.engine.kubectl.objects import condition_of, dig
from kschool.engine.kubectl.printers.fields import node_address
from kschool.engine.kubectl.printers.layout import NONE
from kschool.engine.manifests import Json


def pod(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec, status = manifest["spec"], manifest["status"]
    yield from common.heading(manifest)
    yield from optional("Priority", spec, "priority")
    yield from optional("Priority Class Name", spec, "priorityClassName")
    yield from optional("Runtime Class Name", spec, "runtimeClassName")
    yield from optional("Service Account", spec, "serviceAccountName")
    yield f"Node:\t{_node(cluster, spec['nodeName']) if spec.get('nodeName') else NONE}"
    if "startTime" in status:
        yield f"Start Time:\t{common.moment(status['startTime'])}"
    yield from (common.labels(manifest), common.annotations(manifest))
    if dig(manifest, "metadata.deletionTimestamp"):
        yield common.terminating(manifest, cluster.now)
        yield f"Termination Grace Period:\t{spec.get('terminationGracePeriodSeconds', 30)}s"
    else:
        yield field("Status", status, "phase")
    yield from optional("Reason", status, "reason")
    yield from optional("Message", status, "message")
    yield from ("IP:\t", f"IPs:\t{NONE}")
    yield from common.controlled_by(manifest)
    yield from optional("NominatedNodeName", status, "nominatedNodeName")
    if pod_level := list(containers.resources(spec)):
        yield from common.section("Resources", pod_level)
    yield from containers.containers(spec, manifest)
    if gates := [gate["conditionType"] for gate in spec.get("readinessGates", ())]:
        states = (f"{gate} \t{condition_of(manifest, gate).get('status', NONE)} " for gate in gates)
        yield from common.section("Readiness Gates", ["Type\tStatus", *states])
    if conditions := status.get("conditions"):
        yield from common.section(
            "Conditions", ["Type\tStatus", *(f"{each['type']} \t{each['status']} " for each in conditions)]
        )
    yield from containers.volumes(spec)
    yield field("QoS Class", status, "qosClass")
    yield from containers.placement(spec)
    yield from containers.spread_constraints(spec)


def _node(cluster: Cluster, name: str) -> str:
    address = node_address(cluster.get(Key("Node", "", name)) or {}, "InternalIP")
    return f"{name}/{address.removesuffix(NONE)}"
