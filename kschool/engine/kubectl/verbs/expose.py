"""kubectl expose"""

from kschool.engine.kubectl.assignments import label_map
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag
from kschool.engine.kubectl.objects import dig, int_or_string, labels_of, name_of, pod_spec_path, without_blanks
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.decoding import quoted
from kschool.engine.manifests.kinds import KINDS, KNOWN

_KINDS = tuple(kind.name for kind in KINDS.values() if kind.exposable)


def _expose(call: Call) -> None:
    writer, flags = Writer(call), call.flags
    # Here `--selector` is for the new Service, and does not choose what to expose.
    given = flags.given.pop("selector", [""])[-1]
    for target in select(call, call.args):
        kind = target["kind"]
        if kind not in _KINDS:
            raise Failure(f"error: cannot expose a {KNOWN[kind].group_kind}")
        own = _pod_selector(target)
        selector = label_map(given) if given else own
        if not selector:
            cause = "the pod has no labels and cannot be exposed" if kind == "Pod" else "it has no pod selector set"
            raise Failure(f"error: couldn't retrieve selectors via --selector flag or introspection: {cause}")
        labels = label_map(flags.text("labels")) if flags.text("labels") else labels_of(target)
        declared = _declared_ports(target)
        ports = {number: declared.get(number, "TCP") for number in flags.listed("port") or declared}
        if not ports and flags.text("cluster-ip") != "None":
            raise Failure("error: couldn't find port via --port flag or introspection")
        service = service_for(call, flags.text("name") or name_of(target), selector, labels, ports)
        writer.report(writer.create(service), "exposed")


def _pod_selector(target: Json) -> Json | None:
    if target["kind"] == "Pod":
        return labels_of(target)
    is_map = KINDS[target["kind"]].selector == "map"
    selector: Json | None = dig(target, "spec.selector" if is_map else "spec.selector.matchLabels")
    return selector


def _declared_ports(target: Json) -> dict[str, str]:
    """Map each port number to its protocol."""
    if target["kind"] == "Service":
        return {str(port["port"]): port.get("protocol", "TCP") for port in dig(target, "spec.ports", ())}
    containers = dig(target, f"{pod_spec_path(target)}.containers")
    ports = (port for container in containers for port in container.get("ports", ()))
    return {str(port.get("containerPort")): port.get("protocol", "TCP") for port in ports}


def service_for(call: Call, name: str, selector: Json, labels: Json, ports: dict[str, str]) -> Json:
    fields = {
        "metadata": without_blanks(labels=labels),
        "spec": without_blanks(
            ports=_ports(call, ports),
            selector=selector,
            type=call.flags.text("type"),
            clusterIP=call.flags.text("cluster-ip"),
        ),
        "status": {"loadBalancer": {}},
    }
    return new_object(call, "Service", name, fields)


def port_flag(text: str) -> int:
    number = int_or_string(text)
    if not isinstance(number, int):
        raise Failure(f"error: strconv.Atoi: parsing {quoted(text)}: invalid syntax")
    return number


def _ports(call: Call, ports: dict[str, str]) -> list[Json]:
    return [
        without_blanks(
            name=len(ports) > 1 and f"port-{index}",
            port=port_flag(number),
            protocol=call.flags.text("protocol", protocol),
            targetPort=int_or_string(call.flags.text("target-port", number)),
        )
        for index, (number, protocol) in enumerate(ports.items(), 1)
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
