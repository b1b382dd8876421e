"""Containers: their names, images, ports, probes and security settings."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..go import quoted
from ..pod_resources import is_sidecar
from ..schema import Json
from .environment import check_variable_sources, check_variables
from .errors import Errors
from .formats import dns_label, header_name, port_name, sysctl_name
from .resources import check_requirements
from .volumes import check_mounts

PROTOCOLS = ("SCTP", "TCP", "UDP")
_PROBES = ("livenessProbe", "readinessProbe", "startupProbe")
_PROBE_NUMBERS = ("initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold")
_LARGEST_ID = 2**31 - 1


def check_containers(errors: Errors, spec: Json, volumes: set[str], path: Path) -> None:
    if "containers" not in spec:
        errors.required((*path, "containers"), code=Rule.NO_CONTAINERS)
    names: set[str] = set()
    host_ports: set[str] = set()
    claims = {claim["name"] for claim in spec.get("resourceClaims", ())}
    for group in ("containers", "initContainers"):
        for index, container in enumerate(spec.get(group, ())):
            here, is_init = (*path, group, index), group == "initContainers"
            _container(errors, container, volumes, here)
            errors.unique((*here, "name"), container["name"], names)
            _probes_and_hooks(errors, container, here, spec["terminationGracePeriodSeconds"], is_init=is_init)
            for position, claim in enumerate(container["resources"].get("claims", ())):
                if claim["name"] not in claims:
                    text = f"Not found: {quoted(claim['name'])}: must be one of the names in pod.spec.resourceClaims"
                    errors.add((*here, "resources", "claims", position), text, Rule.ONLY_WITH, needs="resourceClaims")
            if "ports" in container:  # Init containers run one at a time, so they may share a host port.
                _ports(errors, container["ports"], set() if is_init else host_ports, (*here, "ports"))


def _container(errors: Errors, container: Json, volumes: set[str], path: Path) -> None:
    errors.required_text((*path, "name"), container["name"], dns_label)
    errors.present(container, path, "image")
    errors.optional_choice(container, path, "terminationMessagePolicy", ("File", "FallbackToLogsOnError"))
    if "env" in container:
        check_variables(errors, container["env"], (*path, "env"))
    if "envFrom" in container:
        check_variable_sources(errors, container["envFrom"], (*path, "envFrom"))
    if "volumeMounts" in container:
        check_mounts(errors, container, volumes, (*path, "volumeMounts"))
    errors.optional_choice(container, path, "imagePullPolicy", ("Always", "IfNotPresent", "Never"))
    if container["resources"]:
        check_requirements(errors, container["resources"], (*path, "resources"))
    resized: set[str] = set()
    for index, policy in enumerate(container.get("resizePolicy", ())):
        errors.unique((*path, "resizePolicy", index), policy["resourceName"], resized)
        errors.required_choice((*path, "resizePolicy"), policy["resourceName"], ("cpu", "memory"))
        errors.required_choice((*path, "resizePolicy"), policy["restartPolicy"], ("NotRequired", "RestartContainer"))
    if "securityContext" in container:
        check_security(errors, container["securityContext"], (*path, "securityContext"))


def _ports(errors: Errors, ports: list[Json], host_ports: set[str], path: Path) -> None:
    names: set[str] = set()
    for index, port in enumerate(ports):
        here = (*path, index)
        if "name" in port:
            errors.text((*here, "name"), port["name"], port_name)
            errors.unique((*here, "name"), port["name"], names)
        errors.present(port, here, "containerPort")
        for name in ("containerPort", "hostPort"):
            if port.get(name):
                errors.port((*here, name), port[name])
        errors.choice((*here, "protocol"), port["protocol"], PROTOCOLS)
        if port.get("hostPort"):
            address = f"{port['protocol']}/{port.get('hostIP', '')}/{port['hostPort']}"
            errors.unique((*here, "hostPort"), address, host_ports)


def _probes_and_hooks(errors: Errors, container: Json, path: Path, grace: int, *, is_init: bool) -> None:
    """Only a container that keeps running has probes and hooks: an ordinary one, or a sidecar."""
    for name in ("lifecycle", *_PROBES):
        if name not in container:
            continue
        if is_init and not is_sidecar(container):
            detail = "may not be set for init containers without restartPolicy=Always"
            errors.forbidden((*path, name), detail, Rule.ONLY_WITH, needs="restartPolicy: Always")
        elif name == "lifecycle":
            for hook in ("postStart", "preStop"):
                if hook in container[name]:
                    _hook(errors, container[name][hook], (*path, name, hook), grace)
        else:
            _probe(errors, container[name], (*path, name))


def _hook(errors: Errors, hook: Json, path: Path, grace: int) -> None:
    _handler(errors, hook, path, "sleep")
    if "sleep" in hook:
        detail = f"must be non-negative and less than terminationGracePeriodSeconds ({grace})"
        errors.between((*path, "sleep"), hook["sleep"]["seconds"], 0, grace, detail)


def _probe(errors: Errors, probe: Json, path: Path) -> None:
    _handler(errors, probe, path, "grpc")
    errors.not_negative(probe, path, *_PROBE_NUMBERS)
    grace = probe.get("terminationGracePeriodSeconds")
    if grace is not None:
        here = (*path, "terminationGracePeriodSeconds")
        errors.at_least(here, grace, 1, "must be greater than 0")
        if path[-1] == "readinessProbe":
            errors.invalid(here, grace, "must not be set for readinessProbes", Rule.NOT_ALLOWED)
    if path[-1] != "readinessProbe" and probe["successThreshold"] != 1:
        errors.invalid(
            (*path, "successThreshold"), probe["successThreshold"], "must be 1", Rule.UNSUPPORTED, choices="1"
        )


def _handler(errors: Errors, handler: Json, path: Path, own_action: str) -> None:
    """Only a hook may `sleep`, and only a probe may use `grpc`."""
    name = errors.one_of(handler, path, ("exec", "httpGet", "tcpSocket", own_action), "handler")
    if not name:
        return
    action, here = handler[name], (*path, name)
    if name == "exec":
        errors.present(action, here, "command")
    elif name != "sleep":
        errors.port((*here, "port"), action["port"])
        errors.optional_choice(action, here, "scheme", ("HTTP", "HTTPS"))
        for header in action.get("httpHeaders", ()):
            errors.text((*here, "httpHeaders"), header["name"], header_name)


def check_security(errors: Errors, context: Json, path: Path) -> None:
    """Check the `securityContext` of a container or of a pod."""
    for name in ("fsGroup", "runAsUser", "runAsGroup"):
        errors.between((*path, name), context.get(name, 0), 0, _LARGEST_ID)
    for index, group in enumerate(context.get("supplementalGroups", ())):
        errors.between((*path, "supplementalGroups", index), group, 0, _LARGEST_ID)
    settings: set[str] = set()
    for index, sysctl in enumerate(context.get("sysctls", ())):
        errors.required_text((*path, "sysctls", index, "name"), sysctl["name"], sysctl_name)
        errors.unique((*path, "sysctls", index, "name"), sysctl["name"], settings)
    errors.optional_choice(context, path, "fsGroupChangePolicy", ("Always", "OnRootMismatch"))
    errors.optional_choice(context, path, "procMount", ("Default", "Unmasked"))
    for name in ("seccompProfile", "appArmorProfile"):
        if name in context:
            profile, here = context[name], (*path, name, "localhostProfile")
            errors.required_choice(
                (*path, name, "type"), profile["type"], ("Localhost", "RuntimeDefault", "Unconfined")
            )
            if profile["type"] == "Localhost" and "localhostProfile" not in profile:
                errors.required(here, "must be set when seccomp type is Localhost")
            elif profile["type"] != "Localhost" and "localhostProfile" in profile:
                detail = "can only be set when seccomp type is Localhost"
                errors.invalid(here, profile, detail, Rule.ONLY_WITH, needs="type: Localhost")
    if context.get("allowPrivilegeEscalation") is False and context.get("privileged"):
        detail = "cannot set `allowPrivilegeEscalation` to false and `privileged` to true"
        errors.invalid(path, context, detail, Rule.CONFLICT, at=(*path, "privileged"), other="allowPrivilegeEscalation")
