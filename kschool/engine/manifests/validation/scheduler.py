"""What kube-scheduler checks in its configuration, and in setting up each profile, before it will start."""

from collections.abc import Iterator
from itertools import accumulate

from kschool.engine.problems import Path, Problem

from ..codes import Config, Rule
from ..schema import TYPES, Json
from ..slips import closest
from .errors import Errors
from .plugin_arguments import check_arguments

_SCORING = "preFilter filter preScore score"
EXTENSION_POINTS: dict[str, list[str]] = {
    name: points.split()
    for name, points in {
        "SchedulingGates": "preEnqueue",
        "PrioritySort": "queueSort",
        "NodeUnschedulable": "filter",
        "NodeName": "filter",
        "TaintToleration": "filter preScore score",
        "NodeAffinity": _SCORING,
        "NodePorts": "preFilter filter",
        "NodeResourcesFit": _SCORING,
        "VolumeRestrictions": "preFilter filter",
        "NodeVolumeLimits": "preFilter filter",
        "VolumeBinding": f"{_SCORING} reserve preBind",
        "VolumeZone": "preFilter filter",
        "PodTopologySpread": _SCORING,
        "InterPodAffinity": _SCORING,
        "DynamicResources": "preEnqueue preFilter filter postFilter reserve preBind",
        "DefaultPreemption": "preEnqueue postFilter",
        "NodeResourcesBalancedAllocation": "preScore score",
        "ImageLocality": "score",
        "DefaultBinder": "bind",
    }.items()
}
"""Every plugin that kube-scheduler has, with the extension points it can serve."""
_DEFAULT_WEIGHTS = {"TaintToleration": 3, "NodeAffinity": 2, "PodTopologySpread": 2, "InterPodAffinity": 2}


def validate_config(config: Json) -> list[Problem]:
    errors = Errors()
    for name in ("parallelism", "podInitialBackoffSeconds"):
        errors.at_least((name,), config.get(name, 1), 1, "must be greater than 0")
    least, detail = (
        config.get("podInitialBackoffSeconds", 1),
        "must be greater than or equal to PodInitialBackoffSeconds",
    )
    errors.at_least(("podMaxBackoffSeconds",), config.get("podMaxBackoffSeconds", 10), least, detail)
    _percentage(errors, config, ())
    profiles, names = config.get("profiles", ()), set[str]()
    for index, profile in enumerate(profiles):
        path = ("profiles", index)
        if "schedulerName" in profile:
            errors.unique((*path, "schedulerName"), profile["schedulerName"], names)
        elif len(profiles) > 1:
            errors.required((*path, "schedulerName"))
        _percentage(errors, profile, path)
        _plugins(errors, profile.get("plugins", {}), (*path, "plugins"))
        _plugin_config(errors, profile.get("pluginConfig", ()), (*path, "pluginConfig"))
        if _queue_sort(profile) != _queue_sort(profiles[0]):
            here, detail = (*path, "plugins", "queueSort"), "queueSort must be the same for all profiles"
            errors.invalid(here, _queue_sort(profile), detail, Config.QUEUE_SORTS_DIFFER)
    if "extenders" in config:
        errors.append(Problem(Config.EXTENDERS_NOT_SIMULATED, severity="note", path=("extenders",)))
    return list(errors)


def _percentage(errors: Errors, parent: Json, path: Path) -> None:
    name = "percentageOfNodesToScore"
    errors.between((*path, name), parent.get(name, 0), 0, 100, "not in valid range [0-100]")


def _queue_sort(profile: Json) -> Json:
    return dict(profile.get("plugins", {}).get("queueSort", {}))


def _names(plugins: Json, point: str, switch: str) -> list[str]:
    return [plugin["name"] for plugin in plugins.get(point, {}).get(switch, ())]


def _plugins(errors: Errors, plugins: Json, path: Path) -> None:
    for point in plugins:
        seen: set[str] = set()
        for index, name in enumerate(_names(plugins, point, "enabled")):
            here = (*path, point, "enabled", index, "name")
            if name not in EXTENSION_POINTS:
                errors.append(_unknown_plugin(name, here, f'{point} plugin "{name}" does not exist'))
            elif point != "multiPoint" and point not in EXTENSION_POINTS[name]:
                text, choices = f'plugin "{name}" does not extend {point} plugin', ", ".join(EXTENSION_POINTS[name])
                errors.add(here, text, Config.WRONG_EXTENSION_POINT, value=name, point=point, choices=choices)
            elif name in seen:
                errors.add(here, f'plugin "{name}" already registered as "{point}"', Rule.DUPLICATE, value=name)
            seen.add(name)
        for index, name in enumerate(_names(plugins, point, "disabled")):
            if name != "*" and name not in EXTENSION_POINTS:
                errors.append(_unknown_plugin(name, (*path, point, "disabled", index, "name")))
    _weights(errors, plugins, path)
    if "PrioritySort" not in _running(plugins, "queueSort"):
        errors.add(path, "only one queue sort plugin required for profile, but got 0", Config.NO_QUEUE_SORT)
    if "DefaultBinder" not in _running(plugins, "bind"):
        errors.add(path, "at least one bind plugin is needed for profile", Config.NO_BINDER)


def _weights(errors: Errors, plugins: Json, path: Path) -> None:
    """kube-scheduler adds the weights up, and its test for overflow trips as soon as the sum so far is negative."""
    scoring, everywhere = (
        {plugin["name"]: plugin.get("weight") or 1 for plugin in plugins.get(point, {}).get("enabled", ())}
        for point in ("score", "multiPoint")
    )
    others = {name: _DEFAULT_WEIGHTS.get(name, 1) for name in _defaults(plugins)} | everywhere
    weights = scoring | {name: weight for name, weight in others.items() if name not in scoring}
    if any(total < 0 for total in list(accumulate(weights.values()))[:-1]):
        errors.add(path, "total score of Score plugins could overflow", Rule.TOO_SMALL, field="weight", low=0)


def _defaults(plugins: Json) -> list[str]:
    off = _names(plugins, "multiPoint", "disabled")
    return [] if "*" in off else [name for name in EXTENSION_POINTS if name not in off]


def _running(plugins: Json, point: str) -> Iterator[str]:
    """The plugins that are switched on at an extension point, whether or not they can serve it."""
    yield from _names(plugins, point, "enabled")
    off = set(_names(plugins, point, "disabled"))
    if "*" not in off:
        yield from {*_defaults(plugins), *_names(plugins, "multiPoint", "enabled")} - off


def _plugin_config(errors: Errors, entries: list[Json], path: Path) -> None:
    seen: set[str] = set()
    for index, entry in enumerate(entries):
        errors.unique((*path, index), entry["name"], seen)
        if f"{entry['name']}Args" in TYPES:
            check_arguments(errors, entry["name"], entry["args"], (*path, index, "args"))
        elif not entry["name"] and "args" in entry:
            errors.required((*path, index, "name"))
        elif entry["name"] not in EXTENSION_POINTS:
            errors.append(_unknown_plugin(entry["name"], (*path, index, "name")))


def _unknown_plugin(name: str, path: Path, refusal: str = "") -> Problem:
    """kube-scheduler refuses to enable a plugin that it lacks, and silently ignores any other mention of one."""
    suggestion = closest(name, EXTENSION_POINTS)
    facts = {"value": name, "suggestion": suggestion}
    code = Config.MISSPELT_PLUGIN if suggestion else Config.UNKNOWN_PLUGIN
    return Problem(code, facts, "error" if refusal else "warning", path, refusal)
