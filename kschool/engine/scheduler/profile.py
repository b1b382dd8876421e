"""A KubeSchedulerConfiguration's profiles: which plugins run where, with what weights and arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from kschool.engine.cluster.template import DEFAULT_SCHEDULER
from kschool.engine.manifests import Json
from kschool.engine.scheduler.framework import EXTENSION_POINTS
from kschool.engine.scheduler.plugins import PLUGINS

_FEWEST_NODES, _SMALLEST_PERCENTAGE = 100, 5


@dataclass(frozen=True, slots=True)
class Profile:
    plugins: Mapping[str, tuple[str, ...]]
    """These plugins run at each extension point, in order."""
    weights: Mapping[str, int]
    args: Mapping[str, Json]
    """Every plugin that runs has its arguments here, with their defaults."""
    percentage: int
    """This is percentageOfNodesToScore; 0 adapts to the size of the cluster."""

    @classmethod
    def of(cls, profile: Json, percentage: int = 0) -> Self:
        plugin_sets = profile.get("plugins", {})
        plugins = plugins_by_point(plugin_sets)
        weights = multi_point_weights(plugin_sets) | enabled_weights(plugin_sets.get("score", {}))
        given_args = {each["name"]: each.get("args") or {} for each in profile.get("pluginConfig", ())}
        running = dict.fromkeys(name for names in plugins.values() for name in names)
        return cls(
            plugins,
            {name: weights[name] for name in plugins["score"]},
            {name: PLUGINS[name].with_default_args(given_args.get(name, {})) for name in running},
            profile.get("percentageOfNodesToScore", percentage),
        )

    def without_state(self, point: str, preparing_point: str) -> list[str]:
        """Return the plugins that fail at a point, because they do not run at the one that prepares for it."""
        unprepared = (name for name in self.plugins[point] if name not in self.plugins[preparing_point])
        return [name for name in unprepared if point in PLUGINS[name].missing_state_errors]

    def nodes_to_find(self, total: int) -> int:
        """The search stops at this many feasible nodes."""
        if not self.weights:
            return 1
        percentage = self.percentage or max(50 - total // 125, _SMALLEST_PERCENTAGE)
        return max(total * percentage // 100, _FEWEST_NODES)


def profiles_in(config: Json) -> dict[str, Profile]:
    """Return the profiles of a valid configuration, by scheduler name."""
    percentage = config.get("percentageOfNodesToScore", 0)
    return {
        each.get("schedulerName") or DEFAULT_SCHEDULER: Profile.of(each, percentage)
        for each in config.get("profiles") or [{}]
    }


def enabled_weights(plugin_set: Json) -> dict[str, int]:
    return {each["name"]: each.get("weight") or 1 for each in plugin_set.get("enabled", ())}


def multi_point_weights(plugin_sets: Json) -> dict[str, int]:
    """Return the plugins that are on wherever they can run: the defaults, as `multiPoint` amends them."""
    plugin_set = plugin_sets.get("multiPoint", {})
    defaults = {name: PLUGINS[name].default_weight for name in _not_disabled(list(PLUGINS), plugin_set)}
    return defaults | enabled_weights(plugin_set)


def plugins_by_point(plugin_sets: Json) -> dict[str, tuple[str, ...]]:
    """A point runs the plugins named both there and in multiPoint, then the rest of multiPoint, then its own."""
    multi_point = list(multi_point_weights(plugin_sets))
    plugins = {}
    for point in EXTENSION_POINTS:
        plugin_set = plugin_sets.get(point, {})
        enabled, inherited = enabled_weights(plugin_set), _not_disabled(multi_point, plugin_set)
        in_both = [name for name in enabled if name in inherited]
        ordered = dict.fromkeys([*in_both, *inherited, *enabled])
        plugins[point] = tuple(name for name in ordered if name in PLUGINS and point in PLUGINS[name].points)
    return plugins


def _not_disabled(names: list[str], plugin_set: Json) -> list[str]:
    disabled = {each.get("name", "") for each in plugin_set.get("disabled", ())}
    return [] if "*" in disabled else [name for name in names if name not in disabled]
