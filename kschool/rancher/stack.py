"""The services of one stack, and the names and labels by which their rules find each other."""

import re
from dataclasses import dataclass
from functools import cached_property

from kschool.rancher.compose import Setting

SERVICE_LABEL, STACK_LABEL = "app.kubernetes.io/name", "app.kubernetes.io/part-of"
GLOBAL_LABEL, SIDEKICKS_LABEL = "io.rancher.scheduler.global", "io.rancher.sidekicks"

_LONGEST_NAME = 52
_SWARM_SETTINGS = ("placement", "mode", "endpoint_mode", "update_config", "rollback_config")


def kubernetes_name(name: str) -> str:
    """The name suits a workload, a container and a Service alike."""
    cleaned = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    return (cleaned if cleaned[:1].isalpha() else f"service-{cleaned}")[:_LONGEST_NAME].rstrip("-")


@dataclass(frozen=True)
class Service:
    name: str
    compose: Setting
    rancher: Setting
    """The service's entry in rancher-compose.yml."""

    @cached_property
    def labels(self) -> dict[str, Setting]:
        return self.compose["labels"].pairs()

    @cached_property
    def environment(self) -> dict[str, Setting]:
        return self.compose["environment"].pairs()

    @property
    def deploy(self) -> Setting:
        return self.compose["deploy"]

    @property
    def is_on_swarm(self) -> bool:
        """Plain Compose reads `deploy` too, for its resources, so the section alone does not mean Swarm."""
        has_many_replicas = self.deploy["replicas"].written not in ("", "0", "1")
        return has_many_replicas or any(self.deploy.has(name) for name in _SWARM_SETTINGS)

    @property
    def is_global(self) -> bool:
        labelled = GLOBAL_LABEL in self.labels and self.labels[GLOBAL_LABEL].is_true
        return self.deploy["mode"].written == "global" or labelled

    @property
    def sidekicks(self) -> list[str]:
        listed = self.labels[SIDEKICKS_LABEL].written if SIDEKICKS_LABEL in self.labels else ""
        return list(dict.fromkeys(name.strip() for name in listed.split(",") if name.strip()))


@dataclass(frozen=True)
class Stack:
    name: str
    services: dict[str, Service]

    @cached_property
    def primaries(self) -> dict[str, str]:
        """The mapping gives, for each sidekick, the service in whose pod it runs."""
        return {sidekick: service.name for service in self.services.values() for sidekick in service.sidekicks}

    def workload_of(self, service: str) -> str:
        return kubernetes_name(self.primaries.get(service, service))

    def service_of(self, container: str) -> str | None:
        """Cattle calls a container `stack_service_1` or `stack-service-1`, unless it is given a name."""
        words = kubernetes_name(container).split("-")
        if words[-1].isdigit():
            words.pop()
        guesses = (container.lower(), *("-".join(words[start:]) for start in range(len(words))))
        return next((self._by_container[guess] for guess in guesses if guess in self._by_container), None)

    @cached_property
    def _by_container(self) -> dict[str, str]:
        named = {service.compose["container_name"].written.lower(): name for name, service in self.services.items()}
        return {kubernetes_name(name): name for name in self.services} | named
