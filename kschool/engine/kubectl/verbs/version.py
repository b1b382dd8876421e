"""kubectl version"""

from kschool.engine.apiserver import builtin
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, switch
from kschool.engine.kubectl.printers.formats import chosen_printer

_MAJOR, _MINOR, _ = builtin.VERSION.removeprefix("v").split(".")
_KUBERNETES = {"major": _MAJOR, "minor": _MINOR, "gitVersion": builtin.VERSION}
_KUSTOMIZE = "v5.7.1"


def _version(call: Call) -> None:
    if call.args:
        raise Failure(f"error: extra arguments: [{' '.join(call.args)}]")
    if call.flags.text("output") not in ("", "yaml", "json"):
        raise Failure("error: --output must be 'yaml' or 'json'")
    server = {} if call.flags.on("client") else {"serverVersion": _KUBERNETES}
    if printer := chosen_printer(call):
        call.write(printer({"clientVersion": _KUBERNETES, "kustomizeVersion": _KUSTOMIZE, **server}))
        return
    call.say(f"Client Version: {_KUBERNETES['gitVersion']}\nKustomize Version: {_KUSTOMIZE}")
    if server:
        call.say(f"Server Version: {_KUBERNETES['gitVersion']}")


VERSION = Verb("version", _version, (switch("client"), Flag("output", "o")), kinds=())
