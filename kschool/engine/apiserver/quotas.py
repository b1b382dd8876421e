"""ResourceQuota: what each object counts for, and the refusal of one that would go over."""

from collections import Counter
from collections.abc import Iterator

from kschool.engine.apiserver.objects import with_part
from kschool.engine.apiserver.refusals import Code, forbidden
from kschool.engine.cluster import Cluster, Pod, Template
from kschool.engine.cluster.resources import pod_resources
from kschool.engine.cluster.volumes import CLAIM, class_name, requested_storage
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.quantity import amount, format_amount
from kschool.engine.manifests.selectors import Requirement, Selector

Usage = dict[str, int]
"""Usage is keyed by the names that a quota uses, such as `requests.cpu`."""

_MANDATORY = ("cpu", "limits.cpu", "limits.memory", "memory", "requests.cpu", "requests.memory")


def charge_pod(cluster: Cluster, template: Template, name: str, old: Template | None = None) -> None:
    """Add a pod to the status of the quotas that cover it, or refuse it. An update is charged to those it enters."""
    quotas = [quota for quota in cluster.all("ResourceQuota", template.namespace) if _covers(quota, template)]
    if old:
        quotas = [quota for quota in quotas if not _covers(quota, old)]
    if quotas:
        subject = {"kind": "Pod", "metadata": {"name": name}}
        for quota in quotas:
            _require_resources(quota, template, subject)
        _charge(cluster, quotas, subject, _pod_usage(template))


def charge(cluster: Cluster, manifest: Json, old: Json | None = None) -> None:
    """Charge the quotas for anything but a pod, or refuse it. An update is charged for what it adds."""
    namespace = manifest["metadata"].get("namespace")
    if not namespace:
        return
    quotas = [quota for quota in cluster.all("ResourceQuota", namespace) if not _scopes(quota)]
    if quotas:
        usage = Counter(_usage(manifest)) - Counter(_usage(old) if old else {})
        _charge(cluster, quotas, manifest, usage)


def recounted(cluster: Cluster, quota: Json) -> Json:
    namespace, hard = quota["metadata"]["namespace"], quota.get("spec", {}).get("hard", {})
    pods = Counter((pod.template, _is_over(pod)) for pod in cluster.selected_pods(namespace, Selector()))
    used: Counter[str] = Counter()
    for (template, over), count in pods.items():
        if _covers(quota, template):
            usage = {"count/pods": 1} if over else _pod_usage(template)
            used.update({name: size * count for name, size in usage.items()})
    if not _scopes(quota):
        for kind in KINDS.keys() - {"Pod"}:
            for manifest in cluster.all(kind, namespace):
                used.update(_usage(manifest))
    status = {"hard": hard, "used": {name: _written(name, used[name]) for name in hard}}
    return {**quota, "status": status if hard else {}}


def _is_over(pod: Pod) -> bool:
    return pod.finished or pod.deleted is not None


def _pod_usage(template: Template) -> Usage:
    spend(20)
    usage = {"pods": 1, "count/pods": 1}
    for name, size in template.requests.items():
        usage[f"requests.{name}"] = size
        if "/" not in name:
            usage[name] = size
    limits = pod_resources(template.spec, "limits")
    return usage | {f"limits.{name}": limits[name] for name in ("cpu", "memory", "ephemeral-storage") if name in limits}


def _usage(manifest: Json) -> Usage:
    kind, spec = KINDS[manifest["kind"]], manifest.get("spec", {})
    usage = {f"count/{kind.group_resource}": 1}
    if kind.counted_by_plural:
        usage[kind.plural] = 1
    if kind.name == "Service":
        usage["services.nodeports"] = sum("nodePort" in port for port in spec.get("ports", ()))
        usage["services.loadbalancers"] = int(spec.get("type") == "LoadBalancer")
    if kind.name == CLAIM:
        own = {"persistentvolumeclaims": 1, "requests.storage": amount("storage", requested_storage(manifest))}
        usage |= own | {f"{class_name(manifest)}.storageclass.storage.k8s.io/{name}": own[name] for name in own}
    return usage


def _scopes(quota: Json) -> list[Requirement]:
    spec = quota.get("spec", {})
    return [Requirement(scope, "Exists") for scope in spec.get("scopes", ())] + [
        Requirement.of({**each, "key": each.get("scopeName", "")})
        for each in spec.get("scopeSelector", {}).get("matchExpressions", ())
    ]


def _covers(quota: Json, template: Template) -> bool:
    return all(scope.accepts(_scope_value(scope.key, template)) for scope in _scopes(quota))


def _scope_value(scope: str, template: Template) -> str | None:
    """Read the scope as if it were a label, which a pod outside the scope lacks."""
    match scope:
        case "PriorityClass":
            return template.spec.get("priorityClassName") or None
        case "BestEffort" | "NotBestEffort":
            inside = (template.qos_class == "BestEffort") == (scope == "BestEffort")
        case "Terminating" | "NotTerminating":
            inside = (template.deadline is not None) == (scope == "Terminating")
        case "CrossNamespacePodAffinity":
            inside = any(
                term.namespaces != {template.namespace} or not term.namespace_selector.missing
                for term in template.pod_terms
            )
        case _:
            inside = False
    return scope if inside else None


def _require_resources(quota: Json, template: Template, subject: Json) -> None:
    """A quota on cpu or memory cannot count a container that names no amount, so it refuses the pod."""
    if template.spec.get("resources"):
        return
    missing = dict(_unspecified(quota, template))
    if missing:
        name = quota["metadata"]["name"]
        lacks = "; ".join(f"{resource} for: {containers}" for resource, containers in missing.items())
        why, path = f"failed quota: {name}: must specify {lacks}", ("spec", "containers")
        raise forbidden(subject, why, Code.QUOTA_NEEDS_RESOURCES, path, name=name, resources=", ".join(missing))


def _unspecified(quota: Json, template: Template) -> Iterator[tuple[str, str]]:
    for name in _MANDATORY:
        if name in quota["status"].get("hard", ()):
            side, _, resource = name.rpartition(".")
            lacking = sorted(
                container["name"]
                for container in template.containers
                if resource not in container.get("resources", {}).get(side or "requests", ())
            )
            if lacking:
                yield name, ",".join(lacking)


def _charge(cluster: Cluster, quotas: list[Json], subject: Json, usage: Usage) -> None:
    charged = []
    for quota in quotas:
        spend(30)
        hard, used = quota["status"].get("hard", {}), quota["status"].get("used", {})
        totals = {name: _read(name, used.get(name, "0")) + usage[name] for name in sorted(hard) if usage.get(name)}
        over = [name for name, total in totals.items() if total > _read(name, hard[name])]
        if over:
            requested = {name: _written(name, usage[name]) for name in over}
            facts = {
                word: ",".join(f"{name}={amounts.get(name, '0')}" for name in over)
                for word, amounts in (("requested", requested), ("used", used), ("limited", hard))
            }
            name = quota["metadata"]["name"]
            why = ", ".join([f"exceeded quota: {name}", *(f"{word}: {text}" for word, text in facts.items())])
            raise forbidden(subject, why, Code.QUOTA_EXCEEDED, (), name=name, **facts)
        if totals:
            charged.append(
                with_part(quota, "status", used=used | {name: _written(name, n) for name, n in totals.items()})
            )
    for quota in charged:
        cluster.put(quota)


def _resource(name: str) -> str:
    return name.removeprefix("requests.").removeprefix("limits.")


def _read(name: str, quantity: str) -> int:
    return amount(_resource(name), quantity)


def _written(name: str, size: int) -> str:
    return format_amount(_resource(name), size)
