"""kubectl set image, resources and env"""

from collections.abc import Callable
from fnmatch import fnmatchcase

from kschool.engine.kubectl.assignments import additions_and_removals, quantity_map, resources_and_changes
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import real_names
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, FILES, OVERWRITE, RECORD, SELECTOR, WRITING, Flag, switch
from kschool.engine.kubectl.objects import dig, name_of, pod_spec_path, with_entries, with_field, without_blanks
from kschool.engine.kubectl.selection import require_resources, select
from kschool.engine.kubectl.writing import Writer, refusals_worded
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.decoding import quoted
from kschool.engine.manifests.kinds import KNOWN, WITH_POD_SPEC
from kschool.engine.manifests.validation.formats import plain_variable_name

_FLAGS = (RECORD, ALL, SELECTOR, *FILES, *WRITING)
_CONTAINERS = Flag("containers", "c")

Changes = dict[str, Callable[[Json], Json]]
"""This maps a container's name, or `*`, to the change to make in it."""


def _image(call: Call) -> None:
    resources, changes = resources_and_changes(call.args, "image")
    require_resources(call, resources)
    images = additions_and_removals(changes)[0]
    if not images:
        select(call, resources)  # An image without `container=` is taken for a name, and is not found.
        raise Failure("" if call.errors else "error: at least one image update is required")

    def setting(image: str) -> Callable[[Json], Json]:
        return lambda container: {**container, "image": image}

    _set(call, resources, {name: setting(image) for name, image in images.items()}, "image")


def _resources(call: Call) -> None:
    sides = {side: quantity_map(call.flags.text(side)) for side in ("limits", "requests")}
    if not any(sides.values()) and (call.args or "filename" in call.flags):
        raise Failure("error: you must specify an update to requests or limits (in the form of --requests/--limits)")

    def resized(container: Json) -> Json:
        for side, amounts in sides.items():
            container = with_entries(container, f"resources.{side}", amounts, [])
        return container

    _set(call, call.args, {call.flags.text("containers", "*"): resized}, "resources")


def _env(call: Call) -> None:
    resources, changes = resources_and_changes(call.args, "environment")
    added, removed = additions_and_removals(changes + call.flags.each("env"))
    require_resources(call, resources)
    for name in added:
        if faults := plain_variable_name(name):
            raise Failure(f"error: {quoted(name)} is not a valid key name: {faults[0]}")

    def with_variables(container: Json) -> Json:
        variables = {each["name"]: each for each in container.get("env", ()) if each["name"] not in removed}
        variables |= {name: without_blanks(name=name, value=value) for name, value in added.items()}
        return with_field(container, "env", list(variables.values()) or None)

    if not call.flags.on("overwrite", True):
        for manifest in select(call, resources):
            _refuse_overwriting(call, manifest, added)
    if call.flags.on("list"):
        _list_variables(call, resources, with_variables)
    else:
        _set(call, resources, {call.flags.text("containers", "*"): with_variables}, "env")


def _chosen_containers(call: Call, manifest: Json) -> list[Json]:
    groups = (dig(manifest, f"{pod_spec_path(manifest)}.{group}", ()) for group in ("initContainers", "containers"))
    return [each for group in groups for each in group if fnmatchcase(each["name"], call.flags.text("containers", "*"))]


def _refuse_overwriting(call: Call, manifest: Json, added: dict[str, str]) -> None:
    for container in _chosen_containers(call, manifest):
        for variable in container.get("env", ()):
            name, value = variable["name"], variable.get("value", "")
            if added.get(name, value) != value:
                subject = f"{KNOWN[manifest['kind']].plural}/{name_of(manifest)}"
                raise Failure(f"error: {subject} '{name}' already has a value ({value}), and --overwrite is false")


def _list_variables(call: Call, resources: list[str], change: Callable[[Json], Json]) -> None:
    for manifest in select(call, resources):
        for container in _chosen_containers(call, manifest):
            call.say(f"# {manifest['kind']} {name_of(manifest)}, container {container['name']}")
            for variable in change(container).get("env", ()):
                name, source = variable["name"], variable.get("valueFrom")
                call.say(f"# {name} from {_origin(source)}" if source else f"{name}={variable.get('value', '')}")


def _origin(source: Json) -> str:
    for kind, field in (("configmap", "configMapKeyRef"), ("secret", "secretKeyRef")):
        if field in source:
            return f"{kind} {source[field].get('name', '')}, key {source[field]['key']}"
    if "fieldRef" in source:
        return f"field path {source['fieldRef']['fieldPath']}"
    return (
        f"resource field {source['resourceFieldRef']['resource']}"
        if "resourceFieldRef" in source
        else "invalid valueFrom"
    )


def _set(call: Call, resources: list[str], changes: Changes, what: str) -> None:
    writer = Writer(call)
    for manifest in select(call, resources):
        with (
            call.continuing(),
            refusals_worded(f"failed to patch {what} update to pod template{':' * (what != 'resources')} "),
        ):
            changed = _changed(call, manifest, changes, what)
            if changed != manifest:
                writer.report(
                    writer.update(changed), f"{'resource requirements' if what == 'resources' else what} updated"
                )


def _changed(call: Call, manifest: Json, changes: Changes, what: str) -> Json:
    kind = manifest["kind"]
    if kind not in WITH_POD_SPEC:
        fault = f"the object is not a pod or does not have a pod template: *v1.{kind}"
        raise Failure(f"error: {KNOWN[kind].plural}/{name_of(manifest)} {fault}")
    paths = [f"{pod_spec_path(manifest)}.{group}" for group in ("containers", "initContainers")]
    names = [container["name"] for path in paths for container in dig(manifest, path, ())]
    spend(5 * len(names) * len(changes))
    for pattern, change in changes.items():
        if not any(fnmatchcase(name, pattern) for name in names):
            call.advise(*real_names("container", pattern, names))
            if what == "env":
                call.warn(
                    f"Warning: {kind}/{name_of(manifest)} does not have any containers matching {quoted(pattern)}"
                )
            else:
                call.complain(
                    f"error: unable to find container named {quoted(pattern) if what == 'image' else pattern}"
                )
        for path in paths:
            containers = [
                change(each) if fnmatchcase(each["name"], pattern) else each for each in dig(manifest, path, ())
            ]
            manifest = with_field(manifest, path, containers or None)
    return manifest


def _service_account(call: Call) -> None:
    if not call.args:
        raise Failure("error: serviceaccount is required")
    *resources, name = call.args

    def change(manifest: Json) -> tuple[Json, str]:
        path = f"{pod_spec_path(_changed(call, manifest, {}, 'serviceaccount'))}.serviceAccountName"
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
