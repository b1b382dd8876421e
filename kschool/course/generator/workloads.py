"""The manifest that a question is about, put together from the specs of its rules."""

from collections.abc import Iterable

from kschool.engine.manifests import Json, dump

GAP = {"GAP": "GAP"}
"""Among the fields of a spec, this becomes the line that the student fills."""
GAP_LINE = "# ..."


def merged(specs: Iterable[Json]) -> Json:
    """Mappings are merged, and lists are joined."""
    whole: Json = {}
    for spec in specs:
        for name, part in spec.items():
            if isinstance(part, dict) and name in whole:
                whole[name] = merged([whole[name], part])
            elif isinstance(part, list) and name in whole:
                whole[name] = [*whole[name], *part]
            else:
                whole[name] = part
    return whole


def files(name: str, kind: str, specs: Iterable[Json]) -> dict[str, str]:
    spec = merged(specs)
    containers = [{"name": name, "image": "nginx", **spec.pop("container", {})}, *spec.pop("containers", ())]
    spec = {"containers": containers, **spec}
    labels = {"app": name}
    if kind == "Pod":
        manifest = {"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "labels": labels}, "spec": spec}
    else:
        replicas = {"replicas": 1} if kind == "Deployment" else {}
        template = {"metadata": {"labels": labels}, "spec": spec}
        outer = {**replicas, "selector": {"matchLabels": labels}, "template": template}
        manifest = {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": outer}
    return {f"{name}.yaml": dump([manifest], sort_keys=False).replace("GAP: GAP", GAP_LINE)}
