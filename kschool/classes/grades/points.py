"""An instructor gives an assignment's exercises their points. Every student's draw adds up to the same maximum."""

from typing import NamedTuple

from kschool.classes.models import Assignment
from kschool.classes.models.assignments import USUAL_POINTS
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz


class Item(NamedTuple):
    """An item is one exercise, or a pool from which each student draws only some. These are then worth the same."""

    exercises: list[Exercise]
    drawn: int
    points: float


class Points:
    def __init__(self, assignment: Assignment) -> None:
        self._given: dict[str, float] = assignment.points
        self.items = [Item(pool, drawn, self._of_pool(pool)) for pool, drawn in _pools(assignment)]
        present = {each.uid: item.points for item in self.items for each in item.exercises}
        self._by_uid: dict[str, float] = self._given | present
        self.out_of = rounded(sum(item.drawn * item.points for item in self.items))

    def of(self, uid: str) -> float:
        """An exercise that has left the assignment keeps the points that it had."""
        return self._by_uid.get(uid, USUAL_POINTS)

    def _of_pool(self, pool: list[Exercise]) -> float:
        """A question that a regrade adds to a pool is worth as much as the others."""
        return max((self._given[each.uid] for each in pool if each.uid in self._given), default=USUAL_POINTS)


def rounded(points: float) -> float:
    """A whole number comes back as an int, so that pages and files show no `.0`."""
    points = round(points, 4)
    return int(points) if points == int(points) else points


def _pools(assignment: Assignment) -> list[tuple[list[Exercise], int]]:
    unit = assignment.unit
    if not isinstance(unit, Quiz):
        return [([exercise], 1) for exercise in unit.exercises]
    pools: list[tuple[list[Exercise], int]] = []
    for pool, written in zip(unit.pools, unit.pooled(assignment.edition.known), strict=True):
        if pool.draw < len(written):
            pools.append((written, pool.draw))
        else:
            pools += [([exercise], 1) for exercise in written]
    return pools + [([slot], 1) for slot in unit.slots]
