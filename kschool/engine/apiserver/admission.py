"""The admission plugins that change or refuse a pod, in the API server's order."""

from kschool.engine.apiserver import limit_ranges, pod_security, service_accounts
from kschool.engine.apiserver.objects import namespace_exists, with_part
from kschool.engine.apiserver.refusals import Code, StatusError, forbidden, refuse_errors
from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.rules import PREFERRED, REQUIRED, Taint, Toleration
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, validate
from kschool.engine.manifests.quantity import parse
from kschool.engine.problems import Problem

NOT_READY, UNREACHABLE = "node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"
DEFAULT_TOLERATION_SECONDS = 300
POLICY_KINDS = ("PriorityClass", "RuntimeClass", "LimitRange")
"""With the pod itself, its namespace and its ServiceAccount, these decide what `admit_pod` returns."""


def require_namespace(cluster: Cluster, name: str) -> None:
    if name and not namespace_exists(cluster, name):
        detail = f'namespaces "{name}" not found'
        raise StatusError.answer("NotFound", detail, Code.NAMESPACE_NOT_FOUND, ("metadata", "namespace"), name=name)


def admit_pod(cluster: Cluster, pod: Json, name: str) -> Json:
    """Run every plugin but quota. A generated `name` is given only once the pod has been changed, as upstream."""
    ranges = cluster.all("LimitRange", pod["metadata"]["namespace"])
    pod, defaulted = limit_ranges.with_default_resources(ranges, pod)
    pod = service_accounts.with_account(cluster, pod)
    pod = _with_runtime_class(cluster, with_default_tolerations(_with_priority(cluster, pod)))
    pod = _with_label_keys_merged(with_part(pod, "metadata", name=name))
    problems = validate(pod)
    if defaulted and any(problem.severity == "error" and "resources" in problem.path for problem in problems):
        problems = [*problems, Problem(Code.LIMIT_RANGE_DEFAULTED, {"defaults": defaulted}, "note", ("spec",))]
    refuse_errors(pod, problems)
    limit_ranges.enforce(ranges, pod)
    pod_security.enforce(cluster, pod)
    return pod


def admit_priority_class(cluster: Cluster, new: Json) -> None:
    default = _default_priority_class(cluster)
    other = default["metadata"]["name"] if default else ""
    if new.get("globalDefault") and default and other != new["metadata"]["name"]:
        why = f"PriorityClass {other} is already marked as default. Only one default can exist"
        raise forbidden(new, why, Code.SECOND_DEFAULT_PRIORITY, ("globalDefault",), other=other)


def with_default_tolerations(pod: Json) -> Json:
    """A pod tolerates a failed node for five minutes, unless it says otherwise."""
    own = pod["spec"].get("tolerations", [])
    added = [
        {"effect": "NoExecute", "key": key, "operator": "Exists", "tolerationSeconds": DEFAULT_TOLERATION_SECONDS}
        for key in (NOT_READY, UNREACHABLE)
        if not any(each.get("key", "") in ("", key) and each.get("effect", "") in ("", "NoExecute") for each in own)
    ]
    return with_part(pod, "spec", tolerations=[*own, *added])


def _default_priority_class(cluster: Cluster) -> Json | None:
    return next((each for each in cluster.all("PriorityClass") if each.get("globalDefault")), None)


def _with_priority(cluster: Cluster, pod: Json) -> Json:
    spec = pod["spec"]
    if name := spec.get("priorityClassName"):
        found = cluster.get(Key("PriorityClass", "", name))
        if not found:
            why, path = f"no PriorityClass with name {name} was found", ("spec", "priorityClassName")
            raise forbidden(pod, why, Code.PRIORITY_CLASS_NOT_FOUND, path, name=name)
    else:
        found = _default_priority_class(cluster) or {}
    computed = {
        "priority": found.get("value", 0),
        "preemptionPolicy": found.get("preemptionPolicy", "PreemptLowerPriority"),
    }
    for field, wording in (
        ("priority", "integer value of priority"),
        ("preemptionPolicy", "string value of PreemptionPolicy"),
    ):
        if spec.get(field, computed[field]) != computed[field]:
            why = (
                f"the {wording} ({spec[field]}) must not be provided in pod spec; "
                f"priority admission controller computed {computed[field]} from the given PriorityClass name"
            )
            raise forbidden(pod, why, Code.SET_BY_PRIORITY_CLASS, ("spec", field), field=field)
    return with_part(pod, "spec", priorityClassName=found.get("metadata", {}).get("name"), **computed)


def _with_runtime_class(cluster: Cluster, pod: Json) -> Json:
    spec = pod["spec"]
    name = spec.get("runtimeClassName", "")
    if "runtimeClassName" in spec and not name:  # The lookup itself fails; validation says where the mistake is.
        detail = "resource name may not be empty"
        problems = [problem for problem in validate(pod) if problem.path == ("spec", "runtimeClassName")]
        raise StatusError(f"Error from server: {detail}", problems, detail=detail)
    runtime = cluster.get(Key("RuntimeClass", "", name)) or {}
    if name and not runtime:
        why = f'pod rejected: RuntimeClass "{name}" not found'
        raise forbidden(pod, why, Code.RUNTIME_CLASS_NOT_FOUND, ("spec", "runtimeClassName"), name=name)
    overhead = runtime.get("overhead", {}).get("podFixed", {})
    if spec.get("overhead") and _amounts(spec["overhead"]) != _amounts(overhead):
        why = (
            "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead"
            if overhead
            else "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead"
        )
        raise forbidden(pod, why, Code.RUNTIME_CLASS_OVERHEAD, ("spec", "overhead"))
    if not runtime:
        return pod
    scheduling, selector = runtime.get("scheduling", {}), spec.get("nodeSelector", {})
    for key, value in scheduling.get("nodeSelector", {}).items():
        if selector.get(key, value) != value:
            why = (
                f"conflict: runtimeClass.scheduling.nodeSelector[{key}] = {value}; "
                f"pod.spec.nodeSelector[{key}] = {selector[key]}"
            )
            path = ("spec", "nodeSelector", key)
            raise forbidden(pod, why, Code.RUNTIME_CLASS_SELECTOR, path, name=name, key=key, value=value)
    selector = selector | scheduling.get("nodeSelector", {})
    tolerations = spec["tolerations"]
    if scheduling:
        tolerations = _distinct([*tolerations, *scheduling.get("tolerations", ())])
    return with_part(pod, "spec", overhead=overhead or None, nodeSelector=selector or None, tolerations=tolerations)


def _amounts(quantities: Json) -> Json:
    return {name: parse(quantity) for name, quantity in quantities.items()}


def _distinct(tolerations: list[Json]) -> list[Json]:
    """Drop each toleration that another makes needless."""
    spend(len(tolerations) ** 2)
    parsed = {Toleration.of(each): each for each in tolerations}
    return [
        given for each, given in parsed.items() if not any(_covers(other, each) for other in parsed if other != each)
    ]


def _covers(wide: Toleration, narrow: Toleration) -> bool:
    lasts = wide.seconds is None or (narrow.seconds is not None and narrow.seconds <= wide.seconds)
    matches = wide.tolerates(Taint(narrow.key, narrow.value, narrow.effect))
    return lasts and matches and wide.operator in ("Exists", narrow.operator)


def _with_label_keys_merged(pod: Json) -> Json:
    """`matchLabelKeys` and `mismatchLabelKeys` become expressions in the selector beside them."""
    spec, labels = dict(pod["spec"]), pod["metadata"].get("labels", {})

    def merged(rule: Json) -> Json:
        if "podAffinityTerm" in rule:
            return {**rule, "podAffinityTerm": merged(rule["podAffinityTerm"])}
        added = [
            {"key": key, "operator": operator, "values": [labels[key]]}
            for field, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn"))
            for key in rule.get(field, ())
            if key in labels
        ]
        if not added or "labelSelector" not in rule:
            return rule
        expressions = [*rule["labelSelector"].get("matchExpressions", ()), *added]
        return with_part(rule, "labelSelector", matchExpressions=expressions)

    if "topologySpreadConstraints" in spec:
        spec["topologySpreadConstraints"] = list(map(merged, spec["topologySpreadConstraints"]))
    for side in ("podAffinity", "podAntiAffinity"):
        if rules := spec.get("affinity", {}).get(side):
            terms = {when: list(map(merged, rules[when])) for when in (REQUIRED, PREFERRED) if when in rules}
            spec["affinity"] = {**spec["affinity"], side: terms}
    return {**pod, "spec": spec}
