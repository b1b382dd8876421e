"""The questions that each plugin's module answers about its own kinds of fact."""

from collections.abc import Hashable, Iterable
from functools import singledispatch
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.manifests.selectors import Requirement, Selector
from kschool.engine.scheduler.trace import Rejection, Score, ScoreDetail, Trace
from kschool.explain.case import Case
from kschool.explain.model import Analogy, Pointers, Reason
from kschool.explain.sentence import Sentence, Value, listed, say

MOST_DETAILS = 8


class Obstacle(NamedTuple):
    cause: Sentence
    """Completes "ruled out by …", and is true of every node with a like rejection."""
    reason: Reason
    analogy: Analogy
    rule: Sentence = Sentence()
    """Stands in for `cause` when nodes fail different parts of one rule."""


class Advantage(NamedTuple):
    cause: Sentence
    """Completes "won because of …"."""
    pointers: Pointers
    analogy: Analogy


class Contest(NamedTuple):
    """The winner and its runner-up, under the plugin that parted them."""

    winner: str
    rival: str
    rival_detail: ScoreDetail


class Scored(NamedTuple):
    node: str
    score: Score
    trace: Trace

    def raw_of(self, plugin: str, *, best: bool) -> int:
        """The raw score of the node that this plugin liked most, or least."""
        points = self.trace.points
        return self.trace.score((max if best else min)(points, key=lambda node: points[node][plugin]), plugin).raw


@singledispatch
def obstacle(rejection: Rejection, case: Case, node: str) -> Obstacle:
    raise NotImplementedError(type(rejection))


@singledispatch
def likeness(rejection: Rejection) -> Hashable:
    """Equal for rejections that have one cause, whatever each node's own numbers."""
    return rejection


@singledispatch
def broken_rule(rejection: Rejection) -> Hashable:
    """Equal for rejections by one rule, whichever part of it each node fails."""
    return likeness(rejection)


@singledispatch
def meaning(detail: ScoreDetail, case: Case) -> Reason:
    """What the plugin rewards."""
    raise NotImplementedError(type(detail))


@singledispatch
def advantage(detail: ScoreDetail, case: Case, contest: Contest) -> Advantage:
    raise NotImplementedError(type(detail))


@singledispatch
def workings(detail: ScoreDetail, case: Case, scored: Scored) -> list[Reason]:
    """The arithmetic, as far as the normalised score."""
    raise NotImplementedError(type(detail))


def analogy(school: str, dormitory: str | None = None, /, **values: Value) -> Analogy:
    """One template serves both worlds where rooms, doors and the corridor are all that it speaks of."""
    return Analogy(say(school, **values), say(dormitory or school, **values))


def shown(requirement: Requirement) -> str:
    """Close to the YAML, where `kubectl -l` would write `!gpu`."""
    key, operator, values = requirement
    if operator == "In" and len(values) == 1:
        return f"{key}={values[0]}"
    if requirement.is_numeric:
        return f"{key} {operator} {' '.join(values)}"
    return f"{key} {operator} [{', '.join(values)}]" if values else f"{key} {operator}"


def all_of(requirements: Iterable[Requirement]) -> str:
    """One piece of code, so that no "and" or "or" of the sentence around it can be misread."""
    return " & ".join(map(shown, requirements))


def selected(selector: Selector) -> Sentence:
    if selector.missing:
        return say(_("pods of a missing `labelSelector`, which selects none"))
    if not selector.requirements:
        return say(_("pods with any labels"))
    return say(_("pods with {labels}"), labels=all_of(selector.requirements))


def names(pods: Iterable[Pod]) -> Sentence:
    return listed(list(dict.fromkeys(pod.name for pod in pods)))


def formula(template: str, sum_: str, pointers: Pointers | None = None, /, **values: Value) -> Reason:
    """A line of arithmetic, which the template places as `{sum}`."""
    return Reason(say(template, sum=sum_, **values), pointers or Pointers())
