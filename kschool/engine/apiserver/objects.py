"""Small things to do with any manifest. None changes the manifest that it is given."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from kschool.engine.cluster import Cluster, Key, Pod, Template, timestamp
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

TEMPLATE_GENERATION = "deprecated.daemonset.template.generation"


def with_part(manifest: Json, part: str, **fields: Any) -> Json:
    """Return the manifest with these fields set in its metadata, spec or status. None removes a field."""
    changed = {**manifest.get(part, {}), **fields}
    for name, value in fields.items():
        if value is None:
            del changed[name]
    return {**manifest, part: changed}


def annotations_of(manifest: Json) -> dict[str, str]:
    return manifest["metadata"].get("annotations") or {}


def annotated(manifest: Json, annotations: dict[str, str]) -> Json:
    return with_part(manifest, "metadata", annotations=annotations_of(manifest) | annotations)


def in_namespace(manifest: Json, fallback: str = "default") -> Json:
    """Return the manifest with a namespace if its kind has one, and without if not."""
    metadata = manifest.get("metadata") or {}
    namespace = (metadata.get("namespace") or fallback) if KINDS[manifest["kind"]].namespaced else None
    return with_part({**manifest, "metadata": metadata}, "metadata", namespace=namespace)


def key_of(manifest: Json) -> Key:
    """Unlike `Key.of`, this takes a manifest that has not been validated, and may lack a name."""
    metadata = manifest["metadata"]
    return Key(manifest["kind"], metadata.get("namespace", ""), metadata.get("name") or "")


def with_system_fields(cluster: Cluster, manifest: Json) -> Json:
    """Return the manifest with the metadata that only the API server may set. A Job has been given its uid already."""
    return with_part(
        manifest,
        "metadata",
        uid=manifest["metadata"].get("uid") or cluster.new_uid(),
        creationTimestamp=timestamp(cluster.now),
        generation=1 if KINDS[manifest["kind"]].has_generation else None,
    )


def namespace_exists(cluster: Cluster, name: str) -> bool:
    return Key("Namespace", "", name) in cluster.keys("Namespace")


def with_controller(manifest: Json, owner: Json | None) -> Json:
    """Return the manifest with this controller in place of the one before. None orphans it."""
    references = [each for each in manifest["metadata"].get("ownerReferences", ()) if not each.get("controller")]
    if owner:
        identity = {"kind": owner["kind"], "name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"]}
        references.append(
            {"apiVersion": owner["apiVersion"], "blockOwnerDeletion": True, "controller": True, **identity}
        )
    return with_part(manifest, "metadata", ownerReferences=references or None)


def set_controller_of_pods(cluster: Cluster, pods: Iterable[Pod], owner: Json | None) -> None:
    """Pods that shared a template still do."""
    templates: dict[Template, Template] = {}
    for pod in pods:
        old = pod.template
        if old not in templates:
            templates[old] = Template(
                with_controller({"metadata": old.metadata}, owner)["metadata"], old.spec, old.held
            )
        cluster.put_pod(replace(pod, template=templates[old]))
