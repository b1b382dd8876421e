"""Refuses a command that the terminal lacks: a real one as not simulated, and a mistyped one with suggestions."""

from kschool.engine.kubectl.builtins import BUILTINS
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, error, nearest
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.programs import PROGRAMS
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.manifests.go import quoted

_OTHER_VERBS = (
    *("alpha", "api-versions", "attach", "auth", "certificate", "cluster-info", "completion"),
    *("cp", "debug", "diff", "exec", "kustomize", "logs", "options", "plugin", "port-forward", "proxy", "top"),
)
_OTHER_SUBCOMMANDS = {
    "apply": "edit-last-applied set-last-applied view-last-applied",
    "config": "delete-cluster delete-context delete-user rename-context set set-cluster set-credentials unset",
    "create": "clusterrole clusterrolebinding ingress role rolebinding secret token",
    "set": "selector subject",
}
OTHER_FLAGS = (
    *("--allow-missing-template-keys", "--append-hash", "--as", "--cached", "--categories", "--cluster"),
    *("--context", "--edit", "--external-ip", "--force-conflicts", "--from", "--from-env-file"),
    *("--from-file", "--interactive", "-k", "--keys", "--kubeconfig", "--kustomize", "--leave-stdin-open"),
    *("--load-balancer-ip", "--local", "--openapi-patch", "--output-patch", "--output-watch-events"),
    *("--pod-running-timeout", "--prefix", "--prune", "--prune-allowlist", "--raw", "--resolve", "--resource-version"),
    *("--server", "--server-print", "--server-side", "--session-affinity", "--subresource", "--token", "--user"),
    *("--verbs", "--windows-line-endings"),
)
OTHER_PROGRAMS = (
    *("apt", "awk", "bash", "cd", "crictl", "curl", "cut", "docker", "helm", "jq", "kind"),
    *("kubeadm", "less", "minikube", "mkdir", "more", "mv", "pwd", "rm", "sed", "sh", "ssh", "systemctl"),
    *("tee", "touch", "tr", "wget", "xargs", "yq", "yum"),
)
_SUGGESTED_FOR = {"get": ("list", "ps"), "delete": ("rm",), "wait": ("list", "ps")}
_SUGGESTION_DISTANCE = 2


def refuse_unknown(call: Call, verb: Verb, word: str, first: str) -> None:
    """`word` is no subcommand of the verb, and `first` is the first word after the verb. It may be an argument."""
    if word in (_OTHER_VERBS if verb is KUBECTL else _OTHER_SUBCOMMANDS.get(verb.name, "").split()):
        raise not_simulated(f"{call.command} {word}")
    names = [each.name for each in verb.subcommands]
    if verb is not KUBECTL:
        call.advise(*nearest(word, names))
        return
    if first.startswith("-"):
        raise Failure(f"Error: flags cannot be placed before plugin name: {first}", error(Code.VERB_FIRST))
    message = f'error: unknown command {quoted(word)} for "kubectl"'
    suggestions = [name for name in [*names, *_OTHER_VERBS] if _is_suggested(name, word.lower())]
    if suggestions:
        message += "\n\nDid you mean this?" + "".join(f"\n\t{name}" for name in suggestions)
    raise Failure(
        message, *(nearest(word, [*names, *PROGRAMS, *BUILTINS]) or [error(Code.UNKNOWN_COMMAND, command=word)])
    )


def not_simulated(command: str) -> Failure:
    code = Code.FLAG_NOT_SIMULATED if command.startswith("-") else Code.NOT_SIMULATED
    return Failure(f"error: {command} is not simulated", error(code, command=command))


def _is_suggested(name: str, typed: str) -> bool:
    if name.startswith(typed) or typed in _SUGGESTED_FOR.get(name, ()):
        return True
    return abs(len(name) - len(typed)) <= _SUGGESTION_DISTANCE and _edit_distance(name, typed) <= _SUGGESTION_DISTANCE


def _edit_distance(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for i, letter in enumerate(first, 1):
        above, row = row, [i]
        for j, other in enumerate(second, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != other)))
    return row[-1]
