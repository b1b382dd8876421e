"""One service as a container."""

import re
import shlex
from collections.abc import Callable
from functools import partial

from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import format_amount
from kschool.rancher.cattle import is_rule
from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.compose import Setting
from kschool.rancher.ports import Port
from kschool.rancher.stack import Service, kubernetes_name

_EXPANDED_BY_KUBERNETES = re.compile(r"\$\$+|\$(?=\()")


def container_of(service: Service, ports: list[Port]) -> Json:
    settings, name = service.compose, kubernetes_name(service.name)
    if not settings["image"]:
        settings.report(Approximated.NO_IMAGE, name=name)
    parts = {
        "name": name,
        "image": settings["image"].text() or name,
        **_command_and_args(settings["entrypoint"], settings["command"]),
        "workingDir": settings["working_dir"].text(),
        "env": [_variable(key, value) for key, value in service.environment.items() if not is_rule(key)],
        "ports": list({str(each): each for each in map(Port.of_container, ports)}.values()),
        "resources": _resources(service),
        "stdin": settings["stdin_open"].is_true,
        "tty": settings["tty"].is_true,
    }
    return {key: part for key, part in parts.items() if part}


def _command_and_args(entrypoint: Setting, command: Setting) -> Json:
    """In Compose an empty value clears the image's own. In Kubernetes it keeps it."""
    program, args = _words(entrypoint), _words(command)
    if entrypoint and not any(program):
        program, args = args, []
        if not program:
            entrypoint.report(Dropped.EMPTY_COMMAND)
    elif command and not args and not program:
        command.report(Dropped.EMPTY_COMMAND)
    return {"command": list(map(_literal, program)), "args": list(map(_literal, args))}


def _words(command: Setting) -> list[str]:
    if isinstance(command.value, list):
        return [word.text() for word in command.entries()]
    try:
        return shlex.split(command.text())
    except ValueError:
        command.report(Refusal.BAD_COMMAND)
        return []


def _variable(name: str, setting: Setting) -> Json:
    """A name with no value takes that of the variable with the same name."""
    value = setting.text() if setting else setting.file.variables.get(name)
    if value is None:
        setting.report(Approximated.VARIABLE, variable=name)
    return {"name": name, "value": _literal(value or "")}


def _literal(text: str) -> str:
    """Kubernetes expands `$(NAME)` and turns `$$` into `$` in commands and variables, so those dollars are doubled."""
    return _EXPANDED_BY_KUBERNETES.sub(lambda dollars: dollars[0] * 2, text)


def _resources(service: Service) -> Json:
    compose, resources = service.compose, service.deploy["resources"]
    reserved, limits = resources["reservations"], resources["limits"]
    millicores = (service.rancher["milli_cpu_reservation"], compose["milli_cpu_reservation"])
    cores = partial(Setting.number, scale=1000)
    # Each amount may be written in these places, and is read from them in this way. The first that has it wins.
    sources: dict[tuple[str, str], list[tuple[Setting, Callable[[Setting], int]]]] = {
        ("requests", "cpu"): [(reserved["cpus"], cores), *((setting, Setting.number) for setting in millicores)],
        ("requests", "memory"): [(reserved["memory"], Setting.size), (compose["mem_reservation"], Setting.size)],
        ("limits", "cpu"): [(limits["cpus"], cores), (compose["cpus"], cores)],
        ("limits", "memory"): [(limits["memory"], Setting.size), (compose["mem_limit"], Setting.size)],
    }
    found: dict[str, dict[str, str]] = {}
    for (side, resource), places in sources.items():
        given = [(setting, read(setting)) for setting, read in places if setting.is_given]
        amounts = [(setting, amount) for setting, amount in given if amount]
        if not amounts:
            continue
        (used, amount), *others = amounts
        found.setdefault(side, {})[resource] = format_amount(resource, amount)
        if resource not in found.get("requests", {}):
            used.report(Approximated.LIMIT_AS_REQUEST)
        for other, other_amount in others:
            if other_amount != amount:
                used.overrule(other)
    for section in (resources, reserved, limits):
        section.report_the_rest()
    return found
