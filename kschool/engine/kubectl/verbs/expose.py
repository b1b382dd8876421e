"""kubectl expose"""

from kschool.engine.kubectl.assignments import label_map
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag
from kschool.engine.kubectl.objects import dig, int_or_string, labels_of, name_of, pod_spec_path, without_blanks
from kschool.engine.kubectl.resources import KNOWN
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json

_KINDS = ("Pod", "Deployment", "ReplicaSet", "Service")


def _expose(call: Call) -> None:
    writer, flags = Writer(call), call.flags
    # Here `--selector` is for the new Service, and does not choose what to expose.
    given = flags.given.pop("selector", [""])[-1]
    for target in select(call, call.args):
        if (kind := target["kind"]) not in _KINDS:
            raise Failure(f"error: cannot expose a {kind}.{KNOWN[kind].group}".rstrip("."))
        own = (
            labels_of(target) if kind == "Pod" else dig(target, "spec.selector" + ".matchLabels" * (kind != "Service"))
        )
        if not (selector := label_map(given) if given else own):
            raise Failure("error: couldn't retrieve selectors via --selector flag or introspection")
        labels = label_map(flags.text("labels")) if flags.text("labels") else labels_of(target)
        if not (numbers := flags.listed("port") or _declared_ports(target)) and flags.text("cluster-ip") != "None":
            raise Failure("error: couldn't find port via --port flag or introspection")
        service = service_for(call, flags.text("name") or name_of(target), selector, labels, numbers)
        writer.report(writer.create(service), "exposed")


def _declared_ports(target: Json) -> list[str]:
    if target["kind"] == "Service":
        return [str(port["port"]) for port in dig(target, "spec.ports", ())]
    containers = dig(target, f"{pod_spec_path(target)}.containers")
    return [str(port.get("containerPort")) for container in containers for port in container.get("ports", ())]


def service_for(call: Call, name: str, selector: Json, labels: Json, numbers: list[str]) -> Json:
    fields = {
        "metadata": without_blanks(labels=labels),
        "spec": without_blanks(
            ports=_ports(call, numbers),
            selector=selector,
            type=call.flags.text("type"),
            clusterIP=call.flags.text("cluster-ip"),
        ),
        "status": {"loadBalancer": {}},
    }
    return new_object(call, "Service", name, fields)


def _ports(call: Call, numbers: list[str]) -> list[Json]:
    return [
        without_blanks(
            name=numbers[1:] and f"port-{index}",
            port=int_or_string(number),
            protocol=call.flags.text("protocol", "TCP"),
            targetPort=int_or_string(call.flags.text("target-port", number)),
        )
        for index, number in enumerate(numbers, 1)
    ]


EXPOSE = Verb(
    "expose",
    _expose,
    (
        *map(Flag, ("port", "target-port", "protocol", "type", "name", "selector", "cluster-ip")),
        Flag("labels", "l"),
        RECORD,
        *FILES,
        *WRITING,
    ),
    kinds=_KINDS,
)
