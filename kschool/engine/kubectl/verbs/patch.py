"""kubectl patch"""

import copy
import json
from collections.abc import Callable
from typing import Any

from kschool.engine.apiserver.patch import json_patch, merge_patch, strategic_merge
from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag
from kschool.engine.kubectl.objects import dig, name_of, with_field
from kschool.engine.kubectl.printers.layout import go_value
from kschool.engine.kubectl.selection import chosen_subresource, select
from kschool.engine.kubectl.verbs.scale import scale_of
from kschool.engine.kubectl.writing import Writer
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, decode
from kschool.engine.manifests.codes import Shape
from kschool.engine.manifests.go import json_type, quoted
from kschool.engine.manifests.parsing import parse
from kschool.engine.manifests.selectors import integer
from kschool.engine.problems import Problem, errors_in

PATCH_TYPES: dict[str, Callable[[Json, Any], Json]] = {
    "json": json_patch,
    "merge": merge_patch,
    "strategic": strategic_merge,
}
_GO_KINDS = {"object": "map", "array": "slice"}
_BAD_REQUEST = "Error from server (BadRequest):"


def _patch(call: Call) -> None:
    flags, writer = call.flags, Writer(call, marks_dry_run=False)
    form, text, file = flags.text("type", "strategic").lower(), flags.text("patch"), flags.text("patch-file")
    if text and file:
        raise Failure("error: cannot specify --patch and --patch-file together")
    if not text and not file:
        raise Failure("error: must specify --patch or --patch-file containing the contents of the patch")
    if form not in PATCH_TYPES:
        raise Failure(f"error: --type must be one of [json merge strategic], not {quoted(form)}")
    subresource = chosen_subresource(call)
    text = text or call.console.text_of(
        file, f"error: unable to read patch file: open {file}: no such file or directory"
    )
    for old in select(call, call.args):
        with call.continuing():
            patched = _patched(call, old, form, parsed_patch(text))
            if subresource == "scale":
                _rescale(writer, old, dig(patched, "spec.replicas", 0))
                continue
            new = writer.update(patched, status=bool(subresource))
            if not subresource and patched.get("status") != old.get("status"):
                call.advise(note(Code.STATUS_SUBRESOURCE))
            writer.report(new, "patched (no change)" if new == old else "patched")


def _rescale(writer: Writer, old: Json, replicas: int) -> None:
    new = with_field(old, "spec.replicas", replicas)
    scale = scale_of(new)
    writer.update(new)
    writer.report(scale, "patched")


def _patched(call: Call, old: Json, form: str, patch: object) -> Json:
    if not isinstance(patch, list if form == "json" else dict):
        fault = f"json: cannot unmarshal {json_type(patch)} into Go value of type"
        if form == "json":
            raise Failure(f"{_BAD_REQUEST} error decoding patch: {fault} []handlers.jsonPatchOp", error(Code.BAD_JSON))
        raise Failure(f"{_BAD_REQUEST} {fault} map[string]interface {{}}", error(Code.BAD_JSON))
    invalid = f"The request is invalid: patch: Invalid value: {quoted(go_value(patch))}: "
    new, problems = checked(old, PATCH_TYPES[form](old, patch), invalid, strategic=form == "strategic")
    call.advise(*problems)
    for problem in problems:
        if problem.code is Shape.DROPPED_FIELD:
            call.warn(f"Warning: unknown field {quoted(problem.field_path)}")
    if name_of(new) != name_of(old):
        fault = f"the name of the object ({name_of(new)}) does not match the name on the URL ({name_of(old)})"
        raise Failure(f"{_BAD_REQUEST} {fault}")
    own = Key.of(old).namespace
    if own and dig(new, "metadata.namespace", "default") != own:
        fault = "the namespace of the provided object does not match the namespace sent on the request"
        raise Failure(f"{_BAD_REQUEST} {fault}")
    return new


def parsed_patch(text: str) -> object:
    """Text that starts with a brace must be JSON; anything else is YAML."""
    if text.lstrip().startswith("{"):
        try:
            json.loads(text)
        except (ValueError, RecursionError) as fault:
            found = text[fault.pos : fault.pos + 1] if isinstance(fault, json.JSONDecodeError) else ""
            cause = f"invalid character '{found}' looking for beginning of object key string"
            raise Failure(
                f"{_BAD_REQUEST} {cause if found else 'unexpected end of JSON input'}", error(Code.BAD_JSON)
            ) from None
    for value, _, problems in parse(text):
        if value is None:
            raise Failure(f"error: unable to parse {quoted(text)}: {problems[0].message}", error(Code.BAD_JSON))
        return value
    return None


def checked(old: Json, patched: Json, lead: str, *, strategic: bool = False) -> tuple[Json, list[Problem]]:
    """A patch cannot change the kind. Its unknown fields are dropped, where a file's are refused."""
    spend(500)
    new = copy.deepcopy({**patched, "apiVersion": old["apiVersion"], "kind": old["kind"]})
    problems = decode(new, lenient=True)
    faults = errors_in(problems)
    if faults:
        raise Failure(lead + (_unconvertible(faults[0]) if strategic else faults[0].message), *faults)
    return new, problems


def _unconvertible(fault: Problem) -> str:
    """The server converts the result of a strategic patch without decoding JSON, so a wrong type reads differently."""
    if "wanted" not in fault.facts:
        return fault.message
    found, wanted = str(fault.facts["found"]), str(fault.facts["wanted"])
    found = _GO_KINDS.get(found, found)
    if found == "number":
        found = "float64" if integer(str(fault.facts["value"])) is None else "int64"
    if wanted.startswith("[]"):
        return f"cannot restore slice from {found}"
    if wanted.startswith(("map", "v1.ResourceList")):
        return f"cannot restore map from {found}"
    if wanted.startswith("v1."):
        return f"cannot restore struct from: {found}"
    if (found, wanted) in (("int64", "string"), ("float64", "int32"), ("float64", "int64")):
        return f"cannot convert {found} to {wanted}"
    return f"unrecognized type: {wanted}"


PATCH = Verb(
    "patch",
    _patch,
    (Flag("patch", "p"), Flag("patch-file"), Flag("type"), Flag("subresource"), RECORD, *FILES, *WRITING),
)
