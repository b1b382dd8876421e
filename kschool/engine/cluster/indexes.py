"""The store's indexes are cheap to fork."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, Self, TypeVar

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.pod import Pod
from kschool.engine.cluster.template import Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.selectors import Selector, Tag, tags_of

Group = TypeVar("Group", bound=Hashable)
Name = TypeVar("Name", bound=Hashable)
Item = TypeVar("Item")


class _OwnGroups(dict[Group, dict[Name, Item]]):
    """These are the groups that no fork shares. Asking for any other makes a copy of it."""

    def __init__(self, groups: dict[Group, dict[Name, Item]]) -> None:
        self._groups = groups

    def __missing__(self, group: Group) -> dict[Name, Item]:
        items = self[group] = self._groups[group] = dict(self._groups.get(group, ()))
        return items


class Grouped(Generic[Group, Name, Item]):
    """This index keeps items in groups. A fork shares each group until one side writes to it."""

    def __init__(self, groups: dict[Group, dict[Name, Item]] | None = None) -> None:
        self._groups = groups or {}
        self.writable = _OwnGroups(self._groups)

    def __getitem__(self, group: Group) -> dict[Name, Item]:
        return self._groups.get(group) or {}

    def discard(self, name: Name) -> None:
        """Take this name out of every group."""
        for group in [group for group, items in self._groups.items() if name in items]:
            del self.writable[group][name]

    def fork(self) -> Self:
        self.writable.clear()
        return type(self)(dict(self._groups))


class ReplicaCounts(Grouped[Key | None, tuple[Template, bool], int]):
    """This index counts each controller's active pods by template and readiness."""

    def count(self, pod: Pod, sign: int) -> None:
        if pod.active:
            counts, state = self.writable[pod.template.owner], (pod.template, pod.ready)
            total = counts.pop(state, 0) + sign
            if total:
                counts[state] = total


class NodeCounts(Grouped[Key | None, str | None, int]):
    """This index counts each controller's active pods on each node."""

    def count(self, pod: Pod, sign: int) -> None:
        if pod.node and pod.active:
            counts = self.writable[pod.template.owner]
            counts[pod.node] = counts.get(pod.node, 0) + sign


class Selectors(Grouped[tuple[str, str, Tag], Key, tuple[int, Selector]]):
    """This index finds the objects that select some labels, without trying every selector."""

    def update(self, key: Key, old: Json | None, new: Json | None, order: int) -> None:
        if not KINDS[key.kind].selector or _written(old) == _written(new):
            return
        for tag in selector_of(old).tags:
            self.writable[key.kind, key.namespace, tag].pop(key, None)
        selector = selector_of(new)
        for tag in selector.tags:
            self.writable[key.kind, key.namespace, tag][key] = order, selector

    def selecting(self, kind: str, namespace: str, labels: Mapping[str, str]) -> list[Key]:
        filed = [entry for tag in tags_of(labels) for entry in self[kind, namespace, tag].items()]
        spend(1 + len(labels) // 4 + len(filed))
        found = sorted((order, key) for key, (order, selector) in filed if selector.matches(labels))
        return [key for _, key in found]


class Labels(Grouped[tuple[str, str, Tag], Key, None]):
    """This index narrows down what a selector may match. It only ever gains keys, so each must be checked."""

    def add(self, kind: str, namespace: str, labels: Mapping[str, str], key: Key) -> None:
        for tag in tags_of(labels):
            if key not in self[kind, namespace, tag]:
                self.writable[kind, namespace, tag][key] = None

    def candidates(self, kind: str, namespace: str, selector: Selector) -> set[Key]:
        """Of the requirements that name their values, the one that the fewest keys meet is used."""
        named: list[list[Tag]] = [
            [(key, value) for value in values] for key, operator, values in selector.requirements if operator == "In"
        ]
        choices = [[self[kind, namespace, tag] for tag in tags] for tags in named or [selector.tags]]
        fewest = min(choices, key=lambda groups: sum(map(len, groups)))
        spend(2 + len(named) + sum(map(len, fewest)))
        return {key for group in fewest for key in group}


class Mentions(Grouped[tuple[str, Hashable], Key, None]):
    """This index finds the Services that hold a cluster IP or a node port, and the autoscalers of a workload."""

    def update(self, key: Key, old: Json | None, new: Json | None) -> None:
        if mentioned_by := _MENTIONED_BY.get(key.kind):
            for value in mentioned_by(old) if old else ():
                self.writable[key.kind, value].pop(key, None)
            for value in mentioned_by(new) if new else ():
                self.writable[key.kind, value][key] = None


def _numbers_of(service: Json) -> list[Hashable]:
    spec = service.get("spec", {})
    numbers = (spec.get("clusterIP"), *(port.get("nodePort") for port in spec.get("ports", ())))
    return [number for number in numbers if number]


def target_of(autoscaler: Json) -> Key:
    reference = autoscaler["spec"]["scaleTargetRef"]
    return Key(reference["kind"], autoscaler["metadata"]["namespace"], reference["name"])


_MENTIONED_BY: dict[str, Callable[[Json], list[Hashable]]] = {
    "Service": _numbers_of,
    "HorizontalPodAutoscaler": lambda autoscaler: [target_of(autoscaler)],
}


def _written(manifest: Json | None) -> Json | None:
    return manifest.get("spec", {}).get("selector") if manifest else None


def selector_of(manifest: Json | None) -> Selector:
    """Return an object's `spec.selector`, in whichever form its kind writes it."""
    written = _written(manifest)
    if manifest and written and KINDS[manifest["kind"]].selector == "map":
        return Selector.of_labels(written)
    return Selector.of(written)
