"""kubectl describe"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.describers import describe
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL_NAMESPACES, FILES, SELECTOR, number, switch
from kschool.engine.kubectl.objects import name_of
from kschool.engine.kubectl.selection import fetch, listed, lookup, none_found, requested, type_required


def _describe(call: Call) -> None:
    if not call.args and "filename" not in call.flags:
        raise Failure(f"error: {type_required('describe')}")
    request, objects = requested(call, call.args), []
    if request.single and len(call.args) == 2 and not lookup(call, request.keys[0]):
        prefix = request.keys[0].name
        objects = [each for each in listed(call, request.kinds[0]) if name_of(each).startswith(prefix)]
    by_prefix, objects = bool(objects), objects or fetch(call, request)
    texts = [describe(call.cluster, each, with_events=call.flags.on("show-events", True)) for each in objects]
    call.write("".join(f"{text}\n" for text in texts) if by_prefix else "\n\n".join(texts))
    if not objects and not call.errors:
        none_found(call, request.kinds)


DESCRIBE = Verb("describe", _describe, (ALL_NAMESPACES, SELECTOR, switch("show-events"), number("chunk-size"), *FILES))
