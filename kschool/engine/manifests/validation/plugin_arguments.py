"""The `args` of each scheduler plugin that takes any."""

from kschool.engine.problems import Path

from ..codes import Config, Rule
from ..schema import TYPES, Json
from ..selectors import integer
from .errors import Errors
from .formats import qualified_name
from .placement import PREFERRED, REQUIRED, WHEN_UNSATISFIABLE, check_node_affinity


def check_arguments(errors: Errors, plugin: str, args: Json, path: Path) -> None:
    errors.optional_choice(args, path, "kind", (f"{plugin}Args",))
    errors.optional_choice(args, path, "apiVersion", ("kubescheduler.config.k8s.io/v1",))
    match plugin:
        case "DefaultPreemption":
            _preemption(errors, args, path)
        case "InterPodAffinity":
            _in_range(errors, (*path, "hardPodAffinityWeight"), args.get("hardPodAffinityWeight", 1), 0, 100)
        case "NodeAffinity":
            _added_affinity(errors, args.get("addedAffinity", {}), (*path, "addedAffinity"))
        case "NodeResourcesBalancedAllocation":
            _balanced(errors, args.get("resources", ()), (*path, "resources"))
        case "NodeResourcesFit":
            _fit(errors, args, path)
        case "PodTopologySpread":
            _spread(errors, args, path)
        case "VolumeBinding":
            errors.not_negative(args, path, "bindTimeoutSeconds")


def _in_range(errors: Errors, path: Path, value: int, low: int, high: int) -> None:
    errors.between(path, value, low, high, f"not in valid range [{low}, {high}]")


def _preemption(errors: Errors, args: Json, path: Path) -> None:
    share, count = "minCandidateNodesPercentage", "minCandidateNodesAbsolute"
    _in_range(errors, (*path, share), args.get(share, 10), 0, 100)
    errors.at_least((*path, count), args.get(count, 100), 0, "not in valid range [0, inf)")
    if args.get(share) == args.get(count) == 0:
        for name in (share, count):
            errors.at_least((*path, name), 0, 1, "cannot be zero at the same time as the other")


def _added_affinity(errors: Errors, affinity: Json, path: Path) -> None:
    """The scheduler only builds selectors from it, so it takes any weight and no terms, but `Gt` needs a number."""
    found = Errors()
    check_node_affinity(found, affinity, path)
    errors += (problem for problem in found if problem.path[-1] not in ("weight", "nodeSelectorTerms"))
    required = affinity.get(REQUIRED, {}).get("nodeSelectorTerms", ())
    for term in (*required, *(each["preference"] for each in affinity.get(PREFERRED, ()) if each["weight"])):
        for requirement in term.get("matchExpressions", ()):
            for value in requirement.get("values", ()) if requirement["operator"] in ("Gt", "Lt") else ():
                if integer(value) is None:
                    detail = "for 'Gt', 'Lt' operators, the value must be an integer"
                    errors.invalid(path, value, detail, Rule.ONE_VALUE, operator=requirement["operator"])


def _balanced(errors: Errors, resources: list[Json], path: Path) -> None:
    names: set[str] = set()
    for index, resource in enumerate(resources):
        errors.unique((*path, index, "name"), resource["name"], names)
        if (weight := resource.get("weight") or 1) != 1:
            errors.invalid((*path, index, "weight"), weight, "must be 1", Rule.UNSUPPORTED, choices="1")


def _fit(errors: Errors, args: Json, path: Path) -> None:
    for name in ("ignoredResources", "ignoredResourceGroups"):
        for index, resource in enumerate(args.get(name, ())):
            errors.text((*path, name, index), resource, qualified_name)
            if name == "ignoredResourceGroups" and "/" in resource:
                detail, group = "resource group name can't contain '/'", resource.partition("/")[0]
                errors.invalid((*path, name, index), resource, detail, Rule.MISSPELT_VALUE, suggestion=group)
    if (strategy := args.get("scoringStrategy")) is None:
        return
    here = (*path, "scoringStrategy")
    errors.choice((*here, "type"), strategy.get("type", ""), TYPES["ScoringStrategy"]["type"].enum)
    for index, resource in enumerate(strategy.get("resources", ())):
        _in_range(errors, (*here, "resources", index, "weight"), resource.get("weight") or 1, 1, 100)
    if "requestedToCapacityRatio" in strategy or strategy.get("type") == "RequestedToCapacityRatio":
        shape = strategy.get("requestedToCapacityRatio", {}).get("shape", ())
        _shape(errors, shape, (*here, "requestedToCapacityRatio", "shape"))


def _shape(errors: Errors, shape: list[Json], path: Path) -> None:
    if not shape:
        errors.required(path, "at least one point must be specified")
    for index, point in enumerate(shape):
        here = (*path, index, "utilization")
        if index and shape[index - 1]["utilization"] >= point["utilization"]:
            detail = "utilization values must be sorted in increasing order"
            errors.invalid(here, point["utilization"], detail, Config.UNSORTED_SHAPE)
        _in_range(errors, here, point["utilization"], 0, 100)
        _in_range(errors, (*path, index, "score"), point["score"], 0, 10)


def _spread(errors: Errors, args: Json, path: Path) -> None:
    defaulting, constraints = args.get("defaultingType", "System"), args.get("defaultConstraints", ())
    errors.choice((*path, "defaultingType"), defaulting, ("System", "List"))
    if defaulting == "System" and constraints:
        detail, at = "when .defaultConstraints are not empty", (*path, "defaultConstraints")
        errors.invalid(
            (*path, "defaultingType"), defaulting, detail, Rule.ONLY_WITH, at=at, needs="defaultingType: List"
        )
    seen: set[str] = set()
    for index, constraint in enumerate(constraints):
        here = (*path, "defaultConstraints", index)
        errors.at_least((*here, "maxSkew"), constraint["maxSkew"], 1, "not in valid range (0, inf)")
        errors.required_text((*here, "topologyKey"), constraint["topologyKey"], qualified_name)
        errors.required_choice((*here, "whenUnsatisfiable"), constraint["whenUnsatisfiable"], WHEN_UNSATISFIABLE)
        if "labelSelector" in constraint:
            detail = "constraint must not define a selector, as they deduced for each pod"
            errors.forbidden((*here, "labelSelector"), detail)
        errors.unique(here, f"{{{constraint['topologyKey']}, {constraint['whenUnsatisfiable']}}}", seen)
