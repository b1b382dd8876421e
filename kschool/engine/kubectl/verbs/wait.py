"""kubectl wait"""

from collections.abc import Callable
from functools import partial

from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, ALL_NAMESPACES, FIELD_SELECTOR, FILES, OUTPUT, SELECTOR, TIMEOUT, Flag
from kschool.engine.kubectl.objects import dig
from kschool.engine.kubectl.printers import jsonpath
from kschool.engine.kubectl.resources import KNOWN
from kschool.engine.kubectl.selection import lookup, select
from kschool.engine.kubectl.waiting import wait_until
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json
from kschool.engine.manifests.decoding import quoted


def _wait(call: Call) -> None:
    writer, wanted = Writer(call), call.flags.text("for")
    holds, for_deletion = _test(wanted), wanted.lower() == "delete"
    call.flags.given["ignore-not-found"] = [str(for_deletion)]
    objects = select(call, call.args)
    if not (objects or call.errors or for_deletion):
        raise Failure("error: no matching resources found")

    def met(key: Key) -> bool:
        return holds(manifest) if (manifest := lookup(call, key)) else for_deletion

    for manifest in objects:
        key = Key.of(manifest)
        if wait_until(call, partial(met, key), timeout := call.flags.seconds("timeout", "30s")):
            writer.report(manifest, "condition met")
        else:
            fault = "timed out waiting for the condition on" if timeout else "condition not met for"
            call.complain(f"error: {fault} {KNOWN[key.kind].plural}/{key.name}")


def _test(wanted: str) -> Callable[[Json], bool]:
    form, equals, rest = wanted.partition("=")
    if wanted.lower() in ("create", "delete"):
        return lambda _: wanted.lower() == "create"
    if equals and form.lower() == "condition":
        name, _, status = rest.lower().partition("=")
        return lambda manifest: any(
            (each.get("type", "").lower(), each.get("status", "").lower()) == (name, status or "true")
            for each in dig(manifest, "status.conditions", ())
        )
    if equals and form == "jsonpath":
        path, _, value = rest.partition("}=")
        render = jsonpath.printer(f"{path.removesuffix('}')}}}")
        return lambda manifest: render(manifest) == value.strip("'\"") if value else bool(render(manifest))
    raise Failure(f"error: unrecognized condition: {quoted(wanted)}")


WAIT = Verb("wait", _wait, (Flag("for"), TIMEOUT, ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, *FILES, *OUTPUT))
