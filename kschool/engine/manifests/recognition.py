"""Tell what kind of object a document is, and decode it as that."""

from typing import Any

from kschool.engine.problems import Problem

from .codes import Shape
from .decoding import Decoder
from .go import aggregated
from .kinds import KINDS, SERVED, group_of
from .misplaced import explain_fragment
from .refusals import RequestStage
from .schema import Json
from .slips import closest, odd_character, slip
from .unsimulated import ignored_conditions, unsimulated_fields

_VERSIONS = dict(reversed(SERVED))
_BUILT_IN_GROUPS = {"extensions", *(group_of(api_version) for _, api_version in SERVED)}
_NICKNAMES = {name: kind.name for kind in KINDS.values() for name in (*kind.short_names, kind.plural)}


def is_simulated(manifest: Json) -> bool:
    kind = manifest.get("kind")
    return isinstance(kind, str) and kind in KINDS and KINDS[kind].api_version == manifest.get("apiVersion")


def decode(manifest: Any, *, lenient: bool = False) -> list[Problem]:
    """Return what stands in the way of reading this as an object. `lenient` deletes unknown fields from it."""
    if not isinstance(manifest, dict):
        return [_not_an_object(manifest)]
    if is_simulated(manifest):
        decoder = Decoder(manifest["kind"], lenient=lenient)
        decoder.structure(manifest, manifest["kind"], ())
        if not decoder.ok:
            return decoder.problems
        return decoder.problems + unsimulated_fields(manifest) + ([] if lenient else ignored_conditions(manifest))
    if missing := _missing_type(manifest):
        return missing
    decoder = Decoder("Pod")
    decoder.structure({"metadata": manifest.get("metadata")}, "Pod", ())
    return [_other_kind(manifest["kind"], manifest["apiVersion"]), *decoder.problems]


def _not_an_object(value: Any) -> Problem:
    first = value[0] if isinstance(value, list) and value else None
    fragment = explain_fragment(first) if isinstance(first, dict) and "kind" not in first else None
    typo = slip(value) if isinstance(value, str) else None
    code, facts = fragment or (typo or Shape.NOT_AN_OBJECT, {})
    return RequestStage.TYPE_META.problem(code, (), "invalid object to validate", **facts)


def _missing_type(manifest: Json) -> list[Problem]:
    missing = [name for name in ("apiVersion", "kind") if not (manifest.get(name) and isinstance(manifest[name], str))]
    messages = [
        f"{name} not set" if manifest.get(name) in (None, "") else f"{name} isn't string type" for name in missing
    ]
    fragment = explain_fragment(manifest) if len(missing) == 2 else None
    if fragment:
        return [RequestStage.TYPE_META.problem(fragment[0], (), aggregated(messages), **fragment[1])]
    problems = []
    for name, message in zip(missing, messages, strict=True):
        written = "" if name in manifest else closest(name, list(manifest)[:20])
        if written:
            code = odd_character(written) or Shape.MISSPELT_FIELD
            problems.append(RequestStage.TYPE_META.problem(code, (written,), message, field=written, suggestion=name))
        elif name == "kind":
            problems.append(RequestStage.TYPE_META.problem(Shape.NO_KIND, (name,), message))
        else:
            version = _VERSIONS.get(str(manifest.get("kind")), "v1")
            problems.append(RequestStage.TYPE_META.problem(Shape.NO_API_VERSION, (name,), message, suggestion=version))
    return problems


def _other_kind(kind: str, api_version: str) -> Problem:
    """A kind that some cluster could serve gets a note, and any other an error."""
    message = f'no matches for kind "{kind}" in version "{api_version}"'
    if kind == "KubeSchedulerConfiguration":
        return RequestStage.MAPPING.problem(Shape.SCHEDULER_CONFIG_APPLIED, ("kind",), message)
    group = group_of(api_version)
    # A custom resource's group is a domain name, and may reuse a built-in name, as Knative's Service does.
    custom = "." in group and not (kind in _VERSIONS and closest(group, [group_of(_VERSIONS[kind])], cutoff=0.8))
    if (kind, api_version) in SERVED or (custom and group not in _BUILT_IN_GROUPS):
        return Problem(Shape.KIND_NOT_SIMULATED, {"kind": kind}, "note", ("kind",))
    if kind in _VERSIONS:
        code = odd_character(api_version) or Shape.WRONG_API_VERSION
        return RequestStage.MAPPING.problem(code, ("apiVersion",), message, kind=kind, suggestion=_VERSIONS[kind])
    meant, stage = _NICKNAMES.get(kind.lower()) or closest(kind, _VERSIONS, cutoff=0.65), RequestStage.MAPPING
    if kind == meant.lower() and api_version == _VERSIONS[meant]:  # kubectl finds it; the API server does not.
        stage = RequestStage.DECODING
        message = (
            f'no kind "{kind}" is registered for version "{api_version}" in scheme "pkg/api/legacyscheme/scheme.go:30"'
        )
    code = odd_character(kind) or (Shape.MISSPELT_KIND if meant else Shape.UNKNOWN_KIND)
    return stage.problem(code, ("kind",), message, kind=kind, suggestion=meant)
