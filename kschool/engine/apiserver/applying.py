"""`kubectl apply`: create an object, or merge a manifest into it."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, cast

from kschool.engine.apiserver.builtin import registered
from kschool.engine.apiserver.objects import annotated, annotations_of, in_namespace, key_of, with_part
from kschool.engine.apiserver.patch import three_way_merge
from kschool.engine.apiserver.refusals import Code, StatusError, namespace_conflict
from kschool.engine.apiserver.warnings import warnings_for
from kschool.engine.apiserver.writes import create, update
from kschool.engine.cluster import Cluster, Key, Node, Source
from kschool.engine.manifests import Document, Json, refusal, with_defaults
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.refusals import RequestStage
from kschool.engine.problems import Problem, errors_in
from kschool.engine.steps import STDIN

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_SKIPPED = "skipped kinds"

Result = Literal["created", "configured", "unchanged"]


class ObjectResult(NamedTuple):
    name: str
    """The name is as kubectl prints it, such as `deployment.apps/web`."""
    result: Result
    warnings: list[str]


class Applied(NamedTuple):
    ok: bool
    output: str
    problems: tuple[Problem, ...]
    objects: tuple[ObjectResult, ...]
    """These are the objects that were accepted."""


def apply(cluster: Cluster, manifest: Json, *, file: str = STDIN, dry_run: bool = False) -> Result:
    """As with kubectl, "configured" means that a patch was sent, even one that changes nothing in the end."""
    manifest = in_namespace(manifest)
    if not manifest["metadata"].get("name"):
        raise _nameless(manifest, file)
    wanted = _with_last_applied(registered(manifest) if manifest["kind"] == "Node" else manifest)
    live = cluster.get(Key.of(manifest))
    if live is None:
        create(cluster, _without_nulls(wanted), dry_run=dry_run)
        return "created"
    merged, patched = three_way_merge(_last_applied(live), wanted, live)
    if not patched:
        return "unchanged"
    update(cluster, merged, dry_run=dry_run)
    return "configured"


def apply_documents(
    cluster: Cluster,
    documents: Iterable[Document],
    *,
    file: str,
    settle: Callable[[], None],
    namespace: str | None = None,
    default_namespace: str = "",
    dry_run: bool = False,
) -> Applied:
    """A refused document does not stop the rest. An object may name another namespace than `default_namespace`."""
    documents = list(documents)
    if not dry_run:
        _note_skipped(cluster, file, documents)
    ok, lines = True, []
    problems: list[Problem] = []
    objects = []
    for document in documents:
        problems += document.problems
        if not document.ok:
            ok = False
            lines.append(_undecodable(cluster, document, file, namespace or default_namespace))
        elif document.simulated:
            try:
                manifest = _in_requested_namespace(document.manifest, namespace, default_namespace)
                problems += map(document.locate, _ignored_status(cluster, manifest))
                applied = _apply_document(cluster, manifest, Source(file, document), dry_run)
                objects.append(applied)
                suffix = " (server dry run)" if dry_run else ""
                lines += [*applied.warnings, f"{applied.name} {applied.result}{suffix}"]
            except StatusError as refused:
                ok = False
                lines.append(refused.in_file(file))
                problems += (
                    found for found in map(document.locate, refused.problems) if found not in document.problems
                )
            settle()
    return Applied(ok, "".join(f"{line.rstrip()}\n" for line in lines), tuple(problems), tuple(objects))


def skipped_kinds(cluster: Cluster) -> set[str]:
    """Return the kinds that were applied, and are not simulated."""
    return {kind for kinds in _skipped_by_file(cluster).values() for kind in kinds}


def _skipped_by_file(cluster: Cluster) -> Mapping[str, frozenset[str]]:
    return cast(Mapping[str, frozenset[str]], cluster.memory.get(_SKIPPED, {}))


def _note_skipped(cluster: Cluster, file: str, documents: list[Document]) -> None:
    """A file's new text replaces its old one, but standard input is a new file each time."""
    earlier = _skipped_by_file(cluster)
    kinds = frozenset(each.manifest["kind"] for each in documents if each.ok and not each.simulated)
    if file == STDIN:
        kinds |= earlier.get(file, frozenset())
    if kinds or file in earlier:
        cluster.memory[_SKIPPED] = {**earlier, file: kinds}


def _apply_document(cluster: Cluster, manifest: Json, source: Source, dry_run: bool) -> ObjectResult:
    key = key_of(manifest)
    live, earlier = cluster.get(key), cluster.sources.get(key)
    result = apply(cluster, manifest, file=source.file, dry_run=dry_run)
    if not dry_run:
        creator = earlier.creator if earlier else ""
        made_here = result == "created" or creator == source.file
        cluster.sources[key] = source._replace(created=made_here, earlier_creator=creator)
    kind, stored = KINDS[key.kind], cluster.get(key)
    warnings = []
    if live and LAST_APPLIED not in annotations_of(live):
        warnings.append(
            f"Warning: resource {kind.plural}/{key.name} is missing the {LAST_APPLIED} annotation which is "
            "required by kubectl apply. kubectl apply should only be used on resources created declaratively by either "
            "kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically."
        )
    if stored and not dry_run:
        warnings += warnings_for(cluster, stored, live)
    return ObjectResult(f"{kind.group_kind.lower()}/{key.name}", result, warnings)


def _undecodable(cluster: Cluster, document: Document, file: str, namespace: str | None) -> str:
    """For an object that exists, the server blames the patch. We do not quote the patch back, as it does."""
    manifest = document.manifest
    before_validation = [problem for problem in errors_in(document.problems) if "stage" in problem.facts]
    stages = {problem.facts["stage"] for problem in before_validation}
    has_only_unknown_fields = stages == {RequestStage.STRICT_DECODING} and manifest["kind"] in KINDS
    if has_only_unknown_fields and cluster.get(key_of(in_namespace(manifest, namespace or "default"))):
        fields = ", ".join(problem.message for problem in before_validation)
        return f'The request is invalid: patch: Invalid value: "map[...]": strict decoding error: {fields}'
    return refusal(manifest, document.problems, file)


def _in_requested_namespace(manifest: Json, namespace: str | None, default_namespace: str) -> Json:
    manifest = in_namespace(manifest, namespace or default_namespace or "default")
    own = manifest["metadata"].get("namespace")
    if namespace and own and own != namespace:
        raise namespace_conflict(own, namespace)
    return manifest


def _ignored_status(cluster: Cluster, manifest: Json) -> list[Problem]:
    """Applying cannot resize a node, which is easy to miss when the answer is "configured"."""
    node = cluster.nodes.get(manifest["metadata"].get("name", "")) if manifest["kind"] == "Node" else None
    if node and manifest.get("status") and Node(with_defaults(registered(manifest))).allocatable != node.allocatable:
        return [Problem(Code.NODE_STATUS_IGNORED, {"name": node.name}, "warning", ("status",))]
    return []


def _without_nulls(value: Any) -> Any:
    """To apply, a null means "remove this key", so it is left out of a new object."""
    if isinstance(value, dict):
        return {name: _without_nulls(inner) for name, inner in value.items() if inner is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def _with_last_applied(manifest: Json) -> Json:
    """Add a copy of the manifest as an annotation, from which the next apply learns what was taken out."""
    others = {name: value for name, value in annotations_of(manifest).items() if name != LAST_APPLIED}
    manifest = with_part(manifest, "metadata", annotations=others)
    text = json.dumps(manifest, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return annotated(manifest, {LAST_APPLIED: f"{text}\n"})


def _last_applied(live: Json) -> Json:
    try:
        last = json.loads(annotations_of(live).get(LAST_APPLIED, "{}"))
    except (ValueError, RecursionError):
        return {}
    return last if isinstance(last, dict) else {}


def _nameless(manifest: Json, file: str) -> StatusError:
    kind, metadata = KINDS[manifest["kind"]], manifest["metadata"]
    version = f"{kind.group}/{kind.version}"
    message = (
        f"error: from {metadata['generateName']}: cannot use generate name with apply"
        if metadata.get("generateName")
        else "error: error when retrieving current configuration of:\n"
        f'Resource: "{version}, Resource={kind.plural}", GroupVersionKind: "{version}, Kind={kind.name}"\n'
        f'Name: "", Namespace: "{metadata.get("namespace", "")}"\n'
        f'from server for: "{file}": resource name may not be empty'
    )
    return StatusError(message, [Problem(Code.NAME_NEEDED, path=("metadata",), message=message)])
