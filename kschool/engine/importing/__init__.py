"""Turns the export of a real cluster into a starting cluster that holds only what scheduling needs."""

import json
import re
from collections.abc import Collection

from kschool.engine.cluster import Key
from kschool.engine.cluster.identity import controller_of
from kschool.engine.importing.codes import BadExport, Code
from kschool.engine.importing.narrowing import is_waiting
from kschool.engine.importing.reading import objects_in
from kschool.engine.importing.trimming import Trimmer
from kschool.engine.limits import IMPORT_DISCOUNT, Limit, discounted
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.kinds.apps import REVISION
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.selectors import integer

__all__ = ["BadExport", "Code", "as_documents", "exported_objects", "is_waiting", "starting_text", "trim_export"]

_UID = re.compile(r'uid"?\s*:')
_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def trim_export(text: str) -> str:
    """Return the text of a starting cluster, or raise BadExport or LimitExceeded."""
    return starting_text(objects_in(text, Trimmer().trim))


def exported_objects(text: str, kind: str = "Node") -> list[Json]:
    """Return the trimmed objects if the text is an export, which it is if an API server stamped all of this kind."""
    if not (_UID.search(text) and re.search(rf"""kind"?\s*:\s*["']?{kind}\b""", text)):
        return []
    try:
        with discounted(IMPORT_DISCOUNT):
            objects = objects_in(text.removeprefix("\ufeff"), Trimmer().trim)
    except BadExport as bad:
        if bad.problem.code is Code.BROKEN_JSON:  # It may still be YAML, as it is with a trailing comma.
            return exported_objects("---\n" + text.removeprefix("\ufeff"), kind)
        return []  # Reading it as manifests says what is wrong, and where.
    stamped = [each["metadata"].keys() >= {"uid", "creationTimestamp"} for each in objects if each["kind"] == kind]
    return objects if stamped and all(stamped) else []


def starting_text(trimmed: list[Json]) -> str:
    """Return one JSON object to a line, the waiting pods last and oldest first.

    Where exports were joined, the later copy of an object wins.
    """
    objects = {Key.of(manifest): manifest for manifest in trimmed}
    nodes = [manifest for key, manifest in objects.items() if key.kind == "Node"]
    if not nodes:
        raise BadExport(Code.NO_NODES)
    Limit.NODES.enforce(len(nodes))
    Limit.PODS.enforce(sum(key.kind == "Pod" for key in objects))
    _keep_wanted_images(nodes, objects.values())
    _tell_revisions_apart([manifest for key, manifest in objects.items() if key.kind == "ReplicaSet"])
    ordered = sorted(objects.values(), key=_place)
    return "".join(f"{_COMPACT.encode(manifest)}\n" for manifest in ordered)


def as_documents(text: str) -> str:
    """Return a starting text as YAML that any reader takes, with `---` between its objects."""
    return text.replace("}\n{", "}\n---\n{")


def _place(manifest: Json) -> tuple[int, str]:
    created = str(manifest["metadata"].get("creationTimestamp", ""))
    if is_waiting(manifest):
        return 3, created
    return {"Namespace": 0, "Pod": 2}.get(manifest["kind"], 1), created if manifest["kind"] == "ReplicaSet" else ""


def _keep_wanted_images(nodes: list[Json], objects: Collection[Json]) -> None:
    """A node's list of images is most of its size, and only counts for a pod that may yet be placed."""
    owners = (each for each in objects if KINDS[each["kind"]].pod_template or is_waiting(each))
    specs = [KINDS[owner["kind"]].pod_spec(owner) for owner in owners]
    groups = (spec.get(group, ()) for spec in specs for group in ("initContainers", "containers"))
    images = (container["image"] for group in groups for container in group)
    wanted = {name for image in images for name in (image, f"{image}:latest")}
    for status in (node.get("status", {}) for node in nodes):
        pulled = status.pop("images", ())
        named = (image | {"names": [name for name in image.get("names", ()) if name in wanted]} for image in pulled)
        if kept := [image for image in named if image["names"]]:
            status["images"] = kept


def _tell_revisions_apart(replica_sets: list[Json]) -> None:
    """Versions that differed only in what was trimmed away must still differ, so the older ones get a mark."""

    def revision(replica_set: Json) -> int:
        return integer(str(value_at(replica_set, ("metadata", "annotations", REVISION)))) or 0

    seen: set[tuple[Key, str]] = set()
    for replica_set in sorted(replica_sets, key=revision, reverse=True):
        template, metadata = value_at(replica_set, ("spec", "template")), replica_set["metadata"]
        owner = controller_of(metadata) if _names_its_owners(metadata) else None
        if owner and template:
            version = owner, json.dumps(template.get("spec"), sort_keys=True)
            if version in seen:
                annotations = template.setdefault("metadata", {}).setdefault("annotations", {})
                annotations[REVISION] = str(revision(replica_set))
            seen.add(version)


def _names_its_owners(metadata: Json) -> bool:
    return all(each.keys() >= {"kind", "name"} for each in metadata.get("ownerReferences", ()))
