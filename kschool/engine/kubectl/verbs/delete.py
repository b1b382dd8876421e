"""kubectl delete"""

from kschool.engine import apiserver
from kschool.engine.apiserver.claims import is_in_use
from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.files import documents, key_in
from kschool.engine.kubectl.flags import (
    ALL,
    ALL_NAMESPACES,
    DRY_RUN,
    FIELD_SELECTOR,
    FILES,
    FORCE,
    SELECTOR,
    TIMEOUT,
    Flag,
    number,
    switch,
)
from kschool.engine.kubectl.resources import singular
from kschool.engine.kubectl.selection import has_selector, requested, select
from kschool.engine.kubectl.writing import Writer, refusals_located
from kschool.engine.manifests.go import quoted

_FORCE_WARNING = (
    "Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. "
    "The resource may continue to run on the cluster indefinitely."
)
DELETION = (FORCE, TIMEOUT, number("grace-period"), Flag("cascade", bare="background"), switch("wait"))


def _delete(call: Call) -> None:
    flags = call.flags
    if flags.text("output") not in ("", "name"):
        raise Failure(f"error: unexpected -o output mode: {flags.text('output')}. We only support '-o name'")
    if flags.on("all") and has_selector(call):
        raise Failure("error: setting 'all' parameter but found a non empty selector. ")
    if flags.on("now") and "grace-period" in flags:
        raise Failure("error: --now and --grace-period cannot be specified together")
    if flags.on("force") and flags.number("grace-period") > 0:
        raise Failure("error: --force and --grace-period greater than 0 cannot be specified together")
    cascade = flags.text("cascade", "true")
    if cascade not in ("background", "foreground", "orphan", "true", "false"):
        raise Failure(f'error: invalid cascade value ({cascade}). Must be "background", "foreground", or "orphan"')
    if "cascade" in flags and cascade in ("true", "false"):
        meant = "background" if cascade == "true" else "orphan"
        call.warn(
            f"warning: --cascade={cascade} is deprecated (boolean value) and can be replaced with --cascade={meant}."
        )
    writer = Writer(call)
    if flags.on("force"):
        call.warn(_FORCE_WARNING)
    count = _delete_from_files(writer) if "filename" in flags and not call.args else _delete_selected(writer)
    if not (count or call.errors or flags.on("ignore-not-found")):
        call.say("No resources found")


def _delete_selected(writer: Writer) -> int:
    call = writer.call
    # A dry run on the client never asks whether the objects that it names exist.
    named = requested(call, call.args).keys if writer.mode == "client" else []
    keys = named or list(map(Key.of, select(call, call.args)))
    if call.flags.text("namespace") and not all(key.namespace for key in keys):
        call.warn("Warning: deleting cluster-scoped resources, not scoped to the provided namespace")
    for key in keys:
        with call.continuing():
            delete_one(writer, key, force=call.flags.on("force"))
    return len(keys)


def _delete_from_files(writer: Writer) -> int:
    call = writer.call
    found = list(documents(call, lenient=True))
    for file, document in found:
        with call.continuing(), refusals_located(file, document, "deleting"):
            key = key_in(call, document.manifest)
            if call.cluster.get(key) or not call.flags.on("ignore-not-found"):
                delete_one(writer, key, force=call.flags.on("force"))
    return len(found)


def delete_one(writer: Writer, key: Key, *, force: bool = False) -> None:
    call = writer.call
    if key.kind == "Event":
        raise Failure("", note(Code.NOT_SIMULATED, command="kubectl delete events"))
    if writer.mode != "client":
        orphan = call.flags.text("cascade") in ("orphan", "false")
        apiserver.delete(call.cluster, key, orphan=orphan, force=force, dry_run=writer.dry_run)
        if not writer.dry_run and is_in_use(call.cluster, key):
            call.advise(note(Code.STILL_IN_USE, name=key.name))
    if writer.printer:
        call.say(f"{singular(key.kind)}/{key.name}")
        return
    place = f" from {key.namespace} namespace" if key.namespace else ""
    call.say(f"{singular(key.kind)} {quoted(key.name)} {'force ' * force}deleted{place}{writer.suffix}")


DELETE = Verb(
    "delete",
    _delete,
    (
        *(ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, DRY_RUN, *FILES, *DELETION),
        *(Flag("output", "o"), switch("now"), switch("ignore-not-found")),
    ),
)
