"""The API server ties a Job to its pods by labels that hold its name and uid."""

from kschool.engine.apiserver.objects import with_part
from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.jobs import NAME_LABELS, UID_LABELS


def with_selector(job: Json, uid: str) -> Json:
    spec, metadata = job["spec"], job["metadata"]
    if spec["manualSelector"]:
        return job
    own = spec["template"]["metadata"].get("labels", {})
    labels = dict.fromkeys(NAME_LABELS, metadata["name"]) | dict.fromkeys(UID_LABELS, uid) | own
    selector = spec.get("selector", {})
    selector = selector | {"matchLabels": {UID_LABELS[-1]: uid} | selector.get("matchLabels", {})}
    job = with_part(job, "metadata", uid=uid)
    return with_part(job, "spec", selector=selector, template=with_part(spec["template"], "metadata", labels=labels))


def without_selector(spec: Json) -> Json:
    """Return a stored Job's spec as its author wrote it, so that another Job can be made from it."""
    if spec.get("manualSelector"):
        return spec
    labels = spec["template"].get("metadata", {}).get("labels", {})
    own = {key: value for key, value in labels.items() if key not in (*NAME_LABELS, *UID_LABELS)}
    spec = {name: value for name, value in spec.items() if name != "selector"}
    return spec | {"template": with_part(spec["template"], "metadata", labels=own or None)}
