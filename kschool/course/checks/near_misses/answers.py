"""The answers that are one slip away from the solution."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

import yaml

from kschool.course.checks.near_misses.commands import command_slips
from kschool.course.checks.near_misses.rules import (
    SLIPS,
    replaced,
    restatements,
    substitutes,
    wider_budgets,
    without,
)
from kschool.course.checks.near_misses.words import UNHEARD_OF, Words
from kschool.course.questions.practical import Practical
from kschool.course.questions.write_yaml import WriteYaml
from kschool.course.results import Answer
from kschool.engine.cluster.rules import PREFERRED, REQUIRED
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, dump
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.engine.steps import Command
from kschool.yaml_edit.writing import flow

_IDENTITY = ("apiVersion", "kind", "metadata", "name", "image", "key", "operator", "values", "weight", "topologyKey")
"""Without one of these fields, a manifest is only refused."""
_WRAPPERS = {"affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms", "matchExpressions"}
_CONTAINERS = (REQUIRED, PREFERRED, "affinity", "nodeAffinity", "podAffinity", "podAntiAffinity")


class Attempt(NamedTuple):
    answer: Answer
    old: str
    new: str
    """The attempt is the solution with `new` in place of `old`. Either may be empty."""
    fields: frozenset[str] = frozenset()
    """These fields of a pod's spec, or of its `affinity`, are changed. There are none if the change is elsewhere."""


def attempts(question: Practical, words: Words) -> Iterator[Attempt]:
    seen = {repr(reference.answer) for reference in question.reference_answers}
    found = _in_files(question, words) if isinstance(question, WriteYaml) else _in_commands(question.solution, words)
    for attempt in found:
        if repr(attempt.answer) not in seen:
            seen.add(repr(attempt.answer))
            yield attempt


def _in_commands(solution: Answer, words: Words) -> Iterator[Attempt]:
    given = [step.line for step in solution.steps if isinstance(step, Command)]
    for steps in command_slips(list(solution.steps), words):
        lines = [step.line for step in steps if isinstance(step, Command)]
        old, new = [line for line in given if line not in lines], [line for line in lines if line not in given]
        if not (old or new):
            old, new = given, lines
        yield Attempt(Answer(steps=tuple(steps)), "; ".join(old), "; ".join(new))


def _in_files(question: WriteYaml, words: Words) -> Iterator[Attempt]:
    files = question.solution.files
    for name, text in files.items():
        manifests, starters = _loaded(text), _loaded(question.files[name])
        for index, manifest in enumerate(manifests):
            starter = starters[index] if len(starters) == len(manifests) else {}
            slips = _manifest_slips(manifest, starter, words)
            if _pod_spec_path(manifest) and not starters:
                slips = chain(slips, _miscopied(manifest))
            for changed in map(_tidied, slips):
                if changed != manifest:
                    written = dump(replaced(manifests, index, changed), sort_keys=False)
                    spend(len(written))
                    fields = _changed_fields(manifest, changed)
                    yield Attempt(Answer(files | {name: written}), *_difference(manifest, changed), fields)


def _loaded(text: str) -> list[Json]:
    """The manifests are as written, without the defaults that Kubernetes adds, and even if it refuses them."""
    spend(len(text))
    try:
        return [_tidied(each) for each in yaml.load_all(text, yaml.CSafeLoader) if isinstance(each, dict)]
    except (yaml.YAMLError, ValueError):
        return []


def _pod_spec_path(manifest: Json) -> Path | None:
    return KINDS[manifest["kind"]].pod_spec_path if manifest.get("kind") in WITH_POD_SPEC else None


def _manifest_slips(manifest: Json, starter: Json, words: Words) -> Iterator[Json]:
    """A student slips only in the parts that the task is about: those in which the solution leaves the starter."""
    spec_path = _pod_spec_path(manifest)
    holders = [spec_path[:length] for length in range(len(spec_path) + 1)] if spec_path else [(), ("spec",)]
    versions = [manifest]
    if spec_path and (spec := value_at(manifest, spec_path)) != value_at(starter, spec_path):
        versions += (_with(manifest, spec_path, each) for each in restatements(spec))
        yield from (_with(manifest, spec_path, each) for each in substitutes(spec, words))
    for version in versions:
        for path in holders:
            holder = value_at(version, path) or {}
            for name, part in holder.items():
                is_new = version is manifest or part != value_at(manifest, (*path, name))
                if is_new and (*path, name) not in holders and part != value_at(starter, (*path, name)):
                    yield from (_with(version, path, each) for each in _field_slips(holder, name, words))
    yield from wider_budgets(manifest, words)


def _miscopied(manifest: Json) -> Iterator[Json]:
    """A workload that is written from nothing has another image, or other labels throughout."""
    yield _everywhere(manifest, ("image",), lambda _image: UNHEARD_OF)
    if manifest["kind"] != "Pod":
        yield _everywhere(manifest, ("labels", "matchLabels"), lambda labels: dict.fromkeys(labels, UNHEARD_OF))


def _everywhere(value: Any, names: tuple[str, ...], change: Callable[[Any], Any]) -> Any:
    if isinstance(value, list):
        return [_everywhere(item, names, change) for item in value]
    if not isinstance(value, dict):
        return value
    return {name: change(part) if name in names else _everywhere(part, names, change) for name, part in value.items()}


def _field_slips(holder: Json, name: str, words: Words) -> Iterator[Json]:
    if name == "metadata":
        return
    if name not in _IDENTITY:
        yield without(holder, name)
    if name in SLIPS:
        # A field of the same name in another kind of object may have another shape.
        with suppress(AttributeError, TypeError, LookupError, ValueError):
            yield from (holder | {name: new} for new in list(SLIPS[name](holder[name], words)))
    yield from (holder | {name: new} for new in _inner_slips(holder[name], words))


def _inner_slips(value: Any, words: Words) -> Iterator[Any]:
    if isinstance(value, dict):
        for name in value:
            yield from _field_slips(value, name, words)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if len(value) > 1:
                yield replaced(value, index)
            yield from (replaced(value, index, new) for new in _inner_slips(item, words))


def _tidied(value: Any) -> Any:
    """A null is as good as no field, and a kind of affinity goes with its last term."""
    if isinstance(value, list):
        return list(map(_tidied, value))
    if not isinstance(value, dict):
        return value
    parts = {name: _tidied(part) for name, part in value.items() if part is not None}
    return {name: part for name, part in parts.items() if part or name not in _CONTAINERS}


def _with(source: Any, path: Path, value: Any) -> Any:
    return source | {path[0]: _with(source[path[0]], path[1:], value)} if path else value


def _changed_fields(old: Json, new: Json) -> frozenset[str]:
    path = _pod_spec_path(old)
    specs = [value_at(manifest, path) or {} for manifest in (old, new)] if path else [{}, {}]
    before, after = (without(spec, "affinity") | (spec.get("affinity") or {}) for spec in specs)
    return frozenset(name for name in {*before, *after} if before.get(name) != after.get(name))


def _unwrapped(rule: Any) -> Any:
    """Hard node affinity that stands for a `nodeSelector` is shown by its expressions alone."""
    while len(rule) == 1 and (isinstance(rule, list) or rule.keys() <= _WRAPPERS):
        [rule] = rule if isinstance(rule, list) else rule.values()
    return rule


def _difference(old: Any, new: Any) -> tuple[str, str]:
    """Return the smallest parts that differ, each on one line."""
    if isinstance(old, list) and len(old) == len(new):
        differing = [pair for pair in zip(old, new, strict=True) if pair[0] != pair[1]]
        if len(differing) == 1:
            return _difference(*differing[0])
    if isinstance(old, list):
        old, new = [each for each in old if each not in new], [each for each in new if each not in old]
    elif isinstance(old, dict) and "key" not in old:
        names = [name for name in old | new if old.get(name) != new.get(name)]
        inner = old.get(names[0]), new.get(names[0])
        if len(names) == 1 and any(all(isinstance(part, kind) for part in inner) for kind in (dict, list)):
            return _difference(*inner)
        old, new = ({name: side[name] for name in names if name in side} for side in (old, new))
        if "nodeSelector" in old:
            new = _unwrapped(new)
    return flow(old) if old else "", flow(new) if new else ""
