"""`type: order`: put the items in order."""

from dataclasses import replace
from itertools import combinations, count, pairwise

from django.utils.translation import gettext as _

from kschool.course.prose import Prose
from kschool.course.questions.base import Option, View, unanswered
from kschool.course.questions.observed import Observed
from kschool.course.reading import Fields
from kschool.course.results import Answer, Result, scored
from kschool.course.variants import Variant, shuffled

FEWEST_ITEMS, MOST_ITEMS = 3, 20


def agreement(order: list[int]) -> float:
    """The share of pairs that are the right way round less the share that are not, so a guess averages zero."""
    pairs = [1 if first < second else -1 for first, second in combinations(order, 2)]
    return sum(pairs) / len(pairs)


class Order(Observed):
    type = "order"
    shuffles = True

    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.items = [
            item.read(lambda each: (each["item"].prose(), each["why"].prose())) for item in fields.each("items")
        ]
        if not FEWEST_ITEMS <= len(self.items) <= MOST_ITEMS:
            fields["items"].refuse(_("Give from {least} to {most} items.").format(least=FEWEST_ITEMS, most=MOST_ITEMS))
        deals = (shuffled(len(self.items), variant.seed, "items", deal) for deal in count())
        shown = next(order for order in deals if agreement(order) <= 0)
        self.ranks = {str(place): rank for place, rank in enumerate(shown, 1)}
        """The true rank of the item at each place. Left as shown, they earn nothing."""

    def build_view(self) -> View:
        return replace(
            super().build_view(),
            options=tuple(Option(place, self.items[rank][0]) for place, rank in self.ranks.items()),
        )

    @property
    def solution(self) -> Answer:
        return Answer(picked=tuple(sorted(self.ranks, key=self.ranks.__getitem__)))

    def grade(self, answer: Answer) -> Result:
        if sorted(answer.picked) != sorted(self.ranks):
            return unanswered()
        order = [self.ranks[place] for place in answer.picked]
        swapped = [pair for pair in pairwise(order) if pair[0] > pair[1]]
        if not swapped:
            return scored(1, feedback=(self.why,))
        (later, reason), (earlier, _reason) = (self.items[rank] for rank in swapped[0])
        note = Prose.made(lambda: _("“{later}” does not come before “{earlier}”.").format(later=later, earlier=earlier))
        return scored(agreement(order), feedback=(note, reason))
