"""The search for answers that earn full marks, and yet behave unlike every accepted answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from kschool.course.checks.near_misses.answers import Attempt, attempts
from kschool.course.checks.near_misses.facts import Fact, as_case, as_value, facts_of
from kschool.course.checks.near_misses.what_ifs import WhatIf, families_for
from kschool.course.checks.near_misses.words import Words
from kschool.course.goals import Case, Claim
from kschool.course.goals.terms import Run
from kschool.course.judging import Judgement, judge
from kschool.course.prose import Prose
from kschool.course.questions.practical import Practical
from kschool.course.reading import Origin
from kschool.course.results import Answer
from kschool.course.rules.restoring import objects_in
from kschool.course.scene import read_steps
from kschool.engine.limits import LimitExceeded, budget, spend
from kschool.engine.manifests import Json
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Step

SEARCH_UNITS, MOST_FOUND = 8_000_000, 5
_OTHER_CASES = 8


class NearMiss(NamedTuple):
    attempt: Attempt
    case: Json
    """Every accepted answer meets this case, and the attempt does not. It is written as in a lesson file."""
    say: Prose
    """The case tests this."""
    instead: Prose
    is_fit: bool = False
    """The caller takes the case as it stands."""


@dataclass
class Findings:
    near_misses: list[NearMiss] = field(default_factory=list)
    tried: int = 0
    out_of_work: bool = False
    """The search stopped early, so there may be more."""


def search(question: Practical, units: int = SEARCH_UNITS, is_fit: Callable[[Json], bool] = bool) -> Findings:
    """The question's accepted answers must pass. Of near misses that one what-if catches, only the first is given.

    Where several cases would catch a near miss, one that `is_fit` is chosen.
    """
    findings = Findings()
    try:
        with budget(units):
            searcher = Searcher(question)
            for attempt in attempts(question, searcher.words):
                findings.tried += 1
                if near_miss := searcher.examine(attempt, is_fit):
                    findings.near_misses.append(near_miss)
                if len(findings.near_misses) == MOST_FOUND:
                    break
    except LimitExceeded:
        spend(0)  # If it is the caller's budget that has run out, the caller must hear of it.
        findings.out_of_work = True
    return findings


class _Trial:
    """A trial is one what-if, made ready for many answers. Ties fall one way only."""

    def __init__(self, question: Practical, before: tuple[Step, ...], after: tuple[Step, ...]) -> None:
        self.question, self.before, self.after = question, before, after
        self.prepared: dict[str, Simulation] = {}

    def run(self, answer: Answer) -> Run:
        scheduler, steps = self.question.script(answer)
        start = self.question.start(scheduler)
        if scheduler not in self.prepared:
            self.prepared[scheduler] = _after(start, self.before)
        return Run(_after(self.prepared[scheduler], (*steps, *self.after)), start.cluster)


def _after(start: Simulation, steps: tuple[Step, ...]) -> Simulation:
    simulation = start.fork()
    for step in steps:
        simulation.run(step)
    return simulation


class _Expectation(NamedTuple):
    written: Json
    trial: _Trial
    facts: list[list[tuple[Fact, Case]]]
    """Each accepted answer has the facts that hold of it in this what-if."""


class Searcher:
    """A searcher examines the attempts at one question, and shares the runs of its what-ifs among them."""

    def __init__(self, question: Practical) -> None:
        self.question = question
        self.accepted = [reference.answer for reference in question.reference_answers]
        solved = run_of(question, {}, question.solution)
        given = [each.manifest for each in objects_in(question.files)]
        self.words = Words(solved.start, solved.cluster, by_name="hostname" in question.allowed.actions, given=given)
        self.hurdles: dict[str, tuple[_Trial, list[Case]]] = {}
        """The goals' cases, and those found so far, are grouped by their what-ifs."""
        for goal in question.goals:
            for case in goal.cases:
                self._add_hurdle(case)
        self.expectations: dict[str, _Expectation] = {}
        self.what_ifs: dict[object, list[WhatIf]] = {}

    def examine(self, attempt: Attempt, is_fit: Callable[[Json], bool] = bool) -> NearMiss | None:
        """The cheap tests come first: few attempts are graded in full."""
        if not self._clears_hurdles(attempt.answer):
            return None
        candidates = (each for what_if in self._what_ifs_for(attempt) for each in self._differences(attempt, what_if))
        near_miss = next(candidates, None)
        if near_miss is None or not self.question.evaluate(attempt.answer).passed:
            return None
        fit = (each for each in chain([near_miss], islice(candidates, _OTHER_CASES)) if is_fit(each.case))
        near_miss = next((each._replace(is_fit=True) for each in fit), near_miss)
        self._add_hurdle(as_case(near_miss.case))
        return near_miss

    def _add_hurdle(self, case: Case) -> None:
        trial = _Trial(self.question, case.before, case.after)
        self.hurdles.setdefault(repr((case.before, case.after)), (trial, []))[1].append(case)

    def _clears_hurdles(self, answer: Answer) -> bool:
        for trial, cases in self.hurdles.values():
            run = trial.run(answer)
            if any(case.miss(run) for case in cases):
                return False
        evaluation = self.question.evaluate(answer, explore=False)
        # A command that the rules refuse is no step, so an answer that has one is really another answer.
        return evaluation.passed and not evaluation.skipped

    def _what_ifs_for(self, attempt: Attempt) -> Iterator[WhatIf]:
        yield WhatIf()
        for family in families_for(attempt.fields):
            if family not in self.what_ifs:
                self.what_ifs[family] = list(family(self.words))
            for what_if in self.what_ifs[family]:
                # Commands are written for the cluster that is on the board, whereas a rule must suit any.
                if not attempt.answer.steps or what_if.after:
                    yield what_if

    def _differences(self, attempt: Attempt, what_if: WhatIf) -> Iterator[NearMiss]:
        written, trial, facts = self._expectation(what_if)
        run = trial.run(attempt.answer)
        if any(not any(case.miss(run) for _fact, case in its_facts) for its_facts in facts):
            return
        if halves := what_if.halves():
            for half in halves:
                yield from self._differences(attempt, half)
            return
        for fact, case in facts[0]:
            whole = written | fact.condition
            if case.miss(run) and all(judge_case(self.question, whole, answer).met for answer in self.accepted):
                instead = judge_case(self.question, whole, attempt.answer).instead
                if instead:
                    yield NearMiss(attempt, whole, fact.say, instead)

    def _expectation(self, what_if: WhatIf) -> _Expectation:
        if repr(what_if) not in self.expectations:
            written = what_if.written(self.words)
            trial = _trial(self.question, written)
            facts = [self._true_facts(trial.run(answer)) for answer in self.accepted]
            self.expectations[repr(what_if)] = _Expectation(written, trial, facts)
        return self.expectations[repr(what_if)]

    def _true_facts(self, run: Run) -> list[tuple[Fact, Case]]:
        cases = ((fact, as_case(fact.condition)) for fact in facts_of(run, self.words))
        return [(fact, case) for fact, case in cases if not case.miss(run)]


def run_of(question: Practical, what_if: Json, answer: Answer) -> Run:
    return _trial(question, what_if).run(answer)


def _trial(question: Practical, what_if: Json) -> _Trial:
    before, after = (
        read_steps(as_value(what_if.get(when, []), Origin("")).items(), {}) for when in ("before", "after")
    )
    return _Trial(question, before, after)


def judge_case(question: Practical, written: Json, answer: Answer) -> Judgement:
    """Judge an answer by a case that the exercise does not have, however ties fall."""
    claim = as_value(written, Origin("")).read(lambda fields: Claim(fields, {}))
    scheduler, steps = question.script(answer)
    return judge([claim], question.branches(scheduler), steps, explore=True)[0]
