"""Finds the program or kubectl verb that some words name, and runs it with its flags."""

from kschool.engine.kubectl import flags
from kschool.engine.kubectl.builtins import BUILTINS
from kschool.engine.kubectl.call import Call, Verb
from kschool.engine.kubectl.codes import Code, Topic, error, nearest, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.flags import Flag, number, switch
from kschool.engine.kubectl.programs import EDITORS, PROGRAMS, run_program
from kschool.engine.kubectl.unknown import OTHER_FLAGS, OTHER_PROGRAMS, not_simulated, refuse_unknown
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.kubectl.verbs.config import CONFIG
from kschool.engine.manifests.go import quoted

KUBECTL_NAMES = ("kubectl", "k", "kubectl.exe")
GLOBAL_FLAGS = (Flag("namespace", "n"), switch("help", "h"), Flag("request-timeout"), number("v", "v"))


def execute(call: Call, words: list[str]) -> None:
    if words[0] in ("sudo", "watch") and words[1:]:
        if words[0] == "watch":
            call.advise(note(Code.NO_WATCH))
        words = words[next((at for at, word in enumerate(words) if word in KUBECTL_NAMES), 1) :]
    if words[0] == "egrep":
        words = ["grep", "-E", *words[1:]]
    first = words[0]
    if first in BUILTINS or first in EDITORS:
        _require_shell(call, first)
    if builtin := BUILTINS.get(first):
        builtin(call, words[1:])
    elif program := PROGRAMS.get(first):
        run_program(call, program, words[1:])
    elif first in KUBECTL_NAMES:
        _kubectl(call, words[1:])
    elif first in OTHER_PROGRAMS:
        raise Failure(f"bash: {first}: command not found", error(Code.NOT_SIMULATED, command=first))
    else:
        meant = [] if KUBECTL.subcommand(first) else nearest(first, ("kubectl",))
        if meant:
            raise Failure(f"bash: {first}: command not found", *meant)
        _kubectl(call, words)


def _require_shell(call: Call, command: str) -> None:
    if call.console.is_literal:
        raise not_simulated(command)
    call.console.needs_shell = True


def find_verb(words: list[str]) -> tuple[list[Verb], list[str]]:
    """Return the verbs from `kubectl` down, and the words that are left."""
    path, rest = [KUBECTL], list(words)
    while (at := _first_argument(rest, path[-1])) is not None:
        verb = path[-1].subcommand(rest[at])
        if not verb:
            break
        path.append(verb)
        del rest[at]
    return path, rest


def _first_argument(words: list[str], verb: Verb) -> int | None:
    """A flag that is not known to stand alone is taken to have a value after it."""
    alone = {form for flag in (*GLOBAL_FLAGS, *verb.flags) if flag.bare for form in flag.spellings}
    is_value = False
    for at, word in enumerate(words):
        if not is_value and not word.startswith("-"):
            return at
        is_value = not is_value and "=" not in word and word not in alone and (word[:2] == "--" or len(word) == 2)
    return None


def _kubectl(call: Call, words: list[str]) -> None:
    if words[:1] == ["help"]:
        words = [*(word for word in words[1:] if word not in (*KUBECTL_NAMES, *PROGRAMS, *BUILTINS)), "--help"]
    path, rest = find_verb(words)
    verb, call.command = path[-1], " ".join(each.name for each in path)
    if CONFIG in path:
        _require_shell(call, "kubectl config")
    at = _first_argument(rest, verb)
    if at is not None:
        refuse_unknown(call, verb, rest[at], rest[0])
    try:
        call.args, call.flags = flags.parse(rest, (*GLOBAL_FLAGS, *verb.flags))
    except Failure as failure:
        if isinstance(failure, flags.UnknownFlag) and failure.written in OTHER_FLAGS:
            raise not_simulated(failure.written) from None
        raise Failure(f"error: {failure.message}\nSee '{call.command} --help' for usage.", *failure.problems) from None
    if verb.run and not call.flags.on("help"):
        verb.run(call)
        return
    call.advise(note(Topic(path[1].name if path[1:] else "kubectl")))
    if verb is KUBECTL:
        return
    if call.args and not call.flags.on("help"):
        raise call.misuse(f"unknown command {quoted(' '.join(call.args))}")
    call.write("".join(f"{call.command} {each.name}\n" for each in verb.subcommands))
    call.write("".join(map(_help_line, sorted(verb.flags))))
    if not call.flags.on("help"):
        call.complain("")


def _help_line(flag: Flag) -> str:
    short = f"-{flag.short}," if flag.short else ""
    return f"  {short:4}--{flag.name}\n"
