"""A service and its sidekicks as a Deployment or, if it is global, a DaemonSet."""

from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.formats import is_label
from kschool.rancher.cattle import AFFINITY, CattleRules
from kschool.rancher.codes import Approximated, Dropped
from kschool.rancher.container import container_of
from kschool.rancher.placement import Placement
from kschool.rancher.ports import ports_of
from kschool.rancher.stack import (
    GLOBAL_LABEL,
    SERVICE_LABEL,
    SIDEKICKS_LABEL,
    STACK_LABEL,
    Service,
    Stack,
    kubernetes_name,
)
from kschool.rancher.swarm import convert_placement

_HOST_SETTINGS = ("io.rancher.scheduler.require_any",)


def manifests_of(service: Service, stack: Stack) -> list[Json]:
    name = kubernetes_name(service.name)
    if name != service.name:
        service.compose.report(Approximated.RENAMED, name=service.name, new_name=name)
    members = [service, *(stack.services[sidekick] for sidekick in service.sidekicks)]
    selector = {SERVICE_LABEL: name}
    labels = {key: value for member in reversed(members) for key, value in _labels(member).items()}
    placement = Placement(labels | selector | {STACK_LABEL: kubernetes_name(stack.name)}, service.is_global)
    for member in members:
        CattleRules(member, stack, placement).convert()
        convert_placement(member.deploy["placement"], placement)
    ports = list(map(ports_of, members))
    pod = {"containers": list(map(container_of, members, ports)), **placement.spec()}
    spec = _scale(service, placement) | {
        "selector": {"matchLabels": selector},
        "template": {"metadata": {"labels": placement.labels}, "spec": pod},
    }
    for member in members:
        for section in (member.compose, member.deploy, member.rancher):
            section.report_the_rest()
    kind = "DaemonSet" if service.is_global else "Deployment"
    manifests = [{"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}]
    meshed = [port.of_service() for each in ports for port in each if port.on_mesh]
    if meshed:
        on_every_node = {"type": "NodePort", "selector": selector, "ports": meshed}
        manifests.append({"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": on_every_node})
    return manifests


def _scale(service: Service, placement: Placement) -> Json:
    places = (service.rancher["scale"], service.deploy["replicas"], service.compose["scale"])
    given = [setting for setting in places if setting.is_given]
    if given and placement.allows(given[0]):
        used, *others = given
        for other in others:
            if other.written != used.written:
                used.overrule(other)
        return {"replicas": used.number()}
    return {} if placement.is_global else {"replicas": 1}


def _labels(service: Service) -> dict[str, str]:
    """The labels are put in lower case, as Cattle compares them, so that the converted rules still find them."""
    labels = {}
    for written, setting in service.labels.items():
        key, value = written.lower(), setting.written.lower()
        if key in _HOST_SETTINGS:
            setting.report(Dropped.HOST_SETTING)
        elif key.startswith("io.rancher."):
            if not key.startswith(AFFINITY) and written not in (GLOBAL_LABEL, SIDEKICKS_LABEL):
                setting.report(Dropped.SETTING)
        elif setting.lacks_variable(Dropped.UNKNOWN_VALUE):
            continue
        elif is_label(key, value):
            labels[key] = value
        else:
            setting.report(Dropped.NOT_A_LABEL, label=f"{written}={setting.written}")
    return labels
