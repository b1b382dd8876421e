"""The cluster on which an exercise starts, from its short forms, and the steps that authors write."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from kschool.course.reading import Fields, Value
from kschool.engine.kubectl.objects import without_blanks
from kschool.engine.limits import Limit, spend
from kschool.engine.manifests import Json, dump
from kschool.engine.steps import Apply, Command, Step, Wait

LOOKS = ("school", "dormitory", "plain")
_COPY, _PLAIN = "NAME", re.compile("[a-z][a-z0-9.-]*")


@dataclass(frozen=True)
class Scene:
    cluster: str = ""
    scheduler: str = ""
    setup: tuple[Step, ...] = ()
    """These steps run before the student arrives."""

    @classmethod
    def read(cls, fields: Fields, files: Mapping[str, str]) -> Self:
        cluster = _manifests(fields, "cluster")
        return cls(cluster, fields.optional("scheduler", Value.text, ""), read_steps(fields.each("setup"), files))


def read_steps(items: list[Value], files: Mapping[str, str]) -> tuple[Step, ...]:
    """Each step is a terminal command, `wait: SECONDS`, or things to apply: `nodes`, `apply: YAML` and `pods`."""

    def read(fields: Fields) -> Step:
        if fields.kind({name: name for name in ("wait", "apply", "nodes", "pods")}) == "wait":
            return Wait(fields["wait"].number())
        return Apply(_manifests(fields, "apply"))

    def step(item: Value) -> Step:
        if not isinstance(item.data, str):
            return item.read(read)
        if not item.data.startswith("kubectl "):
            item.refuse(_("A step is a `kubectl` command, `wait: SECONDS`, `apply: YAML`, `nodes:` or `pods:`."))
        spend(len(files) * (1 + len(item.data) // 256))
        return Command(item.data.strip(), {name: text for name, text in files.items() if name in item.data})

    return tuple(map(step, items))


def _manifests(fields: Fields, in_full: str) -> str:
    """Nodes come in the order of their names, so that a variant which swaps names also moves the answer."""
    nodes: list[str] = []
    for name, value in sorted(fields.entries("nodes").items()):
        nodes += _nodes(name, value)
        Limit.NODES.enforce(len(nodes))
    pods = [_dumped(workload(name, value)) for name, value in fields.entries("pods").items()]
    parts = (*nodes, fields.optional(in_full, Value.text, ""), *pods)
    return "---\n".join(part.strip("\n") + "\n" for part in parts if part)


def _dumped(manifest: Json) -> str:
    text = dump([manifest], sort_keys=False)
    spend(100 + 2 * len(text))
    return text


def _sizes(fields: Fields, *resources: str) -> Json:
    return {name: fields[name].text() for name in resources if fields.get(name)}


def _taint(value: Value) -> Json:
    pair, colon, effect = value.text().rpartition(":")
    if not colon:
        value.refuse(_("Write a taint as `key=value:Effect`."))
    key, _equals, its_value = pair.partition("=")
    return without_blanks(key=key, value=its_value, effect=effect)


def _nodes(name: str, value: Value) -> list[str]:
    def read(fields: Fields) -> list[str]:
        about = {part: fields.pairs(part) for part in ("labels", "annotations")}
        cordoned = fields.optional("cordoned", Value.flag, False)
        rest = without_blanks(
            spec=without_blanks(taints=[_taint(taint) for taint in fields.each("taints")], unschedulable=cordoned),
            status=without_blanks(allocatable=_sizes(fields, "cpu", "memory", "pods")),
        )
        count = fields.optional("count", lambda count: count.number(1, Limit.NODES.value), 0)
        # Copies are written once and then renamed, as writing YAML is slow.
        metadata = without_blanks(name=_COPY if count else name, **about)
        text = _dumped({"apiVersion": "v1", "kind": "Node", "metadata": metadata, **rest})
        if not count:
            return [text]
        spend(count * (1 + (len(text) + len(name)) // 16))
        names = (f"{name}-{number:0{len(str(count))}}" for number in range(1, count + 1))
        return [text.replace(_COPY, each if _PLAIN.fullmatch(each) else json.dumps(each), 1) for each in names]

    return value.read(read)


def workload(name: str, value: Value) -> Json:
    """A Pod, or with `replicas` a Deployment."""

    def read(fields: Fields) -> Json:
        labels = fields.optional("labels", Value.pairs, {"app": name})
        metadata = without_blanks(name=name, namespace=fields.optional("namespace", Value.text, ""), labels=labels)
        resources = without_blanks(requests=_sizes(fields, "cpu", "memory"))
        spec = without_blanks(
            nodeName=fields.optional("node", Value.text, ""),
            containers=[without_blanks(name="main", image="nginx", resources=resources)],
        ) | {field: part.plain() for field, part in fields.entries("spec").items()}
        replicas = fields.get("replicas")
        if not replicas:
            return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}
        template = {"metadata": {"labels": dict(labels)}, "spec": spec}
        spec = {"replicas": replicas.number(), "selector": {"matchLabels": dict(labels)}, "template": template}
        return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}

    return value.read(read)
