"""Tab completion."""

import re
from collections.abc import Collection, Iterable

from kschool.engine.cluster import Cluster, Key
from kschool.engine.kubectl import flags
from kschool.engine.kubectl.builtins import BUILTINS
from kschool.engine.kubectl.call import Verb
from kschool.engine.kubectl.dispatch import GLOBAL_FLAGS, KUBECTL_NAMES, find_verb
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import labels_of
from kschool.engine.kubectl.printers.layout import pairs
from kschool.engine.kubectl.programs import PROGRAMS
from kschool.engine.kubectl.resources import find_kind
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.kubectl.verbs.explain import field_paths
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.validation.placement import EFFECTS
from kschool.engine.shell_state import ShellState

_MOST_CANDIDATES = 200
_VALUES = {
    "output": ("wide", "yaml", "json", "name", "jsonpath=", "custom-columns=", "go-template="),
    "dry-run": ("client", "server", "none"),
    "cascade": ("background", "foreground", "orphan"),
    "restart": ("Always", "OnFailure", "Never"),
    "subresource": ("scale", "status"),
    "types": ("Normal", "Warning"),
}


def complete(cluster: Cluster, line: str, files: Collection[str], shell: ShellState | None = None) -> list[str]:
    """Return the words that could replace the last word of the line. After a space, that word is empty."""
    *earlier, command = re.split(r"\||;|&&", line)
    *words, last = re.split(r"\s+", command.lstrip())
    shell = shell or ShellState()
    if words and words[0] in shell.aliases:
        words[:1] = shell.aliases[words[0]].split()
    words = [each for word in words for each in _with_value(word, shell)]
    if last.startswith("$"):
        candidates: Iterable[str] = (f"${name}" for name in shell.variables)
    elif not words:
        verbs = () if earlier or not last else (verb.name for verb in KUBECTL.subcommands)
        candidates = ["kubectl", "help", *PROGRAMS, *BUILTINS, *shell.aliases, *verbs]
    elif words[0] in PROGRAMS or words[-1] in ("<", ">", ">>"):
        candidates = files
    else:
        words = [word for word in words if word not in (*KUBECTL_NAMES, "help")]
        candidates = _for_kubectl(cluster, words, last, files, shell.namespace or "default")
    return sorted({word for word in candidates if word.startswith(last)})[:_MOST_CANDIDATES]


def _with_value(word: str, shell: ShellState) -> list[str]:
    return shell.variables.get(word[1:], word).split() if word.startswith("$") else [word]


def _for_kubectl(
    cluster: Cluster, words: list[str], last: str, files: Collection[str], namespace: str
) -> Iterable[str]:
    (*_, verb), rest = find_verb(words)
    known = (*GLOBAL_FLAGS, *verb.flags)
    by_form = {form: flag for flag in known for form in flag.spellings}
    written, equals, _ = last.partition("=")
    awaited = by_form.get(rest[-1]) if rest else None
    awaited = awaited if awaited and awaited.bare is None else None
    try:
        args, given = flags.parse(rest[:-1] if awaited else rest, known)
    except Failure:
        return ()
    namespace = given.text("namespace") or namespace
    kind = _kind_in(args[0]) if args else ""
    if verb.names_only and verb.kinds:
        kind = verb.kinds[0]
    flag = awaited or (by_form.get(written) if equals else None)
    if flag:
        prefix = "" if awaited else f"{written}="
        return (prefix + value for value in _values(cluster, flag.name, kind, files))
    if last.startswith("-"):
        return (f"--{flag.name}" for flag in known)
    if verb.subcommands:
        return () if args else (each.name for each in verb.subcommands)
    if verb.name == "explain" and "." in last:
        return field_paths(last)
    typed, slash, _ = last.partition("/")
    if slash and _kind_in(typed):
        return (f"{typed}/{name}" for name in _names(cluster, _kind_in(typed), namespace))
    if not kind:
        return _types(verb, last)
    names = [name for name in _names(cluster, kind, namespace) if name not in args]
    if not args[1:] or verb.name not in ("label", "taint"):
        return names
    key = Key(kind, namespace if KINDS[kind].namespaced else "", args[1])
    return _changes(cluster, verb.name, key, last)


def _kind_in(typed: str) -> str:
    kind = find_kind(typed)
    return kind.name if kind and kind.name in KINDS else ""


def _types(verb: Verb, last: str) -> list[str]:
    kinds = [KINDS[name] for name in (KINDS if verb.kinds is None else verb.kinds)]
    return [kind.plural for kind in kinds if kind.plural.startswith(last)] or [
        name for kind in kinds for name in kind.short_names
    ]


def _names(cluster: Cluster, kind: str, namespace: str) -> list[str]:
    return [key.name for key in cluster.keys(kind) if key.namespace in ("", namespace)]


def _labels(cluster: Cluster, kind: str) -> set[str]:
    labelled = (pod.labels for pod in cluster.pods.values()) if kind == "Pod" else map(labels_of, cluster.all(kind))
    return {pair for labels in labelled for pair in pairs(labels)}


def _values(cluster: Cluster, flag: str, kind: str, files: Collection[str]) -> Iterable[str]:
    match flag:
        case "namespace":
            return _names(cluster, "Namespace", "")
        case "filename" | "patch-file":
            return files
        case "selector":
            return _labels(cluster, kind)
        case "label-columns":
            return (pair.partition("=")[0] for pair in _labels(cluster, kind))
    return _VALUES.get(flag, ())


def _changes(cluster: Cluster, verb: str, key: Key, last: str) -> list[str]:
    """Offer to remove what the object has, and to add what others of its kind have."""
    if verb == "label":
        return [*(f"{name}-" for name in labels_of(cluster.get(key) or {})), *_labels(cluster, key.kind)]
    node = cluster.nodes.get(key.name)
    own = [f"{taint}-" for taint in node.taints] if node else []
    head, colon, _ = last.partition(":")
    return own + [f"{head}:{effect}" for effect in EFFECTS if colon]
