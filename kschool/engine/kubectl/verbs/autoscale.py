"""kubectl autoscale"""

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag, int32
from kschool.engine.kubectl.objects import name_of, without_blanks
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.verbs.scale import SCALABLE
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN
from kschool.engine.manifests.selectors import integer


def _autoscale(call: Call) -> None:
    flags = call.flags
    flags.require("max")
    writer, least, most = Writer(call), flags.number("min", -1), flags.number("max")
    if most < 1:
        raise Failure(f"error: --max=MAXPODS is required and must be at least 1, max: {most}")
    if most < least:
        raise Failure(f"error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: {most}, min: {least}")
    amounts = {"cpu": flags.text("cpu"), "memory": flags.text("memory")}
    if flags.number("cpu-percent") > 0:
        amounts["cpu"] = f"{flags.number('cpu-percent')}%"
    metrics = [_metric(resource, amount) for resource, amount in amounts.items() if amount]
    for target in select(call, call.args):
        if target["kind"] not in SCALABLE:
            raise Failure(f"error: cannot autoscale a {KNOWN[target['kind']].group_kind}: no scale subresource")
        reference = {"apiVersion": target["apiVersion"], "kind": target["kind"], "name": name_of(target)}
        spec = without_blanks(scaleTargetRef=reference, minReplicas=max(least, 0), maxReplicas=most, metrics=metrics)
        name = flags.text("name") or name_of(target)
        writer.report(writer.create(new_object(call, "HorizontalPodAutoscaler", name, {"spec": spec})), "autoscaled")


def _metric(resource: str, amount: str) -> Json:
    target: Json = {"type": "AverageValue", "averageValue": amount}
    if amount.endswith("%"):
        target = {"type": "Utilization", "averageUtilization": integer(amount.removesuffix("%")) or 0}
    return {"type": "Resource", "resource": {"name": resource, "target": target}}


AUTOSCALE = Verb(
    "autoscale",
    _autoscale,
    (*map(int32, ("min", "max", "cpu-percent")), *map(Flag, ("cpu", "memory", "name")), RECORD, *FILES, *WRITING),
    kinds=SCALABLE,
)
