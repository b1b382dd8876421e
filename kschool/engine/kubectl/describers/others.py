"""`kubectl describe` for policies, Services and the rest."""

import re
from collections.abc import Iterator

from kschool.engine.cluster import Cluster
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.describers.common import field, optional
from kschool.engine.kubectl.objects import dig, name_of
from kschool.engine.kubectl.printers.fields import selector_text
from kschool.engine.kubectl.printers.layout import NONE, UNSET, go_value, joined, pairs
from kschool.engine.manifests import Json

_LIMIT_FIELDS = ("min", "max", "defaultRequest", "default", "maxLimitRequestRatio")
_BUDGET_COUNTS = {
    "Allowed disruptions": "disruptionsAllowed",
    "Current": "currentHealthy",
    "Desired": "desiredHealthy",
    "Total": "expectedPods",
}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


def service(_: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest.get("spec", {})
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest))
    yield from (f"Selector:\t{joined(pairs(spec.get('selector', {})))}", field("Type", spec, "type"))
    yield from optional("IP Family Policy", spec, "ipFamilyPolicy")
    yield f"IP Families:\t{joined(spec.get('ipFamilies', ()))}"
    yield from (field("IP", spec, "clusterIP"), f"IPs:\t{joined(spec.get('clusterIPs', ()))}")
    for port in spec.get("ports", ()):
        name, protocol = port.get("name") or UNSET, port.get("protocol", "TCP")
        yield f"Port:\t{name}\t{port.get('port')}/{protocol}"
        yield f"TargetPort:\t{port.get('targetPort')}/{protocol}"
        if port.get("nodePort"):
            yield f"NodePort:\t{name}\t{port['nodePort']}/{protocol}"
        yield f"Endpoints:\t{NONE}"
    yield field("Session Affinity", spec, "sessionAffinity", "None")
    yield from optional("External Traffic Policy", spec, "externalTrafficPolicy")
    yield from optional("Internal Traffic Policy", spec, "internalTrafficPolicy")


def disruption_budget(_: Cluster, manifest: Json) -> Iterator[str]:
    selector = dig(manifest, "spec.selector")
    yield from common.heading(manifest)
    yield from optional("Min available", manifest, "spec.minAvailable")
    yield from optional("Max unavailable", manifest, "spec.maxUnavailable")
    yield from (f"Selector:\t{UNSET if selector is None else selector_text(selector)}", "Status:")
    yield from (field(f"    {title}", manifest, f"status.{name}", 0) for title, name in _BUDGET_COUNTS.items())


def priority_class(_: Cluster, manifest: Json) -> Iterator[str]:
    yield from (f"Name:\t{name_of(manifest)}", field("Value", manifest, "value", 0))
    yield f"GlobalDefault:\t{go_value(manifest.get('globalDefault', False))}"
    yield from (field("PreemptionPolicy", manifest, "preemptionPolicy"), field("Description", manifest, "description"))
    yield common.annotations(manifest)


def namespace(cluster: Cluster, manifest: Json) -> Iterator[str]:
    name = name_of(manifest)
    yield from (f"Name:\t{name}", common.labels(manifest), common.annotations(manifest))
    yield field("Status", manifest, "status.phase", "Active")
    quotas, ranges = cluster.all("ResourceQuota", name), cluster.all("LimitRange", name)
    yield "\nResource Quotas" if quotas else "\nNo resource quota."
    for each in sorted(quotas, key=name_of):
        yield from (f"  Name:\t{name_of(each)}", "  Resource\tUsed\tHard", "  --------\t---\t---")
        yield from ("  " + "\t".join(row) for row in _quota_rows(each))
    yield "\nResource Limits" if ranges else "\nNo LimitRange resource."
    if ranges:
        yield from _limits([limit for each in ranges for limit in dig(each, "spec.limits", ())], " ")


def limit_range(_: Cluster, manifest: Json) -> Iterator[str]:
    yield from common.heading(manifest)
    yield from _limits(dig(manifest, "spec.limits", []), "")


def _limits(limits: list[Json], indent: str) -> Iterator[str]:
    rows = (
        (limit.get("type"), resource, *(limit.get(name, {}).get(resource, "-") for name in _LIMIT_FIELDS))
        for limit in limits
        for resource in sorted({resource for name in _LIMIT_FIELDS for resource in limit.get(name, ())})
    )
    return common.table(
        "Type\tResource\tMin\tMax\tDefault Request\tDefault Limit\tMax Limit/Request Ratio", rows, indent
    )


def quota(_: Cluster, manifest: Json) -> Iterator[str]:
    yield from common.heading(manifest)
    if scopes := dig(manifest, "spec.scopes"):
        yield f"Scopes:\t{', '.join(sorted(scopes))}"
    yield from common.table("Resource\tUsed\tHard", _quota_rows(manifest), "")


def _quota_rows(manifest: Json) -> list[tuple[str, str, str]]:
    used, hard = dig(manifest, "status.used", {}), dig(manifest, "status.hard", {})
    return [(name, str(used.get(name, 0)), str(hard[name])) for name in sorted(hard)]


def service_account(_: Cluster, manifest: Json) -> Iterator[str]:
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest))
    for title, name in (("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")):
        yield common.listing(title, (secret.get("name", "") for secret in manifest.get(name, ())))
    yield f"Tokens:\t{NONE}"


def config_map(_: Cluster, manifest: Json) -> Iterator[str]:
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest), "\nData\n====")
    yield from (f"{key}:\n----\n{value}\n" for key, value in sorted(dig(manifest, "data", {}).items()))
    yield "\nBinaryData\n====\n"


def any_kind(_: Cluster, manifest: Json) -> Iterator[str]:
    """List every field, for a kind that has no describer of its own."""
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest))
    shown = ("name", "namespace", "labels", "annotations")
    yield from _fields(
        {**manifest, "metadata": {key: each for key, each in manifest["metadata"].items() if key not in shown}}
    )


def _fields(fields: Json, indent: str = "") -> Iterator[str]:
    for key, value in sorted(fields.items()):
        title = indent + _title(key)
        if not isinstance(value, dict | list):
            yield f"{title}:\t{go_value(value)}"
            continue
        yield f"{title}:"
        for item in value if isinstance(value, list) else [value]:
            yield from _fields(item, f"{indent}  ") if isinstance(item, dict) else [f"{indent}  {go_value(item)}"]


def _title(key: str) -> str:
    if not key.replace("-", "").isalpha():
        return key
    words = _WORD_START.split(key)
    return " ".join(word.upper() if word.lower() in ("api", "uid") else word[:1].upper() + word[1:] for word in words)
