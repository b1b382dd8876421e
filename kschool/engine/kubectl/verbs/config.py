"""kubectl config. There is one cluster, one user and one context, and only the context's namespace can change."""

from dataclasses import replace

from kschool.engine.cluster import Key
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, real_names
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import OUTPUT, Flag, switch
from kschool.engine.kubectl.printers.formats import chosen_printer
from kschool.engine.kubectl.printers.layout import aligned
from kschool.engine.manifests import dump
from kschool.engine.manifests.go import quoted

CONTEXT, _CLUSTER, _USER = "kschool", "kschool", "student"
_SERVER = "https://kschool.invalid:6443"


def _view(call: Call) -> None:
    if call.args:
        raise call.misuse(f"unexpected arguments: [{' '.join(call.args)}]")
    context = {"cluster": _CLUSTER, "user": _USER}
    if call.console.shell.namespace:
        context["namespace"] = call.console.shell.namespace
    kubeconfig = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": _CLUSTER, "cluster": {"server": _SERVER}}],
        "contexts": [{"name": CONTEXT, "context": context}],
        "current-context": CONTEXT,
        "users": [{"name": _USER, "user": {}}],
    }
    if call.flags.text("output").lower() == "name":
        raise Failure("error: missing metadata")
    printer = chosen_printer(call)
    call.write(printer(kubeconfig) if printer else dump([kubeconfig]))


def _get_contexts(call: Call) -> None:
    output = call.flags.text("output")
    if output not in ("", "name"):
        raise Failure(
            f"error: --output {output} is not available in kubectl config get-contexts; "
            "resetting to default output format"
        )
    names = [name for name in call.args or [CONTEXT] if name == CONTEXT]
    rows = [("*", name, _CLUSTER, _USER, call.console.shell.namespace) for name in names]
    if not call.flags.on("no-headers"):
        rows.insert(0, ("CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE"))
    call.write("".join(f"{name}\n" for name in names) if output else aligned(rows))
    for name in call.args:
        if name != CONTEXT:
            call.complain(f"error: context {name} not found", error(Code.ONE_CONTEXT, context=CONTEXT))


def _set_context(call: Call) -> None:
    is_current = call.flags.on("current")
    if call.args[1:]:
        raise Failure(f"error: Unexpected args: [{' '.join(call.args)}]")
    if call.args and is_current:
        raise Failure("error: you cannot specify both a context name and --current")
    if not (call.args or is_current):
        raise Failure("error: you must specify a non-empty context name or --current")
    if call.args and call.args != [CONTEXT]:
        raise Failure("error: a second context is not simulated", error(Code.ONE_CONTEXT, context=CONTEXT))
    namespace = call.flags.text("namespace", call.console.shell.namespace)
    call.console.remember(replace(call.console.shell, namespace=namespace))
    call.say(f"Context {quoted(CONTEXT)} modified.")
    if namespace and not call.cluster.get(Key("Namespace", "", namespace)):
        known = [key.name for key in call.cluster.keys("Namespace")]
        call.advise(*(replace(each, severity="note") for each in real_names("Namespace", namespace, known)))


def _use_context(call: Call) -> None:
    if len(call.args) != 1:
        raise Failure(f"error: Unexpected args: [{' '.join(call.args)}]")
    if call.args != [CONTEXT]:
        message = f"error: no context exists with the name: {quoted(call.args[0])}"
        raise Failure(message, error(Code.ONE_CONTEXT, context=CONTEXT))
    call.say(f"Switched to context {quoted(CONTEXT)}.")


CONFIG = Verb(
    "config",
    subcommands=(
        Verb("current-context", lambda call: call.say(CONTEXT), kinds=()),
        Verb("get-clusters", lambda call: call.say(f"NAME\n{_CLUSTER}"), kinds=()),
        Verb("get-contexts", _get_contexts, (Flag("output", "o"), switch("no-headers")), kinds=()),
        Verb("get-users", lambda call: call.say(f"NAME\n{_USER}"), kinds=()),
        Verb("set-context", _set_context, (switch("current"), Flag("namespace")), kinds=()),
        Verb("use-context", _use_context, aliases=("use",), kinds=()),
        Verb("view", _view, (*OUTPUT, switch("minify"), switch("flatten"), switch("raw")), kinds=()),
    ),
)
