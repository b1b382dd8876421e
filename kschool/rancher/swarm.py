"""Compose's own `deploy.placement`."""

import re

from kschool.engine.cluster.rules import HOSTNAME
from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.placement import Placement
from kschool.rancher.stack import SERVICE_LABEL, is_label

_CONSTRAINT = re.compile(r"([^=!]+)([=!])=(.*)", re.DOTALL)
_CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
_ARCH = "kubernetes.io/arch"
_WELL_KNOWN = {
    "node.hostname": HOSTNAME,
    "node.platform.os": "kubernetes.io/os",
    "engine.labels.operatingsystem": "kubernetes.io/os",
    "node.platform.arch": _ARCH,
}
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


def convert_placement(settings: Setting, placement: Placement) -> None:
    own = placement.labels[SERVICE_LABEL]
    for rule in settings["constraints"].entries():
        _constrain(rule, placement)
    preferences = settings["preferences"].entries()
    for index, preference in enumerate(preferences):
        key = _label_key(preference["spread"].written)
        if not key or not is_label(key, ""):
            preference.report(Dropped.SETTING)
        elif placement.allows(preference) and all(other["topologyKey"] != key for other in placement.spread):
            preference.report(Approximated.SPREAD, key=key)
            skew = {"maxSkew": len(preferences) - index, "topologyKey": key, "whenUnsatisfiable": "ScheduleAnyway"}
            placement.spread.append(skew | {"labelSelector": {"matchLabels": {SERVICE_LABEL: own}}})
    most = settings["max_replicas_per_node"]
    if most:
        if most.number() == 1:
            placement.add_pod_rule(most, SERVICE_LABEL, own, avoid=True)
        else:
            most.report(Dropped.SETTING)
    settings.report_the_rest()


def _constrain(rule: Setting, placement: Placement) -> None:
    parts = _CONSTRAINT.fullmatch(rule.text())
    if not parts:
        rule.report(Refusal.BAD_RULE, example="node.labels.disk == ssd")
        return
    attribute, sign, value = map(str.strip, parts.groups())
    if attribute == "node.role" and value in ("manager", "worker"):
        avoid = (value == "worker") == (sign == "=")
        placement.add_host_rule(rule, _CONTROL_PLANE, None, avoid=avoid)
        if not avoid:
            rule.report(Approximated.MANAGER)
            placement.tolerations.append({"key": _CONTROL_PLANE, "operator": "Exists", "effect": "NoSchedule"})
    elif key := _label_key(attribute):
        placement.add_host_rule(
            rule, key, _ARCHITECTURES.get(value, value) if key == _ARCH else value, avoid=sign == "!"
        )
    else:
        rule.report(Dropped.SETTING)


def _label_key(attribute: str) -> str | None:
    label = re.fullmatch(r"(?:node|engine)\.labels\.(.+)", attribute)
    return _WELL_KNOWN.get(attribute) or (label[1] if label else None)
