"""Keeps the numbered pods of a StatefulSet: one at a time and in order, unless its policy is Parallel."""

from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice
from typing import NamedTuple

from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.controllers.looping import is_stopped
from kschool.engine.controllers.memory import Memo, Roster
from kschool.engine.controllers.ownership import ordinal_of
from kschool.engine.controllers.pod_control import admitted, create_pods, delete_pods
from kschool.engine.controllers.revisions import REVISION_LABEL, latest_revision, trim_history, with_labels
from kschool.engine.controllers.status import ripens_at, wake_at_first, write_status
from kschool.engine.limits import spend
from kschool.engine.manifests import Json


class _Replica(NamedTuple):
    wanted: bool
    revision: str
    ready: bool
    ripens_at: int | None
    finished: bool
    terminating: bool

    @property
    def healthy(self) -> bool:
        return self.ready and not self.ripens_at and not self.terminating


_ROSTERS: Memo[Roster[int, _Replica]] = Memo("replicas")
_TEMPLATES: Memo[Json] = Memo("revision template")
"""The valid template that each revision stands for. Its own `data` can be overwritten with anything."""


def sync(cluster: Cluster, stateful_set: Json, changed: Collection[str] | None) -> None:
    """Looks again only at the `changed` pods, or at all of them for None."""
    key = Key.of(stateful_set)
    roster = _ROSTERS.get(cluster, key)
    if changed is None or roster is None:
        roster, changed = Roster(), [pod.name for pod in cluster.pods_of(key)]
    _Sync(cluster, stateful_set).run(roster, changed)


class _Sync:
    def __init__(self, cluster: Cluster, stateful_set: Json) -> None:
        self.cluster, self.manifest, self.key = cluster, stateful_set, Key.of(stateful_set)
        self.spec: Json = stateful_set["spec"]
        first = self.spec.get("ordinals", {}).get("start", 0)
        self.ordinals = range(first, first + self.spec["replicas"])
        self.rolls: bool = self.spec["updateStrategy"]["type"] == "RollingUpdate"
        self.partition = first + self.spec["updateStrategy"].get("rollingUpdate", {}).get("partition", 0)
        self.update = Key.of(latest_revision(cluster, stateful_set))
        _TEMPLATES.set(cluster, self.update, self.spec["template"])
        current = self.update._replace(name=stateful_set["status"].get("currentRevision", ""))
        self.current = current if _TEMPLATES.get(cluster, current) else self.update

    def run(self, roster: Roster[int, _Replica], names: Collection[str]) -> None:
        spend(60 + 3 * len(names))
        ordinals = (ordinal for name in names if (ordinal := ordinal_of(self.key.name, name)) is not None)
        roster = roster.updated({ordinal: self._replica(ordinal) for ordinal in ordinals})
        _ROSTERS.set(self.cluster, self.key, roster)
        spend(len(roster.states) // 32)
        missing = filterfalse(roster.states.__contains__, self.ordinals)
        step = self._all_at_once if self.spec["podManagementPolicy"] == "Parallel" else self._one_in_order
        to_create, to_delete = step(roster, missing)
        if is_stopped(self.cluster, self.key):
            to_delete = [ordinal for ordinal in to_delete if ordinal not in self.ordinals]
        delete_pods(self.cluster, self.manifest, filter(None, map(self._pod, to_delete)))
        create_pods(self.cluster, self.manifest, self._orders(to_create))
        self._report(roster)

    def _pod(self, ordinal: int) -> Pod | None:
        pod = self.cluster.pods.get(Key("Pod", self.key.namespace, f"{self.key.name}-{ordinal}"))
        return pod if pod and pod.template.owner == self.key else None

    def _replica(self, ordinal: int) -> _Replica | None:
        if not (pod := self._pod(ordinal)):
            return None
        revision, ripening = pod.labels.get(REVISION_LABEL, ""), ripens_at(pod, self.manifest, self.cluster.now)
        return _Replica(ordinal in self.ordinals, revision, pod.ready, ripening, pod.finished, pod.deleted is not None)

    def _all_at_once(self, roster: Roster[int, _Replica], missing: Iterator[int]) -> tuple[Iterable[int], list[int]]:
        spent = roster.where(lambda replica: (replica.finished or not replica.wanted) and not replica.terminating)
        return missing, sorted(spent, reverse=True) or self._next_to_update(roster)

    def _one_in_order(self, roster: Roster[int, _Replica], missing: Iterator[int]) -> tuple[Iterable[int], list[int]]:
        """Each pod waits for those before it to be available. The highest leaves first."""
        ailing = min(roster.where(lambda replica: not replica.healthy), default=None)
        blocked = min([*islice(missing, 1), *roster.where(lambda each: each.wanted and not each.healthy)], default=None)
        if blocked is not None:
            replica = roster.states.get(blocked)
            return ([], [blocked] if replica.finished else []) if replica else ([blocked], [])
        if (last := max(roster.where(lambda replica: not replica.wanted), default=None)) is not None:
            replica = roster.states[last]
            return [], [last] if not replica.terminating and (replica.healthy or last == ailing) else []
        return [], self._next_to_update(roster)

    def _next_to_update(self, roster: Roster[int, _Replica]) -> list[int]:
        """The highest outdated pod, once all those above it are available."""
        newest = self.update.name
        outdated = roster.where(lambda replica: replica.wanted and replica.revision != newest)
        if not self.rolls or (last := max(outdated, default=-1)) < self.partition or roster.states[last].terminating:
            return []
        above = range(last + 1, self.ordinals.stop)
        spend(min(len(above), len(roster.states)) // 4)
        return [last] if all((replica := roster.states.get(each)) and replica.healthy for each in above) else []

    def _orders(self, ordinals: Iterable[int]) -> Iterator[tuple[str, Template]]:
        for ordinal in ordinals:
            spend(30)
            name, revision = f"{self.key.name}-{ordinal}", self.current if self._stays_behind(ordinal) else self.update
            template = with_labels(_TEMPLATES.get(self.cluster, revision) or {}, {REVISION_LABEL: revision.name})
            base = admitted(self.cluster, self.manifest, template, name)
            labels = base.labels | {
                "apps.kubernetes.io/pod-index": str(ordinal),
                "statefulset.kubernetes.io/pod-name": name,
            }
            network = {"subdomain": self.spec["serviceName"]} if self.spec.get("serviceName") else {}
            yield name, Template({**base.metadata, "labels": labels}, {**base.spec, "hostname": name, **network})

    def _stays_behind(self, ordinal: int) -> bool:
        if self.rolls and "rollingUpdate" not in self.spec["updateStrategy"]:
            return bool(ordinal < self.ordinals.start + self.manifest["status"].get("currentReplicas", 0))
        return self.rolls and ordinal < self.partition

    def _report(self, roster: Roster[int, _Replica]) -> None:
        def running(revision: str) -> int:
            return roster.count(lambda replica: replica.revision == revision and not replica.terminating)

        current, update = self.current.name, self.update.name
        ready = roster.count(lambda replica: replica.ready)
        if self.rolls and min(ready, running(update)) >= len(self.ordinals):
            current = update
        wake_at_first(self.cluster, self.key, (replica.ripens_at for replica in roster.counts))
        trim_history(self.cluster, self.manifest, {current, update, *(replica.revision for replica in roster.counts)})
        available = roster.count(lambda replica: replica.ready and not replica.ripens_at)
        write_status(
            self.cluster,
            self.manifest,
            {"availableReplicas": available, "collisionCount": 0, "replicas": len(roster.states)},
            readyReplicas=ready,
            currentReplicas=running(current),
            currentRevision=current,
            updatedReplicas=running(update),
            updateRevision=update,
        )
