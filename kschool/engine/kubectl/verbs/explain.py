"""kubectl explain. It prints the fields and their types; what they mean goes out as advice, to be translated."""

from collections.abc import Iterator

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, note, real_names
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, switch
from kschool.engine.kubectl.resources import find_kind, kind_named
from kschool.engine.kubectl.selection import type_required
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.schema import TYPES, Field, field_at

_TYPE_NAMES = {"int32": "integer", "int64": "integer", "Time": "string", "object": "Object"}


def _explain(call: Call) -> None:
    if not call.args:
        raise Failure(f"error: {type_required('explain')}")
    if call.args[1:]:
        raise Failure("error: We accept only this format: explain RESOURCE")
    output = call.flags.text("output", "plaintext")
    if output not in ("plaintext", "plaintext-openapiv2"):
        raise Failure(f"error: unrecognized format: {output}")
    typed, *names = call.args[0].rstrip(".").split(".")
    try:
        kind = kind_named(typed)
    except Failure as failure:
        raise Failure(failure.causes[0], *failure.problems) from None
    group = kind.group.split(".")
    if kind.group and names[: len(group)] == group:
        names = names[len(group) :]
    if kind.name not in TYPES:
        raise Failure("", error(Code.TYPE_NOT_SIMULATED, kind=kind.name))
    if kind.group:
        call.say(f"GROUP:      {kind.group}")
    call.say(f"KIND:       {kind.name}\nVERSION:    {kind.version}\n")
    owner, structure, field = "", kind.name, None
    for name in names:
        known = TYPES.get(structure, {})
        field = known.get(name)
        if field is None:
            raise Failure(f"error: field {quoted(name)} does not exist", *real_names("field", name, known))
        owner, structure = structure, field.element
    if field:
        values = "".join(f"\n    {value}" for value in field.enum)
        call.say(f"FIELD: {field.name} <{_type(field)}>\n{values and f'ENUM:{values}'}")
    if structure in TYPES:
        call.say("\n".join(["FIELDS:", *_fields(structure, "  ", call.flags.on("recursive"))]))
    call.advise(note(Code.FIELD_HELP, owner=owner, field=field.name if field else "", structure=structure))


def _fields(structure: str, indent: str, recursive: bool) -> Iterator[str]:
    for name, field in sorted(TYPES.get(structure, {}).items()):
        yield f"{indent}{name}\t<{_type(field)}>{' -required-' * field.required}"
        if field.enum:
            yield f"{indent}enum: {', '.join(field.enum)}"
        if recursive:
            yield from _fields(field.element, f"{indent}  ", recursive)


def _type(field: Field) -> str:
    if field.type == "[]byte":
        return "string"
    return field.type.removesuffix(field.element) + _TYPE_NAMES.get(field.element, field.element)


def field_paths(partial: str) -> list[str]:
    """Return the paths that differ from this one only after its last dot."""
    stem = partial.rpartition(".")[0]
    typed, *names = stem.split(".")
    kind = find_kind(typed)
    if not kind:
        return []
    structure = kind.name
    if names:
        field = field_at(kind.name, tuple(names))
        structure = field.element if field else ""
    return [f"{stem}.{name}" for name in TYPES.get(structure, ())]


EXPLAIN = Verb("explain", _explain, (switch("recursive"), Flag("api-version"), Flag("output", "o")))
