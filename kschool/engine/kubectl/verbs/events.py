"""kubectl events"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.event_log import event_objects, when_seen
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL_NAMESPACES, OUTPUT, Flag, switch
from kschool.engine.kubectl.printers.formats import as_list, chosen_printer
from kschool.engine.kubectl.printers.layout import aligned
from kschool.engine.kubectl.resources import kind_named
from kschool.engine.manifests import Json


def _events(call: Call) -> None:
    flags, printer, everywhere = call.flags, chosen_printer(call), call.flags.on("all-namespaces")
    types = [each.capitalize() for each in flags.listed("types")] or ["Normal", "Warning"]
    if not {*types} <= {"Normal", "Warning"}:
        raise Failure("error: valid --types are Normal or Warning")
    if flags.on("watch"):
        call.advise(note(Code.NO_WATCH))
    subject = _subject(flags.text("for"))
    events = [
        event
        for event in event_objects(call.cluster)
        if event["type"] in types
        and (everywhere or event["metadata"]["namespace"] == call.namespace)
        and subject in ("", _object(event))
    ]
    if not events:
        call.warn("No events found." if everywhere else f"No events found in {call.namespace} namespace.")
    elif printer:
        call.write(printer(as_list(events)))
    else:
        headings = [] if flags.on("no-headers") else [("NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE")]
        rows = [_row(event, call.cluster.now) for event in events]
        call.write(aligned(row if everywhere else row[1:] for row in [*headings, *rows]))


def _subject(given: str) -> str:
    typed, slash, name = given.partition("/")
    if given and not (slash and typed and name):
        raise Failure("error: --for must be in resource/name form")
    return given and f"{kind_named(typed).name}/{name}"


def _object(event: Json) -> str:
    return "{kind}/{name}".format_map(event["involvedObject"])


def _row(event: Json, now: int) -> tuple[str, ...]:
    namespace = event["metadata"]["namespace"]
    return namespace, when_seen(event, now), event["type"], event["reason"], _object(event), event["message"]


EVENTS = Verb(
    "events",
    _events,
    (ALL_NAMESPACES, Flag("for"), Flag("types"), switch("watch", "w"), switch("no-headers"), *OUTPUT),
    kinds=(),
)
