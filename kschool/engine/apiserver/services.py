"""Gives each Service its cluster IP and node ports, and refuses those that are taken."""

import zlib
from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network, ip_address

from kschool.engine.apiserver.objects import with_part
from kschool.engine.apiserver.refusals import Code, StatusError, refuse_errors
from kschool.engine.cluster import Cluster, Key
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.problems import Path, Problem

NETWORK = IPv4Network("10.96.0.0/16")

# The low end of each pool is left for those who choose their own number, as upstream.
_DYNAMIC_ADDRESSES = range(int(NETWORK[257]), int(NETWORK[-1]))
_DYNAMIC_PORTS = range(30086, 32768)
_EXPOSED = ("NodePort", "LoadBalancer")


def keeping_allocations(old: Json, service: Json) -> Json:
    """An update keeps the address and ports that it does not mention, and drops those its new type has no use for."""
    was, spec = old["spec"], dict(service["spec"])
    for field in ("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "internalTrafficPolicy"):
        if spec["type"] == "ExternalName" and spec.get(field) == was.get(field):
            spec.pop(field, None)
        elif field in was and not spec.get(field):
            spec[field] = was[field]
    held = {port.get("name"): port["nodePort"] for port in was.get("ports", ()) if "nodePort" in port}
    asked = {port.get("nodePort") for port in spec.get("ports", ())}
    if held and spec["type"] in _EXPOSED:
        free = {name: number for name, number in held.items() if number not in asked}
        spec["ports"] = [
            port
            if port.get("nodePort") or port.get("name") not in free
            else {**port, "nodePort": free[port.get("name")]}
            for port in spec.get("ports", ())
        ]
    elif held and asked <= {None, *held.values()}:
        spec.pop("externalTrafficPolicy", None)
        spec["ports"] = [{k: v for k, v in port.items() if k != "nodePort"} for port in spec.get("ports", ())]
    return {**service, "spec": spec}


def allocated(cluster: Cluster, service: Json) -> Json:
    if service["spec"].get("type") == "ExternalName":
        return service
    address = _address(cluster, service)
    spec = {"ipFamilies": ["IPv4"], "ipFamilyPolicy": "SingleStack", **service["spec"]}
    service = {**service, "spec": {**spec, "clusterIP": address, "clusterIPs": [address]}}
    if spec["type"] not in _EXPOSED:
        return service
    return with_part(service, "spec", ports=_ports(cluster, service))


def _holder(cluster: Cluster, service: Json, address_or_port: str | int) -> Key | None:
    """Return the other Service that holds it."""
    own = Key.of(service)
    return next((key for key in cluster.mentioning("Service", address_or_port) if key != own), None)


def _address(cluster: Cluster, service: Json) -> str:
    def is_taken(number: int) -> bool:
        return _holder(cluster, service, str(IPv4Address(number))) is not None

    old = cluster.get(Key.of(service))
    wanted: str = service["spec"].get("clusterIP") or next(iter(service["spec"].get("clusterIPs", ())), "")
    if not wanted:
        return str(IPv4Address(_free(service, _DYNAMIC_ADDRESSES, is_taken)))
    if wanted == "None" or (old and old["spec"].get("clusterIP") == wanted):
        return wanted
    path, failure = ("spec", "clusterIPs"), f'["{wanted}"]: failed to allocate IP {wanted}: '
    if not _in_network(wanted):
        failure += "the provided network does not match the current range"
        _refuse(service, Code.CLUSTER_IP_RANGE, path, failure, address=wanted, network=str(NETWORK))
    if holder := _holder(cluster, service, wanted):
        failure += "provided IP is already allocated"
        _refuse(service, Code.CLUSTER_IP_TAKEN, path, failure, address=wanted, holder=holder.name)
    return wanted


def _in_network(address: str) -> bool:
    try:
        return ip_address(address) in NETWORK
    except ValueError:
        return False


def _ports(cluster: Cluster, service: Json) -> list[Json]:
    spec, ports = service["spec"], []
    own = {port.get("nodePort") for port in spec.get("ports", ())}

    def is_taken(number: int) -> bool:
        return number in own or _holder(cluster, service, number) is not None

    for index, port in enumerate(spec.get("ports", ())):
        number, path = port.get("nodePort"), ("spec", "ports", index, "nodePort")
        if number and (holder := _holder(cluster, service, number)):
            failure = f"{number}: provided port is already allocated"
            _refuse(service, Code.NODE_PORT_TAKEN, path, failure, port=number, holder=holder.name)
        if not number and spec.get("allocateLoadBalancerNodePorts", True):
            number = _free(service, _DYNAMIC_PORTS, is_taken)
            own.add(number)
        ports.append({**port, "nodePort": number} if number else port)
    return ports


def _free(service: Json, pool: range, is_taken: Callable[[int], bool]) -> int:
    """Upstream picks at random; we start from a number that the Service's name gives."""
    start = zlib.crc32("/".join(Key.of(service)).encode())
    for offset in range(len(pool)):
        spend(1)
        number = pool[(start + offset) % len(pool)]
        if not is_taken(number):
            return number
    raise StatusError.answer("InternalError", "Internal error occurred: range is full", Code.SERVICE_POOL_FULL)


def _refuse(service: Json, code: Code, path: Path, failure: str, **facts: str | int) -> None:
    field = Problem(code, path=path).field_path
    refuse_errors(service, [Problem(code, facts, path=path, message=f"{field}: Invalid value: {failure}")])
