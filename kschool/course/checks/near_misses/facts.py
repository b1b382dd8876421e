"""What can be said of a run, as conditions that an author could have written."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from kschool.course.checks.near_misses.words import CROWD, MOST, Words, own_labels, pairs
from kschool.course.goals import Case
from kschool.course.goals.bound import folders_of
from kschool.course.goals.could_use import usable_nodes
from kschool.course.goals.field import field_of
from kschool.course.goals.prefers import wish_points
from kschool.course.goals.runs import image_names
from kschool.course.goals.terms import Run, listed
from kschool.course.prose import Prose
from kschool.course.reading import Origin, Value
from kschool.engine.cluster import Key, Pod
from kschool.engine.cluster.volumes import CLAIM
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import format_amount

_MOST_NAMED = 48


class Fact(NamedTuple):
    condition: Json
    sentence: Promise
    blanks: Json

    @property
    def say(self) -> Prose:
        return Prose.said(self.sentence, **self.blanks)


def as_value(data: Any, origin: Origin) -> Value:
    """Return what reading the data from a lesson file would give."""
    if isinstance(data, dict):
        return Value(origin, 1, {name: as_value(part, origin) for name, part in data.items()})
    if isinstance(data, list):
        return Value(origin, 1, [as_value(item, origin) for item in data])
    return Value(origin, 1, data) if isinstance(data, str) else Value(origin, 1, str(data).lower(), typed=True)


def as_case(written: Json) -> Case:
    return as_value(written, Origin("")).read(lambda fields: Case(fields, {}))


def facts_of(run: Run, words: Words) -> Iterator[Fact]:
    """Some of these may be false of the run, or true by luck. The most telling come first."""
    pods = [*run.cluster.pods.values(), *(gone.pod for gone in run.cluster.deletions[len(run.start.deletions) :])]
    known = [pod.workload for pod in (*words.placed, *words.residents)]
    newcomers = [pod.workload for pod in pods if pod.key not in run.start.pods and not pod.template.node_name]
    for workload in list(dict.fromkeys((*known, *newcomers)))[: 2 * MOST]:
        yield from workload_facts(run, workload)
        yield from _departures(workload.name)
    yield from _claim_facts(run, words)
    yield from _job_facts(run, words)
    yield from _node_facts(run, words)
    yield from _service_facts(run)
    yield from _identities(words)
    if used := {pod.node for pod in pods if pod.workload.name == CROWD}:
        sentence = _("The pods of `{pod}` use {count} of the nodes.")
        yield Fact({"packed": CROWD, "nodes": len(used)}, sentence, {"pod": CROWD, "count": len(used)})


def _identities(words: Words) -> Iterator[Fact]:
    """The solution's pods have these images and labels."""
    for pod in words.placed:
        name, image = pod.workload.name, image_names(pod)[0]
        yield Fact({"runs": name, "image": image}, _("`{pod}` runs `{image}`."), {"pod": name, "image": image})
        if pod.workload != pod.key:
            for label in (f"{key}={value}" for key, value in own_labels(pod.labels).items()):
                yield Fact({"runs": label}, _("The pods labelled `{label}` run."), {"label": label})


def _service_facts(run: Run) -> Iterator[Fact]:
    for key in list(run.cluster.keys("Service"))[:MOST]:
        yield from _field_fact(run, key, "spec.ports.0.targetPort")


def workload_facts(run: Run, workload: Key) -> Iterator[Fact]:
    """The facts say what the rules of one workload achieve."""
    pods = [pod for pod in run.cluster.pods.values() if pod.workload == workload and pod.deleted is None]
    if pods:
        yield from _choices(run, workload.name, pods)
        yield _head_count(workload.name, pods)
        yield from _arrangement(workload.name, pods)
        for resource in ("cpu", "memory"):
            if size := pods[0].template.requests.get(resource):
                amount = format_amount(resource, size)
                blanks = {"pod": workload.name, "resource": resource, "amount": amount}
                yield Fact(
                    {"requests": workload.name, resource: amount}, _("`{pod}` requests `{resource}: {amount}`."), blanks
                )


def _head_count(name: str, pods: list[Pod]) -> Fact:
    running = sum(pod.phase == "Running" for pod in pods)
    blanks = {"pod": name, "count": running, "total": len(pods)}
    if not running:
        return Fact({"pending": name}, _("`{pod}` stays Pending."), blanks)
    if running < len(pods):
        sentence = _("Only {count} of the {total} pods of `{pod}` can run.")
    else:
        sentence = _("All {count} pods of `{pod}` run.") if running > 1 else _("`{pod}` runs.")
    return Fact({"runs": name, "count": running}, sentence, blanks)


def _choices(run: Run, name: str, pods: list[Pod]) -> Iterator[Fact]:
    usable, refused = map(sorted, usable_nodes(run, pods))
    for labels in _telling_labels(run, pods[0], usable):
        sentence = _("`{pod}` could use the nodes labelled `{labels}`, and no other.")
        yield Fact({"could_use": name, "on": labels}, sentence, {"pod": name, "labels": labels})
    if usable and not refused and not pods[0].template.node_name:
        yield Fact({"could_use": name}, _("`{pod}` could use any node."), {"pod": name})
    elif 0 < len(usable) <= min(len(refused) + MOST, _MOST_NAMED):
        sentence = _("`{pod}` could use {nodes}, and no other node.")
        yield Fact({"could_use": name, "on": usable}, sentence, {"pod": name, "nodes": listed(usable)})
    elif usable and len(refused) <= _MOST_NAMED:
        sentence = _("`{pod}` could use any node but {nodes}.")
        yield Fact({"could_use": name, "not_on": refused}, sentence, {"pod": name, "nodes": listed(refused)})
    points = wish_points(run, pods)
    levels = sorted(set(points.values()), reverse=True)[:-1]
    order = [sorted(node for node in points if points[node] == level) for level in levels]
    if 0 < sum(map(len, order)) <= _MOST_NAMED:
        sentence = _("`{pod}` prefers {nodes} to any other node.")
        ranks = " > ".join(str(listed(rank)) for rank in order)
        yield Fact({"prefers": name, "order": order}, sentence, {"pod": name, "nodes": ranks})


def _telling_labels(run: Run, pod: Pod, usable: list[str]) -> Iterator[str]:
    """These selectors may pick just the usable nodes: the pod's own or, if there are too many to name, any label."""
    if usable and (selector := pod.template.spec.get("nodeSelector")):
        yield ",".join(f"{key}={value}" for key, value in selector.items())
    if len(usable) > _MOST_NAMED and usable[0] in run.cluster.nodes:
        yield from (f"{key}={value}" for key, value in own_labels(run.cluster.nodes[usable[0]].labels).items())


def _arrangement(name: str, pods: list[Pod]) -> Iterator[Fact]:
    template = pods[0].template
    if len(pods) < 2:
        return
    for key in dict.fromkeys(term.topology_key for term in template.pod_terms):
        blanks = {"pod": name, "key": key}
        if any(term.anti and term.topology_key == key for term in template.pod_terms):
            yield Fact({"apart": name, "by": key}, _("No two pods of `{pod}` share a `{key}`."), blanks)
        else:
            yield Fact({"together": name, "by": key}, _("All pods of `{pod}` share one `{key}`."), blanks)
    for rule in template.spread_constraints:
        condition = {"spread": name, "by": rule.topology_key, "max_skew": rule.max_skew}
        sentence = _("`{pod}` is spread by `{key}`, with a skew of at most {skew}.")
        yield Fact(condition, sentence, {"pod": name, "key": rule.topology_key, "skew": rule.max_skew})


def _departures(name: str) -> Iterator[Fact]:
    yield Fact({"evicted": name}, _("`{pod}` is evicted."), {"pod": name})
    yield Fact({"preempted": name}, _("`{pod}` is preempted."), {"pod": name})
    yield Fact({"stays": name}, _("`{pod}` never has to leave."), {"pod": name})


def _claim_facts(run: Run, words: Words) -> Iterator[Fact]:
    for key in (key for key in run.cluster.keys(CLAIM) if key.name in words.claims):
        blanks = {"claim": key.name}
        for user in dict.fromkeys(pod.workload.name for pod in run.cluster.pods_using(key)):
            sentence = _("`{pod}` uses the claim `{claim}`.")
            yield Fact({"bound": key.name, "used_by": user}, sentence, blanks | {"pod": user})
        mounts = (folder for pod in run.cluster.pods_using(key) for folder in folders_of(pod, key.name))
        for folder in dict.fromkeys(mounts):
            sentence = _("The claim `{claim}` is mounted at `{folder}`.")
            yield Fact({"bound": key.name, "mounted_at": folder}, sentence, blanks | {"folder": folder})
        for volume in words.volumes:
            sentence = _("The claim `{claim}` is bound to `{volume}`.")
            yield Fact({"bound": key.name, "to": volume}, sentence, blanks | {"volume": volume})
        for field in ("spec.storageClassName", "status.capacity.storage", "spec.accessModes"):
            yield from _field_fact(run, key, field)


def _job_facts(run: Run, words: Words) -> Iterator[Fact]:
    for key in (key for key in run.cluster.keys("Job") if key.name in words.jobs):
        yield Fact({"completed": key.name}, _("The Job `{name}` is complete."), {"name": key.name})
        yield from _field_fact(run, key, "status.succeeded")


def _field_fact(run: Run, key: Key, field: str) -> Iterator[Fact]:
    if (value := field_of(run.cluster.get(key), field)) is not None:
        value = json.dumps(value) if isinstance(value, list) else value
        condition = {"object": f"{key.kind}/{key.name}", "field": field, "is": value}
        blanks = {"field": field, "name": key.name, "value": f"`{value}`"}
        yield Fact(condition, _("`{field}` of `{name}` is {value}."), blanks)


def _node_facts(run: Run, words: Words) -> Iterator[Fact]:
    for node in (run.cluster.nodes[each.name] for each in words.nodes if each.name in run.cluster.nodes):
        blanks: Json = {"node": node.name}
        sentence = _("`{node}` is cordoned.") if node.unschedulable else _("`{node}` is not cordoned.")
        yield Fact({"node": node.name, "cordoned": node.unschedulable}, sentence, blanks)
        count = sum(not taint.key.startswith("node.kubernetes.io/") for taint in node.taints)
        sentence = _("The number of taints on `{node}` is {count}.")
        yield Fact({"node": node.name, "taints": count}, sentence, blanks | {"count": count})
        for key, value in pairs(words.node_labels):
            has = node.labels.get(key) == value
            sentence = _("`{node}` has the label `{label}`.") if has else _("`{node}` lacks the label `{label}`.")
            condition = {"node": node.name, "labelled": f"{key}{'=' if has else '!='}{value}"}
            yield Fact(condition, sentence, blanks | {"label": f"{key}={value}"})
