"""kubectl autoscale"""

import re

from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag, int32
from kschool.engine.kubectl.objects import name_of, without_blanks
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.verbs.scale import SCALABLE
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN
from kschool.engine.manifests.quantity import canonical
from kschool.engine.manifests.selectors import integer

_DEPRECATION = (
    "Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format "
    "(e.g., '70%' for utilization or '500m' for milliCPU)."
)
_BARE_NUMBER = re.compile(r"[0-9.]+")
_DEFAULT_UNITS = {"cpu": "m", "memory": "Mi"}


def _autoscale(call: Call) -> None:
    flags = call.flags
    if "cpu-percent" in flags:
        call.warn(_DEPRECATION)
    flags.require("max")
    writer, least, most = Writer(call), flags.number("min", -1), flags.number("max")
    if most < 1:
        raise Failure(f"error: --max=MAXPODS is required and must be at least 1, max: {most}")
    if most < least:
        raise Failure(f"error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: {most}, min: {least}")
    amounts = {"cpu": flags.text("cpu"), "memory": flags.text("memory")}
    if flags.number("cpu-percent") > 0:
        if amounts["cpu"]:
            raise Failure("error: --cpu-percent and --cpu are mutually exclusive")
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
    return {"type": "Resource", "resource": {"name": resource, "target": _target(resource, amount)}}


def _target(resource: str, amount: str) -> Json:
    if amount.endswith("%"):
        percentage = integer(amount.removesuffix("%"))
        if percentage is None:
            raise Failure(f"error: invalid percentage value: {amount.removesuffix('%')}")
        return {"type": "Utilization", "averageUtilization": percentage}
    try:
        quantity = canonical(amount + _DEFAULT_UNITS[resource] if _BARE_NUMBER.fullmatch(amount) else amount)
    except ValueError:
        raise Failure(f"error: invalid resource {resource} value: {amount}") from None
    return {"type": "AverageValue", "averageValue": quantity}


AUTOSCALE = Verb(
    "autoscale",
    _autoscale,
    (*map(int32, ("min", "max", "cpu-percent")), *map(Flag, ("cpu", "memory", "name")), RECORD, *FILES, *WRITING),
    kinds=SCALABLE,
)
