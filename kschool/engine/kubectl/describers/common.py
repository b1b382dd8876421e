"""The parts that the descriptions of many kinds share."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from email.utils import format_datetime

from kschool.engine.apiserver import LAST_APPLIED
from kschool.engine.cluster import Cluster
from kschool.engine.kubectl.durations import Span
from kschool.engine.kubectl.event_log import event_objects, when_seen
from kschool.engine.kubectl.objects import dig, labels_of, name_of
from kschool.engine.kubectl.printers.layout import NONE, pairs
from kschool.engine.manifests import Json

_LONGEST_ANNOTATION = 140


def field(title: str, manifest: Json, path: str, default: object = "") -> str:
    return f"{title}:\t{dig(manifest, path, default)}"


def optional(title: str, manifest: Json, path: str) -> Iterator[str]:
    if dig(manifest, path, "") != "":
        yield field(title, manifest, path)


def listing(title: str, items: Iterable[str]) -> str:
    """Write one item a line, in the second column."""
    return f"{title}:\t" + ("\n\t".join(items) or NONE)


def section(title: str, lines: Iterable[str], indent: str = "") -> list[str]:
    body = [f"{indent}  {line}" for line in lines]
    return [f"{indent}{title}:", *body] if body else [f"{indent}{title}:\t{NONE}"]


def table(headings: str, rows: Iterable[Iterable[object]], indent: str = "  ") -> Iterator[str]:
    """The headings are separated by tabs."""
    yield indent + headings
    yield indent + "\t".join("-" * len(heading) for heading in headings.split("\t"))
    yield from (indent + "\t".join(map(str, row)) for row in rows)


def moment(stamp: str | None) -> str:
    return format_datetime(datetime.fromisoformat(stamp) if stamp else datetime.min.replace(tzinfo=UTC))


def heading(manifest: Json) -> Iterator[str]:
    yield f"Name:\t{name_of(manifest)}"
    yield field("Namespace", manifest, "metadata.namespace")


def created(manifest: Json) -> str:
    return f"CreationTimestamp:\t{moment(dig(manifest, 'metadata.creationTimestamp'))}"


def labels(manifest: Json, indent: str = "") -> str:
    return listing(f"{indent}Labels", pairs(labels_of(manifest)))


def annotations(manifest: Json, indent: str = "") -> str:
    lines = []
    for key, value in sorted(dig(manifest, "metadata.annotations", {}).items()):
        if key == LAST_APPLIED:
            continue
        parts = value.removesuffix("\n").split("\n")
        if parts[1:] or len(key) + len(parts[0]) + 2 > _LONGEST_ANNOTATION:
            width = _LONGEST_ANNOTATION - 2
            lines += [f"{key}:", *(f"  {part[:width]}{'...' * (len(part) > width)}" for part in parts)]
        else:
            lines.append(f"{key}: {parts[0]}")
    return listing(f"{indent}Annotations", lines)


def terminating(manifest: Json, now: int) -> str:
    return f"Status:\tTerminating (lasts {Span(manifest['metadata']['deletionTimestamp']).length(now)})"


def controlled_by(manifest: Json) -> Iterator[str]:
    for owner in dig(manifest, "metadata.ownerReferences", ()):
        if owner.get("controller"):
            yield f"Controlled By:\t{owner['kind']}/{owner['name']}"


def events(cluster: Cluster, manifest: Json) -> list[str]:
    rows = [
        (event["type"], event["reason"], when_seen(event, cluster.now), event["source"]["component"], event["message"])
        for event in event_objects(cluster, dig(manifest, "metadata.uid", ""))
    ]
    if not rows:
        return [f"Events:\t{NONE}"]
    title, rule, *lines = table("Type\tReason\tAge\tFrom\tMessage", rows)
    return ["Events:", title, rule.replace("\t---\t", "\t----\t"), *lines]
