"""The names by which kubectl knows each kind of object."""

from kschool.engine.kubectl.codes import Code, nearest, note, some
from kschool.engine.kubectl.failure import Failure
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS, KNOWN, Kind

ALL_CATEGORY = tuple(kind.name for kind in KINDS.values() if kind.in_get_all)
_BY_NAME = {name: kind for kind in KNOWN.values() for name in (kind.name.lower(), kind.plural)}
_BY_SHORT_NAME = {name: kind for kind in KNOWN.values() for name in kind.short_names}


def find_kind(typed: str) -> Kind | None:
    """Find a kind by any of its names: `po`, `Pod`, `deployments.apps` or `deployments.v1.apps`."""
    name, _, group = typed.partition(".")
    kind = _BY_SHORT_NAME.get(name) or _BY_NAME.get(name.lower())
    return kind if kind and kind.group.startswith(group.removeprefix(f"{kind.version}.")) else None


def kind_named(typed: str) -> Kind:
    if kind := find_kind(typed):
        return kind
    plurals = [kind.plural for kind in KINDS.values()]
    advice = nearest(typed, plurals) or [note(Code.REAL_TYPES, typed=typed, types=some(plurals))]
    raise Failure(f"error: the server doesn't have a resource type {quoted(typed.partition('.')[0])}", *advice)


def singular(kind_name: str) -> str:
    """Return the name by which kubectl reports an object's kind, such as `deployment.apps`."""
    return KNOWN[kind_name].group_kind.lower()


def group_version_resource(kind: Kind) -> str:
    return f"{kind.group}/{kind.version}, Resource={kind.plural}"
