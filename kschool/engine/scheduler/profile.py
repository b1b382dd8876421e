"""A KubeSchedulerConfiguration's profiles: which plugins run where, with what weights and arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from kschool.engine.cluster.template import DEFAULT_SCHEDULER
from kschool.engine.manifests import Json
from kschool.engine.scheduler.plugins import PLUGINS

EXTENSION_POINTS = (
    *("preEnqueue", "queueSort", "preFilter", "filter", "postFilter", "preScore", "score"),
    *("reserve", "permit", "preBind", "bind", "postBind"),
)
_DEFAULT_WEIGHTS = {
    "SchedulingGates": 0,
    "PrioritySort": 0,
    "NodeUnschedulable": 0,
    "NodeName": 0,
    "TaintToleration": 3,
    "NodeAffinity": 2,
    "NodePorts": 0,
    "NodeResourcesFit": 1,
    "PodTopologySpread": 2,
    "InterPodAffinity": 2,
    "DynamicResources": 0,
    "DefaultPreemption": 0,
    "NodeResourcesBalancedAllocation": 1,
    "ImageLocality": 1,
    "DefaultBinder": 0,
}
# Claims are not simulated, so all that DynamicResources does here is add its words to a failure.
_POINTS_OF: dict[str, frozenset[str]] = {
    "SchedulingGates": frozenset({"preEnqueue"}),
    "PrioritySort": frozenset({"queueSort"}),
    "DynamicResources": frozenset({"postFilter"}),
    "DefaultPreemption": frozenset({"postFilter"}),
    "DefaultBinder": frozenset({"bind"}),
} | {name: plugin.points for name, plugin in PLUGINS.items()}

_FEWEST_NODES, _SMALLEST_PERCENTAGE = 100, 5


@dataclass(frozen=True, slots=True)
class Profile:
    plugins: Mapping[str, tuple[str, ...]]
    weights: Mapping[str, int]
    args: Mapping[str, Json]
    percentage: int
    """percentageOfNodesToScore; 0 adapts to the size of the cluster."""

    @classmethod
    def of(cls, profile: Json, percentage: int = 0) -> Self:
        sets = profile.get("plugins", {})
        enabled, disabled = _read(sets.get("multiPoint", {}))
        kept = {name: weight for name, weight in _DEFAULT_WEIGHTS.items() if not disabled & {name, "*"}}
        everywhere = kept | enabled
        plugins = {point: _expand(point, sets.get(point, {}), list(everywhere)) for point in EXTENSION_POINTS}
        weights = everywhere | _read(sets.get("score", {}))[0]
        return cls(
            plugins,
            {name: weights[name] or 1 for name in plugins["score"]},
            {each["name"]: each.get("args") or {} for each in profile.get("pluginConfig", ())},
            profile.get("percentageOfNodesToScore", percentage),
        )

    def nodes_to_find(self, total: int) -> int:
        """The search stops at this many feasible nodes."""
        if not self.weights:
            return 1
        percentage = self.percentage or max(50 - total // 125, _SMALLEST_PERCENTAGE)
        return max(total * percentage // 100, _FEWEST_NODES)


def _read(plugin_set: Json) -> tuple[dict[str, int], set[str]]:
    enabled = {each["name"]: each.get("weight", 0) for each in plugin_set.get("enabled", ())}
    return enabled, {each.get("name", "") for each in plugin_set.get("disabled", ())}


def _expand(point: str, plugin_set: Json, everywhere: list[str]) -> tuple[str, ...]:
    """First the plugins named both here and in multiPoint, then the rest of multiPoint, then the rest from here."""
    enabled, disabled = _read(plugin_set)
    inherited = [name for name in everywhere if not disabled & {name, "*"}]
    ordered = dict.fromkeys([*(name for name in enabled if name in inherited), *inherited, *enabled])
    return tuple(name for name in ordered if point in _POINTS_OF.get(name, ()))


DEFAULT_PROFILE = Profile.of({})


def profiles_in(config: Json) -> dict[str, Profile]:
    """By scheduler name, from a valid configuration."""
    if not config:
        return {DEFAULT_SCHEDULER: DEFAULT_PROFILE}
    percentage = config.get("percentageOfNodesToScore", 0)
    return {
        each.get("schedulerName") or DEFAULT_SCHEDULER: Profile.of(each, percentage)
        for each in config.get("profiles") or [{}]
    }
