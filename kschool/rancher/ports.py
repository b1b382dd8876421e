"""A service's ports. One published on the host limits the service to a pod for each node."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.rancher.codes import Approximated, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.stack import Service

_RANGE = r"\d{1,5}(?:-\d{1,5})?"
_PORT = re.compile(
    rf"(?:(?:\[?([\d.]+|[\da-f:]+(?=\]))\]?:)?({_RANGE})?:)?({_RANGE})(?:/(tcp|udp|sctp))?", re.IGNORECASE
)


class Port(NamedTuple):
    target: int
    protocol: str
    published: int | None
    address: str | None
    on_host: bool
    """False for Swarm's routing mesh, which answers on every node wherever the containers are."""

    def of_container(self) -> Json:
        host = {"hostPort": self.published, "hostIP": self.address} if self.on_host and self.published else {}
        fields = {"containerPort": self.target, **host, "protocol": self.protocol if self.protocol != "TCP" else None}
        return {name: value for name, value in fields.items() if value}

    def of_service(self) -> Json:
        name = f"{self.protocol.lower()}-{self.published}"
        return {"name": name, "port": self.published, "targetPort": self.target, "protocol": self.protocol}


def ports_of(service: Service) -> list[Port]:
    swarm = bool(service.deploy)
    entries = service.compose["ports"].entries() + service.compose["expose"].entries()
    return list(dict.fromkeys(port for entry in entries for port in _read(entry, swarm)))


def _read(entry: Setting, swarm: bool) -> Iterator[Port]:
    text, on_host = entry.written, not swarm
    if isinstance(entry.value, dict):
        address = f"[{entry['host_ip'].written}]:" if entry["host_ip"] else ""
        text = f"{address}{entry['published'].written}:{entry['target'].written}/{entry['protocol'].written or 'tcp'}"
        on_host = entry["mode"].written == "host" or not (swarm or entry["mode"])
    parts = _PORT.fullmatch(text)
    targets = _numbers(parts[3]) if parts else []
    published: list[int] | list[None] = _numbers(parts[2]) if parts and parts[2] else [None] * len(targets)
    if not parts or not targets or len(published) != len(targets):
        entry.report(Refusal.BAD_PORT)
        return
    if parts[2] and not on_host:
        entry.report(Approximated.ROUTING_MESH)
    for target, outside in zip(targets, published, strict=True):
        yield Port(target, (parts[4] or "tcp").upper(), outside, parts[1], on_host)


def _numbers(text: str) -> list[int]:
    first, last = int(text.partition("-")[0]), int(text.rpartition("-")[2])
    spend(100 * abs(last - first))
    return list(range(first, last + 1)) if first > 0 and last < 2**16 else []
