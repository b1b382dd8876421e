"""A student's marks become their total here alone, by the class's weights."""

from collections.abc import Sequence
from typing import NamedTuple

from kschool.classes.grades.points import Points, rounded
from kschool.classes.models import Assignment, Class


class Total(NamedTuple):
    points: float | None
    """A student with no mark at all has no total."""
    out_of: float
    dropped: frozenset[int] = frozenset()
    """The marks in these places do not count."""

    @property
    def share(self) -> float | None:
        return None if self.points is None else self.points / (self.out_of or 1)


class Weighting:
    def __init__(self, klass: Class, assignments: Sequence[Assignment]) -> None:
        self.weights = [weight_of(each) for each in assignments]
        self.out_of = rounded(klass.total_out_of or sum(self.weights))
        self._droppable = [place for place, each in enumerate(assignments) if each.droppable and self.weights[place]]
        self.drops = min(klass.drop_lowest, max(len(self._droppable) - 1, 0))
        self.is_plain = not (klass.total_out_of or self.drops or any(each.weight is not None for each in assignments))
        """The total is then simply the sum of the marks."""

    def total(self, shares: Sequence[float | None]) -> Total:
        """Each assignment has its share of full marks, or None. Dropped marks leave their weight to the droppable."""
        if all(share is None for share in shares):
            return Total(None, self.out_of)
        earned = [share or 0.0 for share in shares]
        weights, dropped = self.weights, self._lowest(earned)
        if dropped:
            weights = self._weights_without(dropped)
        weighted = sum(share * weight for share, weight in zip(earned, weights, strict=True))
        return Total(round(weighted * self.out_of / (sum(self.weights) or 1), 4), self.out_of, dropped)

    def _lowest(self, shares: Sequence[float]) -> frozenset[int]:
        """Of equal marks the heavier goes first, which is better for the student."""
        if not self.drops:
            return frozenset()
        ranked = sorted(self._droppable, key=lambda place: (round(shares[place], 4), -self.weights[place]))
        return frozenset(ranked[: self.drops])

    def _weights_without(self, dropped: frozenset[int]) -> list[float]:
        weights = list(self.weights)
        kept = sum(weights[place] for place in self._droppable if place not in dropped)
        growth = sum(weights[place] for place in self._droppable) / kept
        for place in self._droppable:
            weights[place] *= 0 if place in dropped else growth
        return weights


def weight_of(assignment: Assignment) -> float:
    return Points(assignment).out_of if assignment.weight is None else rounded(assignment.weight)
