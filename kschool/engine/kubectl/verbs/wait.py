"""kubectl wait"""

import re
from collections.abc import Callable
from functools import partial

from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, ALL_NAMESPACES, FIELD_SELECTOR, FILES, OUTPUT, SELECTOR, TIMEOUT, Flag
from kschool.engine.kubectl.objects import dig
from kschool.engine.kubectl.printers import jsonpath
from kschool.engine.kubectl.printers.layout import go_value
from kschool.engine.kubectl.selection import lookup, requested, select
from kschool.engine.kubectl.waiting import wait_until
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KNOWN

_WEEK = 7 * 24 * 3600
_PATH_AND_VALUE = re.compile(r"((?:==|[^=])*+)(=?)(.*)", re.DOTALL)


def _wait(call: Call) -> None:
    writer, wanted = Writer(call), call.flags.text("for")
    holds, for_deletion = _test(wanted), wanted.lower() == "delete"
    call.flags.given["ignore-not-found"] = [str(for_deletion)]
    timeout = call.flags.seconds("timeout", "30s")
    if timeout < 0:
        timeout = _WEEK
    if wanted.lower() == "create":
        keys = requested(call, call.args).keys
        if not wait_until(call, lambda: all(lookup(call, key) for key in keys), timeout):
            raise Failure("error: timed out waiting for the condition")
    objects = select(call, call.args)
    if not (objects or call.errors or for_deletion):
        raise Failure("error: no matching resources found")

    def met(key: Key) -> bool:
        manifest = lookup(call, key)
        return holds(manifest) if manifest else for_deletion

    for manifest in objects:
        key = Key.of(manifest)
        if wait_until(call, partial(met, key), timeout):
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
        return _path_test(rest)
    raise Failure(f"error: unrecognized condition: {quoted(wanted)}")


def _path_test(wanted: str) -> Callable[[Json], bool]:
    expression, equals, value = _PATH_AND_VALUE.findall(wanted)[0]
    if equals and not value:
        raise Failure(
            "error: jsonpath wait has to have a value after equal sign, like --for=jsonpath='{.status.readyReplicas}'=3"
        )
    path = jsonpath.relaxed(expression)

    def holds(manifest: Json) -> bool:
        try:
            found = path.find(manifest)
        except jsonpath.JsonPathError as fault:
            raise Failure(f"error: {fault}") from None
        if not (found and value):
            return bool(found)
        if found[1:]:
            raise Failure("error: given jsonpath expression matches more than one value")
        if isinstance(found[0], dict | list):
            raise Failure("error: jsonpath leads to a nested object or list which is not supported")
        return go_value(found[0]) == str(value).strip("'\"")

    return holds


WAIT = Verb("wait", _wait, (Flag("for"), TIMEOUT, ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, *FILES, *OUTPUT))
