"""The ways in which a student gets each kind of rule nearly right.

A slip takes a field's value and the scene's words, and yields other values. To cover a new field, list it in SLIPS.
"""

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

from kschool.course.checks.near_misses.words import UNHEARD_OF, Labels, Words, numbers_around, pairs
from kschool.course.plugins import SCORES
from kschool.engine.cluster.rules import PREFERRED, REQUIRED
from kschool.engine.cluster.template import DEFAULT_SCHEDULER
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import amount, format_amount
from kschool.engine.manifests.selectors import Requirement

Slip = Callable[[Any, Words], Iterator[Any]]
EFFECTS = ("NoSchedule", "NoExecute", "PreferNoSchedule")
_ACCESS_MODES = ("ReadWriteOnce", "ReadWriteOncePod", "ReadWriteMany", "ReadOnlyMany")
_OPPOSITE = {"podAffinity": "podAntiAffinity", "podAntiAffinity": "podAffinity"}


def without(source: Json, *names: str) -> Json:
    return {name: part for name, part in source.items() if name not in names}


def replaced(items: list[Any], index: int, *new: Any) -> list[Any]:
    return [*items[:index], *new, *items[index + 1 :]]


def expression(key: str, operator: str, *values: str) -> Json:
    return {"key": key, "operator": operator} | ({"values": list(values)} if values else {})


def _simple_expressions(labels: Labels) -> Iterator[Json]:
    for key, values in labels.items():
        yield from (expression(key, operator) for operator in ("Exists", "DoesNotExist"))
        yield from (expression(key, operator, value) for operator in ("In", "NotIn") for value in values)


def _expressions(labels: Labels) -> Iterator[Json]:
    """Another key, value or operator; a list in place of a comparison; the complement."""
    yield from _simple_expressions(labels)
    for key, values in labels.items():
        lists = [values, *(replaced(values, index) for index in range(len(values)))]
        if numbers_around(values):
            ordered = sorted(values, key=lambda value: (len(value), value))
            lists += (part for cut in range(len(values)) for part in (ordered[:cut], ordered[cut:]))
        yield from (expression(key, operator, *each) for operator in ("In", "NotIn") for each in lists if each[1:])


def _node_term(term: Json, words: Words) -> Iterator[Json]:
    given, labels = term.get("matchExpressions", []), words.selectable
    comparisons = [
        expression(key, operator, number)
        for key, values in labels.items()
        for number in numbers_around(values)
        for operator in ("Gt", "Lt")
    ]
    for index, old in enumerate(given):
        values = old.get("values", [])
        longer = [
            old | {"values": [*values, new]} for new in labels.get(old["key"], ()) if values and new not in values
        ]
        for new in (*longer, *_expressions(labels), *comparisons):
            yield term | {"matchExpressions": replaced(given, index, new)}
        if unwanted := [value for value in labels.get(old["key"], ()) if not Requirement.of(old).accepts(value)]:
            complement = expression(old["key"], "Exists"), expression(old["key"], "NotIn", *unwanted)
            yield term | {"matchExpressions": replaced(given, index, *complement)}
    for extra in _simple_expressions(labels):
        if extra not in given:
            yield term | {"matchExpressions": [*given, extra]}


def _node_terms(terms: list[Json], words: Words) -> Iterator[list[Json]]:
    """Terms are merged, split or regrouped, or one is changed or added."""
    groups = [term.get("matchExpressions", []) for term in terms]
    regrouped = [[[each for group in groups for each in group]]]
    for index, group in enumerate(groups):
        for place, moved in enumerate(group):
            rest = replaced(groups, index, replaced(group, place))
            regrouped.append([*rest, [moved]])
            regrouped += (replaced(rest, other, [*rest[other], moved]) for other in range(len(rest)) if other != index)
            regrouped += (replaced(groups, other, [*its, moved]) for other, its in enumerate(groups) if other != index)
    yield from ([{"matchExpressions": group} for group in each if group] for each in regrouped)
    for index, term in enumerate(terms):
        yield from (replaced(terms, index, new) for new in _node_term(term, words))


def _node_affinity(rules: Json, _words: Words) -> Iterator[Json]:
    """Hard for soft, and soft for hard."""
    terms, wishes = rules.get(REQUIRED, {}).get("nodeSelectorTerms", []), rules.get(PREFERRED, [])
    if terms:
        yield {PREFERRED: [*wishes, *({"weight": 100, "preference": term} for term in terms)]}
    if wishes:
        yield {REQUIRED: {"nodeSelectorTerms": [*terms, *(wish["preference"] for wish in wishes)]}}
    for index, wish in enumerate(wishes):
        wanted = wish["preference"].get("matchExpressions", [])
        both = [{"matchExpressions": [*term.get("matchExpressions", []), *wanted]} for term in terms or [{}]]
        yield {REQUIRED: {"nodeSelectorTerms": both}, PREFERRED: replaced(wishes, index)}


def _weights(wishes: list[Json], _words: Words) -> Iterator[list[Json]]:
    """Two weights are swapped, or made the same."""
    for (first, one), (second, other) in combinations(enumerate(wishes), 2):
        level = replaced(wishes, first, one | {"weight": other["weight"]})
        yield level
        yield replaced(level, second, other | {"weight": one["weight"]})


def _node_selector(selector: Json, words: Words) -> Iterator[Json]:
    for key, value in pairs(words.selectable):
        yield selector | {key: value}
        yield from (without(selector, old) | {key: value} for old in selector)


def _label_selector(_selector: Json, words: Words) -> Iterator[Json]:
    yield from ({"matchLabels": {key: value}} for key, value in pairs(words.pod_labels))
    yield {}
    yield from ({"matchExpressions": [each]} for each in _expressions(words.pod_labels))


def _pod_rules(rules: Json, _words: Words) -> Iterator[Json]:
    """Hard for soft, and soft for hard."""
    terms, wishes = rules.get(REQUIRED, []), rules.get(PREFERRED, [])
    for index, term in enumerate(terms):
        yield {REQUIRED: replaced(terms, index), PREFERRED: [*wishes, {"weight": 100, "podAffinityTerm": term}]}
    for index, wish in enumerate(wishes):
        yield {REQUIRED: [*terms, wish["podAffinityTerm"]], PREFERRED: replaced(wishes, index)}


def _affinity(affinity: Json, words: Words) -> Iterator[Json]:
    """Affinity for anti-affinity, or the reverse: to the same pods, or to any others."""
    for side, opposite in _OPPOSITE.items():
        for strength, rules in affinity.get(side, {}).items():
            for index, rule in enumerate(rules):
                rest = affinity | {side: affinity[side] | {strength: replaced(rules, index)}}
                there = affinity.get(opposite, {})
                for new in (rule, *_about_other_pods(rule, words)):
                    yield rest | {opposite: there | {strength: [*there.get(strength, []), new]}}


def _about_other_pods(rule: Json, words: Words) -> Iterator[Json]:
    for selector in _label_selector({}, words):
        if "podAffinityTerm" in rule:
            yield rule | {"podAffinityTerm": rule["podAffinityTerm"] | {"labelSelector": selector}}
        else:
            yield rule | {"labelSelector": selector}


def _tolerations(tolerations: list[Json], words: Words) -> Iterator[list[Json]]:
    for index, old in enumerate(tolerations):
        any_value = without(old, "value") | {"operator": "Exists"}
        others = [any_value, *(old | {"effect": effect} for effect in EFFECTS), without(old, "effect")]
        for taint in words.taints:
            others += [old | {"key": taint.key}, old | {"key": taint.key, "operator": "Equal", "value": taint.value}]
        yield from (replaced(tolerations, index, new) for new in others)
    tolerated = {each.get("key") for each in tolerations}
    for key in dict.fromkeys(taint.key for taint in words.taints if taint.key not in tolerated):
        yield [*tolerations, {"key": key, "operator": "Exists"}]


def _number(number: object, _words: Words) -> Iterator[object]:
    """The numbers just outside, and some far outside."""
    if isinstance(number, int):
        yield from (number - 1, number + 1, number // 2, number * 2)
    elif isinstance(number, str) and number.removesuffix("%").isdecimal():
        yield from (f"{int(number.removesuffix('%')) + step}%" for step in (-1, 1, -25, 25))


def _priority(number: int, words: Words) -> Iterator[int]:
    yield from (value + step for value in (number, *words.priorities.values()) for step in (-1, 0, 1))


def _amounts(amounts: Json, _words: Words) -> Iterator[Json]:
    for name, written in amounts.items():
        size = amount(name, str(written))
        for other in (size - 1, size + 1, size // 2, size * 2):
            yield amounts | {name: format_amount(name, other)}


def _access_modes(modes: list[str], _words: Words) -> Iterator[list[str]]:
    yield from ([mode] for mode in _ACCESS_MODES)
    yield from ([*modes, mode] for mode in _ACCESS_MODES if mode not in modes)


def _command(command: list[str], words: Words) -> Iterator[list[str]]:
    for index, word in enumerate(command):
        if re.fullmatch("[0-9]{1,9}", word):
            yield from (replaced(command, index, str(other)) for other in _number(int(word), words))


def _volumes(volumes: list[Json], _words: Words) -> Iterator[list[Json]]:
    """A claim becomes a volume of its own, which no container mounts."""
    for index, volume in enumerate(volumes):
        if "persistentVolumeClaim" in volume:
            yield replaced(volumes, index, {"name": volume["name"], "emptyDir": {}}, volume | {"name": UNHEARD_OF})


def _ports(ports: list[Json], _words: Words) -> Iterator[list[Json]]:
    """A Service sends its traffic to another port."""
    for index, port in enumerate(ports):
        yield replaced(ports, index, port | {"targetPort": port["port"] + 1})


def _profiles(profiles: list[Json], _words: Words) -> Iterator[list[Json]]:
    """The default profile gets the settings of another, or loses the spreading that works against packing."""
    no_spreading = {"plugins": {"score": {"disabled": [{"name": "PodTopologySpread"}]}}}
    for index, profile in enumerate(profiles):
        if profile.get("schedulerName", DEFAULT_SCHEDULER) == DEFAULT_SCHEDULER:
            for settings in (no_spreading, *(without(other, "schedulerName") for other in profiles)):
                yield replaced(profiles, index, profile | settings)


def _one_of(*names: str) -> Slip:
    return lambda _value, _words: iter(names)


def _plugins(plugins: list[Json], _words: Words) -> Iterator[list[Json]]:
    for index in range(len(plugins)):
        yield from (replaced(plugins, index, plugins[index] | {"name": name}) for name in (*SCORES, "*"))


def _scoring_strategy(strategy: Json, _words: Words) -> Iterator[Json]:
    return (strategy | {"type": name} for name in ("LeastAllocated", "MostAllocated"))


SLIPS: dict[str, Slip] = {
    "nodeSelector": _node_selector,
    "affinity": _affinity,
    "nodeAffinity": _node_affinity,
    "nodeSelectorTerms": _node_terms,
    "preference": _node_term,
    PREFERRED: _weights,
    "podAffinity": _pod_rules,
    "podAntiAffinity": _pod_rules,
    "labelSelector": _label_selector,
    "namespaces": lambda _names, words: ([name] for name in words.namespaces),
    "topologyKey": lambda _key, words: iter(words.topology_keys),
    "whenUnsatisfiable": _one_of("DoNotSchedule", "ScheduleAnyway"),
    "nodeAffinityPolicy": _one_of("Honor", "Ignore"),
    "nodeTaintsPolicy": _one_of("Honor", "Ignore"),
    "tolerations": _tolerations,
    "requests": _amounts,
    "limits": _amounts,
    "nodeName": lambda _name, words: (node.name for node in words.nodes),
    "priorityClassName": lambda _name, words: iter(words.priorities),
    "preemptionPolicy": _one_of("Never", "PreemptLowerPriority"),
    "value": lambda value, words: _priority(value, words) if isinstance(value, int) else iter(()),
    "scoringStrategy": _scoring_strategy,
    "disabled": _plugins,
    "claimName": lambda _name, words: iter(words.claims),
    "volumeName": lambda _name, words: iter(words.volumes),
    "storageClassName": lambda _name, words: iter(words.storage_classes),
    "volumeBindingMode": _one_of("Immediate", "WaitForFirstConsumer"),
    "accessModes": _access_modes,
    "volumes": _volumes,
    "ports": _ports,
    "command": _command,
    "profiles": _profiles,
    **dict.fromkeys(("completions", "parallelism", "activeDeadlineSeconds"), _number),
    **dict.fromkeys(("maxSkew", "minDomains", "tolerationSeconds", "replicas", "percentageOfNodesToScore"), _number),
    **dict.fromkeys(("minAvailable", "maxUnavailable", "maxSurge"), _number),
}
"""Each field, wherever it stands, has its slips. Any field or item may also be left out."""


def restatements(spec: Json) -> Iterator[Json]:
    """A pod's spec says the same with node affinity as with `nodeSelector`, and has other slips that way."""
    affinity = spec.get("affinity", {})
    rules = affinity.get("nodeAffinity", {})
    if spec.get("nodeSelector") and REQUIRED not in rules:
        term = {"matchExpressions": [expression(key, "In", value) for key, value in spec["nodeSelector"].items()]}
        restated = affinity | {"nodeAffinity": rules | {REQUIRED: {"nodeSelectorTerms": [term]}}}
        yield without(spec, "nodeSelector") | {"affinity": restated}


def substitutes(spec: Json, words: Words) -> Iterator[Json]:
    """A rule of one kind gives way to a selector that happens to pick the same nodes."""
    affinity = spec.get("affinity", {})
    rests = [spec | {"affinity": without(affinity, kind)} for kind in affinity]
    if "topologySpreadConstraints" in spec:
        rests.append(without(spec, "topologySpreadConstraints"))
    for rest in rests:
        for key, value in pairs(words.node_labels):
            yield rest | {"nodeSelector": spec.get("nodeSelector", {}) | {key: value}}


def wider_budgets(manifest: Json, words: Words) -> Iterator[Json]:
    """A budget selects every pod, with a number that makes up for those that it should not count."""
    spec = manifest.get("spec", {})
    if manifest.get("kind") == "PodDisruptionBudget" and isinstance(spec.get("minAvailable"), int):
        for others in range(len(words.residents)):
            yield manifest | {"spec": spec | {"selector": {}, "minAvailable": spec["minAvailable"] + others}}
