"""kubectl cordon and kubectl uncordon"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import DRY_RUN, SELECTOR
from kschool.engine.kubectl.objects import dig, with_field
from kschool.engine.kubectl.resources import group_version_resource
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KNOWN


def chosen_nodes(call: Call) -> list[Json]:
    """Return the nodes that the command names, all of which must exist."""
    if not call.args and "selector" not in call.flags:
        raise call.misuse(f"USAGE: {call.command.split()[1]} NODE [flags]")
    if call.args and call.flags.text("selector"):
        raise call.misuse("cannot specify both a node name and a --selector option")
    nodes = select(call, [name if "/" in name else f"node/{name}" for name in call.args] or ["nodes"])
    if call.errors:
        raise Failure("")
    for node in nodes:
        if node["kind"] != "Node":
            found = group_version_resource(KNOWN[node["kind"]])
            raise Failure(f"error: expected resource of type node, got {quoted(found)}")
    return nodes


def set_unschedulable(writer: Writer, nodes: list[Json], wanted: bool) -> None:
    def changed(node: Json) -> tuple[Json, str]:
        already = "already " if dig(node, "spec.unschedulable", False) == wanted else ""
        return with_field(node, "spec.unschedulable", wanted or None), f"{already}{'' if wanted else 'un'}cordoned"

    writer.change_each(nodes, changed)


def _verb(name: str, wanted: bool) -> Verb:
    def run(call: Call) -> None:
        set_unschedulable(Writer(call), chosen_nodes(call), wanted)

    return Verb(name, run, (SELECTOR, DRY_RUN), kinds=("Node",), names_only=True)


CORDON, UNCORDON = _verb("cordon", True), _verb("uncordon", False)
