"""The list of an exercise's goals, ticked as the student types.

Judging runs the answer under every what-if, and is the dearest part of an edit. Yet most keystrokes leave the meaning
of the applied text as it was, and a class writes the same few answers, so verdicts are remembered by meaning.
"""

from functools import partial
from hashlib import blake2b
from itertools import zip_longest
from typing import NamedTuple, cast
from weakref import ref

from django.template.loader import render_to_string
from django.utils.translation import get_language

from kschool.course.prose import render_inline
from kschool.course.questions.base import Question
from kschool.course.questions.practical import Practical
from kschool.course.results import Answer
from kschool.engine.caching import MIB, Cache, memoize
from kschool.engine.limits import Limit, LimitExceeded, current_budget, measure

MOST_REFUSALS = 5
_BYTES_PER_ENTRY = 512


class Verdicts(NamedTuple):
    met: tuple[bool, ...] = ()
    """It has an entry for each goal, or none if there is no answer to judge."""
    broken: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    """These two are Markdown, in the reader's language."""


_judged: Cache[tuple[Verdicts, int]] = Cache(4 * MIB)
"""Here and in `_render`, a weak reference stands for the question, whose simulations must not be kept alive."""


def verdicts_on(question: Practical, answer: Answer) -> Verdicts:
    """An answer past a limit of size has none."""
    try:
        question.enforce_limits(answer)
        return _remembered(question, answer)
    except LimitExceeded as exceeded:
        if exceeded.limit is Limit.WORK:
            raise
        return Verdicts()


def goal_list(question: Question, verdicts: Verdicts = Verdicts()) -> str:  # noqa: B008
    return _render(ref(question), verdicts, get_language())


def _remembered(question: Practical, answer: Answer) -> Verdicts:
    budget = current_budget()
    key = ref(question), get_language(), blake2b(question.meaning(answer).encode()).digest()
    entry = _judged.get(key)
    if entry is None:
        entry = measure(partial(_judge, question, answer), budget.left)
        _judged.set(key, entry, _BYTES_PER_ENTRY + 2 * len(repr(entry)))
    verdicts, cost = entry
    budget.charge(cost)
    return verdicts


def _judge(question: Practical, answer: Answer) -> Verdicts:
    result = question.grade(answer, explore=False)
    met = tuple(bool(goal.met) for goal in result.goals)
    return Verdicts(met, tuple(map(str, result.broken)), tuple(map(str, result.skipped[:MOST_REFUSALS])))


@memoize(8 * MIB)
def _render(question: ref[Question], verdicts: Verdicts, _language: str | None) -> str:
    goals = cast(Question, question()).view.goals
    context = {
        "goals": list(zip_longest(goals, verdicts.met)),
        "weighted": len({goal.points for goal in goals}) > 1,
        "all_points": sum(goal.points for goal in goals),
        "broken": list(map(render_inline, verdicts.broken)),
        "skipped": list(map(render_inline, verdicts.skipped)),
    }
    return render_to_string("learn/parts/goals.html", context)
