"""The checks of the Pod Security Standards, with Kubernetes' own words for what each finds."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from kschool.engine.cluster import Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at

_DEFAULT_CAPABILITIES = frozenset((
    "AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "SETFCAP",
    "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
))  # fmt: skip
_SAFE_SYSCTLS = frozenset((
    "kernel.shm_rmid_forced", "net.ipv4.ip_local_port_range", "net.ipv4.tcp_syncookies", "net.ipv4.ping_group_range",
    "net.ipv4.ip_unprivileged_port_start", "net.ipv4.ip_local_reserved_ports", "net.ipv4.tcp_keepalive_time",
    "net.ipv4.tcp_fin_timeout", "net.ipv4.tcp_keepalive_intvl", "net.ipv4.tcp_keepalive_probes", "net.ipv4.tcp_rmem",
    "net.ipv4.tcp_wmem",
))  # fmt: skip
_SAFE_VOLUMES = frozenset((
    "name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image", "persistentVolumeClaim", "projected",
    "secret",
))  # fmt: skip
_SELINUX_TYPES = (None, "container_t", "container_init_t", "container_kvm_t", "container_engine_t")
_CONFINED = (None, "RuntimeDefault", "Localhost")
_APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/"
_HANDLERS = (
    ("livenessProbe",), ("readinessProbe",), ("startupProbe",), ("lifecycle", "postStart"), ("lifecycle", "preStop"),
)  # fmt: skip


class Violation(NamedTuple):
    reason: str
    detail: str


Found = Iterator[Violation]


def _quoted(values: Iterable[object]) -> str:
    return ", ".join(f'"{value}"' for value in values)


def _plural(noun: str, items: list[Any]) -> str:
    return f"{noun}s" if len(items) > 1 else noun


def _named(noun: str, names: list[str]) -> str:
    return f"{_plural(noun, names)} {_quoted(names)}"


def _using(noun: str, names: list[str]) -> str:
    return f"{_named(noun, names)} {'use' if len(names) > 1 else 'uses'}"


def _setting(holder: Json, name: str) -> Any:
    return value_at(holder, ("securityContext", *name.split(".")))


def _containers(pod: Template, name: str, is_bad: Callable[[Any], object]) -> list[str]:
    return [each["name"] for each in pod.containers if is_bad(_setting(each, name))]


def _setters(pod: Template, name: str, is_bad: Callable[[Any], object]) -> str:
    """Say who gives a setting a bad value: the pod, some of its containers, or both."""
    setters = ["pod"] if is_bad(_setting(pod.spec, name)) else []
    if names := _containers(pod, name, is_bad):
        setters.append(_named("container", names))
    return " and ".join(setters)


def _bad_values(pod: Template, name: str, allowed: tuple[str | None, ...]) -> list[str]:
    return sorted({_setting(holder, name) for holder in (pod.spec, *pod.containers)} - set(allowed))


def _app_armor(pod: Template) -> Found:
    setters = _setters(pod, "appArmorProfile.type", lambda kind: kind not in _CONFINED)
    annotations = sorted(
        f'{key}="{value}"'
        for key, value in pod.metadata.get("annotations", {}).items()
        if key.startswith(_APP_ARMOR) and value not in ("", "runtime/default") and not value.startswith("localhost/")
    )
    if values := _bad_values(pod, "appArmorProfile.type", _CONFINED) + annotations:
        who = " and ".join(filter(None, (setters, _plural("annotation", annotations) if annotations else "")))
        detail = f"{who} must not set AppArmor profile type to {_quoted(values)}"
        yield Violation(_plural("forbidden AppArmor profile", values), detail)


def _added_capabilities(pod: Template, allowed: frozenset[str]) -> str:
    added = {each["name"]: set(_setting(each, "capabilities.add") or ()) - allowed for each in pod.containers}
    names = [name for name, extra in added.items() if extra]
    if not names:
        return ""
    forbidden = _quoted(sorted(set().union(*added.values())))
    return f"{_named('container', names)} must not include {forbidden} in securityContext.capabilities.add"


def _default_capabilities(pod: Template) -> Found:
    if detail := _added_capabilities(pod, _DEFAULT_CAPABILITIES):
        yield Violation("non-default capabilities", detail)


def _host_namespaces(pod: Template) -> Found:
    if shared := [f"{name}=true" for name in ("hostNetwork", "hostPID", "hostIPC") if pod.spec.get(name)]:
        yield Violation("host namespaces", ", ".join(shared))


def _host_paths(pod: Template) -> Found:
    if names := [volume["name"] for volume in pod.spec.get("volumes", ()) if "hostPath" in volume]:
        yield Violation("hostPath volumes", _named("volume", names))


def _used(pod: Template, reason: str, values_of: Callable[[Json], Iterable[Any]]) -> tuple[str, list[str]]:
    """Return the opening of a sentence about the containers that use something, and the values that they use."""
    used = {each["name"]: set(map(str, filter(None, values_of(each)))) for each in pod.containers}
    values = sorted(set().union(*used.values()))
    return f"{_using('container', [name for name in used if used[name]])} {_plural(reason, values)}", values


def _host_ports(pod: Template) -> Found:
    opening, ports = _used(pod, "hostPort", lambda each: (port.get("hostPort") for port in each.get("ports", ())))
    if ports:
        yield Violation("hostPort", f"{opening} {', '.join(ports)}")


def _probe_hosts(pod: Template) -> Found:
    paths = [(*handler, action, "host") for handler in _HANDLERS for action in ("httpGet", "tcpSocket")]
    opening, hosts = _used(pod, "probe or lifecycle host", lambda each: (value_at(each, path) for path in paths))
    if hosts:
        yield Violation("probe or lifecycle host", f"{opening} {_quoted(hosts)}")


def _privileged(pod: Template) -> Found:
    if names := _containers(pod, "privileged", bool):
        yield Violation("privileged", f"{_named('container', names)} must not set securityContext.privileged=true")


def _proc_mount(pod: Template) -> Found:
    if values := _bad_values(pod, "procMount", (None, "Default")):
        who = _setters(pod, "procMount", values.__contains__)
        yield Violation("procMount", f"{who} must not set securityContext.procMount to {_quoted(values)}")


def _selinux(pod: Template) -> Found:
    def is_bad(options: Json | None) -> bool:
        return bool(options and (options.get("type") not in _SELINUX_TYPES or options.keys() & {"user", "role"}))

    if who := _setters(pod, "seLinuxOptions", is_bad):
        types = _bad_values(pod, "seLinuxOptions.type", _SELINUX_TYPES)
        faults = [_named("type", types)] if types else []
        faults += (
            f"{name} may not be set" for name in ("user", "role") if _setters(pod, f"seLinuxOptions.{name}", bool)
        )
        yield Violation("seLinuxOptions", f"{who} set forbidden securityContext.seLinuxOptions: {'; '.join(faults)}")


def _seccomp_not_off(pod: Template) -> Found:
    if values := _bad_values(pod, "seccompProfile.type", _CONFINED):
        who = _setters(pod, "seccompProfile.type", values.__contains__)
        yield Violation(
            "seccompProfile", f"{who} must not set securityContext.seccompProfile.type to {_quoted(values)}"
        )


def _sysctls(pod: Template) -> Found:
    if names := [each["name"] for each in _setting(pod.spec, "sysctls") or () if each["name"] not in _SAFE_SYSCTLS]:
        yield Violation("forbidden sysctls", ", ".join(names))


def _host_process(pod: Template) -> Found:
    if who := _setters(pod, "windowsOptions.hostProcess", bool):
        yield Violation("hostProcess", f"{who} must not set securityContext.windowsOptions.hostProcess=true")


def _privilege_escalation(pod: Template) -> Found:
    if names := _containers(pod, "allowPrivilegeEscalation", lambda allowed: allowed is not False):
        detail = f"{_named('container', names)} must set securityContext.allowPrivilegeEscalation=false"
        yield Violation("allowPrivilegeEscalation != false", detail)


def _no_capabilities(pod: Template) -> Found:
    details = []
    if names := _containers(pod, "capabilities.drop", lambda dropped: "ALL" not in (dropped or ())):
        details.append(f'{_named("container", names)} must set securityContext.capabilities.drop=["ALL"]')
    if added := _added_capabilities(pod, frozenset({"NET_BIND_SERVICE"})):
        details.append(added)
    if details:
        yield Violation("unrestricted capabilities", "; ".join(details))


def _volume_types(pod: Template) -> Found:
    if bad := {each["name"]: kind for each in pod.spec.get("volumes", ()) for kind in each.keys() - _SAFE_VOLUMES}:
        kinds = _named("restricted volume type", sorted(set(bad.values())))
        yield Violation("restricted volume types", f"{_using('volume', list(bad))} {kinds}")


def _left_unset(pod: Template, name: str) -> list[str]:
    """Return the containers for which neither they nor the pod give this setting."""
    return _containers(pod, name, lambda value: value is None) if _setting(pod.spec, name) is None else []


def _non_root(pod: Template) -> Found:
    if who := _setters(pod, "runAsNonRoot", lambda wanted: wanted is False):
        yield Violation("runAsNonRoot != true", f"{who} must not set securityContext.runAsNonRoot=false")
    elif names := _left_unset(pod, "runAsNonRoot"):
        detail = f"pod or {_named('container', names)} must set securityContext.runAsNonRoot=true"
        yield Violation("runAsNonRoot != true", detail)


def _root_user(pod: Template) -> Found:
    if who := _setters(pod, "runAsUser", lambda user: user == 0):
        yield Violation("runAsUser=0", f"{who} must not set runAsUser=0")


def _seccomp_on(pod: Template) -> Found:
    if turned_off := list(_seccomp_not_off(pod)):
        yield from turned_off
    elif names := _left_unset(pod, "seccompProfile.type"):
        wanted = 'securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"'
        yield Violation("seccompProfile", f"pod or {_named('container', names)} must set {wanted}")


class _Check(NamedTuple):
    find: Callable[[Template], Found]
    since: int = 0
    """The check came with this minor version of Kubernetes."""
    replaces: Callable[[Template], Found] | None = None
    linux_only: bool = False


_BASELINE = (
    *map(_Check, (_app_armor, _default_capabilities, _host_namespaces, _host_paths, _host_ports)),
    _Check(_probe_hosts, since=34),
    *map(_Check, (_privileged, _proc_mount, _selinux, _seccomp_not_off, _sysctls, _host_process)),
)
_RESTRICTED = (
    _Check(_privilege_escalation, since=8, linux_only=True),
    _Check(_no_capabilities, since=22, replaces=_default_capabilities, linux_only=True),
    _Check(_volume_types, replaces=_host_paths),
    _Check(_non_root),
    _Check(_root_user, since=23),
    _Check(_seccomp_on, since=19, replaces=_seccomp_not_off, linux_only=True),
)
LEVELS = {"privileged": (), "baseline": _BASELINE, "restricted": _BASELINE + _RESTRICTED}
"""The most lenient level comes first."""
_WINDOWS_SINCE = 25


def violations(pod: Template, level: str, minor_version: int) -> list[Violation]:
    checks = [check for check in LEVELS[level] if check.since <= minor_version]
    spend(5 * len(checks) * len(pod.containers))
    skipped = {check.replaces for check in checks}
    if value_at(pod.spec, ("os", "name")) == "windows" and minor_version >= _WINDOWS_SINCE:
        skipped |= {check.find for check in checks if check.linux_only}
    return [violation for check in checks if check.find not in skipped for violation in check.find(pod)]
