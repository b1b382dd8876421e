"""The changes that an answer makes to its files can be put back, to see whether they made any difference."""

import copy
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kschool.course.rules import Operation
from kschool.engine.manifests import Json, dump, read
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.engine.simulation import SCHEDULER_FILE

Name = tuple[str, str]
"""An object's kind and name."""

POD_FIELDS = {
    "node-selector": ("spec.nodeSelector",),
    "node-affinity": ("spec.affinity.nodeAffinity",),
    "pod-affinity": ("spec.affinity.podAffinity", "spec.affinity.podAntiAffinity"),
    "spread": ("spec.topologySpreadConstraints",),
    "tolerations": ("spec.tolerations",),
    "requests": ("spec.resources", "spec.overhead", "spec.runtimeClassName", "spec.initContainers"),
    "ports": ("spec.hostNetwork",),
    "priority": ("spec.priorityClassName", "spec.priority", "spec.preemptionPolicy"),
    "scheduler-name": ("spec.schedulerName",),
    "gates": ("spec.schedulingGates",),
    "labels": ("metadata.labels",),
    "restart": ("metadata", "spec"),
}
_CONTAINER_FIELDS = {"requests": "resources", "ports": "ports", "images": "image"}
_OBJECT_FIELDS = {
    "replicas": ("spec.replicas", "spec.parallelism", "spec.completions"),
    "rollout": ("spec.strategy", "spec.updateStrategy", "spec.paused", "spec.minReadySeconds"),
    "selector": ("spec.selector",),
    "labels": ("spec.selector",),  # A workload's selector has to match its pods.
    "node-labels": ("metadata.labels",),
    "taints": ("spec.taints",),
    "cordon": ("spec.unschedulable",),
    "nodes": ("status",),
}


class Filed(NamedTuple):
    """A manifest, and the file that holds it."""

    file: str
    manifest: Json

    @property
    def name(self) -> Name:
        return str(self.manifest.get("kind")), str(value_at(self.manifest, ("metadata", "name")))


def objects_in(files: Mapping[str, str]) -> list[Filed]:
    documents = ((name, each) for name, text in files.items() if name != SCHEDULER_FILE for each in read(text))
    return [Filed(name, each.manifest) for name, each in documents if isinstance(each.manifest.get("metadata"), dict)]


def rewritten(files: Mapping[str, str], objects: Sequence[Filed]) -> dict[str, str]:
    """The same files hold these objects instead. The scheduler's configuration stays."""
    return {
        name: text if name == SCHEDULER_FILE else dump([each.manifest for each in objects if each.file == name])
        for name, text in files.items()
    }


def put_back(manifest: Json, original: Json, actions: Collection[str]) -> Json:
    """The fields that these actions change are taken from the original."""
    if "settings" in actions:
        return original
    restored = copy.deepcopy(manifest)
    pod = tuple(KINDS[manifest["kind"]].pod_template or ())
    for action in sorted(actions):
        for path in _paths(action, pod, restored, original):
            _copy_field(original, restored, path)
    return restored


def without(
    broken: Collection[Operation], objects: Sequence[Filed], originals: Mapping[Name, Json], given: Sequence[Filed]
) -> list[Filed]:
    """The objects are returned as they would be without these operations. The files start with `given`."""
    kept = []
    for each in objects:
        actions = {operation.action for operation in broken if operation[1:] == each.name} - {"order"}
        if not actions:
            kept.append(each)
        elif each.name in originals and "create" not in actions:
            kept.append(Filed(each.file, put_back(each.manifest, originals[each.name], actions)))
    left_out = {operation[1:] for operation in broken if operation.action == "delete"} - {each.name for each in kept}
    kept += [Filed(each.file, originals.get(each.name, each.manifest)) for each in given if each.name in left_out]
    if left_out or any(operation.action == "order" for operation in broken):
        return _in_order(kept, given)
    return kept


def _in_order(objects: Iterable[Filed], given: Sequence[Filed]) -> list[Filed]:
    """The given objects return to their places, after any new ones. Of a repeated object, the last stands."""
    latest = {each.name: each for each in objects}
    known = [Filed(each.file, latest.pop(each.name).manifest) for each in given if each.name in latest]
    return [*latest.values(), *known]


def _paths(action: str, pod: Path, restored: Json, original: Json) -> Iterator[Path]:
    yield from (tuple(field.split(".")) for field in _OBJECT_FIELDS.get(action, ()))
    if restored["kind"] not in WITH_POD_SPEC:
        return
    yield from ((*pod, *field.split(".")) for field in POD_FIELDS.get(action, ()))
    if action in _CONTAINER_FIELDS:
        place = (*pod, "spec", "containers")
        containers, originals = value_at(restored, place), value_at(original, place) or []
        if action == "requests" and originals:
            containers[:] = [*containers[: len(originals)], *copy.deepcopy(originals[len(containers) :])]
        yield from ((*place, index, _CONTAINER_FIELDS[action]) for index in range(min(len(containers), len(originals))))


def _copy_field(source: Json, target: Json, path: Path) -> None:
    value = value_at(source, path)
    if value is None:
        (value_at(target, path[:-1]) or {}).pop(path[-1], None)
        return
    holder: Any = target
    for part in path[:-1]:
        if value_at(holder, (part,)) is None:
            holder[part] = {}
        holder = holder[part]
    holder[path[-1]] = copy.deepcopy(value)
