"""kubectl taint"""

from kschool.engine.cluster.rules import Taint
from kschool.engine.kubectl.assignments import resources_and_changes
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, nearest, note, some
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, OVERWRITE, SELECTOR, VALIDATE, WRITING
from kschool.engine.kubectl.objects import dig, name_of, with_field, without_blanks
from kschool.engine.kubectl.resources import find_kind
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import aggregated, quoted
from kschool.engine.manifests.validation.formats import label_value, qualified_name
from kschool.engine.manifests.validation.placement import EFFECTS


def _taint(call: Call) -> None:
    writer = Writer(call, marks_dry_run=False)
    resources, changes = resources_and_changes(call.args, "taint", _is_taint)
    if not resources:
        raise Failure("error: one or more resources must be specified as <resource> <name>", error(Code.TAINT_FORM))
    if not changes:
        raise Failure("error: at least one taint update is required", error(Code.TAINT_FORM))
    spend(len(changes) ** 2)
    added, removed = _parsed_all(call, changes)
    _check_target(call, resources)
    operation = "tainted" if added else "untainted"
    if call.flags.on("overwrite") or (added and removed):
        operation = "modified"
    nodes = select(call, resources[:1] if call.flags.on("all") or call.flags.text("selector") else resources)
    writer.change_each(nodes, lambda node: (_retainted(call, node, added, removed), operation))
    if len(call.errors) == 1 and len(call.errors[0].causes) > 1:  # One node's faults get a line each.
        for fault in call.errors.pop().causes:
            call.complain(f"error: {fault}")


def _is_taint(arg: str) -> bool:
    return "=" in arg or ":" in arg or arg.endswith("-")


def _check_target(call: Call, resources: list[str]) -> None:
    everything, selector = call.flags.on("all"), call.flags.text("selector")
    kind = find_kind(resources[0])
    if kind is None:
        raise Failure(f"the server doesn't have a resource type {quoted(resources[0])}", error(Code.TAINT_FORM))
    if kind.name != "Node":
        raise Failure(
            f"error: invalid resource type {resources[0]}, only node types are supported", error(Code.TAINT_FORM)
        )
    if everything and selector:
        raise Failure("error: setting 'all' parameter with a non empty selector is prohibited")
    if not (everything or selector or resources[1:]):
        raise Failure("error: at least one resource name must be specified since 'all' parameter is not set")


def _parsed_all(call: Call, changes: list[str]) -> tuple[list[Taint], list[Taint]]:
    added: list[Taint] = []
    removed: list[Taint] = []
    for change in changes:
        taint = _parsed(call, change.removesuffix("-"))
        if change.endswith("-"):
            removed.append(taint._replace(value=""))
        elif not taint.effect:
            raise call.misuse(f"invalid taint spec: {change}", error(Code.TAINT_FORM))
        elif any(_covers(other, taint) for other in added):
            raise call.misuse(f"duplicated taints with the same key and effect: {{{' '.join(taint)} <nil>}}")
        else:
            added.append(taint)
    both = ", ".join(f"{gone.key}={gone.effect}" for new in added for gone in removed if _covers(gone, new))
    if both:
        raise Failure(f"error: can not both modify and remove the following taint(s) in the same command: {both}")
    return added, removed


def _parsed(call: Call, spec: str) -> Taint:
    """Read a taint written as `key=value:effect`, `key:effect` or `key`."""
    form = error(Code.TAINT_FORM)
    head, colon, effect = spec.partition(":")
    key, _, value = head.partition("=") if colon else (head, "", "")
    if colon and ":" not in effect and effect not in EFFECTS:
        raise call.misuse(f"invalid taint effect: {effect}, unsupported taint effect", form, *nearest(effect, EFFECTS))
    if ":" in effect or "=" in value:
        raise call.misuse(f"invalid taint spec: {spec}", form)
    faults = label_value(value) or qualified_name(key)
    if faults:
        raise call.misuse(f"invalid taint spec: {spec}, {'; '.join(faults)}", form)
    return Taint(key, value, effect)


def _covers(pattern: Taint, taint: Taint) -> bool:
    """The value plays no part, and no effect stands for all."""
    return pattern.key == taint.key and pattern.effect in ("", taint.effect)


def _retainted(call: Call, node: Json, added: list[Taint], removed: list[Taint]) -> Json:
    old = [(Taint.of(entry), entry) for entry in dig(node, "spec.taints", ())]
    spend(len(old) * len(added + removed))
    clashes = [new.key for new in added if any(_covers(new, taint) for taint, _ in old)]
    if clashes and not call.flags.on("overwrite"):
        raise Failure(
            f"error: node {name_of(node)} already has {','.join(clashes)} taint(s) with same effect(s) and "
            "--overwrite is false",
            error(Code.NEEDS_OVERWRITE, key=clashes[0]),
        )
    missing = [gone for gone in removed if not any(_covers(gone, taint) for taint, _ in old)]
    if missing:
        faults = [f"taint {quoted(str(gone).removesuffix(':'))} not found" for gone in dict.fromkeys(missing)]
        code = Code.REAL_TAINTS if old else Code.NO_TAINTS
        advice = note(code, node=name_of(node), taints=some(str(taint) for taint, _ in old))
        raise Failure(f"error: {aggregated(faults)}", advice, causes=faults)
    kept = [entry for taint, entry in old if not any(_covers(change, taint) for change in added + removed)]
    new = [without_blanks(**taint._asdict()) for taint in added]
    return with_field(node, "spec.taints", new + kept or None)


TAINT = Verb("taint", _taint, (ALL, SELECTOR, OVERWRITE, VALIDATE, *WRITING), kinds=("Node",))
