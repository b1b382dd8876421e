"""kubectl scale"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, DRY_RUN, FILES, OUTPUT, RECORD, SELECTOR, TIMEOUT, number
from kschool.engine.kubectl.objects import dig, with_field, without_blanks
from kschool.engine.kubectl.printers.fields import pod_selector_text
from kschool.engine.kubectl.selection import NO_SUCH_RESOURCE, select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import aggregated
from kschool.engine.manifests.kinds import KINDS

SCALABLE = tuple(kind.name for kind in KINDS.values() if kind.scalable)


def scale_of(workload: Json) -> Json:
    """Return the workload's `scale` subresource."""
    if workload["kind"] not in SCALABLE:
        raise Failure(NO_SUCH_RESOURCE, error(Code.NOT_SCALABLE, kind=workload["kind"]))
    return {
        "apiVersion": "autoscaling/v1",
        "kind": "Scale",
        "metadata": {field: workload["metadata"][field] for field in ("creationTimestamp", "name", "namespace", "uid")},
        "spec": without_blanks(replicas=dig(workload, "spec.replicas")),
        "status": {
            "replicas": dig(workload, "status.replicas", 0),
            "selector": pod_selector_text(workload),
        },
    }


def _scale(call: Call) -> None:
    call.flags.require("replicas")
    writer, replicas, expected = Writer(call), call.flags.number("replicas"), call.flags.number("current-replicas", -1)
    if replicas < 0:
        raise Failure("error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")

    workloads = select(call, call.args)
    if not workloads:
        causes, call.errors = [cause for failure in call.errors for cause in failure.causes], []
        raise Failure(f"error: no objects passed to scale {aggregated(causes)}".rstrip())
    for workload in workloads:
        with call.continuing():
            if writer.mode != "client":
                current = dig(scale_of(workload), "spec.replicas", 0)
                if expected not in (-1, current):
                    raise Failure(f"error: Expected replicas to be {expected}, was {current}")
                writer.update(with_field(workload, "spec.replicas", replicas))
            writer.report(workload, "scaled")  # kubectl prints the object as it first read it.
        call.console.session.settle()


SCALE = Verb(
    "scale",
    _scale,
    (number("replicas"), number("current-replicas"), ALL, SELECTOR, TIMEOUT, DRY_RUN, RECORD, *FILES, *OUTPUT),
    kinds=SCALABLE,
)
