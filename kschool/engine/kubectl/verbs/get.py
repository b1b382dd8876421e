"""kubectl get"""

from fractions import Fraction

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL_NAMESPACES, FIELD_SELECTOR, FILES, OUTPUT, SELECTOR, Flag, number, switch
from kschool.engine.kubectl.printers.formats import FORMATS, TABLE_FORMATS, as_list, chosen_printer
from kschool.engine.kubectl.printers.jsonpath import JsonPathError, relaxed
from kschool.engine.kubectl.printers.tables import custom_columns, print_columns, print_tables
from kschool.engine.kubectl.selection import Request, chosen_subresource, fetch, none_found, requested, type_required
from kschool.engine.kubectl.verbs.scale import scale_of
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.quantity import parse


def _get(call: Call) -> None:
    flags, output = call.flags, call.flags.text("output")
    if not call.args and "filename" not in flags:
        call.warn(f"{type_required('get')}\n")
        raise call.misuse(
            'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that '
            "resource (e.g. kubectl explain pods)."
        )
    if flags.on("show-labels") and output not in ("", "wide"):
        raise Failure(f"error: --show-labels option cannot be used with {output} printer")
    if flags.on("watch") or flags.on("watch-only"):
        call.advise(note(Code.NO_WATCH))
    form, _, wanted = output.partition("=")
    is_custom = form.startswith("custom-columns") and form in TABLE_FORMATS
    printer = None if is_custom or output == "wide" else chosen_printer(call, FORMATS + TABLE_FORMATS)
    if is_custom and form != "custom-columns":
        wanted = _from_file(call, wanted)
    columns = custom_columns(wanted) if is_custom else []
    request = requested(call, call.args)
    if flags.text("subresource") and not request.keys:
        raise Failure("error: subresource cannot be used when bulk resources are specified")
    objects = fetch(call, request)
    if chosen_subresource(call) == "scale":
        objects = list(map(scale_of, objects))
    if objects[1:] or (printer and not request.single):
        objects = _sorted(call, objects, is_table=not printer)
    if not objects and (flags.on("ignore-not-found") or request.single):
        return
    if printer:
        call.write(printer(objects[0] if request.single else as_list(objects)))
    elif is_custom:
        print_columns(call, columns, objects)
    elif objects:
        print_tables(call, objects, with_kind=flags.on("show-kind") or _has_several_kinds(request, objects))
    elif not call.errors:
        none_found(call, request.kinds)


def _has_several_kinds(request: Request, objects: list[Json]) -> bool:
    return len({manifest["kind"] for manifest in objects} if request.keys else request.kinds) > 1


def _from_file(call: Call, path: str) -> str:
    """A file of columns has a line of headings and a line of paths."""
    lines = call.console.text_of(path, f"error: error reading template {path}, open {path}: no such file or directory")
    headings, paths, *_ = (line.split() for line in [*lines.splitlines(), "", ""])
    if len(headings) != len(paths):
        raise Failure(f"error: number of headers ({len(headings)}) and field specifications ({len(paths)}) don't match")
    return ",".join(map(":".join, zip(headings, paths, strict=True)))


def _sorted(call: Call, objects: list[Json], *, is_table: bool) -> list[Json]:
    """Objects without the field come first. Strings that are quantities sort as numbers."""
    field = call.flags.text("sort-by")
    if not field or not objects:
        return objects
    try:
        path = relaxed(field)
    except Failure:
        if not is_table:
            raise
        call.advise(note(Code.SORT_FIELD, field=field))
        return []
    try:
        values = [next(iter(path.find(manifest)), None) for manifest in objects]
    except JsonPathError as fault:
        raise Failure(f"error: {fault}") from None
    braced = f"{{.{field.strip('{}').removeprefix('.')}}}"
    if all(value is None for value in values):
        call.advise(note(Code.SORT_FIELD, field=field))
        if is_table:
            return []
        raise Failure(f"error: couldn't find any field with path {quoted(braced)} in the list of objects")
    if any(isinstance(value, dict | list) for value in values):
        raise Failure(f"error: Field {braced} is an unsortable type", note(Code.SORT_FIELD, field=field))
    spend(10 * len(objects))
    return [manifest for _, manifest in sorted(zip(values, objects, strict=True), key=lambda pair: _rank(pair[0]))]


def _rank(value: object) -> tuple[int, Fraction | str]:
    if value is None:
        return 0, ""
    try:
        return 1, parse(str(value))
    except ValueError:
        return 2, str(value)


GET = Verb(
    "get",
    _get,
    (
        *(ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, *FILES, *OUTPUT, Flag("label-columns", "L"), Flag("sort-by")),
        *(switch("show-labels"), switch("show-kind"), switch("no-headers"), switch("ignore-not-found")),
        *(switch("watch", "w"), switch("watch-only"), number("chunk-size"), Flag("subresource")),
    ),
)
