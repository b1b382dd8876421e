"""The manifest that a fix rewrites, and the steps that put the new version into the cluster."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple, Self

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.apiserver.jobs import without_selector
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.indexes import selector_of
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.engine.steps import Apply, Command, Edit
from kschool.explain.commands import kubectl
from kschool.explain.context import spec_path
from kschool.yaml_edit import Change, Remove, changed, revise
from kschool.yaml_edit.writing import block

Steps = tuple[Apply | Edit | Command, ...]


def text_of(*manifests: Json) -> str:
    return "---\n".join("\n".join([*block(manifest), ""]) for manifest in manifests)


class Rewrite(NamedTuple):
    alternatives: tuple[Steps, ...]
    """Each alternative puts the new text into the cluster, and the gentlest comes first."""
    old: str
    new: str


class EditableManifest(NamedTuple):
    workload: Key
    manifest: Json
    live: tuple[str, str, int] | None = None
    """The name and text of its live file, and its first line there."""
    trimmed: bool = False
    """An imported workload lacks much of the real one, so a fix patches it instead of writing it whole."""

    @classmethod
    def of(cls, cluster: Cluster, pod: Pod, live_files: Mapping[str, str]) -> Self | None:
        """There is none if the pod's owner is not in the cluster."""
        workload, source = pod.workload, cluster.source_of(pod)
        if source and source.created and source.file in live_files:
            return cls(
                workload, source.document.manifest, (source.file, live_files[source.file], source.document.span(())[0])
            )
        if pod.template.owner and not cluster.get(workload):  # An export held a ReplicaSet, but not its Deployment.
            workload = pod.template.owner
        # Commands may have changed a controller since it was applied, but hardly anything in a pod.
        current = cluster.get(workload)
        stored = source.document.manifest if source and workload.kind == "Pod" else current
        if not (stored and current) or is_frozen(cluster, current):
            return None
        trimmed = workload.kind != "Pod" and current["metadata"]["uid"] in cluster.imported
        optional = {
            "namespace": workload.namespace if workload.namespace != "default" else None,
            "labels": value_at(current, ("metadata", "labels")),
            "annotations": value_at(source.document.manifest, ("metadata", "annotations")) if source else None,
        }
        spec = stored["spec"]
        if workload.kind == "Job":
            spec, optional["labels"] = without_selector(spec), None
        metadata = {"name": workload.name} | {name: value for name, value in optional.items() if value}
        manifest = {"apiVersion": stored["apiVersion"], "kind": workload.kind, "metadata": metadata, "spec": spec}
        return cls(workload, manifest, trimmed=trimmed)

    def written(self, path: Path) -> Any:
        """Return what stands at this path of the pod spec."""
        return value_at(self.manifest, (*spec_path(self.workload), *path))

    def rewrite(self, changes: Iterable[Change]) -> Rewrite:
        """The changes' paths start at the pod's spec. A text that cannot take them raises CannotEdit."""
        ordered = [change._replace(path=(*spec_path(self.workload), *change.path)) for change in _in_order(changes)]
        if self.live:
            file, old, line = self.live
            new = revise(old, line, ordered)
            return Rewrite(((Edit(new, file),),), old, new)
        kind, namespace, name = self.workload
        manifest = reduce(changed, ordered, self.manifest)
        new = text_of(manifest)
        afresh = (kubectl("delete", kind.lower(), name, namespace=namespace), Apply(new))
        if self.trimmed:
            operations = json.dumps(list(_json_patch(self.manifest, manifest, "")), separators=(",", ":"))
            patch = kubectl("patch", kind.lower(), name, "--type=json", "-p", operations, namespace=namespace)
            # A StatefulSet's rollout waits for ever on a Pending pod, and a ReplicaSet has no rollout at all.
            stuck = ("delete", "pod", "--field-selector=status.phase=Pending", "-l", str(selector_of(self.manifest)))
            ways = ((patch,), (patch, kubectl(*stuck, namespace=namespace)))
            return Rewrite((afresh,) if kind == "Job" else ways, text_of(self.manifest), new)
        in_place = kind != "Pod" or all(change.path[-1] == "schedulingGates" for change in ordered)
        return Rewrite(((Apply(new),), afresh) if in_place else (afresh,), text_of(self.manifest), new)


def _json_patch(old: Any, new: Any, pointer: str) -> Iterator[Json]:
    """Yield the operations that turn one value into the other, and touch nothing that is the same in both."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield {"op": "replace", "path": pointer, "value": new}
        return
    for name in old | new:
        path = f"{pointer}/{str(name).replace('~', '~0').replace('/', '~1')}"
        if name not in new:
            yield {"op": "remove", "path": path}
        elif name not in old:
            yield {"op": "add", "path": path, "value": new[name]}
        else:
            yield from _json_patch(old[name], new[name], path)


def _in_order(changes: Iterable[Change]) -> list[Change]:
    """Removals go last, and from the end of each list, so that no change moves what another points at."""
    changes = list(changes)
    removals = {change for change in changes if isinstance(change, Remove)}
    return [*(change for change in changes if not isinstance(change, Remove)), *sorted(removals, reverse=True)]
