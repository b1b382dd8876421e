"""Each version of a pod template gets a name, and ControllerRevisions keep a workload's history."""

import json
import zlib
from collections.abc import Container

from kschool.engine.apiserver import StatusError, quotas
from kschool.engine.apiserver.objects import annotations_of, with_controller, with_part, with_system_fields
from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.identity import NAME_ALPHABET
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.pod_control import CREATE_FAILURES, RevisionRefused
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

REVISION_LABEL = "controller-revision-hash"
_HASH_LABELS = {"DaemonSet": REVISION_LABEL, "StatefulSet": "controller.kubernetes.io/hash"}
_TEN_DIGITS = range(10**9, 2**32)


def new_version(cluster: Cluster, owner: Json, kind: str) -> tuple[str, str]:
    """Return a free name for an object of this kind that stands for the owner's template, and the hash that ends it.

    Stored commands hold these names, so the result must never change.
    """
    text = json.dumps(owner["spec"]["template"], sort_keys=True)
    spend(10 + len(text) // 50)
    number = zlib.crc32(text.encode())
    while True:
        digits = str(_TEN_DIGITS[number % len(_TEN_DIGITS)])
        suffix = "".join(NAME_ALPHABET[ord(digit) % len(NAME_ALPHABET)] for digit in digits)
        name = f"{owner['metadata']['name']}-{suffix}"
        if Key(kind, owner["metadata"]["namespace"], name) not in cluster.keys(kind):
            return name, suffix
        number += 1


def with_labels(template: Json, labels: dict[str, str]) -> Json:
    return with_part(template, "metadata", labels=template.get("metadata", {}).get("labels", {}) | labels)


def _template_in(revision: Json) -> Json:
    match revision.get("data"):
        case {"spec": {"template": dict(template)}}:
            return {name: value for name, value in template.items() if name != "$patch"}
    return {}


def latest_revision(cluster: Cluster, owner: Json) -> Json | None:
    """Return the revision that holds the owner's template, made or moved to the front if need be.

    None means that a quota refused it. The controller then does nothing at all, and leaves no event.
    """
    template, history = owner["spec"]["template"], owned(cluster, owner, "ControllerRevision")
    newest = max((each.get("revision", 0) for each in history), default=0)
    if found := next((each for each in history if _template_in(each) == template), None):
        if found.get("revision", 0) < newest:
            found = {**found, "revision": newest + 1}
            cluster.put(found)
        return found
    name, _ = new_version(cluster, owner, "ControllerRevision")
    metadata = {"name": name, "namespace": owner["metadata"]["namespace"]}
    try:
        quotas.charge(cluster, {"kind": "ControllerRevision", "metadata": metadata})
    except StatusError as refusal:
        refused = RevisionRefused(refusal.message, refusal.problems, refusal.reason, refusal.detail)
        CREATE_FAILURES.set(cluster, Key.of(owner), refused)
        return None
    return record_revision(cluster, owner, template, name, newest + 1)


def record_revision(cluster: Cluster, owner: Json, template: Json, name: str, number: int) -> Json:
    labels = template["metadata"].get("labels", {}) | {_HASH_LABELS[owner["kind"]]: name.rpartition("-")[2]}
    revision = {
        "apiVersion": "apps/v1",
        "kind": "ControllerRevision",
        "metadata": {"name": name, "namespace": owner["metadata"]["namespace"], "labels": labels},
        "data": {"spec": {"template": {"$patch": "replace", **template}}},
        "revision": number,
    }
    revision = with_part(revision, "metadata", annotations=annotations_of(owner) or None)
    revision = with_system_fields(cluster, with_controller(revision, owner))
    cluster.put(revision)
    return revision


def trim_history(cluster: Cluster, owner: Json, live: Container[str]) -> None:
    unused = [each for each in owned(cluster, owner, "ControllerRevision") if each["metadata"]["name"] not in live]
    unused.sort(key=lambda each: each.get("revision", 0), reverse=True)
    for revision in unused[max(owner["spec"]["revisionHistoryLimit"], 0) :]:
        cluster.remove(Key.of(revision))
