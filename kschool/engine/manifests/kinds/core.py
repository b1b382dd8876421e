"""Pods, nodes, namespaces, Services, ServiceAccounts, ConfigMaps and events."""

from ..pod_resources import container_totals, is_pod_level
from ..quantity import format_quantity
from ..schema import Json
from ..validation import config_maps, formats, nodes, pod_updates, pods, services
from .kind import Kind, constants


def _pod(pod: Json) -> None:
    """These apply to pods, and not to templates."""
    spec = pod["spec"]
    spec.setdefault("enableServiceLinks", True)
    if spec["terminationGracePeriodSeconds"] < 0:
        spec["terminationGracePeriodSeconds"] = 1
    for container in (*spec.get("containers", ()), *spec.get("initContainers", ())):
        resources = container["resources"]
        if "limits" in resources:
            resources["requests"] = resources["limits"] | resources.get("requests", {})
        if "hostNetwork" in spec:
            for port in container.get("ports", ()):
                port.setdefault("hostPort", port["containerPort"])
    if spec.get("resources", {}).get("limits"):
        _pod_level_requests(spec)


def _pod_level_requests(spec: Json) -> None:
    """A request that the pod leaves out is its containers' total, or else its own limit."""
    resources = spec["resources"]
    requests = {name: limit for name, limit in resources["limits"].items() if is_pod_level(name)}
    for name, total in container_totals(spec, "requests").items():
        if name in ("cpu", "memory"):
            requests[name] = format_quantity(total, binary=name == "memory")
    requests |= resources.get("requests", {})
    if requests:
        resources["requests"] = requests


def _service_spec(spec: Json) -> None:
    spec.setdefault("type", "ClusterIP")
    spec.setdefault("sessionAffinity", "None")
    for port in spec.get("ports", ()):
        port["targetPort"] = port.get("targetPort") or port["port"]
    if spec["sessionAffinity"] == "None":
        spec.pop("sessionAffinityConfig", None)
    elif spec["sessionAffinity"] == "ClientIP":
        spec.setdefault("sessionAffinityConfig", {}).setdefault("clientIP", {}).setdefault("timeoutSeconds", 10800)
    if services.is_external(spec):
        spec.setdefault("externalTrafficPolicy", "Cluster")
    if spec["type"] != "ExternalName":
        spec.setdefault("internalTrafficPolicy", "Cluster")
    if spec["type"] == "LoadBalancer":
        spec.setdefault("allocateLoadBalancerNodePorts", True)


def _namespace(namespace: Json) -> None:
    metadata = namespace["metadata"]
    if "name" in metadata:
        metadata.setdefault("labels", {})["kubernetes.io/metadata.name"] = metadata["name"]


def _node_status(status: Json) -> None:
    if "capacity" in status:
        status.setdefault("allocatable", dict(status["capacity"]))


POD = Kind(
    "Pod",
    "v1",
    "pods",
    ("po",),
    pod_template=(),
    defaults={"Pod": _pod},
    validate=pods.check_pod,
    validate_update=pod_updates.check_pod_update,
    has_generation=True,
    in_get_all=True,
    exposable=True,
)
NODE = Kind(
    "Node",
    "v1",
    "nodes",
    ("no",),
    namespaced=False,
    defaults={"NodeStatus": _node_status},
    validate=nodes.check_node,
    validate_update=nodes.check_node_update,
)
NAMESPACE = Kind(
    "Namespace",
    "v1",
    "namespaces",
    ("ns",),
    namespaced=False,
    defaults={"Namespace": _namespace},
    name_format=formats.dns_label,
)
SERVICE = Kind(
    "Service",
    "v1",
    "services",
    ("svc",),
    selector="map",
    defaults={"ServiceSpec": _service_spec, "ServicePort": constants(protocol="TCP")},
    name_format=formats.service_name,
    validate=services.check_service,
    validate_update=services.check_service_update,
    initial_status={"loadBalancer": {}},
    counted_by_plural=True,
    in_get_all=True,
    exposable=True,
)
CONFIG_MAP = Kind(
    "ConfigMap",
    "v1",
    "configmaps",
    ("cm",),
    validate=config_maps.check_config_map,
    validate_update=config_maps.check_config_map_update,
    counted_by_plural=True,
)
SERVICE_ACCOUNT = Kind("ServiceAccount", "v1", "serviceaccounts", ("sa",))
EVENT = Kind("Event", "v1", "events", ("ev",))
