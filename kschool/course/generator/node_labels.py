"""Labels for nodes, and the traits that pass and fail a rule about them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import Trait
from kschool.course.generator.wording import Text, either, say
from kschool.engine.cluster.rules import REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement

Term = Sequence[Requirement]
Labels = Mapping[str, str]


class Label(NamedTuple):
    key: str
    values: tuple[str, ...]

    def is_(self, *places: int) -> Requirement:
        return Requirement(self.key, "In", tuple(self.values[place] for place in places))

    @property
    def unseen_values(self) -> list[str]:
        """No board has these values, so a list of a board's values cannot stand for a rule."""
        if not all(value.isdigit() for value in self.values):
            return ["other"]
        numbers = [int(value) for value in self.values]
        return [str(number) for number in (min(numbers) - 1, max(numbers) + 1) if number >= 0]


_LABELS = (
    Label("disk", ("ssd", "nvme", "hdd", "san")),
    Label("env", ("prod", "staging", "dev", "test")),
    Label("pool", ("general", "compute", "memory", "spot")),
    Label("gpu", ("a100", "t4", "l4", "h100")),
    Label("network", ("public", "private", "dmz", "lab")),
    Label("region", ("east", "west", "north", "south")),
    Label("tier", ("gold", "silver", "bronze", "basic")),
)
_AFFINITY_VERDICTS = {
    (True, True): _("The node's label `{key}={value}` satisfies `{rule}`."),
    (True, False): _("The node's label `{key}={value}` does not satisfy `{rule}`."),
    (False, True): _("The node has no `{key}` label, so it satisfies `{rule}`."),
    (False, False): _("The node has no `{key}` label, so it does not satisfy `{rule}`."),
}
"""A verdict depends on whether the node has the key, and whether it passes."""
_SELECTOR_VERDICTS = {
    (True, True): _("The node has the label `{rule}`, as the `nodeSelector` requires."),
    (True, False): _("The `nodeSelector` requires `{rule}`, but the node has `{key}={value}`."),
    (False, False): _("The `nodeSelector` requires `{rule}`, but the node has no `{key}` label."),
}


def label(draw: Draw, values: int = 3) -> Label:
    dealt = draw.deal(_LABELS)
    return Label(dealt.key, tuple(draw.shuffled(dealt.values)[:values]))


def written(term: Term) -> Json:
    return {"matchExpressions": [each.written() for each in term]}


def required(terms: Sequence[Term]) -> Json:
    return {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [written(term) for term in terms]}}}}


def in_words(requirement: Requirement) -> Text:
    """The words complete "nodes where …"."""
    templates = {
        "In": _("the label `{key}` is {values}"),
        "NotIn": _("the label `{key}` is either missing or set to something other than {values}"),
        "Exists": _("the label `{key}` is present, with any value"),
        "DoesNotExist": _("there is no `{key}` label"),
        "Gt": _("the label `{key}` is a number greater than {values}"),
        "Lt": _("the label `{key}` is a number less than {values}"),
    }
    values = either(requirement.values) if requirement.values else ""
    return say(templates[requirement.operator], key=requirement.key, values=values)


def term_in_words(term: Term) -> Text:
    if len(term) == 1:
        return in_words(term[0])
    return say(_("{one} and {other}"), one=in_words(term[0]), other=term_in_words(term[1:]))


def all_labellings(labels: Sequence[Label]) -> list[dict[str, str]]:
    """Each key takes each of its values, or is missing."""
    choices = product(*([(each.key, value) for value in (*each.values, "")] for each in labels))
    return [{key: value for key, value in pairs if value} for pairs in choices]


def with_unseen_values(base: Labels, labels: Sequence[Label]) -> list[Labels]:
    """Each labelling is the base, with one key given a value that no board has."""
    return [{**base, each.key: value} for each in labels for value in each.unseen_values]


class Filter:
    """A filter lets a node through if it meets every requirement of any one term."""

    def __init__(
        self,
        labels: Sequence[Label],
        terms: Sequence[Term],
        *,
        selector_keys: Collection[str] = (),
        unseen: Sequence[Labels] = (),
    ) -> None:
        """Labels that are `unseen` are on no board, so that a list of a board's values cannot stand for the rule."""
        self.labels, self.terms, self.selector_keys, self.unseen = labels, terms, selector_keys, unseen

    def terms_met(self, labels: Labels) -> list[Term]:
        return [term for term in self.terms if all(each.matches(labels) for each in term)]

    def traits(self, draw: Draw, *first: Labels) -> tuple[list[Trait], list[Trait]]:
        """Return the passing and the failing traits: those given first, then any that one label would turn."""
        near = [each for each in draw.shuffled(all_labellings(self.labels)) if self._misses(each) <= 1]
        return self._passing_and_failing([*first, *(each for each in near if each not in first)])

    def decoys(self) -> tuple[list[Trait], list[Trait]]:
        """For each term, a node that meets it alone is varied in one label at a time."""
        labellings = all_labellings(self.labels)
        bases = [next(each for each in labellings if self.terms_met(each) == [term]) for term in self.terms]
        varied = (each for each in labellings if any(self._distance(each, base) <= 1 for base in bases))
        unseen = (each for base in bases for each in with_unseen_values(base, self.labels))
        return self._passing_and_failing([*varied, *unseen, *self.unseen])

    def _distance(self, one: Labels, other: Labels) -> int:
        return sum(one.get(each.key) != other.get(each.key) for each in self.labels)

    def _misses(self, labels: Labels) -> int:
        return min(sum(not each.matches(labels) for each in term) for term in self.terms)

    def _passing_and_failing(self, labellings: Iterable[Labels]) -> tuple[list[Trait], list[Trait]]:
        traits = [Trait(self._reason(labels), labels) for labels in labellings]
        passing = [trait for trait in traits if self.terms_met(trait.labels)]
        return passing, [trait for trait in traits if not self.terms_met(trait.labels)]

    def _reason(self, labels: Labels) -> Text:
        met = self.terms_met(labels)
        unmet = (next(each for each in term if not each.matches(labels)) for term in self.terms)
        first, *others = met[0] if met else dict.fromkeys(unmet)
        if not others:
            return self._verdict(first, labels)
        [second] = others
        template = (
            _("The node satisfies both `{one}` and `{other}`.")
            if met
            else _("The node satisfies neither `{one}` nor `{other}`.")
        )
        return say(template, one=self._shown(first), other=self._shown(second))

    def _shown(self, requirement: Requirement) -> str:
        key, operator, values = requirement
        if key in self.selector_keys:
            return f"{key}={values[0]}"
        if requirement.is_numeric:
            return f"{key} {operator} {values[0]}"
        return f"{key} {operator} [{', '.join(values)}]" if values else f"{key} {operator}"

    def _verdict(self, requirement: Requirement, labels: Labels) -> Text:
        key = requirement.key
        templates = _SELECTOR_VERDICTS if key in self.selector_keys else _AFFINITY_VERDICTS
        template = templates[key in labels, requirement.matches(labels)]
        return say(template, key=key, value=labels.get(key), rule=self._shown(requirement))
