"""Goals for an exercise that has a solution and a starter, but no author's word on what they should be."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from kschool.course.checks.near_misses import review
from kschool.course.checks.near_misses.facts import workload_facts
from kschool.course.checks.near_misses.search import judge_case, run_of
from kschool.course.exercise import Exercise
from kschool.course.prose import LANGUAGES
from kschool.course.questions.practical import Practical
from kschool.engine.cluster import Key
from kschool.engine.limits import budget
from kschool.studio.document import Document
from kschool.studio.edits import StudioError
from kschool.studio.near_misses import as_texts, goal_for, with_item, with_what_if

_ROUNDS, _UNITS = 4, 6_000_000
"""The rounds share this work. The editor shows any near miss that they leave."""


def with_goals(document: Document, workloads: Sequence[Key], after: list[Any]) -> Document:
    """The goals say what the solution achieves, and gain a case for each near miss. `after` follows the answer."""
    document = document.set(("goals",), list(_goals(_question(document), workloads, after)))
    units = _UNITS
    for _round in range(_ROUNDS):
        with budget() as work:
            allowed = work.left
            found = review(Exercise("", document.text), units)
        units -= allowed - work.left
        for suggestion in found.suggestions:
            if suggestion.fields == {"tolerations"} and "before" in suggestion.case:
                # Nothing on the board tells a student how widely to tolerate a taint that is not there.
                document = with_item(document, ("also_right",), suggestion.answer)
            else:
                document = with_what_if(document, ("goals",), goal_for(suggestion, LANGUAGES))
        if found.out_of_work or not found.suggestions:
            break
    question = _question(document)
    if question.evaluate(question.starter).passed:
        raise StudioError(_("The rules in that playground make no difference to where its pods can go."))
    return document


def _question(document: Document) -> Practical:
    question = Exercise("", document.text).question()
    assert isinstance(question, Practical)
    return question


def _goals(question: Practical, workloads: Sequence[Key], after: list[Any]) -> Iterator[dict[str, Any]]:
    """A goal is true of the solution however ties fall. The nodes are named only if the rules change them."""
    what_if = {"after": after} if after else {}
    run = run_of(question, what_if, question.solution)
    for workload in workloads:
        needless = {"requests"}
        for fact in workload_facts(run, workload):
            case = fact.condition | what_if
            if needless & case.keys() or not judge_case(question, case, question.solution).met:
                continue
            needless |= case.keys() & {"could_use"}  # The same nodes can be named in several ways.
            if "could_use" not in case or not judge_case(question, case, question.starter).met:
                yield {"say": fact.say.texts, **as_texts(case)}
