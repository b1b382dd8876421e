"""What an answer changes, as a set of facts. Comparing them tells whether an answer makes a known mistake."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from kschool.engine.cluster.rules import REQUIRED
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import amount

_NODE_TERMS = ("affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms")
_GROUPS = ("affinity", "containers", "metadata")
"""Each field under one of these is a topic of its own."""
_LENGTH = "#"


class Fact(NamedTuple):
    subject: tuple[str, str]
    """The kind and name of the object."""
    path: tuple[str, ...]
    """The path has no positions, so the order of a list does not count. An item that has a `key` goes by it."""
    value: object
    holds: bool = True
    """This is false for a fact that the answer takes away."""

    @property
    def topic(self) -> object:
        return self.subject, self.path[: 2 if self.path and self.path[0] in _GROUPS else 1]


Changes = frozenset[Fact]


def facts(subject: tuple[str, str], manifest: Json) -> Changes:
    """The manifest need not be valid. Of its metadata, only the labels count."""
    metadata = manifest.get("metadata")
    labels = {"labels": metadata.get("labels")} if isinstance(metadata, dict) else None
    leaves = _leaves((), manifest | {"metadata": labels, "status": None})
    return frozenset(Fact(subject, path, value) for path, value in leaves)


def changes(old: Changes, new: Changes) -> Changes:
    return (new - old) | {fact._replace(holds=False) for fact in old - new}


def combined(earlier: Changes, later: Changes) -> Changes:
    """A change that is undone is no change."""
    both = earlier | later
    return frozenset(fact for fact in both if fact._replace(holds=not fact.holds) not in both)


def makes_mistake(answer: Changes, mistake: Changes, solution: Changes) -> bool:
    """The answer must depart from the solution wherever the mistake does, and in the same way."""
    wrong, omitted = mistake - solution, solution - mistake
    if not wrong and not omitted:
        return mistake <= answer  # The same things were done in another order.
    if not wrong <= answer or omitted & answer or not _topics(mistake) <= _topics(answer):
        return False
    # To get wrong what the mistake leaves alone, or leaves out, is another mistake.
    left_alone = _topics(omitted) - {fact.topic for fact in wrong if fact.holds and _LENGTH not in fact.path}
    left_out = _fields(omitted) - _fields(mistake)
    return not any(fact.topic in left_alone or fact[:2] in left_out for fact in answer - mistake)


def _topics(found: Changes) -> set[object]:
    return {fact.topic for fact in found}


def _fields(found: Changes) -> set[object]:
    return {fact[:2] for fact in found if fact.holds}


def _leaves(path: tuple[str, ...], value: Any) -> Iterator[tuple[tuple[str, ...], object]]:
    spend(1)
    if path in (("spec",), ("template",)) and isinstance(value, dict):
        path = ()
    if path == ("nodeSelector",) and isinstance(value, dict):
        expressions = [{"key": key, "operator": "In", "values": [each]} for key, each in value.items()]
        yield from _leaves((*_NODE_TERMS, "matchExpressions"), expressions)
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _leaves((*path, str(name)), part)
    elif isinstance(value, list):
        if len(value) > 1 and isinstance(value[0], dict):
            yield (*path, _LENGTH), len(value)
        for item in value:
            yield from _leaves((*path, str(item["key"])) if isinstance(item, dict) and "key" in item else path, item)
    elif value is not None and path[-1] != "timeAdded":
        yield path, _meaning(path, value)


def _meaning(path: tuple[str, ...], value: object) -> object:
    """`500m` and `0.5` are one amount, but elsewhere `2` and `"2"` differ."""
    if path[-2:-1] in (("requests",), ("limits",)):
        with suppress(ValueError):
            return amount(path[-1], str(value))
    return repr(value)
