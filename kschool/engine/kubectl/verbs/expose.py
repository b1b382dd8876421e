"""kubectl expose"""

from collections.abc import Iterator

from kschool.engine.kubectl.assignments import label_map
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import FILES, RECORD, WRITING, Flag
from kschool.engine.kubectl.objects import dig, int_or_string, labels_of, name_of, pod_spec_path, without_blanks
from kschool.engine.kubectl.printers.layout import go_value
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS, KNOWN
from kschool.engine.manifests.selectors import Requirement

_KINDS = tuple(kind.name for kind in KINDS.values() if kind.exposable)

Protocols = dict[str, list[str]]
"""This maps each port's number to the protocols that it is declared with."""


def _expose(call: Call) -> None:
    writer, flags = Writer(call), call.flags
    # Here `--selector` is for the new Service, and does not choose what to expose.
    given = flags.given.pop("selector", [""])[-1]
    for target in select(call, call.args):
        kind = target["kind"]
        if kind not in _KINDS:
            raise Failure(f"error: cannot expose a {KNOWN[kind].group_kind}")
        selector = label_map(given) if given else _pod_selector(target)
        labels = label_map(flags.text("labels")) if flags.text("labels") else labels_of(target)
        declared = _declared_ports(target)
        ports = {number: declared.get(number, ["TCP"]) for number in flags.listed("port") or declared}
        if not ports and flags.text("cluster-ip") != "None":
            raise Failure("error: couldn't find port via --port flag or introspection")
        service = service_for(call, flags.text("name") or name_of(target), selector, labels, ports)
        writer.report(writer.create(service), "exposed")


def _pod_selector(target: Json) -> Json:
    kind = KINDS[target["kind"]]
    if kind.name == "Pod":
        selector, lack = labels_of(target), "the pod has no labels and cannot be exposed"
    elif kind.selector == "map":
        selector, lack = dig(target, "spec.selector"), "the service has no pod selector set"
    else:
        selector = dig(target, "spec.selector.matchLabels")
        lack = f"invalid {kind.name.lower()}: no selectors, therefore cannot be exposed"
    if not selector:
        raise _no_selector(lack)
    if kind.selector == "LabelSelector" and (expressions := dig(target, "spec.selector.matchExpressions")):
        terms = map(Requirement.of, expressions)
        written = [f"{{Key:{key} Operator:{operator} Values:{go_value([*values])}}}" for key, operator, values in terms]
        raise _no_selector(f'couldn\'t convert expressions - "{go_value(written)}" to map-based selector format')
    return selector


def _no_selector(cause: str) -> Failure:
    return Failure(f"error: couldn't retrieve selectors via --selector flag or introspection: {cause}")


def _declared_ports(target: Json) -> Protocols:
    if target["kind"] == "Service":
        ports, field = dig(target, "spec.ports", ()), "port"
    else:
        containers = dig(target, f"{pod_spec_path(target)}.containers")
        ports, field = [port for container in containers for port in container.get("ports", ())], "containerPort"
    declared: Protocols = {}
    for number, protocol in dict.fromkeys((str(port.get(field)), port.get("protocol", "TCP")) for port in ports):
        declared.setdefault(number, []).append(protocol)
    return declared


def service_for(call: Call, name: str, selector: Json, labels: Json, ports: Protocols) -> Json:
    fields = {
        "metadata": without_blanks(labels=labels),
        "spec": without_blanks(
            ports=list(_ports(call, ports)),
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


def _ports(call: Call, ports: Protocols) -> Iterator[Json]:
    for index, (number, declared) in enumerate(ports.items(), 1):
        protocols = [call.flags.text("protocol")] if "protocol" in call.flags else declared
        for protocol in protocols:
            name = f"port-{index}" if len(ports) > 1 else ""
            if len(protocols) > 1:
                name = f"port-{index}-{protocol.lower()}"
            target = int_or_string(call.flags.text("target-port", number))
            yield without_blanks(name=name, port=port_flag(number), protocol=protocol, targetPort=target)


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
