"""A service's ports. None becomes reachable from more places than it was."""

import re
from collections.abc import Iterator
from ipaddress import ip_address
from typing import NamedTuple

from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.stack import Service

_RANGE = r"\d{1,5}(?:-\d{1,5})?"
_PORT = re.compile(
    rf"(?:(?:\[?(?P<address>[\da-f.:]{{0,45}})\]?:)?(?P<published>{_RANGE})?:)?"
    rf"(?P<target>{_RANGE})(?:/(?P<protocol>tcp|udp|sctp))?",
    re.IGNORECASE | re.ASCII,
)
_NODE_PORTS = range(30000, 32768)


class Port(NamedTuple):
    target: int
    protocol: str
    published: int | None = None
    address: str | None = None
    on_mesh: bool = False
    """Swarm's routing mesh answers on every node, wherever the containers are."""

    def of_container(self) -> Json:
        host = {"hostPort": self.published, "hostIP": self.address} if self.published and not self.on_mesh else {}
        fields = {"containerPort": self.target, **host, "protocol": self.protocol if self.protocol != "TCP" else None}
        return {name: value for name, value in fields.items() if value}

    def of_service(self) -> Json:
        name = f"{self.protocol.lower()}-{self.published}"
        port = {"name": name, "port": self.published, "targetPort": self.target, "protocol": self.protocol}
        return port | {"nodePort": self.published} if self.published in _NODE_PORTS else port


class _Mapping(NamedTuple):
    """A mapping is one entry of `ports` or `expose`, as it is written."""

    targets: range
    published: range
    protocol: str
    address: str | None

    @property
    def has_every_address(self) -> bool:
        return self.address is None or ip_address(self.address).is_unspecified


def ports_of(service: Service) -> list[Port]:
    ports = [port for entry in service.compose["ports"].entries() for port in _published(entry, service.is_on_swarm)]
    ports += [port for entry in service.compose["expose"].entries() for port in _exposed(entry)]
    return list(dict.fromkeys(ports))


def _exposed(entry: Setting) -> Iterator[Port]:
    """`expose` opens nothing on the host, even where it is written like a published port."""
    mapping = _parse(entry)
    if mapping is None:
        return
    if mapping.published:
        entry.report(Approximated.ONLY_EXPOSED)
    yield from (Port(target, mapping.protocol) for target in mapping.targets)


def _published(entry: Setting, is_on_swarm: bool) -> Iterator[Port]:
    mapping = _parse(entry)
    if mapping is None:
        return
    if len(mapping.published) != len(mapping.targets):
        # Docker picks a free port. A fixed hostPort would keep pods off nodes that the containers could share.
        entry.report(Dropped.ANY_FREE_PORT)
        yield from (Port(target, mapping.protocol) for target in mapping.targets)
        return
    has_host_mode = isinstance(entry.value, dict) and entry["mode"].written == "host"
    on_mesh = is_on_swarm and not has_host_mode and mapping.has_every_address
    if on_mesh:
        entry.report(Approximated.ROUTING_MESH)
    for target, published in zip(mapping.targets, mapping.published, strict=True):
        yield Port(target, mapping.protocol, published, mapping.address, on_mesh)


def _parse(entry: Setting) -> _Mapping | None:
    fields, text = [entry], entry.written
    if isinstance(entry.value, dict):
        fields = [entry[name] for name in ("host_ip", "published", "target", "protocol")]
        address, published, target, protocol = (each.written for each in fields)
        text = f"{address}:{published}:{target}/{protocol or 'tcp'}"
    if not entry.is_given or any(each.lacks_variable(Refusal.NO_VALUE) for each in fields):
        return None
    try:
        return _mapping_of(text)
    except ValueError:
        entry.report(Refusal.BAD_PORT)
        return None


def _mapping_of(text: str) -> _Mapping:
    parts = _PORT.fullmatch(text)
    if not parts:
        raise ValueError(text)
    targets = _numbers(parts["target"])
    published = range(0) if parts["published"] in (None, "0") else _numbers(parts["published"])
    if published and len(targets) not in (1, len(published)):
        raise ValueError(text)
    spend(200 * len(targets))
    address = str(ip_address(parts["address"])) if parts["address"] else None
    return _Mapping(targets, published, (parts["protocol"] or "tcp").upper(), address)


def _numbers(text: str) -> range:
    first, last = int(text.partition("-")[0]), int(text.rpartition("-")[2])
    if not 0 < first <= last < 2**16:
        raise ValueError(text)
    return range(first, last + 1)
