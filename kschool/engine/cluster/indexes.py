"""The store's indexes are cheap to fork."""

from collections.abc import Hashable, Mapping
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


class Grouped(Generic[Group, Name, Item]):
    """This index keeps items in groups. A fork shares each group until one side writes to it."""

    def __init__(self) -> None:
        self._groups: dict[Group, dict[Name, Item]] = {}
        self._unshared: set[Group] = set()

    def __getitem__(self, group: Group) -> dict[Name, Item]:
        return self._groups.get(group) or {}

    def writable(self, group: Group) -> dict[Name, Item]:
        if group not in self._unshared:
            self._groups[group] = dict(self[group])
            self._unshared.add(group)
        return self._groups[group]

    def fork(self) -> Self:
        twin = type(self)()
        twin._groups, self._unshared = dict(self._groups), set()
        return twin


class ReplicaCounts(Grouped[Key | None, tuple[Template, bool], int]):
    """This index counts each controller's active pods by template and readiness."""

    def count(self, pod: Pod, sign: int) -> None:
        if pod.active:
            counts, state = self.writable(pod.template.owner), (pod.template, pod.ready)
            total = counts.pop(state, 0) + sign
            if total:
                counts[state] = total


class Selectors(Grouped[tuple[str, str, Tag], Key, tuple[int, Selector]]):
    """This index finds the objects that select some labels, without trying every selector."""

    def update(self, key: Key, old: Json | None, new: Json | None, order: int) -> None:
        if not KINDS[key.kind].selector or _written(old) == _written(new):
            return
        for tag in selector_of(old).tags:
            self.writable((key.kind, key.namespace, tag)).pop(key, None)
        selector = selector_of(new)
        for tag in selector.tags:
            self.writable((key.kind, key.namespace, tag))[key] = order, selector

    def selecting(self, kind: str, namespace: str, labels: Mapping[str, str]) -> list[Key]:
        filed = [entry for tag in tags_of(labels) for entry in self[kind, namespace, tag].items()]
        spend(1 + len(labels) // 4 + len(filed))
        found = sorted((order, key) for key, (order, selector) in filed if selector.matches(labels))
        return [key for _, key in found]


def _written(manifest: Json | None) -> Json | None:
    return manifest.get("spec", {}).get("selector") if manifest else None


def selector_of(manifest: Json | None) -> Selector:
    """Return an object's `spec.selector`, in whichever form its kind writes it."""
    written = _written(manifest)
    if manifest and written and KINDS[manifest["kind"]].selector == "map":
        return Selector.of_labels(written)
    return Selector.of(written)
