"""kubectl scale"""

from kschool.engine.apiserver.refusals import listed
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import ALL, DRY_RUN, FILES, OUTPUT, RECORD, SELECTOR, TIMEOUT, number
from kschool.engine.kubectl.objects import dig, with_field
from kschool.engine.kubectl.selection import NO_SUCH_RESOURCE, select
from kschool.engine.kubectl.writing import Writer
from kschool.engine.manifests import Json

SCALABLE = ("Deployment", "ReplicaSet", "StatefulSet")


def _scale(call: Call) -> None:
    call.flags.require("replicas")
    writer, replicas, expected = Writer(call), call.flags.number("replicas"), call.flags.number("current-replicas", -1)
    if replicas < 0:
        raise Failure("error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")

    def scaled(workload: Json) -> tuple[Json, str]:
        if workload["kind"] not in SCALABLE:
            raise Failure(NO_SUCH_RESOURCE, error(Code.NOT_SCALABLE, kind=workload["kind"]))
        if expected not in (-1, current := dig(workload, "spec.replicas")):
            raise Failure(f"error: Expected replicas to be {expected}, was {current}")
        return with_field(workload, "spec.replicas", replicas), "scaled"

    if not (workloads := select(call, call.args)):
        causes, call.errors = [message.partition("): ")[2] for message in call.errors], []
        raise Failure(f"error: no objects passed to scale {listed(causes) if causes else ''}".rstrip())
    for workload in workloads:
        writer.change_each([workload], scaled)
        call.console.session.settle()


SCALE = Verb(
    "scale",
    _scale,
    (number("replicas"), number("current-replicas"), ALL, SELECTOR, TIMEOUT, DRY_RUN, RECORD, *FILES, *OUTPUT),
    kinds=SCALABLE,
)
