"""ConfigMaps."""

from ..codes import Rule
from ..schema import Json
from .errors import Errors, MapKey
from .formats import config_key

_CONFIG_MAP_BYTES = 1024 * 1024


def check_config_map(errors: Errors, config_map: Json) -> None:
    data, binary = config_map.get("data", {}), config_map.get("binaryData", {})
    for name, entries in (("data", data), ("binaryData", binary)):
        for key in entries:
            errors.text((name, MapKey(key)), key, config_key)
    for key in sorted(data.keys() & binary.keys()):
        errors.invalid(("data", MapKey(key)), key, "duplicate of key present in binaryData", Rule.DUPLICATE)
    size = sum(len(text.encode(errors="replace")) for text in data.values()) + sum(map(len, binary.values())) * 3 // 4
    if size > _CONFIG_MAP_BYTES:
        text = f"Too long: may not be more than {_CONFIG_MAP_BYTES} bytes"
        errors.add(("[]",), text, Rule.TOO_LONG, ("data",), most=_CONFIG_MAP_BYTES)


def check_config_map_update(errors: Errors, old: Json, new: Json) -> None:
    if not old.get("immutable"):
        return
    for name in ("immutable", "data", "binaryData"):
        if old.get(name) != new.get(name):
            errors.forbidden((name,), "field is immutable when `immutable` is set", Rule.IMMUTABLE)
