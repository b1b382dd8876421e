"""The questions that each plugin's module answers about its own kinds of fact."""

from collections.abc import Hashable, Iterable, Mapping
from functools import singledispatch
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.manifests.selectors import Requirement, Selector
from kschool.engine.scheduler.trace import Rejection, Score, ScoreDetail, Trace
from kschool.explain.context import PodContext
from kschool.explain.model import Analogy, Pointers, Reason
from kschool.explain.sentence import Sentence, Value, listed, say

MOST_DETAILS = 8
COUNTED_NODES = r"(?:\d+ )?node\(s\) "
"""Most filters' words in an event begin with this pattern."""


class Wording(NamedTuple):
    """A plugin's fixed words are marked with `gettext_noop`, and translated where they are shown."""

    label: str = ""
    """The board writes this on a node that the plugin was the first to refuse."""
    event_glosses: Mapping[str, str] = {}
    """Each pattern of its words in a FailedScheduling event has a gloss, which can name the pattern's groups."""
    preference_rank: int = 0
    """A plugin that scores the pod's own preferences gets a note when it is outweighed. Rank 1 is told first."""


class Series(NamedTuple):
    """Causes with the same template are told as one phrase, which may list their `{items}`."""

    template: str
    item: Value
    either: bool = False
    """Where different nodes have different items, "and" would be read as all of them on each node."""


class RejectionText(NamedTuple):
    cause: Sentence
    """This completes "ruled out by …", and is true of every node with a like rejection."""
    reason: Reason
    analogy: Analogy
    rule: Sentence = Sentence()
    """This stands in for `cause` when nodes fail different parts of one rule."""
    series: Series | None = None


class LeadText(NamedTuple):
    cause: Sentence
    """This completes "won because of …"."""
    pointers: Pointers
    analogy: Analogy


class NodePair(NamedTuple):
    """One plugin gave the winner more than its rival."""

    winner: str
    rival: str
    rival_detail: ScoreDetail


class ScoredNode(NamedTuple):
    node: str
    score: Score
    trace: Trace

    def raw_of(self, plugin: str, *, best: bool) -> int:
        """Return the raw score of the node that this plugin liked most, or least."""
        ranked = {node: by_plugin[plugin] for node, by_plugin in self.trace.points.items()}
        pick = max if best else min
        return self.trace.score(pick(ranked, key=ranked.__getitem__), plugin).raw


@singledispatch
def describe_rejection(rejection: Rejection, context: PodContext, node: str) -> RejectionText:
    raise NotImplementedError(type(rejection))


@singledispatch
def cause_key(rejection: Rejection) -> Hashable:
    """The key is equal for rejections that have one cause, whatever each node's own numbers."""
    return rejection


@singledispatch
def rule_key(rejection: Rejection) -> Hashable:
    """The key is equal for rejections by one rule, whichever part of it each node fails."""
    return cause_key(rejection)


@singledispatch
def describe_score(detail: ScoreDetail, context: PodContext) -> Reason:
    """Say what the plugin rewards."""
    raise NotImplementedError(type(detail))


@singledispatch
def describe_lead(detail: ScoreDetail, context: PodContext, nodes: NodePair) -> LeadText:
    raise NotImplementedError(type(detail))


@singledispatch
def score_arithmetic(detail: ScoreDetail, context: PodContext, scored: ScoredNode) -> list[Reason]:
    """Show the arithmetic as far as the normalised score."""
    raise NotImplementedError(type(detail))


def analogy(school: str, dormitory: str | None = None, /, **values: Value) -> Analogy:
    """One template serves both worlds where rooms, doors and the corridor are all that it speaks of."""
    return Analogy(say(school, **values), say(dormitory or school, **values))


def format_requirement(requirement: Requirement) -> str:
    """The text stays close to the YAML, where `kubectl -l` would write `!gpu`."""
    key, operator, values = requirement
    if operator == "In" and len(values) == 1:
        return f"{key}={values[0]}"
    if requirement.is_numeric:
        return f"{key} {operator} {' '.join(values)}"
    return f"{key} {operator} [{', '.join(values)}]" if values else f"{key} {operator}"


def format_requirements(requirements: Iterable[Requirement]) -> str:
    """They become one piece of code, so that no "and" or "or" of the sentence around it can be misread."""
    return " & ".join(map(format_requirement, requirements))


def describe_selector(selector: Selector) -> Sentence:
    if selector.missing:
        return say(_("pods of a missing `labelSelector`, which selects none"))
    if not selector.requirements:
        return say(_("pods with any labels"))
    are_labels = all(each.operator == "In" and len(each.values) == 1 for each in selector.requirements)
    template = _("pods with {labels}") if are_labels else _("pods that match {labels}")
    return say(template, labels=format_requirements(selector.requirements))


def pod_names(pods: Iterable[Pod]) -> Sentence:
    return listed(list(dict.fromkeys(pod.name for pod in pods)))


def formula(template: str, sum_: str, pointers: Pointers | None = None, /, **values: Value) -> Reason:
    """Make a line of arithmetic, which the template places as `{sum}`."""
    return Reason(say(template, sum=sum_, **values), pointers or Pointers())
