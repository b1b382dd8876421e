"""The three kinds of patch, and the three-way merge of `kubectl apply`. None changes its arguments."""

from typing import Any

from kschool.engine.apiserver.json_patch import json_patch
from kschool.engine.apiserver.refusals import Code, StatusError
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.schema import TYPES, Field
from kschool.engine.problems import Problem

__all__ = ["json_patch", "merge_patch", "strategic_merge", "three_way_merge"]

_UNKNOWN = Field("", "object")
_ORDER, _DELETE_FROM = "$setElementOrder/", "$deleteFromPrimitiveList/"


def merge_patch(live: Json, patch: Json) -> Json:
    """Under RFC 7386, mappings merge, null removes, and anything else replaces."""
    spend(len(patch))
    merged = dict(live)
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = merge_patch(_mapping(live.get(name)), value) if isinstance(value, dict) else value
    return merged


def strategic_merge(live: Json, patch: Json) -> Json:
    """This is a merge patch in which the lists that have a merge key, such as containers, merge item by item."""
    return _merge(live, patch, live["kind"])


def three_way_merge(last: Json, wanted: Json, live: Json) -> tuple[Json, bool]:
    """Set what is wanted, remove what was taken out since `last`, and say whether kubectl would send a patch."""
    patch = _difference(last, wanted, live, live["kind"])
    return strategic_merge(live, patch), bool(patch)


def _mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _field(type_name: str, name: str) -> Field:
    return TYPES.get(type_name, {}).get(name, _UNKNOWN)


def _merge(live: Json, patch: Json, type_name: str) -> Json:
    spend(len(patch))
    directive = patch.get("$patch")
    if directive not in (None, "merge", "replace", "delete"):
        raise _BadPatch(f"unknown patch type: {directive} in map")
    if directive == "delete":
        return {}
    if directive == "replace":
        live = {}
    kept = _items(patch["$retainKeys"]) if "$retainKeys" in patch else live
    merged = {name: value for name, value in live.items() if name in kept}
    for name, value in patch.items():
        field = _field(type_name, name)
        if name.startswith(_DELETE_FROM):
            name = name.removeprefix(_DELETE_FROM)
            merged[name] = [each for each in _items(merged.get(name)) if each not in _items(value)]
        elif name in ("$patch", "$retainKeys") or name.startswith(_ORDER):
            continue
        elif value is None:
            merged.pop(name, None)
        elif isinstance(value, dict):
            merged[name] = _merge(
                {} if field.strategy == "replace" else _mapping(merged.get(name)), value, field.element
            )
        elif isinstance(value, list) and "merge" in field.strategy:
            merged[name] = _merge_list(_items(merged.get(name)), value, field, _items(patch.get(_ORDER + name)))
        else:
            merged[name] = value
    return merged


def _merge_list(live: list[Any], patch: list[Any], field: Field, order: list[Any]) -> list[Any]:
    """What the patch names comes in its order. The rest keep their place among the items that were there before."""
    spend(len(live) + len(patch))
    if any(_mapping(each).get("$patch") == "replace" and field.merge_key not in each for each in patch):
        return [each for each in patch if "$patch" not in _mapping(each)]
    merged = _by_key(live, field)
    # Items can share a key, such as one port number for two protocols. The later ones are left alone.
    duplicates = [each for each in live if merged[_key_of(each, field)] is not each]
    places = {key: index for index, key in enumerate(merged)}
    for each in patch:
        key = _key_of(each, field)
        if _mapping(each).get("$patch") == "delete":
            merged.pop(key, None)
        else:
            merged[key] = _merge(merged.get(key, {}), each, field.element) if field.merge_key else each
    named = dict.fromkeys(key for key in _by_key(order or patch, field) if key in merged)
    others = [key for key in reversed(merged) if key not in named]
    keys = []
    for key in named:
        while others and places.get(others[-1], len(places)) < places.get(key, -1):
            keys.append(others.pop())
        keys.append(key)
    keys += reversed(others)
    surviving_duplicates = [each for each in duplicates if _key_of(each, field) in merged]
    return [merged[key] for key in keys] + surviving_duplicates


def _key_of(item: object, field: Field) -> str:
    if field.merge_key and field.merge_key not in _mapping(item):
        fields = " ".join(f"{name}:{value}" for name, value in sorted(_mapping(item).items()))
        raise _BadPatch(f"map: map[{fields}] does not contain declared merge key: {field.merge_key}")
    return repr(_mapping(item)[field.merge_key] if field.merge_key else item)


def _by_key(items: list[Any], field: Field) -> Json:
    """Map each merge key to the first item that has it."""
    found: Json = {}
    for item in items:
        found.setdefault(_key_of(item, field), item)
    return found


def _difference(last: Json, wanted: Json, live: Json, type_name: str) -> Json:
    spend(len(wanted) + len(last))
    patch: Json = {name: None for name in last if name not in wanted}
    for name, value in wanted.items():
        field, current = _field(type_name, name), live.get(name)
        if isinstance(value, dict) and isinstance(current, dict) and field.strategy != "replace":
            inner = _difference(_mapping(last.get(name)), value, current, field.element)
            if inner:
                patch[name] = _retaining(inner, value, field)
        elif isinstance(value, list) and isinstance(current, list) and field.merge_key and "merge" in field.strategy:
            patch |= _list_difference(_items(last.get(name)), value, current, field)
        elif value != current or name not in live or field.strategy == "replace":
            patch[name] = value
    return patch


def _list_difference(last: list[Any], wanted: list[Any], live: list[Any], field: Field) -> Json:
    before, after, current = (_by_key(items, field) for items in (last, wanted, live))
    key_field = field.merge_key
    patch = [{key_field: item[key_field], "$patch": "delete"} for key, item in before.items() if key not in after]
    if len(after) < len(wanted) and wanted != last:  # Items that share a key cannot be told apart.
        return {field.name: [{"$patch": "replace"}, *wanted]}
    for key, item in after.items():
        inner = _difference(before.get(key, {}), item, current.get(key, {}), field.element)
        if inner:
            patch.append({key_field: item[key_field], **_retaining(inner, item, field)})
    reordered = [key for key in current if key in after] != list(after)
    return {field.name: patch, _ORDER + field.name: wanted} if patch or reordered else {}


def _retaining(patch: Json, wanted: Json, field: Field) -> Json:
    """In a choice of alternatives, such as a Deployment's strategy, the one that is given puts out the others."""
    return {**patch, "$retainKeys": list(wanted)} if "retainKeys" in field.strategy else patch


class _BadPatch(StatusError):
    def __init__(self, why: str) -> None:
        super().__init__(f"Error from server: {why}", [Problem(Code.PATCH_FAILED, message=why)], detail=why)

    def in_file(self, file: str, doing: str = "creating") -> str:
        """A patch that cannot be made fails before anything is sent, so no request is named."""
        return self.message
