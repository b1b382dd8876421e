"""Workloads share these ways of working out and writing their status."""

from collections.abc import Iterable

from kschool.engine.cluster import Cluster, Key, Pod, timestamp
from kschool.engine.controllers.memory import TIMERS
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
    """Each of an object's conditions remembers when it last changed."""

    def __init__(self, manifest: Json, now: int) -> None:
        self._by_type: dict[str, Json] = {each.get("type"): each for each in manifest["status"].get("conditions", ())}
        self._now = now
        self._has_update_time = manifest["kind"] == "Deployment"

    def __getitem__(self, kind: str) -> Json:
        return self._by_type.get(kind, {})

    def set(self, kind: str, status: object, reason: str, message: str, *, force: bool = False) -> None:
        old = self[kind]
        if (old.get("status"), old.get("reason")) == (str(status), reason) and not force:
            return
        now = timestamp(self._now)
        since = old.get("lastTransitionTime", now) if old.get("status") == str(status) else now
        new = {"type": kind, "status": str(status), "reason": reason, "message": message, "lastTransitionTime": since}
        self.remove(kind)
        self._by_type[kind] = new | {"lastUpdateTime": now} if self._has_update_time else new

    def remove(self, kind: str) -> None:
        self._by_type.pop(kind, None)

    def listed(self) -> list[Json]:
        return list(self._by_type.values())


def scaled(value: int | str, total: int, *, up: bool) -> int:
    """Return a number as it is, or a percentage of the total."""
    if isinstance(value, int):
        return value
    share = (integer(value.removesuffix("%")) or 0) * total
    return -(-share // 100) if up else share // 100


def available_at(pod: Pod, owner: Json, now: int) -> int | None:
    """Return when a ready pod becomes available, if `minReadySeconds` has still to pass."""
    if not pod.ready:
        return None
    ready_since = pod.started[0] if pod.started else now
    due: int = ready_since + owner["spec"].get("minReadySeconds", 0)
    return due if due > now else None


def resync_at_earliest(cluster: Cluster, key: Key, times: Iterable[int | None]) -> None:
    TIMERS.set(cluster, key, min(filter(None, times), default=None))
