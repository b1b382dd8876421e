"""kubectl run"""

import re

from kschool.engine.kubectl.assignments import additions_and_removals, is_pair, label_map
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import RECORD, WRITING, Flag, switch
from kschool.engine.kubectl.objects import without_blanks
from kschool.engine.kubectl.verbs.delete import DELETION
from kschool.engine.kubectl.verbs.expose import port_flag, service_for
from kschool.engine.kubectl.verbs.patch import PATCH_TYPES, checked, parsed_patch
from kschool.engine.kubectl.writing import Writer, new_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted

_IMAGE = re.compile(
    r"(?:[A-Za-z0-9.-]++(?::[0-9]++)?/)?[a-z0-9][a-z0-9._/-]*+(?::\w[\w.-]{0,127})?(?:@[\w+.-]++:[0-9a-fA-F]{32,})?"
)


def _run(call: Call) -> None:
    flags = call.flags
    flags.require("image")
    if len(call.args) == len(flags.after_dashes):
        raise call.misuse("NAME is required for run")
    image = flags.text("image")
    if not image:
        raise Failure("error: --image is required")
    if not _IMAGE.fullmatch(image):
        raise Failure(f"error: Invalid image name {quoted(image)}: invalid reference format")
    restart = flags.text("restart", "Always")
    if restart not in ("Always", "OnFailure", "Never"):
        raise call.misuse(f"invalid restart policy: {restart}")
    if flags.on("expose") and not flags.text("port"):
        raise call.misuse("--port must be set when exposing a service")
    if flags.on("tty") and not flags.on("stdin"):
        raise call.misuse("-i/--stdin is required for containers with -t/--tty=true")
    attached = flags.on("attach", flags.on("stdin"))
    if flags.on("rm") and not attached:
        raise call.misuse("--rm should only be used for attached containers")
    writer, name = Writer(call), call.args[0]
    if attached and writer.dry_run:
        raise call.misuse(
            "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)"
        )
    if attached:
        call.advise(note(Code.NOT_SIMULATED, command="kubectl attach"))
    for annotation in flags.each("annotations"):
        if not is_pair(annotation):
            raise Failure(f"error: invalid annotations format: {annotation}")
    metadata = without_blanks(
        labels=label_map(flags.text("labels")) if flags.text("labels") else {"run": name},
        annotations=additions_and_removals(flags.each("annotations"))[0],
    )
    spec = {"containers": [_container(call, name)], "dnsPolicy": "ClusterFirst", "restartPolicy": restart}
    pod = new_object(call, "Pod", name, {"metadata": metadata, "spec": spec, "status": {}})
    pod = writer.create(_overridden(call, pod))
    if flags.on("expose"):
        service = service_for(
            call,
            name,
            metadata["labels"],
            metadata["labels"] if flags.text("labels") else {},
            {flags.text("port"): ["TCP"]},
        )
        writer.report(writer.create(service), "created")
        call.write("---\n" if flags.text("output") == "yaml" else "")
    writer.report(pod, "created")


def _container(call: Call, name: str) -> Json:
    flags = call.flags
    for variable in flags.each("env"):
        if not is_pair(variable):
            raise Failure(f"error: invalid env: {variable}")
    policy = flags.text("image-pull-policy")
    if policy not in ("", "Always", "IfNotPresent", "Never"):
        raise call.misuse(f"invalid image pull policy: {policy}")
    variables = (variable.split("=", 1) for variable in flags.each("env"))
    optional = without_blanks(
        env=[without_blanks(name=key, value=value) for key, value in variables],
        ports=flags.text("port") and [{"containerPort": port_flag(flags.text("port"))}],
        imagePullPolicy=policy,
        securityContext=flags.on("privileged") and {"privileged": True},
        stdin=flags.on("stdin"),
        tty=flags.on("tty"),
        **{"command" if flags.on("command") else "args": call.args[1:]},
    )
    return {"image": flags.text("image"), "name": name, "resources": {}, **optional}


def _overridden(call: Call, pod: Json) -> Json:
    text = call.flags.text("overrides")
    if not text:
        return pod
    form = call.flags.text("override-type") or "merge"
    if form not in PATCH_TYPES:
        raise Failure(f"error: invalid override type: {form}")
    try:
        overrides = parsed_patch(text) if text.lstrip().startswith(("{", "[")) else None
    except Failure:
        overrides = None
    if not isinstance(overrides, list if form == "json" else dict):
        raise Failure("error: Invalid JSON Patch", error(Code.BAD_JSON))
    pod, problems = checked(pod, PATCH_TYPES[form](pod, overrides), "error: ")
    call.advise(*problems)
    return pod


RUN = Verb(
    "run",
    _run,
    (
        *(Flag("image"), Flag("labels", "l"), Flag("annotations"), Flag("env"), Flag("port"), Flag("restart")),
        *(Flag("overrides"), Flag("override-type"), Flag("image-pull-policy"), switch("command"), switch("privileged")),
        *(switch("stdin", "i"), switch("tty", "t"), switch("attach"), switch("rm"), switch("save-config"), *WRITING),
        *(switch("expose"), RECORD, *DELETION),
    ),
    kinds=(),
)
