"""The proof of one exercise, over its variants."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.course.checks.cheats import CheatGenerator
from kschool.course.exercise import Exercise, too_large
from kschool.course.goals.terms import Place
from kschool.course.judging import judge
from kschool.course.prose import ANY_LANGUAGE, LANGUAGES, render
from kschool.course.questions.base import Question
from kschool.course.questions.observed import AboutPod
from kschool.course.questions.practical import Mistake, Practical
from kschool.course.reading import Fault, Origin, Value
from kschool.course.results import Result
from kschool.engine.apiserver.refusals import Code
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.problems import errors_in
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Command, Step
from kschool.explain.advice import advise

VARIANTS = 20


def check_exercise(
    exercise: Exercise, languages: Collection[str] = tuple(LANGUAGES), variants: int = VARIANTS
) -> list[Fault]:
    """The check stops at the first variant that has faults, since the others would mostly repeat them."""
    proved: set[Hashable] = set()
    for seed in range(variants):
        faults: list[Fault] = []
        values: dict[str, str] = {}
        try:
            values = exercise.variant(seed).values
            key = tuple(values.items())
            if key in proved:
                continue
            proved.add(key)
            faults += _variant_faults(exercise.question(seed), exercise.question(), languages)
        except Fault as fault:
            faults.append(fault)
        except LimitExceeded as error:
            faults.append(too_large(exercise.file, error))
        if faults:
            shown = ", ".join(f"{name}={value}" for name, value in values.items())
            note = " " + _("(Variant {seed}: {values}.)").format(seed=seed, values=shown) if seed else ""
            return list(dict.fromkeys(replace(each, message=each.message + note) for each in faults))
    return []


def translation_faults(origin: Origin, languages: Collection[str]) -> Iterator[Fault]:
    for line, prose in origin.proses:
        shared = prose.texts.get(ANY_LANGUAGE)
        neutral = shared and (len(languages) == 1 or " " not in "".join(shared.split("`")[::2]))
        missing = [name for name in languages if name not in prose.texts]
        if missing and not neutral:
            yield Fault(origin.file, line, _("A translation is missing: {names}.").format(names=", ".join(missing)))
        if any("**" in render(text) and "`" not in text.partition("**")[0][-1:] for text in prose.texts.values()):
            yield Fault(origin.file, line, _("`**` is shown as it is. Keep punctuation outside the bold text."))


def scene_faults(simulation: Simulation, setup: Iterable[Step], source: Value) -> Iterator[Fault]:
    yield from step_faults([simulation.start, *map(simulation.run, setup)], source)


def _variant_faults(question: Question, first: Question, languages: Collection[str]) -> Iterator[Fault]:
    if question is first:
        yield from translation_faults(question.source.origin, languages)
    with budget():
        scheduler = question.script(question.solution).scheduler if isinstance(question, Practical) else None
        simulation = Simulation(question.scene.cluster, scheduler or question.view.scheduler)
        faults = list(scene_faults(simulation, question.scene.setup, question.source))
        if faults:
            yield from faults
            return
        yield from question.faults()
        yield from _what_if_faults(question)
    if isinstance(question, Practical):
        yield from _practical_faults(question)
        return
    scheduler, steps = question.script(question.solution)
    with budget():
        judgements = judge(question.claims, question.branches(scheduler), steps, explore=True)
    for claim, judgement in zip(question.claims, judgements, strict=True):
        if not judgement.met:
            yield claim.value.fault(_("This does not hold: {cause}").format(cause=judgement.instead))
    if isinstance(question, AboutPod) and isinstance(first, AboutPod) and question.rule != first.rule:
        yield question.fault("variants", _("The variants are not all decided by the same rule."))


def step_faults(outcomes: Iterable[Outcome], source: Value) -> Iterator[Fault]:
    """A drain that a disruption budget holds up is a lesson, not a slip."""
    for outcome in outcomes:
        if not (outcome.ok or any(problem.code is Code.BUDGET_SPENT for problem in outcome.problems)):
            cause = " ".join((outcome.output.strip(), *map(advise, errors_in(outcome.problems)))).strip()
            yield source.fault(_("The cluster refuses this: {cause}").format(cause=cause))


def _what_if_faults(question: Question) -> Iterator[Fault]:
    """A what-if that fails, or names a node that is not there, would test nothing."""
    scheduler, steps = question.script(question.solution)
    for case in (None, *(case for each in question.claims for case in each.cases)):
        before, after = (case.before, case.after) if case else ((), ())
        simulation = question.start(scheduler).fork()
        done = [simulation.run(step) for step in before]
        answered = [(step, simulation.run(step)) for step in steps]
        done += map(simulation.run, after)
        if not case:
            yield from step_faults(
                (outcome for step, outcome in answered if isinstance(step, Command)), question.source
            )
            continue
        yield from step_faults(done, case.value)
        places = (part for condition in case.conditions for part in vars(condition).values() if isinstance(part, Place))
        for group in (group for place in places for group in place if group and not group.selectors):
            for name in set(group.words) - simulation.cluster.nodes.keys():
                yield case.value.fault(_("There is no node that matches {nodes}.").format(nodes=f"`{name}`"))


def _practical_faults(question: Practical) -> Iterator[Fault]:
    for answer, source in question.reference_answers:
        with budget():
            result = question.grade(answer)
        if not result.passed or result.skipped:
            yield source.fault(_("This answer should pass, but: {cause}").format(cause=_cause(result)))
            return
    behaviours: dict[Hashable, Mistake] = {}
    for mistake in question.mistakes:
        with budget():
            found = question.evaluate(mistake.answer)
        if found.passed and not found.skipped:
            yield mistake.source.fault(_("This mistake passes. Add a goal or a what-if that it fails."))
        elif question.unreadable(mistake.answer):
            yield mistake.source.fault(_("This mistake is not valid YAML, so it would never be graded."))
        elif behaviours.setdefault(found.behaviour, mistake) is not mistake:
            twin = behaviours[found.behaviour]
            message = _("This mistake does just what `{name}` does. Merge them, or add a goal that tells them apart.")
            yield mistake.source.fault(message.format(name=twin.name))
    for name, answer in CheatGenerator(question).answers():
        with budget():
            # Following more ties can only lower a score, so one run settles most cheats.
            score = question.score(question.evaluate(answer, explore=False)) and question.score(
                question.evaluate(answer)
            )
        if score:
            message = _("The cheat `{name}` scores {score:.0%}. Tighten `may` or the goals, or list it in `asks_for`.")
            yield replace(question.fault("goals", message.format(name=name, score=score)), cheat=name)


def _cause(result: Result) -> str:
    luck = _("(It depends on a tie.)")
    missed = [f"[{goal.say}] {goal.instead} {luck * goal.by_luck}" for goal in result.goals if goal.instead]
    remarks = [f"{remark.file}:{remark.line}: {remark.text}" for remark in result.problems]
    return " ".join((*remarks, *map(str, (*result.broken, *result.skipped)), *missed))
