"""Writing the status of a workload, and the arithmetic that workloads share."""

from collections.abc import Iterable

from kschool.engine.cluster import Cluster, Key, Pod, timestamp
from kschool.engine.controllers.memory import ALARMS
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer


def write_status(cluster: Cluster, manifest: Json, always: Json, **unless_empty: object) -> None:
    status = {
        **always,
        **{name: value for name, value in unless_empty.items() if value},
        "observedGeneration": manifest["metadata"].get("generation", 1),
    }
    if status != manifest.get("status"):
        cluster.put({**manifest, "status": status})


class Conditions:
    """An object's conditions, each of which remembers when it last changed."""

    def __init__(self, manifest: Json, now: int) -> None:
        self._by_type: dict[str, Json] = {each.get("type"): each for each in manifest["status"].get("conditions", ())}
        self._now = now
        self._notes_updates = manifest["kind"] == "Deployment"

    def __getitem__(self, kind: str) -> Json:
        return self._by_type.get(kind, {})

    def set(self, kind: str, status: object, reason: str, message: str, *, afresh: bool = False) -> None:
        old = self[kind]
        if (old.get("status"), old.get("reason")) == (str(status), reason) and not afresh:
            return
        now = timestamp(self._now)
        since = old.get("lastTransitionTime", now) if old.get("status") == str(status) else now
        new = {"type": kind, "status": str(status), "reason": reason, "message": message, "lastTransitionTime": since}
        self.remove(kind)
        self._by_type[kind] = new | {"lastUpdateTime": now} if self._notes_updates else new

    def remove(self, kind: str) -> None:
        self._by_type.pop(kind, None)

    def listed(self) -> list[Json]:
        return list(self._by_type.values())


def scaled(value: int | str, total: int, *, up: bool) -> int:
    """A number as it is, or a percentage of the total."""
    if isinstance(value, int):
        return value
    share = (integer(value.removesuffix("%")) or 0) * total
    return -(-share // 100) if up else share // 100


def ripens_at(pod: Pod, owner: Json, now: int) -> int | None:
    """When a ready pod becomes available, if `minReadySeconds` has still to pass."""
    due: int = (pod.started[0] if pod.ready and pod.started else now) + owner["spec"].get("minReadySeconds", 0)
    return due if pod.ready and due > now else None


def wake_at_first(cluster: Cluster, key: Key, times: Iterable[int | None]) -> None:
    ALARMS.set(cluster, key, min(filter(None, times), default=None))
