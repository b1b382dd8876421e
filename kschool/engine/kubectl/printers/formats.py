"""The output formats that every verb shares: name, json, yaml and the templates."""

from collections.abc import Callable

from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import name_of
from kschool.engine.kubectl.printers import jsonpath
from kschool.engine.kubectl.printers.layout import go_json
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, dump
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import group_of

Printer = Callable[[Json], str]

FORMATS = (
    *("go-template", "go-template-file", "json", "jsonpath", "jsonpath-as-json", "jsonpath-file", "name"),
    *("template", "templatefile", "yaml"),
)
TABLE_FORMATS = ("custom-columns", "custom-columns-file", "wide")


def reference(manifest: Json) -> str:
    """Name an object as kubectl does, such as `deployment.apps/web`."""
    group = group_of(manifest["apiVersion"])
    return f"{manifest['kind'].lower()}.{group}".rstrip(".") + f"/{name_of(manifest)}"


def as_list(objects: list[Json]) -> Json:
    return {"apiVersion": "v1", "items": objects, "kind": "List", "metadata": {"resourceVersion": ""}}


def chosen_printer(call: Call, allowed: tuple[str, ...] = FORMATS) -> Printer | None:
    """Return the printer that `-o` asks for, or None if it asks for none."""
    output = call.flags.text("output") or ("go-template" if call.flags.text("template") else "")
    if not output:
        return None
    if printer := _PLAIN.get(output.lower()):
        return printer
    form, _, template = output.partition("=")
    if form not in FORMATS or form in _PLAIN:
        raise Failure(
            f"error: unable to match a printer suitable for the output format {quoted(output)}, "
            f"allowed formats are: {','.join(sorted(allowed))}"
        )
    template = template or call.flags.text("template")
    if not template:
        raise Failure("error: template format specified but no template given")
    if form.endswith("file"):
        complaint = f"error: error reading --template {template}, open {template}: no such file or directory"
        template = call.console.text_of(template, complaint)
    if form.startswith("jsonpath"):
        return jsonpath.printer(template, as_json=form.endswith("json"))
    from kschool.engine.kubectl.printers import go_template  # Slow to import, and seldom wanted.

    return go_template.printer(template)


def _names(manifest: Json) -> str:
    return "".join(f"{reference(each)}\n" for each in manifest.get("items", [manifest]))


def _yaml(manifest: Json) -> str:
    spend(len(go_json(manifest)))
    return dump([manifest])


_PLAIN: dict[str, Printer] = {
    "name": _names,
    "json": lambda manifest: f"{go_json(manifest, indent=4)}\n",
    "yaml": _yaml,
}
