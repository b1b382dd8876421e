"""kubectl api-resources, for the kinds that are simulated."""

from operator import attrgetter

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, switch
from kschool.engine.kubectl.printers.layout import aligned
from kschool.engine.manifests.kinds import KINDS

_ORDERS = {"": attrgetter("group", "plural"), "name": attrgetter("plural"), "kind": attrgetter("name")}


def _api_resources(call: Call) -> None:
    flags = call.flags
    order = _ORDERS.get(flags.text("sort-by"))
    if order is None:
        raise Failure("error: --sort-by accepts only name or kind")
    kinds = [
        kind
        for kind in sorted(KINDS.values(), key=order)
        if flags.text("api-group", kind.group) == kind.group
        and flags.on("namespaced", kind.namespaced) == kind.namespaced
    ]
    if flags.text("output") == "name":
        call.write("".join(f"{kind.group_resource}\n" for kind in kinds))
        return
    headings = [] if flags.on("no-headers") else [("NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND")]
    rows = [
        (kind.plural, ",".join(kind.short_names), kind.api_version, str(kind.namespaced).lower(), kind.name)
        for kind in kinds
    ]
    call.write(aligned(headings + rows))


API_RESOURCES = Verb(
    "api-resources",
    _api_resources,
    (Flag("api-group"), Flag("sort-by"), Flag("output", "o"), switch("namespaced"), switch("no-headers")),
    kinds=(),
)
