"""kubectl rollout"""

from collections.abc import Callable
from typing import NamedTuple

from kschool.engine.cluster import Key, timestamp
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.describers.containers import pod_template
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import DRY_RUN, FILES, OUTPUT, SELECTOR, TIMEOUT, Flag, number, switch
from kschool.engine.kubectl.objects import CHANGE_CAUSE, dig, name_of, owned_by, with_entries, with_field, without_hash
from kschool.engine.kubectl.printers.formats import chosen_printer, reference
from kschool.engine.kubectl.printers.layout import NONE, tabbed
from kschool.engine.kubectl.progress import progress
from kschool.engine.kubectl.selection import fetch, none_found, requested
from kschool.engine.kubectl.waiting import interrupted, wait_until
from kschool.engine.kubectl.writing import Writer, is_valid
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS, KNOWN
from kschool.engine.manifests.kinds.apps import REVISION
from kschool.engine.manifests.selectors import integer

_KINDS = tuple(kind.name for kind in KINDS.values() if kind.has_rollouts)
_DEFAULT_TIMEOUT = 610
"""Without a timeout, we wait a little longer than a Deployment's default progress deadline."""


class Revision(NamedTuple):
    template: Json
    cause: str | None
    record: Json
    """`history -o` prints this: a Deployment's ReplicaSet, or else the workload as it then was."""


def _workloads(call: Call, unsupported: str | None = None) -> list[Json]:
    if not call.args and "filename" not in call.flags:
        raise Failure("error: required resource not specified")
    revision = call.flags.number("revision")
    if revision < 0:
        raise Failure(f"error: revision must be a positive integer: {revision}")
    request = requested(call, call.args)
    workloads = fetch(call, request)
    if not workloads and not call.errors and call.command.endswith(("status", "restart")):
        none_found(call, request.kinds)
    for workload in workloads:
        kind = KNOWN[workload["kind"]]
        if unsupported and not kind.has_rollouts:
            raise Failure(f"error: no {unsupported} has been implemented for {kind.group_kind}")
    return workloads


def _status(call: Call) -> None:
    for workload in _workloads(call, "status viewer"):
        _watch(call, Key.of(workload))


def _watch(call: Call, key: Key) -> None:
    said = [""]

    def done() -> bool:
        workload = call.cluster.get(key)
        if workload is None:
            raise Failure("error: object has been deleted")
        wanted, running = call.flags.number("revision"), dig(workload, "metadata.annotations", {}).get(REVISION)
        if wanted and key.kind == "Deployment" and str(wanted) != running:
            raise Failure(f"error: desired revision ({wanted}) is different from the running revision ({running})")
        line, finished = progress(workload)
        if line != said[-1]:
            call.say(line)
            said.append(line)
        return finished or not call.flags.on("watch", True)

    timeout = call.flags.seconds("timeout")
    if not wait_until(call, done, timeout if timeout > 0 else _DEFAULT_TIMEOUT):
        call.advise(note(Code.ROLLOUT_STUCK))
        raise Failure("error: timed out waiting for the condition") if timeout > 0 else interrupted(call)


def _revisions(call: Call, workload: Json) -> dict[int, Revision]:
    found = {}
    is_deployment = workload["kind"] == "Deployment"
    for record in owned_by(call.cluster, workload, "ReplicaSet" if is_deployment else "ControllerRevision"):
        annotations = dig(record, "metadata.annotations", {})
        ordinal = integer(annotations.get(REVISION, "0")) if is_deployment else record.get("revision")
        template = dig(record, "spec.template" if is_deployment else "data.spec.template")
        template = with_field(template, "$patch", None) if isinstance(template, dict) else None
        earlier = with_field(workload, "spec.template", template)
        if ordinal is not None and template and is_valid(earlier):
            found[ordinal] = Revision(template, annotations.get(CHANGE_CAUSE), record if is_deployment else earlier)
    return dict(sorted(found.items()))


def _history(call: Call) -> None:
    wanted, printer = call.flags.number("revision"), chosen_printer(call)
    for workload in _workloads(call, "history viewer"):
        revisions = _revisions(call, workload)
        if wanted and wanted not in revisions:
            raise Failure("error: unable to find the specified revision")
        if printer:
            call.write("".join(printer(revisions[each].record) for each in ([wanted] if wanted else revisions)))
        elif not wanted:
            rows = (f"{ordinal}\t{revision.cause or NONE}" for ordinal, revision in revisions.items())
            call.say(f"{reference(workload)} \n" + tabbed(["REVISION\tCHANGE-CAUSE", *rows]))
        else:
            lines = pod_template(revisions[wanted].template)
            call.say("\n".join([f"{reference(workload)} with revision #{wanted}", *lines, ""]))


def _undo(call: Call) -> None:
    writer = Writer(call)

    def rolled_back(workload: Json) -> tuple[Json, str]:
        revisions, wanted = _revisions(call, workload), call.flags.number("to-revision")
        is_deployment = workload["kind"] == "Deployment"
        if wanted and wanted not in revisions:
            raise Failure(f"error: unable to find specified revision {wanted} in history")
        if not wanted and len(revisions) < 2:
            no_history = f"no rollout history found for deployment {quoted(name_of(workload))}"
            raise Failure(f"error: {no_history if is_deployment else 'no last revision to roll back to'}")
        template, cause, _ = revisions[wanted or list(revisions)[-2]]
        if writer.mode == "client":
            lines = "".join(f"{line}\n" for line in pod_template(template))
            return workload, lines if is_deployment else f"will roll back to {lines}"
        if dig(workload, "spec.paused"):
            raise Failure(
                "error: you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' "
                "and try again"
            )
        template = without_hash(template)
        if template == workload["spec"]["template"]:
            return workload, f"skipped rollback (current template already matches revision {wanted})"
        if is_deployment:
            workload = with_entries(
                workload, "metadata.annotations", {CHANGE_CAUSE: cause} if cause else {}, [CHANGE_CAUSE]
            )
        return with_field(workload, "spec.template", template), "rolled back"

    writer.change_each(_workloads(call, "rollbacker"), rolled_back)


def _cannot(workload: Json, fault: str) -> Failure:
    return Failure(f"error: {KNOWN[workload['kind']].group_resource} {quoted(name_of(workload))} {fault}")


def _restart(call: Call) -> None:
    def restarted(workload: Json) -> tuple[Json, str]:
        if workload["kind"] not in _KINDS:
            raise _cannot(workload, "restarting is not supported")
        if dig(workload, "spec.paused"):
            raise _cannot(workload, "can't restart paused deployment (run rollout resume first)")
        # The clock stands still between commands, so the count of writes tells two restarts in one second apart.
        path, key = "spec.template.metadata.annotations", "kubectl.kubernetes.io/restartedAt"
        stamp = timestamp(call.cluster.now)
        if dig(workload, path, {}).get(key, "").startswith(stamp[:-1]):
            stamp = f"{stamp[:-1]}.{call.cluster.revision:09}Z"
        return with_entries(workload, path, {key: stamp}, []), "restarted"

    Writer(call).change_each(_workloads(call), restarted)


def _pausing(paused: bool) -> Callable[[Call], None]:
    def switched(workload: Json) -> tuple[Json, str]:
        if workload["kind"] != "Deployment":
            raise _cannot(workload, f"{'pausing' if paused else 'resuming'} is not supported")
        if dig(workload, "spec.paused", False) == paused:
            raise _cannot(workload, "is already paused" if paused else "is not paused")
        return with_field(workload, "spec.paused", paused or None), "paused" if paused else "resumed"

    return lambda call: Writer(call).change_each(_workloads(call), switched)


def _subcommand(name: str, run: Callable[[Call], None], *flags: Flag) -> Verb:
    return Verb(name, run, (SELECTOR, *FILES, *flags), kinds=_KINDS)


ROLLOUT = Verb(
    "rollout",
    subcommands=(
        _subcommand("history", _history, number("revision"), *OUTPUT),
        _subcommand("pause", _pausing(True), *OUTPUT),
        _subcommand("restart", _restart, *OUTPUT),
        _subcommand("resume", _pausing(False), *OUTPUT),
        _subcommand("status", _status, TIMEOUT, number("revision"), switch("watch", "w")),
        _subcommand("undo", _undo, number("to-revision"), DRY_RUN, *OUTPUT),
    ),
    kinds=(),
)
