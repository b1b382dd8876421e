"""The parts of a pod's spec, as a pod and a pod template both show them."""

import math
from collections.abc import Iterator

from kschool.engine.cluster.rules import Toleration
from kschool.engine.kubectl.describers.common import annotations, labels, listing, moment, optional, section
from kschool.engine.kubectl.objects import dig
from kschool.engine.kubectl.printers.fields import selector_text
from kschool.engine.kubectl.printers.layout import NONE, UNSET, go_value, pairs
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import parse

_RESOLVED_FIELDS = ("metadata.name", "metadata.namespace")
"""kubectl leaves the value of any other field empty."""
_VOLUME_SOURCES = {
    "emptyDir": (
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        (("Medium", "medium", ""), ("SizeLimit", "sizeLimit", UNSET)),
    ),
    "hostPath": ("HostPath (bare host directory volume)", (("Path", "path", ""), ("HostPathType", "type", ""))),
    "configMap": (
        "ConfigMap (a volume populated by a ConfigMap)",
        (("Name", "name", ""), ("Optional", "optional", "false")),
    ),
    "secret": (
        "Secret (a volume populated by a Secret)",
        (("SecretName", "secretName", ""), ("Optional", "optional", "false")),
    ),
    "local": ("LocalVolume (a persistent volume backed by local storage on a node)", (("Path", "path", ""),)),
    "nfs": (
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        (("Server", "server", ""), ("Path", "path", ""), ("ReadOnly", "readOnly", "false")),
    ),
    "csi": (
        "CSI (a Container Storage Interface (CSI) volume source)",
        (
            *(("Driver", "driver", ""), ("FSType", "fsType", "")),
            *(("VolumeHandle", "volumeHandle", ""), ("ReadOnly", "readOnly", "false")),
        ),
    ),
    "ephemeral": (
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        (
            ("StorageClass", "volumeClaimTemplate.spec.storageClassName", ""),
            ("VolumeMode", "volumeClaimTemplate.spec.volumeMode", ""),
        ),
    ),
    "persistentVolumeClaim": (
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        (("ClaimName", "claimName", ""), ("ReadOnly", "readOnly", "false")),
    ),
}


def pod_template(template: Json) -> Iterator[str]:
    spec = template.get("spec", {})
    yield "Pod Template:"
    yield labels(template, "  ")
    if dig(template, "metadata.annotations"):
        yield annotations(template, "  ")
    yield from optional("  Service Account", spec, "serviceAccountName")
    yield from containers(spec, {}, "  ")
    yield from volumes(spec, "  ")
    yield from spread_constraints(spec, "  ")
    yield from optional("  Priority Class Name", spec, "priorityClassName")
    yield from placement(spec, "  ")


def containers(spec: Json, pod: Json, indent: str = "") -> Iterator[str]:
    """`pod` is empty for a template."""
    by_name = {status["name"]: status for status in dig(pod, "status.containerStatuses", ())}
    for title, group in (("Init Containers", "initContainers"), ("Containers", "containers")):
        if spec.get(group):
            yield f"{indent}{title}:"
        for container in spec.get(group, ()):
            yield f"  {indent[:1]}{container['name']}:"
            yield from (f"    {line}" for line in _container(container, by_name.get(container["name"]), pod))


def _container(container: Json, status: Json | None, pod: Json) -> Iterator[str]:
    image = f"Image:\t{container.get('image', '')}"
    yield from ("Container ID:\t", image, "Image ID:\t") if status else (image,)
    ports = container.get("ports", ())
    for title, number in (("Port", "containerPort"), ("Host Port", "hostPort")):
        yield f"{title}{'s' * (len(ports) > 1)}:\t{', '.join(_port(port, number) for port in ports) or NONE}"
    for title, name in (("Command", "command"), ("Args", "args")):
        if container.get(name):
            yield from section(title, (line for word in container[name] for line in word.split("\n")))
    if status:
        started = dig(status, "state.running.startedAt")
        yield from ("State:\tRunning", f"  Started:\t{moment(started)}") if started else ("State:\tTerminated",)
        if ended := dig(status, "state.terminated"):
            yield from (f"  Reason:\t{ended['reason']}", f"  Exit Code:\t{ended['exitCode']}")
        yield from (f"Ready:\t{status['ready']}", f"Restart Count:\t{status['restartCount']}")
    yield from resources(container)
    if sources := container.get("envFrom"):
        yield from section("Environment Variables from", map(_variable_source, sources))
    yield from section(
        "Environment", (f"{each['name']}:\t{_value(each, container, pod)}" for each in container.get("env", ()))
    )
    yield from section("Mounts", sorted(map(_mount, container.get("volumeMounts", ()))))


def resources(holder: Json) -> Iterator[str]:
    for side in ("limits", "requests"):
        if amounts := dig(holder, f"resources.{side}"):
            yield from section(side.capitalize(), (f"{name}:\t{amounts[name]}" for name in sorted(amounts)))


def _variable_source(source: Json) -> str:
    kind, reference = (
        ("Secret", source["secretRef"]) if "secretRef" in source else ("ConfigMap", source["configMapRef"])
    )
    prefix = f" with prefix '{source['prefix']}'" if "prefix" in source else ""
    return f"{reference['name']}\t{kind}{prefix}\t{_optionality(reference)}"


def _value(variable: Json, container: Json, pod: Json) -> str:
    source = variable.get("valueFrom", {})
    if path := dig(source, "fieldRef.fieldPath"):
        return f"{dig(pod, path, '') if path in _RESOLVED_FIELDS else ''} (v1:{path})"
    if reference := source.get("resourceFieldRef"):
        return f"{_resource_value(reference, container)} ({reference['resource']})"
    for field, holder in (("configMapKeyRef", "of config map"), ("secretKeyRef", "in secret")):
        if reference := source.get(field):
            return f"<set to the key '{reference['key']}' {holder} '{reference['name']}'>\t{_optionality(reference)}"
    return str(variable.get("value", ""))


def _resource_value(reference: Json, container: Json) -> int | str:
    resource = reference["resource"]
    value = math.ceil(parse(dig(container, f"resources.{resource}", 0)) / (parse(reference["divisor"]) or 1))
    return "node allocatable" if not value and resource in ("limits.cpu", "limits.memory") else value


def _optionality(reference: Json) -> str:
    return f"Optional: {go_value(reference.get('optional', False))}"


def _port(port: Json, number: str) -> str:
    return f"{port.get(number, 0)}/{port.get('protocol', 'TCP')}" + (f" ({port['name']})" if port.get("name") else "")


def _mount(mount: Json) -> str:
    return f"{mount.get('mountPath')} from {mount.get('name')} ({'ro' if mount.get('readOnly') else 'rw'})"


def volumes(spec: Json, indent: str = "") -> Iterator[str]:
    yield f"{indent}Volumes:" + ("" if spec.get("volumes") else f"\t{NONE}")
    for volume in spec.get("volumes", ()):
        yield f"  {indent[:1]}{volume.get('name')}:"
        yield from volume_source(volume, next((name for name in volume if name != "name"), "emptyDir"))


def volume_source(volume: Json, source: str) -> Iterator[str]:
    """The volume is one of a pod's, or the spec of a PersistentVolume."""
    kind, fields = _VOLUME_SOURCES.get(source, (source[:1].upper() + source[1:], ()))
    yield f"    Type:\t{kind}"
    for title, name, default in fields:
        value = dig(volume, f"{source}.{name}", default)
        yield f"    {title}:\t{'true' if value is True else value or default}"


def placement(spec: Json, indent: str = "") -> Iterator[str]:
    tolerations = sorted(map(Toleration.of, spec.get("tolerations", ())), key=lambda toleration: toleration.key)
    yield listing(f"{indent}Node-Selectors", pairs(spec.get("nodeSelector", {})))
    yield listing(f"{indent}Tolerations", map(_toleration, tolerations))


def _toleration(toleration: Toleration) -> str:
    key, operator, value, effect, seconds = toleration
    words = [key + (value and f"={value}") + (effect and f":{effect}")]
    words += ["op=Exists"] if operator == "Exists" and not value else []
    words += [] if seconds is None else [f"for {seconds}s"]
    return " ".join(filter(None, words))


def spread_constraints(spec: Json, indent: str = "") -> Iterator[str]:
    constraints = sorted(spec.get("topologySpreadConstraints", ()), key=lambda each: each["topologyKey"])
    if constraints:
        yield listing(f"{indent}Topology Spread Constraints", map(_spread_constraint, constraints))


def _spread_constraint(constraint: Json) -> str:
    rule = "{topologyKey}:{whenUnsatisfiable} when max skew {maxSkew} is exceeded".format_map(constraint)
    return (
        f"{rule} for selector {selector_text(constraint['labelSelector'])}" if "labelSelector" in constraint else rule
    )
