"""Small changes to the scene, in which two answers that look alike may part. They are written as authors write them.

To cover a new kind of rule, list a family in FAMILIES.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kschool.course.checks.near_misses.rules import EFFECTS, without
from kschool.course.checks.near_misses.words import CROWD, UNHEARD_OF, Words, numbers_around, own_labels
from kschool.engine.cluster import Node, Pod
from kschool.engine.cluster.rules import Taint
from kschool.engine.kubectl.objects import without_blanks
from kschool.engine.manifests import Json, dump
from kschool.engine.manifests.quantity import format_amount

_DECOYS_AT_ONCE = 32
_SIZES = ("cpu", "memory")
_COPIED = ("nodeSelector", "affinity", "tolerations", "priorityClassName", "topologySpreadConstraints", "volumes")


class Decoy(NamedTuple):
    """A decoy is a node that joins the scene, perhaps with a pod on it."""

    node: Json
    pod: Json | None = None


class WhatIf(NamedTuple):
    before: tuple[Any, ...] = ()
    after: tuple[Any, ...] = ()
    decoys: tuple[Decoy, ...] = ()
    """Many decoys are tried in one run, and then narrowed down to the one that matters."""

    def halves(self) -> list["WhatIf"]:
        middle = len(self.decoys) // 2
        return [WhatIf(decoys=self.decoys[:middle]), WhatIf(decoys=self.decoys[middle:])] if middle else []

    def written(self, words: Words) -> Json:
        before = [_joining(self.decoys, words)] if self.decoys else list(self.before)
        return without_blanks(before=before, after=list(self.after))


def _joining(decoys: tuple[Decoy, ...], words: Words) -> Json:
    nodes, pods = {}, {}
    for number, decoy in enumerate(decoys, 1):
        node, pod = f"new-node-{number}", f"new-pod-{number}"
        nodes[node] = decoy.node
        if decoy.pod is not None:
            pods[pod] = {"node": node, **decoy.pod}
    namespaces = {pod.get("namespace", "default") for pod in pods.values()} - set(words.namespaces)
    made = [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in sorted(namespaces)]
    return without_blanks(nodes=nodes, apply=dump(made), pods=pods)


def _batches(decoys: list[Decoy]) -> Iterator[WhatIf]:
    distinct = list({repr(decoy): decoy for decoy in decoys}.values())
    for start in range(0, len(distinct), _DECOYS_AT_ONCE):
        yield WhatIf(decoys=tuple(distinct[start : start + _DECOYS_AT_ONCE]))


def _like(node: Node, words: Words, labels: Json | None = None, taints: list[Taint] | None = None) -> Json:
    """Return the short form of a node like this one, but for the labels or taints given."""
    labels = own_labels(node.labels) if labels is None else labels
    taints = [taint for taint in node.taints if taint in words.taints] if taints is None else taints
    needs_room = any(pod.template.requests.get("cpu", 0) > 4000 for pod in words.placed)
    cpu = format_amount("cpu", node.allocatable.get("cpu", 0)) if needs_room else ""
    return without_blanks(labels=dict(sorted(labels.items())), taints=list(map(str, taints)), cpu=cpu)


def _used_nodes(words: Words) -> list[Node]:
    used = {pod.node for pod in words.placed}
    return [node for node in words.start.nodes.values() if node.name in used] or words.nodes[:1]


def _other_labels(words: Words) -> Iterator[WhatIf]:
    """A node joins that is like one of the scene's, but for one label."""
    decoys = []
    for node in words.nodes:
        labels = own_labels(node.labels)
        decoys.append(Decoy(_like(node, words)))
        for key, values in words.node_labels.items():
            numbers = numbers_around(values)
            others = [*numbers, f"{numbers[-1]}0", "0"] if numbers else [*values, UNHEARD_OF]
            decoys += (Decoy(_like(node, words, labels | {key: value})) for value in others)
            decoys.append(Decoy(_like(node, words, without(labels, key))))
    return _batches(decoys)


def _other_taints(words: Words) -> Iterator[WhatIf]:
    """A node joins that would do, but for a taint like one of the scene's."""
    taints = [
        other
        for taint in words.taints
        for other in (taint._replace(value=UNHEARD_OF), *(taint._replace(effect=effect) for effect in EFFECTS[:2]))
    ]
    return _batches([Decoy(_like(node, words, taints=[taint])) for node in _used_nodes(words) for taint in taints])


def _other_neighbours(words: Words) -> Iterator[WhatIf]:
    """A node joins with a pod on it: a stranger, or one labelled like a pod of the scene, in any namespace."""
    pods: list[Json] = [{}, {"labels": {UNHEARD_OF: UNHEARD_OF}}]
    for pod in words.residents:
        for namespace in dict.fromkeys((pod.namespace, "default", UNHEARD_OF)):
            pods.append(
                {"labels": own_labels(pod.labels)} | ({} if namespace == "default" else {"namespace": namespace})
            )
    elsewhere = without_blanks(labels=dict.fromkeys(words.node_labels, UNHEARD_OF))
    for node in (elsewhere, *(_like(node, words) for node in _used_nodes(words)[:1])):
        yield from _batches([Decoy(node, pod) for pod in pods])


def _named_neighbours(words: Words) -> Iterator[WhatIf]:
    """Pods that only the starter's rules speak of are on a node after all."""
    present = [own_labels(pod.labels) for pod in (*words.placed, *words.residents)]
    for labels in (each for each in words.named_pods if each not in present):
        for node in words.nodes:
            pods = {f"new-pod-{number}": {"node": node.name, "labels": labels} for number in (1, 2)}
            yield WhatIf(before=({"pods": pods},))


def _closures(words: Words) -> Iterator[WhatIf]:
    """One node is closed, or all but one."""
    names = [node.name for node in words.nodes]
    yield from (WhatIf(before=(f"kubectl cordon {name}",)) for name in names)
    if 2 < len(names) == len(words.start.nodes):
        for name in names:
            yield WhatIf(before=(f"kubectl cordon {' '.join(other for other in names if other != name)}",))


def _absences(words: Words) -> Iterator[WhatIf]:
    """A pod of the scene is not there."""
    for pod in words.residents:
        if pod.workload == pod.key:
            namespace = "" if pod.namespace == "default" else f" -n {pod.namespace}"
            yield WhatIf(before=(f"kubectl delete pod {pod.name}{namespace}",))


def _evictions(words: Words) -> Iterator[WhatIf]:
    """A taint that evicts is put on a node that the solution uses, and time passes."""
    tolerations = [each for pod in words.placed for each in pod.template.tolerations]
    own = [each for each in tolerations if each.key and not each.key.startswith("node.kubernetes.io/")]
    for key, value, seconds in dict.fromkeys((each.key, each.value, each.seconds) for each in own):
        for node in _used_nodes(words)[:1]:
            taint = f"kubectl taint node {node.name} {Taint(key, value, 'NoExecute')} --overwrite"
            for wait in (seconds - 1, seconds) if seconds else ():
                yield WhatIf(after=(taint, {"wait": wait}))


def _drains(words: Words) -> Iterator[WhatIf]:
    """A budget is put to the test, with nowhere else to go, and with or without a stranger elsewhere."""
    if words.solved.keys("PodDisruptionBudget"):
        names = [node.name for node in words.nodes]
        for name in names:
            drain = (f"kubectl cordon {' '.join(names)}", f"kubectl drain {name} --ignore-daemonsets --force")
            yield WhatIf(after=drain)
            yield WhatIf(decoys=(Decoy({"cordoned": True}, {}),), after=drain)


def _waits(words: Words) -> Iterator[WhatIf]:
    """Time passes until the first pods of a Job have finished, and until all of them have."""
    pods = (pod for pod in (*words.placed, *words.residents) if pod.workload.kind == "Job")
    for pod in pods:
        if seconds := max(pod.template.lifetimes.values(), default=0):
            rounds = (words.solved.get(pod.workload) or {}).get("spec", {}).get("completions", 1)
            yield from (WhatIf(after=({"wait": wait},)) for wait in dict.fromkeys((seconds, seconds * rounds)))


def _newcomers(words: Words) -> Iterator[WhatIf]:
    """A pod arrives later: a plain one, or one like a pod that is there, which shares its claims."""
    yield WhatIf(after=({"pods": {"newcomer": {}}},))
    for text in dict.fromkeys(map(_twin, (*words.residents, *words.placed))):
        yield WhatIf(after=({"apply": text},))


def _crowds(words: Words) -> Iterator[WhatIf]:
    """A small Deployment arrives later in a small scene, and shows whether the default profile still spreads."""
    if len(words.nodes) == len(words.start.nodes):
        yield WhatIf(after=({"pods": {CROWD: {"replicas": 2 * len(words.nodes)}}},))


def _twin(pod: Pod) -> str:
    spec = {name: pod.template.spec[name] for name in _COPIED if pod.template.spec.get(name)}
    tolerations = [each for each in spec.pop("tolerations", ()) if "node.kubernetes.io/" not in each.get("key", "")]
    if pod.workload.kind == "DaemonSet":
        spec.pop("affinity", None)  # Its controller ties each pod to a node in this way.
    requests = {name: format_amount(name, size) for name, size in pod.template.requests.items() if name in _SIZES}
    container = without_blanks(name="main", image="nginx", resources=without_blanks(requests=requests))
    spec = {"containers": [container], **spec, **without_blanks(tolerations=tolerations)}
    return dump([{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "newcomer"}, "spec": spec}], sort_keys=False)


_NODE_RULES = ("nodeSelector", "nodeAffinity")
_POD_RULES = ("podAffinity", "podAntiAffinity", "topologySpreadConstraints")
FAMILIES: dict[Callable[[Words], Iterator[WhatIf]], tuple[str, ...]] = {
    _other_labels: (*_NODE_RULES, *_POD_RULES),
    _other_taints: ("tolerations",),
    _other_neighbours: _POD_RULES,
    _named_neighbours: _POD_RULES,
    _closures: _POD_RULES,
    _absences: _POD_RULES,
    _evictions: ("tolerations",),
    _drains: (),
    _waits: (),
    _newcomers: (),
    _crowds: (),
}
"""Each family has the fields of a pod whose slips it can show up. Any other slip is tried in all families."""


def families_for(fields: frozenset[str]) -> list[Callable[[Words], Iterator[WhatIf]]]:
    known = {field for its_fields in FAMILIES.values() for field in its_fields}
    if not fields or fields - known:
        return list(FAMILIES)
    return [family for family, its_fields in FAMILIES.items() if not fields.isdisjoint(its_fields)]
