"""The rules of the game: whatever an exercise does not allow is forbidden."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import listed
from kschool.course.prose import Prose
from kschool.course.reading import Value, suggestion
from kschool.course.rules.actions import ACTIONS, ALWAYS_CHECKED, ENTAILS, NODE_ACTIONS, differences
from kschool.course.rules.recording import as_written
from kschool.engine.cluster import Cause, Change, Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import WITH_POD_SPEC


class Operation(NamedTuple):
    action: str
    kind: str
    name: str


@dataclass(frozen=True)
class Allowed:
    actions: Mapping[str, tuple[str, ...]]
    """Each action has the names or kinds to which it is limited, if it is."""

    @classmethod
    def read(cls, items: list[Value]) -> Self:
        actions: dict[str, tuple[str, ...]] = {}
        for item in items:
            if isinstance(item.data, str):
                actions[item.one_of(ACTIONS)] = ()
                continue
            for action, names in item.entries().items():
                if action not in ACTIONS:
                    unknown = str(_("`{name}` is not known here.")).format(name=action)
                    names.refuse(f"{unknown} {suggestion(action, ACTIONS)}")
                actions[action] = names.texts()
        return cls(actions)

    def covers(self, operation: Operation, *, by_name_only: bool = False) -> bool:
        if operation.action == "cordon" and self.covers(operation._replace(action="drain")):
            return True
        names = self.actions.get(operation.action)
        if names is None:
            return False
        is_unlimited = not names and (not by_name_only or operation.action in NODE_ACTIONS)
        return is_unlimited or operation.name in names or operation.kind in names

    def forbidden(self, operations: Sequence[Operation], by_name_only: Collection[Operation] = ()) -> list[Operation]:
        covered = {each for each in operations if self.covers(each, by_name_only=each in by_name_only)}
        covered |= {each._replace(action=action) for each in covered for action in ENTAILS.get(each.action, ())}
        return [each for each in dict.fromkeys(operations) if each not in covered]

    @property
    def _listed(self) -> Mapping[str, tuple[str, ...]]:
        """Whoever may drain may also cordon and uncordon, and has to be told so."""
        if "drain" in self.actions and "cordon" not in self.actions:
            return {**self.actions, "cordon": self.actions["drain"]}
        return self.actions

    @property
    def statements(self) -> tuple[Prose, ...]:
        return tuple(
            Prose.said(_("You may {action}, for {names} only."), action=ACTIONS[action], names=listed(names))
            if names
            else Prose.said(_("You may {action}."), action=ACTIONS[action])
            for action, names in self._listed.items()
        )

    def violation_message(self, operation: Operation) -> Prose:
        """The message names the rule that the operation breaks, and what is allowed instead."""
        names = self.actions.get(operation.action)
        if names:
            template = _("{kind} `{name}`: in this exercise you may {action} for {names} only.")
        elif names is not None:
            template = _("{kind} `{name}`: in this exercise you may {action} only in the objects of the files.")
        elif self.actions:
            template = _("{kind} `{name}`: in this exercise you may not {action}. What you may do: {allowed}.")
        else:
            template = _("{kind} `{name}`: in this exercise you may not {action}.")
        facts = operation._asdict() | {"action": ACTIONS[operation.action], "names": listed(names or ())}
        return Prose.made(lambda: template.format(**facts, allowed=self._in_short()))

    def _in_short(self) -> str:
        limited = _("{action} ({names})")
        return str(_("; ")).join(
            limited.format(action=ACTIONS[action], names=listed(names)) if names else str(ACTIONS[action])
            for action, names in self._listed.items()
        )


def _ends(old: Pod, new: Pod | Json | None) -> bool:
    """Forging a pod's status is one more way to be rid of it."""
    return not isinstance(new, Pod) or (new.deleted, new.phase, new.node) != (old.deleted, old.phase, old.node)


@dataclass(frozen=True)
class WriteClassifier:
    """The classifier names the operations that a series of writes performed."""

    start: Cluster
    starter: Mapping[Key, Json]
    """The objects that the starter's files create."""
    solution: Mapping[Key, Json]
    """The objects that the solution's files create.

    They are the measure for an object that the starter lacks or has broken.
    """

    def operations(self, writes: Sequence[Change], end: Cluster) -> Iterator[tuple[Key, Operation]]:
        """Each operation comes with the object to which it was done."""
        causes = {gone.pod.uid: gone.cause for gone in end.deletions}
        deleted = {write.key for write in writes if write.new is None}
        for key, old, new in writes:
            if isinstance(old, Pod) and _ends(old, new):
                forged = isinstance(new, Pod) and new.deleted == old.deleted
                cause = Cause.DELETED if forged else causes.get(old.uid, Cause.DELETED)
                if cause is Cause.DRAINED:
                    yield key, Operation("drain", "Node", old.node or "")
                elif cause is Cause.DELETED and (forged or self._at_start(old.workload)):
                    yield old.workload, Operation("delete", old.workload.kind, old.workload.name)
            elif new is None:
                if isinstance(old, dict) and self._at_start(key) and controller_of(old["metadata"]) not in deleted:
                    yield key, Operation("nodes" if key.kind == "Node" else "delete", key.kind, key.name)
            else:
                target = old.workload if isinstance(old, Pod) else key
                actions = differences(as_written(old), as_written(new)) if old else self._creating(key, as_written(new))
                yield from ((target, Operation(action, target.kind, target.name)) for action in sorted(actions))

    def _at_start(self, key: Key) -> Pod | Json | None:
        return self.start.pods.get(key) or self.start.get(key)

    def _creating(self, key: Key, manifest: Json) -> set[str]:
        if known := self.starter.get(key) or self._at_start(key):
            return differences(as_written(known), manifest) - {"restart"}
        if known := self.solution.get(key):
            free = {"images", "selector", "restart"} if key.kind in WITH_POD_SPEC else {"settings"}
            return differences(known, manifest) - free
        if key.kind in WITH_POD_SPEC:
            return {"create"} | (differences({"kind": key.kind, "metadata": {}, "spec": {}}, manifest) & ALWAYS_CHECKED)
        return {"nodes" if key.kind == "Node" else "create"}
