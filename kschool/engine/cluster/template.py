"""A template holds all that the replicas of a workload have in common, parsed once."""

import re

from kschool.engine.caching import cached_property
from kschool.engine.cluster.identity import Key, controller_of
from kschool.engine.cluster.resources import ASSUMED_REQUESTS, Resources, pod_resources
from kschool.engine.cluster.rules import ANY_ADDRESS, HostPort, NodeRules, PodTerm, SpreadConstraint, Toleration
from kschool.engine.cluster.volumes import ClaimUse
from kschool.engine.manifests import Json
from kschool.engine.manifests.pod_resources import is_sidecar, thousandths

DEFAULT_SCHEDULER = "default-scheduler"
_SLEEP = re.compile(r"sleep ([0-9]{1,9})")


def sleep_of(container: Json) -> int | None:
    """Return N for a container whose command and arguments together are `sleep N`."""
    found = _SLEEP.fullmatch(" ".join(map(str, (*container.get("command", ()), *container.get("args", ())))))
    return int(found[1]) if found else None


class Template:
    """A template is a pod's admitted spec and metadata, less its name, uid and times. It is compared by identity."""

    def __init__(self, metadata: Json, spec: Json, held: Json | None = None) -> None:
        self.metadata, self.spec = metadata, spec
        self.held: Json = held or {}
        """While a container is being resized, these requests count in place of those in its spec."""
        self.namespace: str = metadata.get("namespace", "default")
        self.labels: dict[str, str] = metadata.get("labels", {})
        self.owner: Key | None = controller_of(metadata)
        self.node_name: str | None = spec.get("nodeName") or None
        """Only the author sets this; the scheduler's choice is `Pod.node`."""
        self.scheduler_name: str = spec.get("schedulerName") or DEFAULT_SCHEDULER
        self.priority: int = spec.get("priority", 0)
        self.deadline: int | None = spec.get("activeDeadlineSeconds")
        self.gates: tuple[str, ...] = tuple(gate["name"] for gate in spec.get("schedulingGates", ()))
        self.claims = ClaimUse.all_in(spec["volumes"]) if "volumes" in spec else ()

    @cached_property
    def workload(self) -> Key | None:
        """The workload is the owner as people think of it: the Deployment, rather than its ReplicaSet."""
        owner, suffix = self.owner, f"-{self.labels.get('pod-template-hash')}"
        if owner and owner.kind == "ReplicaSet" and owner.name.endswith(suffix):
            return Key("Deployment", owner.namespace, owner.name.removesuffix(suffix))
        return owner

    @cached_property
    def requests(self) -> Resources:
        return pod_resources(self._counted_spec())

    @cached_property
    def assumed_requests(self) -> Resources:
        """A placed pod weighs this much in the NodeResourcesFit score, where a missing request is not free."""
        pod_level = bool(self.spec.get("resources", {}).get("requests"))
        assumed = {name: size for name, size in ASSUMED_REQUESTS.items() if not (pod_level and name in self.requests)}
        return pod_resources(self._counted_spec(), assumed=assumed)

    def _counted_spec(self) -> Json:
        if not self.held:
            return self.spec
        sizes = {name: {"resources": {"requests": requests}} for name, requests in self.held.items()}
        return self.spec | {
            group: [container | sizes.get(container["name"], {}) for container in self.spec.get(group, ())]
            for group in ("initContainers", "containers")
        }

    @cached_property
    def tolerations(self) -> tuple[Toleration, ...]:
        return tuple(map(Toleration.of, self.spec.get("tolerations", ())))

    @cached_property
    def node_rules(self) -> NodeRules:
        return NodeRules.of(self.spec.get("nodeSelector", {}), self.spec.get("affinity", {}).get("nodeAffinity", {}))

    @cached_property
    def pod_terms(self) -> tuple[PodTerm, ...]:
        return PodTerm.all_in(self.spec["affinity"], self.namespace, self.labels) if "affinity" in self.spec else ()

    @cached_property
    def spread_constraints(self) -> tuple[SpreadConstraint, ...]:
        return tuple(
            SpreadConstraint.of(constraint, self.labels, ("topologySpreadConstraints", index))
            for index, constraint in enumerate(self.spec.get("topologySpreadConstraints", ()))
        )

    @cached_property
    def host_ports(self) -> tuple[HostPort, ...]:
        """An init container gives its ports back before the pod runs, unless it is a sidecar."""
        return tuple(
            HostPort(
                port["hostPort"],
                port.get("protocol") or "TCP",
                port.get("hostIP") or ANY_ADDRESS,
                (group, i, "ports", j),
            )
            for group in ("initContainers", "containers")
            for i, container in enumerate(self.spec.get(group, ()))
            if group == "containers" or is_sidecar(container)
            for j, port in enumerate(container.get("ports", ()))
            if port.get("hostPort", 0) > 0
        )

    @cached_property
    def signature(self) -> frozenset[object]:
        """Templates that no other pod's rules can tell apart have equal signatures. A frozenset keeps its hash."""
        return frozenset((self.namespace, *self.labels.items(), *self.pod_terms, *self.host_ports))

    @cached_property
    def containers(self) -> tuple[Json, ...]:
        """The init containers come first."""
        return (*self.spec.get("initContainers", ()), *self.spec.get("containers", ()))

    @cached_property
    def lifetimes(self) -> dict[str, int]:
        """These containers end, each after so many seconds. Any other runs for ever."""
        if self.spec.get("restartPolicy", "Always") == "Always":
            return {}
        sleeps = {container["name"]: sleep_of(container) for container in self.spec.get("containers", ())}
        return {name: seconds for name, seconds in sleeps.items() if seconds is not None}

    @cached_property
    def qos_class(self) -> str:
        holders = (self.spec,) if self.spec.get("resources") else self.containers
        sides = [[holder.get("resources", {}).get(side, {}) for side in ("requests", "limits")] for holder in holders]
        pairs = [[thousandths(side.get(name, "0")) for side in both] for both in sides for name in ("cpu", "memory")]
        if not any(map(any, pairs)):
            return "BestEffort"
        return "Guaranteed" if all(limit and request == limit for request, limit in pairs) else "Burstable"
