"""What kube-scheduler checks in its configuration, and in setting up each profile, before it will start."""

from itertools import accumulate

from kschool.engine.manifests.codes import Config, Rule
from kschool.engine.manifests.schema import Json
from kschool.engine.manifests.slips import closest
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path, Problem
from kschool.engine.scheduler.framework import EXTENSION_POINTS, Plugin
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.profile import enabled_weights, multi_point_weights, plugins_by_point

API_VERSION = "kubescheduler.config.k8s.io/v1"


def validate_config(config: Json) -> list[Problem]:
    errors = Errors()
    for name in ("parallelism", "podInitialBackoffSeconds"):
        errors.at_least((name,), config.get(name, 1), 1, "must be greater than 0")
    least, most = config.get("podInitialBackoffSeconds", 1), config.get("podMaxBackoffSeconds", 10)
    errors.at_least(("podMaxBackoffSeconds",), most, least, "must be greater than or equal to PodInitialBackoffSeconds")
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


def _points(plugin: type[Plugin]) -> list[str]:
    return [point for point in EXTENSION_POINTS if point in plugin.points or point in plugin.unsimulated_points]


def _plugins(errors: Errors, plugins: Json, path: Path) -> None:
    for point in plugins:
        seen: set[str] = set()
        for index, name in enumerate(_names(plugins, point, "enabled")):
            here = (*path, point, "enabled", index, "name")
            if name not in PLUGINS:
                errors.append(_unknown_plugin(name, here, f'{point} plugin "{name}" does not exist'))
            elif point != "multiPoint" and point not in _points(PLUGINS[name]):
                text, choices = f'plugin "{name}" does not extend {point} plugin', ", ".join(_points(PLUGINS[name]))
                errors.add(here, text, Config.WRONG_EXTENSION_POINT, value=name, point=point, choices=choices)
            elif name in seen:
                errors.add(here, f'plugin "{name}" already registered as "{point}"', Rule.DUPLICATE, value=name)
            seen.add(name)
        for index, name in enumerate(_names(plugins, point, "disabled")):
            if name != "*" and name not in PLUGINS:
                errors.append(_unknown_plugin(name, (*path, point, "disabled", index, "name")))
    _weights(errors, plugins, path)
    running = plugins_by_point(plugins)
    if not running["queueSort"]:
        errors.add(path, "only one queue sort plugin required for profile, but got 0", Config.NO_QUEUE_SORT)
    if not running["bind"]:
        errors.add(path, "at least one bind plugin is needed for profile", Config.NO_BINDER)


def _weights(errors: Errors, plugins: Json, path: Path) -> None:
    """kube-scheduler adds the weights up, and its test for overflow trips as soon as the sum so far is negative."""
    scoring, others = enabled_weights(plugins.get("score", {})), multi_point_weights(plugins)
    weights = scoring | {name: weight for name, weight in others.items() if name not in scoring}
    if any(total < 0 for total in list(accumulate(weights.values()))[:-1]):
        errors.add(path, "total score of Score plugins could overflow", Rule.TOO_SMALL, field="weight", low=0)


def _plugin_config(errors: Errors, entries: list[Json], path: Path) -> None:
    seen: set[str] = set()
    for index, entry in enumerate(entries):
        errors.unique((*path, index), entry["name"], seen)
        plugin = PLUGINS.get(entry["name"])
        if plugin and plugin.arguments:
            args, here = entry["args"], (*path, index, "args")
            errors.optional_choice(args, here, "kind", (f"{plugin.name}Args",))
            errors.optional_choice(args, here, "apiVersion", (API_VERSION,))
            plugin.validate_args(errors, plugin.with_default_args(args), here)
        elif not entry["name"] and "args" in entry:
            errors.required((*path, index, "name"))
        elif not plugin:
            errors.append(_unknown_plugin(entry["name"], (*path, index, "name")))


def _unknown_plugin(name: str, path: Path, refusal: str = "") -> Problem:
    """kube-scheduler refuses to enable a plugin that it lacks, and silently ignores any other mention of one."""
    suggestion = closest(name, PLUGINS)
    facts = {"value": name, "suggestion": suggestion}
    code = Config.MISSPELT_PLUGIN if suggestion else Config.UNKNOWN_PLUGIN
    return Problem(code, facts, "error" if refusal else "warning", path, refusal)
