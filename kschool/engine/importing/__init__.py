"""Turns the export of a real cluster into a starting cluster that holds only what scheduling needs."""

import json

from kschool.engine.cluster import Key
from kschool.engine.importing.codes import BadExport, Code
from kschool.engine.importing.reading import objects_in
from kschool.engine.importing.trimming import Trimmer, is_waiting
from kschool.engine.limits import Limit
from kschool.engine.manifests import Json

__all__ = ["BadExport", "Code", "is_waiting", "trim_export"]


def trim_export(text: str) -> str:
    """Return one JSON object to a line, the waiting pods last and oldest first, or raise BadExport or LimitExceeded.

    Where exports were joined, the later copy of an object wins.
    """
    objects = {Key.of(manifest): manifest for manifest in objects_in(text, Trimmer().trim)}
    nodes = [manifest for key, manifest in objects.items() if key.kind == "Node"]
    if not nodes:
        raise BadExport(Code.NO_NODES)
    Limit.NODES.enforce(len(nodes))
    Limit.PODS.enforce(sum(key.kind == "Pod" for key in objects))
    _keep_wanted_images(nodes, list(filter(is_waiting, objects.values())))
    ordered = sorted(objects.values(), key=_place)
    return "".join(f"{json.dumps(manifest, separators=(',', ':'))}\n" for manifest in ordered)


def _place(manifest: Json) -> tuple[int, str]:
    if is_waiting(manifest):
        return 3, str(manifest["metadata"].get("creationTimestamp", ""))
    return {"Namespace": 0, "Pod": 2}.get(manifest["kind"], 1), ""


def _keep_wanted_images(nodes: list[Json], waiting: list[Json]) -> None:
    """A node's list of images is most of its size, and only counts for a pod that has yet to be placed."""
    groups = (pod["spec"].get(group, ()) for pod in waiting for group in ("initContainers", "containers"))
    images = (container.get("image") for group in groups for container in group)
    wanted = {name for image in images for name in (image, f"{image}:latest")}
    for status in (node.get("status", {}) for node in nodes):
        kept = [image for image in status.pop("images", ()) if wanted.intersection(image.get("names", ()))]
        if kept:
            status["images"] = kept
