"""The cluster's events as the API serves them: repeats are counted, not listed."""

from msgspec.structs import replace

from kschool.engine.cluster import Cluster, Event, timestamp
from kschool.engine.kubectl.durations import Span
from kschool.engine.kubectl.objects import without_blanks
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN


def event_objects(cluster: Cluster, uid: str | None = None) -> list[Json]:
    """Return the events, least recently seen first. A uid keeps only those about that object."""
    spend(len(cluster.events) // (20 if uid else 1))
    series: dict[Event, list[tuple[int, Event]]] = {}
    for serial, event in enumerate(cluster.events):
        if uid in (None, event.uid):
            series.setdefault(replace(event, time=0), []).append((serial, event))
    spend(15 * len(series))
    ordered = sorted(series.values(), key=lambda repeats: repeats[-1][0])
    return [_manifest(*repeats[0], repeats[-1][1].time, len(repeats)) for repeats in ordered]


def _manifest(serial: int, event: Event, last_seen: int, count: int) -> Json:
    about = event.about
    involved = {"apiVersion": KNOWN[about.kind].api_version, **about._asdict(), "uid": event.uid}
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {
            "name": f"{about.name}.{event.time * 10**9 + serial:x}",
            "namespace": about.namespace or "default",
            "creationTimestamp": timestamp(event.time),
        },
        "involvedObject": without_blanks(**involved),
        "type": "Warning" if event.warning else "Normal",
        "reason": event.reason,
        "message": event.message,
        "source": {"component": event.source},
        "reportingComponent": event.source,
        "count": count,
        "firstTimestamp": timestamp(event.time),
        "lastTimestamp": timestamp(last_seen),
    }


def when_seen(event: Json, now: int) -> str:
    """Write when an event was seen, such as `5s (x3 over 2m)`."""
    first, last = (Span(event[name]).length(now) for name in ("firstTimestamp", "lastTimestamp"))
    return f"{last} (x{event['count']} over {first})" if event["count"] > 1 else last
