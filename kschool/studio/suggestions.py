"""The names that an exercise's fields are likely to want."""

import re
from typing import Any

from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.manifests.kinds import WITH_POD_SPEC
from kschool.studio.document import mapped

A_POD, A_NODE = "<a pod>", "<a node>"
"""These placeholders stand in what a button adds.

They are filled when it is pressed, as names may have been typed since it was drawn.
"""
_MOST = 100
_WORKLOAD = re.compile(rf"kind: *(?:{'|'.join(WITH_POD_SPEC)})\s.*?\bname: *[\"']?([\w$.-]+)", re.S)


def suggestions(data: Any) -> dict[str, list[str]]:
    """Manifests are searched and not parsed, because a starter may be broken on purpose."""
    nodes = mapped(mapped(data).get("nodes"))
    labels = [pair for node in nodes.values() for pair in mapped(mapped(node).get("labels")).items()]
    texts = [*mapped(mapped(data).get("files")).values(), mapped(data).get("cluster", "")]
    documents = [document[:2000] for text in texts for document in str(text).split("\n---")[:_MOST]]
    pods = [found[1] for found in map(_WORKLOAD.search, documents) if found]
    own = mapped(data).get("pod", {})
    lists = {
        "pods": [*([own] if isinstance(own, str) else mapped(own)), *pods, *mapped(mapped(data).get("pods"))],
        "names": list(nodes),
        "places": [*nodes, "Pending"],
        "nodes": [*(f"{key}={value}" for key, value in labels), *nodes],
        "keys": [HOSTNAME, *(key for key, _value in labels)],
    }
    return {name: list(dict.fromkeys(words))[:_MOST] for name, words in lists.items()}


def with_names(example: Any, data: Any) -> Any:
    if isinstance(example, dict):
        return {name: with_names(each, data) for name, each in example.items()}
    if example == A_POD:
        return next(iter(suggestions(data)["pods"]), "")
    return example.replace(A_NODE, _a_node(data)) if isinstance(example, str) else example


def _a_node(data: Any) -> str:
    name, node = next(iter(mapped(mapped(data).get("nodes")).items()), ("room-1", {}))
    count = mapped(node).get("count")
    return f"{name}-{1:0{len(str(count))}}" if count else name
