"""JSON Patch (RFC 6902). The document is never changed: each operation copies the path that it touches."""

import json
from collections.abc import Callable
from typing import Any

from kschool.engine.apiserver.refusals import Code, StatusError
from kschool.engine.limits import Limit, spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer
from kschool.engine.problems import Problem

_REJECTED = "the server rejected our request due to an error in our request"


def json_patch(live: Json, operations: object) -> Json:
    if not isinstance(operations, list) or not all(isinstance(each, dict) for each in operations):
        why = "error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp"
        raise StatusError.answer("BadRequest", why, Code.PATCH_FAILED)
    document = live
    for operation in operations:
        try:
            document = _perform(document, operation)
        except (LookupError, TypeError, ValueError) as error:
            facts = {"operation": str(operation.get("op", "")), "pointer": str(operation.get("path", ""))}
            problem = Problem(Code.PATCH_OPERATION_FAILED, facts, message=_REJECTED)
            raise StatusError(f"The request is invalid: {_REJECTED}", [problem], "Invalid", _REJECTED) from error
    return document


def _perform(document: Json, operation: Json) -> Any:
    path = _pointer(operation["path"])
    match operation["op"]:
        case "add":
            return _edited(document, path, _inserter(operation["value"]))
        case "remove":
            return _edited(document, path, _remove)
        case "replace":
            return _edited(document, path, lambda holder, step: _replace(holder, step, operation["value"]))
        case "copy" | "move":
            source = _pointer(operation["from"])
            value = _value_at(document, source)
            text = json.dumps(value)
            spend(len(text))  # Copies of copies would grow without bound.
            Limit.YAML_DEPTH.enforce(len(path) + _depth(value))
            rest = _edited(document, source, _remove) if operation["op"] == "move" else document
            return _edited(rest, path, _inserter(value))
        case "test" if _value_at(document, path) == operation.get("value"):
            return document
    raise ValueError(operation["op"])


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return 1
    return 1 + max(map(_depth, value), default=0)


def _pointer(text: object) -> list[str]:
    if not (isinstance(text, str) and text.startswith("/")):
        raise ValueError(text)
    Limit.YAML_DEPTH.enforce(text.count("/"))
    return [step.replace("~1", "/").replace("~0", "~") for step in text.split("/")[1:]]


def _index(holder: object, step: str) -> Any:
    if isinstance(holder, dict):
        return step
    number = integer(step)
    if isinstance(holder, list) and number is not None:
        return number
    raise LookupError(step)


def _value_at(document: Any, path: list[str]) -> Any:
    for step in path:
        document = document[_index(document, step)]
    return document


def _edited(holder: Any, path: list[str], edit: Callable[[Any, str], None]) -> Any:
    if not isinstance(holder, dict | list):
        raise LookupError(path[0])
    spend(1 + len(holder) // 50)
    holder = holder.copy()
    if len(path) == 1:
        edit(holder, path[0])
    else:
        index = _index(holder, path[0])
        holder[index] = _edited(holder[index], path[1:], edit)
    return holder


def _inserter(value: object) -> Callable[[Any, str], None]:
    def insert(holder: Any, step: str) -> None:
        if isinstance(holder, dict):
            holder[step] = value
            return
        index = len(holder) if step == "-" else _index(holder, step)
        if index > len(holder):
            raise LookupError(step)
        holder.insert(index, value)

    return insert


def _remove(holder: Any, step: str) -> None:
    del holder[_index(holder, step)]


def _replace(holder: Any, step: str, value: object) -> None:
    """Unlike the RFC, the API server lets this add a key to a mapping."""
    holder[_index(holder, step)] = value
