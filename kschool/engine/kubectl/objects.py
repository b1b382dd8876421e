"""Reading and changing a field deep inside a manifest."""

from collections.abc import Collection, Mapping
from typing import Any

from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.identity import controller_of
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.selectors import integer

CHANGE_CAUSE = "kubernetes.io/change-cause"


def dig(manifest: Any, path: str, default: Any = None) -> Any:
    """Return the value at a dotted path, if it is there and not null."""
    for name in path.split("."):
        manifest = manifest.get(name) if isinstance(manifest, dict) else None
    return default if manifest is None else manifest


def with_field(manifest: Json, path: str, value: object) -> Json:
    """Return a copy with this field set, which shares whatever is off the path. None removes the field."""
    name, _, rest = path.partition(".")
    value = with_field(manifest.get(name) or {}, rest, value) if rest else value
    return {key: each for key, each in {**manifest, name: value}.items() if each is not None}


def name_of(manifest: Json) -> str:
    return str(dig(manifest, "metadata.name", ""))


def labels_of(manifest: Json) -> dict[str, str]:
    return dict(dig(manifest, "metadata.labels", {}))


def with_entries(manifest: Json, path: str, added: Mapping[str, object], removed: Collection[str]) -> Json:
    """Return a copy with the map at this path changed. An empty map is left out."""
    gone = set(removed)
    kept = {key: value for key, value in dig(manifest, path, {}).items() if key not in gone}
    return with_field(manifest, path, {**kept, **added} or None)


def without_blanks(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def int_or_string(text: str) -> int | str:
    value = integer(text)
    return text if value is None else value


def pod_spec_path(manifest: Json) -> str:
    return ".".join(KINDS[manifest["kind"]].pod_spec_path)


def without_hash(template: Json) -> Json:
    """Return a ReplicaSet's pod template as its Deployment has it."""
    return with_entries(template, "metadata.labels", {}, ["pod-template-hash"])


def condition_of(manifest: Json, kind: str) -> Json:
    return next((each for each in dig(manifest, "status.conditions", ()) if each.get("type") == kind), {})


def owned_by(cluster: Cluster, owner: Json, kind: str) -> list[Json]:
    key = Key.of(owner)
    return [each for each in cluster.all(kind, key.namespace) if controller_of(each["metadata"]) == key]
