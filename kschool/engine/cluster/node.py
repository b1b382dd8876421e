"""A Node holds a node's manifest, and the parts of it that scheduling reads."""

from kschool.engine.caching import cached_property
from kschool.engine.cluster.identity import Key
from kschool.engine.cluster.resources import Resources
from kschool.engine.cluster.rules import Taint
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import amount


def conditions_of(node: Json) -> dict[str, str]:
    conditions = node.get("status", {}).get("conditions", ())
    return {condition.get("type", ""): condition.get("status", "") for condition in conditions}


class Node:
    def __init__(self, manifest: Json) -> None:
        spec, status = manifest.get("spec", {}), manifest.get("status", {})
        self.manifest = manifest
        self.name: str = manifest["metadata"]["name"]
        self.labels: dict[str, str] = manifest["metadata"].get("labels", {})
        self.taints: tuple[Taint, ...] = tuple(map(Taint.of, spec.get("taints", ())))
        self.unschedulable: bool = spec.get("unschedulable", False)
        self.allocatable: Resources = {name: amount(name, size) for name, size in status.get("allocatable", {}).items()}

    @property
    def key(self) -> Key:
        return Key("Node", "", self.name)

    @cached_property
    def conditions(self) -> dict[str, str]:
        return conditions_of(self.manifest)

    @property
    def ready(self) -> bool:
        return self.conditions.get("Ready") == "True"

    @property
    def images(self) -> dict[str, int]:
        """Return the size in bytes of each image that the node has pulled, under each of its names."""
        images = self.manifest.get("status", {}).get("images", ())
        return {name: image.get("sizeBytes", 0) for image in images for name in image.get("names", ())}
