"""The subcommands of `kubectl create`, each of which makes an object from flags."""

import re
from collections.abc import Callable

from kschool.engine.cluster.identity import generated_name
from kschool.engine.kubectl.assignments import is_pair, quantity_map
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import VALIDATE, WRITING, Flag, int32, number, switch
from kschool.engine.kubectl.objects import dig, int_or_string, without_blanks
from kschool.engine.kubectl.queries import selector_flag
from kschool.engine.kubectl.selection import select
from kschool.engine.kubectl.writing import Writer, new_object, refusals_worded
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.validation.formats import config_key

CREATING = (*WRITING, VALIDATE, switch("save-config"))
_REQUIRED_FLAGS = {"Deployment": ("image",), "CronJob": ("image", "schedule")}


def _generator(
    names: str, kind: str, build: Callable[[Call, str], Json], *flags: Flag, noun: str | None = None
) -> Verb:
    """`build` gives the fields of the new object; `noun` is its name in a refusal, if kubectl words that itself."""

    def run(call: Call) -> None:
        call.flags.require(*_REQUIRED_FLAGS.get(kind, ()))
        count = len(call.args) - len(call.flags.after_dashes)
        if count != 1:
            raise call.misuse(f"exactly one NAME is required, got {count}")
        writer, manifest = Writer(call), new_object(call, kind, call.args[0], build(call, call.args[0]))
        with refusals_worded(f"failed to create {noun}: ") if noun else call.continuing():
            writer.report(writer.create(manifest), "created")

    name, *aliases = names.split()
    return Verb(name, run, (*flags, *CREATING), aliases=tuple(aliases), kinds=())


def _deployment(call: Call, name: str) -> Json:
    images, command, labels = call.flags.listed("image"), call.flags.after_dashes, {"app": name}
    if images[1:] and command:
        raise Failure("error: cannot specify multiple --image options and command")
    containers: list[Json] = [{"image": image, "name": _container_name(image), "resources": {}} for image in images]
    if containers:  # `--image=` gives none.
        port = call.flags.number("port", -1)
        containers[0] |= without_blanks(command=command, ports=[{"containerPort": port}] if port >= 0 else None)
    spec = {
        "replicas": call.flags.number("replicas", 1),
        "selector": {"matchLabels": labels},
        "strategy": {},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    }
    return {"metadata": {"labels": labels}, "spec": spec, "status": {}}


def _container_name(image: str) -> str:
    name, replaced = re.subn("[_.]", "-", re.split("[:@]", image.rpartition("/")[2])[0])
    return generated_name(f"{name}-", 0) if replaced else name


def _job_spec(call: Call, name: str, restart_policy: str) -> Json:
    container = {"image": call.flags.text("image"), "name": name, "resources": {}}
    container |= without_blanks(command=call.flags.after_dashes)
    return {"template": {"metadata": {}, "spec": {"containers": [container], "restartPolicy": restart_policy}}}


def _job(call: Call, name: str) -> Json:
    source = call.flags.text("from")
    if bool(source) == bool(call.flags.text("image")):
        raise Failure("error: either --image or --from must be specified")
    if not source:
        return {"spec": _job_spec(call, name, "Never"), "status": {}}
    if call.flags.after_dashes:
        raise Failure("error: cannot specify --from and command")
    found = select(call, [source])
    if not found:
        raise call.errors.pop() if call.errors else Failure("error: from must be an existing cronjob")
    if found[0]["kind"] != "CronJob":
        raise Failure(f"error: unknown object type *v1.{found[0]['kind']}")
    template = found[0]["spec"]["jobTemplate"]
    annotations = {"cronjob.kubernetes.io/instantiate": "manual", **dig(template, "metadata.annotations", {})}
    owner = {"apiVersion": "batch/v1", "controller": True, "kind": "CronJob"}
    owner |= {field: found[0]["metadata"][field] for field in ("name", "uid")}
    metadata = without_blanks(annotations=annotations, labels=dig(template, "metadata.labels"), ownerReferences=[owner])
    return {"metadata": metadata, "spec": template["spec"], "status": {}}


def _cron_job(call: Call, name: str) -> Json:
    template = {"metadata": {"name": name}, "spec": _job_spec(call, name, call.flags.text("restart", "OnFailure"))}
    return {"spec": {"jobTemplate": template, "schedule": call.flags.text("schedule")}, "status": {}}


def _priority_class(call: Call, _: str) -> Json:
    flags = call.flags
    return {
        "value": flags.number("value"),
        "preemptionPolicy": flags.text("preemption-policy", "PreemptLowerPriority"),
        **without_blanks(description=flags.text("description"), globalDefault=flags.on("global-default")),
    }


def _disruption_budget(call: Call, _: str) -> Json:
    bounds = [name for name in ("min-available", "max-unavailable") if call.flags.text(name)]
    if not call.flags.text("selector"):
        raise Failure("error: a selector must be specified")
    if not bounds:
        raise Failure("error: one of min-available or max-unavailable must be specified")
    if bounds[1:]:
        raise Failure("error: min-available and max-unavailable cannot be both specified")
    bound = call.flags.text(bounds[0])
    if not re.fullmatch("[0-9]+%?", bound):
        raise Failure(f"error: invalid format specified for {bounds[0]}")
    return {
        "spec": {
            "minAvailable" if bounds == ["min-available"] else "maxUnavailable": int_or_string(bound),
            "selector": _label_selector(call.flags.text("selector")),
        },
        "status": KINDS["PodDisruptionBudget"].initial_status,
    }


def _label_selector(text: str) -> Json:
    """What is written with `=` goes into `matchLabels`, and the rest into `matchExpressions`."""
    requirements = selector_flag(text).requirements
    if "!=" in text:
        raise Failure('error: "!=" is not a valid label selector operator')
    equated = set(re.findall(r"(?<![^\s,])([^\s,=]++)\s*+=", text))
    labels, expressions = {}, []
    for each in requirements:
        if each.is_numeric:
            raise Failure(f'error: "{each.operator.lower()}" isn\'t supported in label selectors')
        if each.operator == "In" and len(each.values) == 1 and each.key in equated:
            labels[each.key] = each.values[0]
        else:
            expressions.append(each.written())
    return without_blanks(matchLabels=labels, matchExpressions=expressions)


def _quota(call: Call, _: str) -> Json:
    spec = without_blanks(hard=quantity_map(call.flags.text("hard")), scopes=call.flags.listed("scopes"))
    return {"spec": spec, "status": {}}


def _config_map(call: Call, name: str) -> Json:
    data = {}
    for literal in call.flags.each("from-literal"):
        if not is_pair(literal):
            raise Failure(f"error: invalid literal source {literal}, expected key=value")
        key, _, value = literal.partition("=")
        if faults := config_key(key):
            raise Failure(f"error: {quoted(key)} is not a valid key name for a ConfigMap: {','.join(faults)}")
        if key in data:
            raise Failure(
                f"error: cannot add key {quoted(key)}, another key by that name already exists in Data for "
                f"ConfigMap {quoted(name)}"
            )
        data[key] = value
    return without_blanks(data=data)


def _port_number(text: str) -> int:
    port = int_or_string(text)
    if not isinstance(port, int):
        raise Failure(f"error: strconv.ParseUint: parsing {quoted(text)}: invalid syntax")
    if not 1 <= port <= 65535:
        raise Failure("error: must be between 1 and 65535, inclusive")
    return port


def _port_or_name(text: str) -> int | str:
    return text if isinstance(int_or_string(text), str) else _port_number(text)


def _service(service_type: str, *flags: Flag) -> Verb:
    def build(call: Call, name: str) -> Json:
        address, alias = call.flags.text("clusterip"), call.flags.text("external-name")
        if service_type == "ExternalName":
            call.flags.require("external-name")
        elif not call.flags.listed("tcp") and address != "None":
            raise Failure("error: at least one tcp port specifier must be provided")
        ports = [
            {
                "name": pair.replace(":", "-"),
                "port": _port_number(pair.partition(":")[0]),
                "protocol": "TCP",
                "targetPort": _port_or_name(pair.rpartition(":")[2]),
                **without_blanks(nodePort=call.flags.number("node-port")),
            }
            for pair in call.flags.listed("tcp")
        ]
        spec = without_blanks(
            ports=ports, selector={"app": name}, type=service_type, clusterIP=address, externalName=alias
        )
        return {"metadata": {"labels": {"app": name}}, "spec": spec, "status": {"loadBalancer": {}}}

    return _generator(service_type.lower(), "Service", build, Flag("tcp"), *flags, noun=f"{service_type} service")


GENERATORS = (
    _generator("namespace ns", "Namespace", lambda *_: {"spec": {}, "status": {}}),
    _generator(
        "deployment deploy",
        "Deployment",
        _deployment,
        *(Flag("image"), int32("replicas", "r"), int32("port")),
        noun="deployment",
    ),
    _generator(
        "priorityclass pc",
        "PriorityClass",
        _priority_class,
        *(int32("value"), switch("global-default"), Flag("description"), Flag("preemption-policy")),
        noun="priorityclass",
    ),
    _generator(
        "poddisruptionbudget pdb",
        "PodDisruptionBudget",
        _disruption_budget,
        *(Flag("selector"), Flag("min-available"), Flag("max-unavailable")),
        noun="poddisruptionbudgets",
    ),
    _generator("job", "Job", _job, Flag("image"), Flag("from"), noun="job"),
    _generator("cronjob cj", "CronJob", _cron_job, *map(Flag, ("image", "schedule", "restart")), noun="cronjob"),
    _generator("serviceaccount sa", "ServiceAccount", lambda *_: {}, noun="serviceaccount"),
    _generator("quota resourcequota", "ResourceQuota", _quota, Flag("hard"), Flag("scopes"), noun="quota"),
    _generator("configmap cm", "ConfigMap", _config_map, Flag("from-literal"), noun="configmap"),
    Verb(
        "service",
        subcommands=(
            _service("ClusterIP", Flag("clusterip")),
            _service("NodePort", number("node-port")),
            _service("LoadBalancer"),
            _service("ExternalName", Flag("external-name")),
        ),
        aliases=("svc",),
        kinds=(),
    ),
)
