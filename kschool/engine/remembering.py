"""A cache for work that an edit repeats. A remembered answer counts the same work, so refusals stay reproducible."""

import sys
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from kschool.engine.limits import budget, spend

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

MOST_ANSWERS, MOST_WORK = 64, 5000
"""Work grows with the size of both the question and the answer, so bounding it bounds their memory."""


def remembering(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Callers share the answers, and must not change them."""
    answers: dict[Hashable, tuple[T, int]] = {}

    @wraps(function)
    def remembered(*arguments: *Arguments) -> T:
        if known := answers.get(arguments):
            spend(known[1])
            return known[0]
        with budget(sys.maxsize) as meter:
            before, answer = meter.left, function(*arguments)
        if (work := before - meter.left) <= MOST_WORK:
            if len(answers) >= MOST_ANSWERS:
                answers.clear()
            answers[arguments] = answer, work
        return answer

    return remembered
