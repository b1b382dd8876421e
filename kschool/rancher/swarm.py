"""Compose's own `deploy.placement`."""

import re

from kschool.engine.cluster.rules import ARCH, CONTROL_PLANE, HOSTNAME, OS
from kschool.engine.manifests.validation.formats import is_label
from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.placement import Placement
from kschool.rancher.stack import SERVICE_LABEL

_CONSTRAINT = re.compile(r"([^=!]+)(==?|!=)(.*)", re.DOTALL)
_WELL_KNOWN = {
    "node.hostname": HOSTNAME,
    "node.platform.os": OS,
    "engine.labels.operatingsystem": OS,
    "node.platform.arch": ARCH,
}
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


def convert_placement(settings: Setting, placement: Placement) -> None:
    own = placement.labels[SERVICE_LABEL]
    for rule, text in _rules(settings["constraints"]):
        _constrain(rule, text, placement)
    preferences = _rules(settings["preferences"])
    for index, (preference, text) in enumerate(preferences):
        if not isinstance(preference.value, dict):
            _constrain(preference, text, placement, soft=True)
            continue
        key = _label_key(preference["spread"].written)
        if not key or not is_label(key, ""):
            preference.report(Dropped.SETTING)
        elif placement.allows(preference) and all(other["topologyKey"] != key for other in placement.spread):
            preference.report(Approximated.SPREAD, key=key)
            skew = {"maxSkew": len(preferences) - index, "topologyKey": key, "whenUnsatisfiable": "ScheduleAnyway"}
            placement.spread.append(skew | {"labelSelector": {"matchLabels": {SERVICE_LABEL: own}}})
    most = settings["max_replicas_per_node"]
    if most.is_given:
        if most.number() == 1:
            placement.add_pod_rule(most, SERVICE_LABEL, own, avoid=True)
        else:
            most.report(Dropped.SETTING)
    settings.report_the_rest()


def _rules(rules: Setting) -> list[tuple[Setting, str]]:
    """The Compose specification allows a list of rules, or a mapping of keys to values."""
    if isinstance(rules.value, dict):
        return [(rule, f"{key}={rule.written}") for key, rule in rules.items()]
    return [(rule, rule.written) for rule in rules.entries()]


def _constrain(rule: Setting, text: str, placement: Placement, *, soft: bool = False) -> None:
    if rule.lacks_variable(Dropped.UNKNOWN_VALUE):
        return
    parts = _CONSTRAINT.fullmatch(text)
    if not parts:
        rule.report(Refusal.BAD_RULE, example="node.labels.disk == ssd")
        return
    attribute, operator, value = map(str.strip, parts.groups())
    avoid = operator == "!="
    key = _label_key(attribute)
    if attribute.lower() == "node.role" and value.lower() in ("manager", "worker"):
        avoids_managers = avoid == (value.lower() == "manager")
        placement.add_host_rule(rule, CONTROL_PLANE, None, avoid=avoids_managers, soft=soft)
        if not avoids_managers:
            rule.report(Approximated.MANAGER)
            placement.tolerations.append({"key": CONTROL_PLANE, "operator": "Exists", "effect": "NoSchedule"})
    elif key and key in _WELL_KNOWN.values():
        value = value.lower()  # The kubelet writes these labels in lower case.
        value = _ARCHITECTURES.get(value, value) if key == ARCH else value
        placement.add_host_rule(rule, key, value, avoid=avoid, soft=soft)
    elif key:
        placement.add_host_rule(rule, key, value, avoid=avoid, soft=soft)
    else:
        rule.report(Dropped.SETTING)


def _label_key(attribute: str) -> str | None:
    """A name that is none of Swarm's attributes, such as `disktype`, is a label's key as it stands."""
    if attribute.lower() in _WELL_KNOWN:
        return _WELL_KNOWN[attribute.lower()]
    label = re.fullmatch(r"(?:node|engine)\.labels\.(.+)", attribute, re.IGNORECASE)
    if label:
        return label[1]
    is_other_attribute = attribute.lower().startswith(("node.", "engine.")) and "/" not in attribute
    return None if is_other_attribute else attribute
