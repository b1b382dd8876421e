"""The store's indexes, which are cheap to fork."""

from collections.abc import Hashable, Mapping
from typing import Generic, Self, TypeVar

from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.pod import Pod
from kschool.engine.cluster.template import Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Selector, Tag, tags_of

Group = TypeVar("Group", bound=Hashable)
Name = TypeVar("Name", bound=Hashable)
Item = TypeVar("Item")

_SELECTING = frozenset({"Service", "PodDisruptionBudget", "Deployment", "ReplicaSet", "DaemonSet", "StatefulSet"})


class Grouped(Generic[Group, Name, Item]):
    """Items in groups. A fork shares each group until one side writes to it."""

    def __init__(self) -> None:
        self._groups: dict[Group, dict[Name, Item]] = {}
        self._mine: set[Group] = set()

    def __getitem__(self, group: Group) -> dict[Name, Item]:
        return self._groups.get(group) or {}

    def writable(self, group: Group) -> dict[Name, Item]:
        if group not in self._mine:
            self._groups[group] = dict(self[group])
            self._mine.add(group)
        return self._groups[group]

    def fork(self) -> Self:
        twin = type(self)()
        twin._groups, self._mine = dict(self._groups), set()
        return twin


class Census(Grouped[Key | None, tuple[Template, bool], int]):
    """Counts each controller's active pods by template and readiness."""

    def count(self, pod: Pod, sign: int) -> None:
        if pod.active:
            counts, kind = self.writable(pod.template.owner), (pod.template, pod.ready)
            if total := counts.pop(kind, 0) + sign:
                counts[kind] = total


class Selectors(Grouped[tuple[str, str, Tag], Key, tuple[int, Selector]]):
    """Finds the objects that select some labels, without trying every selector."""

    def note(self, key: Key, old: Json | None, new: Json | None, order: int) -> None:
        if key.kind not in _SELECTING or (before := _written(old)) == (after := _written(new)):
            return
        for tag in _parsed(key, before).tags:
            self.writable((key.kind, key.namespace, tag)).pop(key, None)
        for tag in (selector := _parsed(key, after)).tags:
            self.writable((key.kind, key.namespace, tag))[key] = order, selector

    def selecting(self, kind: str, namespace: str, labels: Mapping[str, str]) -> list[Key]:
        filed = [entry for tag in tags_of(labels) for entry in self[kind, namespace, tag].items()]
        spend(1 + len(labels) // 4 + len(filed))
        found = sorted((order, key) for key, (order, selector) in filed if selector.matches(labels))
        return [key for _, key in found]


def _written(manifest: Json | None) -> Json | None:
    return manifest.get("spec", {}).get("selector") if manifest else None


def _parsed(key: Key, selector: Json | None) -> Selector:
    return Selector.of_labels(selector) if key.kind == "Service" and selector else Selector.of(selector)
