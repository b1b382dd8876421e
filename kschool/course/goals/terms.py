"""What goals are made of: some pods, some nodes, how many, and the run that they are judged on."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.cluster import Cluster, Node, Pod, PodDeletion
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.kubectl.queries import label_selector
from kschool.engine.manifests.selectors import Selector
from kschool.engine.simulation import Simulation

_NAMES_SHOWN = 6
_SELECTOR = re.compile("[=!(<>]")


class Run(NamedTuple):
    simulation: Simulation
    start: Cluster
    """The cluster as the student found it."""

    @property
    def cluster(self) -> Cluster:
        return self.simulation.cluster


class Condition(Protocol):
    def miss(self, run: Run) -> Prose | None:
        """The result says what happened instead, and is None if the condition holds."""


class Count(NamedTuple):
    """A count is written `3`, `2-4` or `3+`."""

    least: int
    most: int | None = None

    @classmethod
    def read(cls, value: Value) -> Self:
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6})|(\+))?", value.text())
        if not found:
            value.refuse(str(_("Write a count as `3`, `2-4` or `3+`.")))
        return cls(int(found[1]), None if found[3] else int(found[2] or found[1]))

    def admits(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def __str__(self) -> str:
        """The count is put into words in the active language."""
        if self.most is None:
            return _("at least {least}").format(least=self.least)
        words = _("exactly {least}") if self.least == self.most else _("{least} to {most}")
        return words.format(least=self.least, most=self.most)


SOME = Count(1)


class Group(NamedTuple):
    """A group is given by names or label selectors; what any one of them picks is in the group."""

    words: tuple[str, ...]
    selectors: tuple[Selector, ...]

    @classmethod
    def read(cls, value: Value) -> Self:
        selectors = []
        for word in value.texts():
            if _SELECTOR.search(word):
                try:
                    selectors.append(label_selector(word))
                except ValueError:
                    value.refuse(str(_("`{text}` is not a label selector.")).format(text=word))
        return cls(value.texts(), tuple(selectors))

    def __str__(self) -> str:
        return str(listed(self.words))

    def parts(self) -> list["Group"]:
        """Return a group for each name, since each must find something."""
        return [Group((word,), self.selectors if _SELECTOR.search(word) else ()) for word in self.words]

    def has_pod(self, pod: Pod) -> bool:
        names = (pod.name, pod.workload.name, f"{pod.workload.kind}/{pod.workload.name}")
        return any(name in self.words for name in names) or any(each.matches(pod.labels) for each in self.selectors)

    def has_node(self, node: Node) -> bool:
        return node.name in self.words or any(each.matches(node.labels) for each in self.selectors)

    def pods(self, run: Run) -> list[Pod]:
        return [pod for pod in run.cluster.pods.values() if pod.deleted is None and self.has_pod(pod)]

    def running(self, run: Run) -> list[Pod]:
        return [pod for pod in self.pods(run) if pod.phase == "Running"]

    def deletions(self, run: Run) -> list[PodDeletion]:
        return [gone for gone in run.cluster.deletions[len(run.start.deletions) :] if self.has_pod(gone.pod)]

    def none_running(self) -> Prose:
        return Prose.said(_("No pod of {pods} is running."), pods=self)

    def absent(self, pods: list[Pod]) -> Prose | None:
        """No goal is met for want of pods: each name must have found one."""
        for one in self.parts():
            if not any(map(one.has_pod, pods)):
                return Prose.said(_("There is no pod of {pods}."), pods=one)
        return None


class Place(NamedTuple):
    """The nodes given by `on`, less those given by `not_on`."""

    on: Group | None
    not_on: Group | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.optional("on", Group.read, None), fields.optional("not_on", Group.read, None))

    def nodes(self, run: Run) -> dict[str, Node]:
        return {
            name: node
            for name, node in run.cluster.nodes.items()
            if (not self.on or self.on.has_node(node)) and not (self.not_on and self.not_on.has_node(node))
        }

    def misplaced(self, pods: list[Pod], run: Run) -> list[Pod]:
        """The pods among these that are not running on one of this place's nodes."""
        nodes = self.nodes(run)
        return [pod for pod in pods if pod.phase != "Running" or pod.node not in nodes]


def topology_key(fields: Fields) -> str:
    return fields.optional("by", Value.text, HOSTNAME)


def domain(run: Run, pod: Pod, key: str) -> str | None:
    node = run.cluster.nodes.get(pod.node or "")
    return node.labels.get(key) if node else None


def listed(names: Iterable[object]) -> str:
    """The list is punctuated in whichever language is active when it is formatted."""
    return _joined_lazily([f"`{name}`" for name in names])


def _joined(parts: list[str]) -> str:
    comma, more = pgettext("in a list", ", "), len(parts) - _NAMES_SHOWN
    if more > 0:
        return _("{some} and {count} more").format(some=comma.join(parts[:_NAMES_SHOWN]), count=more)
    if len(parts) < 2:
        return comma.join(parts)
    return _("{some} and {last}").format(some=comma.join(parts[:-1]), last=parts[-1])


_joined_lazily = lazy(_joined, str)


@dataclass(frozen=True)
class PodMiss(Prose):
    """These words are about one pod, whose place the scheduler can explain."""

    pod: Pod


def about(pod: Pod, words: Prose) -> PodMiss:
    return PodMiss(words.texts, pod)


def describe_status(pod: Pod) -> Prose:
    if pod.phase == "Running":
        return about(pod, Prose.said(_("`{pod}` is running on `{node}`."), pod=pod.name, node=pod.node))
    return about(pod, Prose.said(_("`{pod}` is {phase}."), pod=pod.name, phase=pod.phase))


def whereabouts(pods: Iterable[Pod]) -> str:
    """The words, in the active language, say how many of these pods are where: "2 on `a`, 1 Pending"."""
    places = Counter((pod.phase != "Running", pod.node if pod.phase == "Running" else pod.phase) for pod in pods)
    parts = [
        (_("{count} {place}") if idle else _("{count} on `{place}`")).format(count=count, place=place)
        for (idle, place), count in sorted(places.items())
    ]
    return _joined(parts)
