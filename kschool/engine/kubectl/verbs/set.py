"""kubectl set image, resources, env and serviceaccount"""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import NamedTuple

from kschool.engine.kubectl.assignments import additions_and_removals, is_pair, quantity_map, resources_and_changes
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import real_names
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, FILES, OVERWRITE, RECORD, SELECTOR, WRITING, Flag, switch
from kschool.engine.kubectl.objects import dig, name_of, pod_spec_path, with_entries, with_field, without_blanks
from kschool.engine.kubectl.selection import require_resources, select
from kschool.engine.kubectl.writing import Writer, refusals_worded
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KNOWN, WITH_POD_SPEC
from kschool.engine.manifests.validation.formats import plain_variable_name

_FLAGS = (RECORD, ALL, SELECTOR, *FILES, *WRITING)
_CONTAINERS = Flag("containers", "c")
_GROUPS = ("initContainers", "containers")


class _Change(NamedTuple):
    pattern: str
    """The change is for the containers whose names match this."""
    apply: Callable[[Json], Json]
    matches: Callable[[str, str], bool]
    report_no_match: Callable[[Json], None]


def _image(call: Call) -> None:
    resources, changes = resources_and_changes(call.args, "image")
    for change in changes:
        if not is_pair(change):
            raise Failure(f"error: invalid image format: {change}")
    require_resources(call, resources)
    images = additions_and_removals(changes)[0]
    if not images:
        select(call, resources)  # An image without `container=` is taken for a name, and is not found.
        raise Failure("" if call.errors else "error: at least one image update is required")

    def setting(name: str, image: str) -> _Change:
        missing = f"error: unable to find container named {quoted(name)}"
        return _Change(
            name, lambda container: {**container, "image": image}, _is_named, lambda _: call.complain(missing)
        )

    settings = [setting(name, image) for name, image in images.items()]
    _set(call, resources, settings, "image updated", "failed to patch image update to pod template: ")


def _resources(call: Call) -> None:
    sides = {side: quantity_map(call.flags.text(side)) for side in ("limits", "requests")}
    if not any(sides.values()) and (call.args or "filename" in call.flags):
        raise Failure("error: you must specify an update to requests or limits (in the form of --requests/--limits)")

    def resized(container: Json) -> Json:
        for side, amounts in sides.items():
            container = with_entries(container, f"resources.{side}", amounts, [])
        return container

    pattern = call.flags.text("containers", "*")
    missing = f"error: unable to find container named {pattern}"
    change = _Change(pattern, resized, _matches, lambda _: call.complain(missing))
    _set(
        call, call.args, [change], "resource requirements updated", "failed to patch resources update to pod template "
    )


def _env(call: Call) -> None:
    resources, changes = resources_and_changes(call.args, "environment")
    require_resources(call, resources)
    added, removed = _variable_changes(changes, call.flags.each("env"))
    pattern = call.flags.text("containers", "*")

    def with_variables(container: Json) -> Json:
        variables = {each["name"]: each for each in container.get("env", ()) if each["name"] not in removed}
        variables |= {name: without_blanks(name=name, value=value) for name, value in added.items()}
        return with_field(container, "env", list(variables.values()) or None)

    def warn(manifest: Json) -> None:
        subject = f"{manifest['kind']}/{name_of(manifest)}"
        call.warn(f"Warning: {subject} does not have any containers matching {quoted(pattern)}")

    change = _Change(pattern, with_variables, _matches, warn)
    if not call.flags.on("overwrite", True):
        for manifest in select(call, resources):
            _refuse_overwriting(manifest, pattern, added)
    if call.flags.on("list"):
        _list_variables(call, resources, change)
    else:
        _set(call, resources, [change], "env updated", "failed to patch env update to pod template: ")


def _variable_changes(arguments: list[str], from_flags: list[str]) -> tuple[dict[str, str], list[str]]:
    for change in from_flags:
        if "=" not in change and not change.endswith("-"):
            raise Failure(f"error: unknown environment variable: {change}")
    added, removed = additions_and_removals(arguments + from_flags)
    for name in added:
        if faults := plain_variable_name(name):
            raise Failure(f"error: {quoted(name)} is not a valid key name: {faults[0]}")
    if added.keys() & removed:
        raise Failure("error: can not both modify and remove the same environment variable in the same command")
    if from_flags and not (added or arguments):
        raise Failure("error: at least one environment variable must be provided")
    return added, removed


def _is_named(name: str, pattern: str) -> bool:
    return pattern in (name, "*")


def _matches(name: str, pattern: str) -> bool:
    """The only wildcard is `*`."""
    return fnmatchcase(name, re.sub(r"[\[?]", r"[\g<0>]", pattern))


def _containers_matching(manifest: Json, pattern: str) -> list[Json]:
    groups = (dig(manifest, f"{pod_spec_path(manifest)}.{group}", ()) for group in _GROUPS)
    return [each for group in groups for each in group if _matches(each["name"], pattern)]


def _plural_and_name(manifest: Json) -> str:
    return f"{KNOWN[manifest['kind']].plural}/{name_of(manifest)}"


def _refuse_overwriting(manifest: Json, pattern: str, added: dict[str, str]) -> None:
    for container in _containers_matching(manifest, pattern):
        for variable in container.get("env", ()):
            name, value = variable["name"], variable.get("value", "")
            if added.get(name, value) != value:
                subject = _plural_and_name(manifest)
                raise Failure(f"error: {subject} '{name}' already has a value ({value}), and --overwrite is false")


def _list_variables(call: Call, resources: list[str], change: _Change) -> None:
    for manifest in select(call, resources):
        for container in _containers_matching(manifest, change.pattern):
            call.say(f"# {manifest['kind']} {name_of(manifest)}, container {container['name']}")
            for variable in change.apply(container).get("env", ()):
                name, source = variable["name"], variable.get("valueFrom")
                call.say(f"# {name} from {_origin(source)}" if source else f"{name}={variable.get('value', '')}")


def _origin(source: Json) -> str:
    for kind, field in (("configmap", "configMapKeyRef"), ("secret", "secretKeyRef")):
        if field in source:
            return f"{kind} {source[field].get('name', '')}, key {source[field]['key']}"
    if "fieldRef" in source:
        return f"field path {source['fieldRef']['fieldPath']}"
    if "resourceFieldRef" in source:
        return f"resource field {source['resourceFieldRef']['resource']}"
    return "invalid valueFrom"


def _set(call: Call, resources: list[str], changes: list[_Change], operation: str, refusal_lead: str) -> None:
    writer = Writer(call)
    for manifest in select(call, resources):
        with call.continuing(), refusals_worded(refusal_lead):
            changed = _changed(call, manifest, changes)
            if changed != manifest:
                writer.report(writer.update(changed), operation)


def _required_pod_spec_path(manifest: Json) -> str:
    if manifest["kind"] not in WITH_POD_SPEC:
        fault = f"the object is not a pod or does not have a pod template: *v1.{manifest['kind']}"
        raise Failure(f"error: {_plural_and_name(manifest)} {fault}")
    return pod_spec_path(manifest)


def _changed(call: Call, manifest: Json, changes: list[_Change]) -> Json:
    paths = [f"{_required_pod_spec_path(manifest)}.{group}" for group in _GROUPS]
    names = [container["name"] for path in paths for container in dig(manifest, path, ())]
    spend(5 * len(names) * len(changes))
    for change in changes:
        chosen = {name for name in names if change.matches(name, change.pattern)}
        if not chosen:
            call.advise(*real_names("container", change.pattern, names))
            change.report_no_match(manifest)
        for path in paths:
            containers = [change.apply(each) if each["name"] in chosen else each for each in dig(manifest, path, ())]
            manifest = with_field(manifest, path, containers or None)
    return manifest


def _service_account(call: Call) -> None:
    if not call.args:
        raise Failure("error: serviceaccount is required")
    *resources, name = call.args

    def change(manifest: Json) -> tuple[Json, str]:
        path = f"{_required_pod_spec_path(manifest)}.serviceAccountName"
        return with_field(manifest, path, name), "serviceaccount updated"

    Writer(call).change_each(select(call, resources), change)


SET = Verb(
    "set",
    subcommands=(
        Verb("image", _image, _FLAGS, kinds=WITH_POD_SPEC),
        Verb("resources", _resources, (Flag("requests"), Flag("limits"), _CONTAINERS, *_FLAGS), kinds=WITH_POD_SPEC),
        Verb("serviceaccount", _service_account, _FLAGS, aliases=("sa",), kinds=WITH_POD_SPEC),
        Verb("env", _env, (Flag("env", "e"), _CONTAINERS, OVERWRITE, switch("list"), *_FLAGS), kinds=WITH_POD_SPEC),
    ),
    kinds=(),
)
