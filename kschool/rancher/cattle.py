"""Cattle's scheduling rules: affinity labels, and the Swarm-style rules that it reads in the environment."""

import re
from difflib import get_close_matches

from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.placement import Placement
from kschool.rancher.stack import SERVICE_LABEL, STACK_LABEL, Service, Stack, kubernetes_name

AFFINITY = "io.rancher.scheduler.affinity:"

_RULES = {
    f"{target}{'_soft' * soft}{'_ne' * avoid}": (target, soft, avoid)
    for target in ("host_label", "container_label", "container")
    for soft in (False, True)
    for avoid in (False, True)
}
_ENVIRONMENT_RULE = re.compile(r"(constraint|affinity):([^=!]+)([=!])=(~?)(.*)", re.DOTALL)
_MACROS = ("stack_name", "project_name", "service_name")
_MACRO = re.compile(rf"\$\{{({'|'.join(_MACROS)})\}}")
_NEGATIONS = {"ne", "neq", "not", "anti"}
_STACK_KEYS = ("io.rancher.stack.name", "io.rancher.project.name")
_SERVICE_KEYS = ("io.rancher.stack_service.name", "io.rancher.project_service.name")


def is_rule(variable: str) -> bool:
    return variable.startswith(("constraint:", "affinity:"))


def _nearest_rule(name: str) -> str:
    """Letters are compared in any order, and a rule is never mistaken for its opposite."""
    is_negated = name.endswith("ne") or not _NEGATIONS.isdisjoint(re.split(r"[^a-z]+", name))
    by_letters = {"".join(sorted(rule)): rule for rule in _RULES if rule.endswith("_ne") == is_negated}
    return by_letters[get_close_matches("".join(sorted(name)), by_letters, n=1, cutoff=0)[0]]


class CattleRules:
    def __init__(self, service: Service, stack: Stack, placement: Placement) -> None:
        self._service, self._stack, self._placement = service, stack, placement

    def convert(self) -> None:
        for key, rule in self._service.labels.items():
            if key.lower().startswith(AFFINITY):
                name = key.lower().removeprefix(AFFINITY)
                if name in _RULES:
                    self._convert(rule, rule.written, *_RULES[name])
                else:
                    rule.report(Dropped.UNKNOWN_RULE, name=name, nearest=_nearest_rule(name[:40]))
        for variable, rule in self._service.environment.items():
            if is_rule(variable):
                self._convert_variable(variable, rule)

    def _convert_variable(self, variable: str, rule: Setting) -> None:
        parts = _ENVIRONMENT_RULE.fullmatch(f"{variable}={rule.written}" if rule else variable)
        if not parts:
            rule.report(Refusal.BAD_RULE, example="constraint:disk==ssd")
            return
        kind, key, sign, tilde, value = parts.groups()
        if kind == "constraint":
            target, text = "host_label", f"{key}={value}"
        elif key == "container":
            target, text = "container", value
        else:
            target, text = "container_label", f"{key}={value}"
        self._convert(rule, text, target, soft=bool(tilde), avoid=sign == "!")

    def _convert(self, rule: Setting, text: str, target: str, soft: bool, avoid: bool) -> None:
        """Commas mean "and"."""
        if rule.lacks_variable(Dropped.UNKNOWN_VALUE, but=_MACROS):
            return
        text = _MACRO.sub(lambda macro: self._service.name if macro[1] == "service_name" else self._stack.name, text)
        if soft and not self._placement.is_global:
            rule.report(Approximated.SOFT_RULE)
        for entry in filter(None, map(str.strip, text.split(","))):
            key, equals, value = map(str.strip, entry.partition("="))
            if target == "container":
                if label := self._container(rule, entry):
                    self._placement.add_pod_rule(rule, *label, avoid=avoid, soft=soft)
            elif not equals:
                rule.report(Refusal.BAD_RULE, example="disk=ssd")
            elif target == "container_label":
                self._placement.add_pod_rule(rule, *self._pod_label(rule, key.lower(), value), avoid=avoid, soft=soft)
            else:
                self._placement.add_host_rule(rule, key, value, avoid=avoid, soft=soft)

    def _container(self, rule: Setting, name: str) -> tuple[str, str] | None:
        service = self._stack.service_of(name)
        if service is None:
            rule.report(Dropped.UNKNOWN_CONTAINER, name=name)
            return None
        rule.report(Approximated.WHOLE_SERVICE, name=name, service=service)
        return SERVICE_LABEL, self._stack.workload_of(service)

    def _pod_label(self, rule: Setting, key: str, value: str) -> tuple[str, str]:
        """Cattle's automatic labels become ours; `stack/service` could not be a label's value."""
        if key in _STACK_KEYS:
            return STACK_LABEL, kubernetes_name(value)
        if key not in _SERVICE_KEYS:
            return key, value.lower()
        stack, *names = value.split("/") if "/" in value else (self._stack.name, value)
        if stack.lower() != self._stack.name.lower():
            rule.report(Approximated.OTHER_STACK, stack=stack, service=names[0])
        return SERVICE_LABEL, self._stack.workload_of(names[0])
