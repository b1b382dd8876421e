"""Convert a whole stack, and prove that Kubernetes would accept the result."""

from dataclasses import dataclass, replace

from kschool.engine.limits import Limit, spend
from kschool.engine.manifests import Json, dump, validate, with_defaults
from kschool.engine.problems import Problem, errors_in
from kschool.rancher.codes import Dropped, Refusal
from kschool.rancher.compose import catalog_defaults, documents_in, services_in
from kschool.rancher.stack import SIDEKICKS_LABEL, Service, Stack, kubernetes_name
from kschool.rancher.workload import manifests_of

COMPOSE_FILE, RANCHER_FILE = "docker-compose.yml", "rancher-compose.yml"

_NOT_CONTAINERS = ("rancher/dns-service", "rancher/external-service")


@dataclass(frozen=True, slots=True)
class Conversion:
    text: str
    """The manifests as YAML; empty if there is an error."""
    problems: list[Problem]
    """Errors, warnings for what was dropped, and notes for what was approximated, in the order of their lines."""

    @property
    def ok(self) -> bool:
        return not errors_in(self.problems)


def convert(compose: str, rancher_compose: str = "", stack_name: str = "default") -> Conversion:
    """The conversion raises nothing but LimitExceeded."""
    for text in (compose, rancher_compose):
        Limit.FILE_BYTES.enforce_size(text)
    problems: list[Problem] = []
    variables: dict[str, str] = {}
    rancher_documents = documents_in(rancher_compose, RANCHER_FILE, problems, variables)
    variables.update(list(catalog_defaults(rancher_documents)))
    extras = dict(services_in(rancher_documents))
    services = {
        name: Service(name, setting, extras.pop(name, replace(setting, value=None)))
        for name, setting in services_in(documents_in(compose, COMPOSE_FILE, problems, variables))
    }
    for name, setting in extras.items():
        setting.report(Dropped.UNKNOWN_SERVICE, name=name)
    if not services and not errors_in(problems):
        problems.append(Problem(Refusal.NO_SERVICES, file=COMPOSE_FILE, line=1))
    stack = Stack(stack_name, services)
    _check_names(stack)
    manifests = [] if errors_in(problems) else _manifests(stack, problems)
    distinct = {(problem.file, problem.line, problem.code, str(problem.facts)): problem for problem in problems}
    text = "" if errors_in(problems) else dump(manifests, sort_keys=False)
    return Conversion(text, sorted(distinct.values(), key=lambda problem: (problem.file, problem.line)))


def _check_names(stack: Stack) -> None:
    taken: dict[str, str] = {}
    for name, service in stack.services.items():
        first = taken.setdefault(kubernetes_name(name), name)
        if first != name:
            service.compose.report(Refusal.SAME_NAME, name=name, other=first)
        for sidekick in service.sidekicks:
            if sidekick not in stack.services or stack.services[sidekick].sidekicks:
                service.labels[SIDEKICKS_LABEL].report(Refusal.UNKNOWN_SIDEKICK, name=sidekick)


def _manifests(stack: Stack, problems: list[Problem]) -> list[Json]:
    manifests = []
    for name, service in stack.services.items():
        spend(1000)
        if service.compose["image"].written.startswith(_NOT_CONTAINERS):
            service.compose.report(Dropped.NOT_A_CONTAINER, name=name)
        elif name not in stack.primaries:
            line = service.compose.file.passage.span(service.compose.path)[0]
            for manifest in manifests_of(service, stack):
                faults = validate(with_defaults(manifest))
                problems += (replace(fault, file=COMPOSE_FILE, line=line) for fault in faults)
                manifests.append(manifest)
    return manifests
