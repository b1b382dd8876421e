"""Ways round a shortage: ask for less."""

from collections.abc import Iterator
from functools import reduce

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.resources import pod_resources
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.pod_resources import is_sidecar
from kschool.engine.manifests.quantity import amount
from kschool.engine.problems import Path
from kschool.engine.scheduler.plugins.node_resources_fit import Insufficient
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, remedies, shortfall
from kschool.explain.rules.node_resources_fit import MEBIBYTE, quantity
from kschool.explain.sentence import say
from kschool.yaml_edit import Set, changed

_ROUND_NUMBERS = {"cpu": (100, 50, 10, 1), "bytes": (256 * MEBIBYTE, 32 * MEBIBYTE, MEBIBYTE)}
_SMALLEST_SHARE = 0.25
"""A pod that is cut below this share of its request would hardly do its work, unless no node was ever big enough."""
_WRONG_UNIT_FACTOR = 8
"""A request this many times the size of the node has the wrong unit."""


@remedies.register
def _insufficient(rejection: Insufficient, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    resource, asked = rejection.resource, rejection.requested
    if resource == "pods" or not rejection.allocatable:
        return
    divisor = 1000 if resource == "cpu" else 1024
    far_too_big = asked > _WRONG_UNIT_FACTOR * rejection.allocatable and _is_divisible(resource)
    if far_too_big and asked % divisor == 0 and asked // divisor >= _units(resource)[-2]:
        template = _("Request {new} of {resource}: {old} looks like the wrong unit.")
        yield from _lower(rejection, pending, asked // divisor, Cost.TYPO, template, "")
    template, caveat = (
        _("Lower the {resource} request from {old} to {new}."),
        _("Do this only if the pod really needs no more."),
    )
    fits_nowhere = all(asked > each.allocatable.get(resource, 0) for each in pending.context.cluster.nodes.values())
    # Replicas that wait together need room together.
    for target in dict.fromkeys(
        (rejection.free, rejection.free // min(pending.replica_count, 2), rejection.free // pending.replica_count)
    ):
        share = target / asked
        if share >= _SMALLEST_SHARE or (target > 0 and fits_nowhere):
            cost = Cost.SLIGHT + round((1 - share) * (Cost.COSTLY if share >= 0.5 else Cost.DRASTIC))
            cost += 0 if _is_divisible(resource) else Cost.MODERATE  # A pod counts on each of its devices.
            yield from _lower(rejection, pending, target, cost, template, caveat)


def _is_divisible(resource: str) -> bool:
    return resource in ("cpu", "memory", "ephemeral-storage")


def _units(resource: str) -> tuple[int, ...]:
    if not _is_divisible(resource):
        return (1,)
    return _ROUND_NUMBERS["cpu" if resource == "cpu" else "bytes"]


def _rounded(resource: str, size: int) -> int:
    """Round down to a number that a person would write."""
    units = _units(resource)
    return size - size % next((unit for unit in units if size % unit * 8 <= size), units[-1])


def _lower(
    rejection: Insufficient, pending: PendingPod, target: int, cost: int, template: str, caveat: str
) -> Iterator[Remedy]:
    """Containers that run together shrink in proportion; an init container, only if it is too big alone."""
    resource, spec = rejection.resource, pending.context.pod.template.spec
    target -= amount(resource, spec.get("overhead", {}).get(resource, 0))
    holders = [(), *pending.context.containers]
    written = {path: value_at(spec, (*path, "resources", "requests", resource)) for path in holders}
    sizes = {path: amount(resource, size) for path, size in written.items() if size}
    sidecars = [path for path in sizes if path[:1] == ("initContainers",) and is_sidecar(value_at(spec, path))]
    together = [path for path in sizes if path[:1] == ("containers",)] + sidecars
    total = sum(sizes[path] for path in together)
    new = {
        path: _rounded(resource, sizes[path] * target // total) if total > target else sizes[path] for path in together
    }
    alone = _rounded(resource, target - sum(new[path] for path in sidecars))
    new |= {
        path: min(size, alone if path else _rounded(resource, target))
        for path, size in sizes.items()
        if path not in together
    }
    cut = {path: size for path, size in new.items() if size < sizes[path]}
    if not cut or min(cut.values()) <= 0:
        return
    changes = [
        Set((*path, "resources", side, resource), quantity(resource, size))
        for path, size in cut.items()
        for side in _sides(pending, path, resource, sizes[path])
    ]
    requests = [Set((*path, "resources", "requests", resource), quantity(resource, size)) for path, size in cut.items()]
    lowered = pod_resources(reduce(changed, requests, spec))
    text = say(
        template,
        resource=resource,
        old=quantity(resource, rejection.requested),
        new=quantity(resource, lowered[resource]),
    )
    yield from pending.edit(f"lower {resource}", cost, text, *changes, caveat=caveat)


def _sides(pending: PendingPod, holder: Path, resource: str, size: int) -> list[str]:
    """A limit that equals the request follows it, so that the pod keeps its quality of service."""
    request, limit = (pending.written((*holder, "resources", side, resource)) for side in ("requests", "limits"))
    if limit is None or amount(resource, limit) != size:
        return ["requests"]
    return ["limits"] if request is None else ["requests", "limits"]


@shortfall.register
def _shortfall(rejection: Insufficient) -> float:
    return 1 - rejection.free / rejection.requested
