"""The shell's own commands, which define aliases and variables."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.expansion import NAME
from kschool.engine.kubectl.failure import Failure

_ALIAS_NAME = re.compile(r"""[^\s/$`=|&;()<>'"\\]+""")


def assign(call: Call, assignment: str) -> None:
    name, _, value = assignment.partition("=")
    shell = call.console.shell
    call.console.remember(replace(shell, variables={**shell.variables, name: value}))


def _alias(call: Call, words: list[str]) -> None:
    wanted = [word for word in words if word != "-p"]
    for word in wanted or sorted(call.console.shell.aliases):
        name, equals, value = word.partition("=")
        shell = call.console.shell
        if equals and _ALIAS_NAME.fullmatch(name):
            call.console.remember(replace(shell, aliases={**shell.aliases, name: value}))
        elif equals and name:
            call.complain(f"bash: alias: `{name}': invalid alias name")
        elif word in shell.aliases:
            escaped = shell.aliases[word].replace("'", "'\\''")
            call.say(f"alias {word}='{escaped}'")
        else:
            call.complain(f"bash: alias: {word}: not found")


def _unalias(call: Call, words: list[str]) -> None:
    shell = call.console.shell
    if not words:
        raise Failure("unalias: usage: unalias [-a] name [name ...]")
    names = list(shell.aliases) if words[0] == "-a" else words
    for name in names:
        if name not in shell.aliases:
            call.complain(f"bash: unalias: {name}: not found")
    call.console.remember(replace(shell, aliases=_without(shell.aliases, names)))


def _export(call: Call, words: list[str]) -> None:
    wanted = [word for word in words if word != "-p"]
    if not wanted:
        for name, value in sorted(call.console.shell.variables.items()):
            escaped = re.sub(r'[\\"$`]', r"\\\g<0>", value)
            call.say(f'declare -x {name}="{escaped}"')
    for word in wanted:
        name, equals, _ = word.partition("=")
        if not NAME.fullmatch(name):
            call.complain(f"bash: export: `{word}': not a valid identifier")
        elif equals:
            assign(call, word)


def _unset(call: Call, words: list[str]) -> None:
    shell = call.console.shell
    call.console.remember(replace(shell, variables=_without(shell.variables, words)))


def _without(definitions: Mapping[str, str], names: list[str]) -> dict[str, str]:
    unwanted = set(names)
    return {name: value for name, value in definitions.items() if name not in unwanted}


BUILTINS: dict[str, Callable[[Call, list[str]], None]] = {
    "alias": _alias,
    "export": _export,
    "unalias": _unalias,
    "unset": _unset,
}
