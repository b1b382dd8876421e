"""`kschool grade`: grade an answer. The exit status is 0 for a pass, 1 for any other grade, and 2 for no grade."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from django.utils.translation import gettext as _

from kschool.cli.console import Failure, read_text
from kschool.cli.limits import within_limits
from kschool.course.catalog import installed
from kschool.course.exercise import Exercise
from kschool.course.questions import Question, UseKubectl, WriteYaml
from kschool.course.questions.base import View
from kschool.course.questions.predict import node_named
from kschool.course.reading import Fault, suggestion
from kschool.course.results import Answer, Result, dump
from kschool.engine.kubectl import split
from kschool.engine.limits import Limit
from kschool.engine.steps import SAME_SHELL, Command, Step, as_typed

_MARKS = {True: "✓", False: "✗", None: "-"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "exercise", metavar="EXERCISE", help=_("an id such as 04-must/either-room, or an exercise's file")
    )
    parser.add_argument("files", metavar="FILE", nargs="*", help=_("the answer; without it, the question is printed"))
    parser.add_argument("--seed", type=int, default=0, help=_("which variant (default: 0)"))
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(arguments: Namespace) -> int:
    try:
        with within_limits():
            question = _exercise(arguments.exercise).question(arguments.seed)
            answer = _answer(question, arguments.files) if arguments.files else None
            result = question.grade(answer) if answer else None
            if answer and isinstance(question, UseKubectl):
                _report_failures(question, answer)
    except Fault as fault:
        raise Failure(str(fault)) from None
    if arguments.json:
        print(json.dumps(dump(result or question.view), ensure_ascii=False, indent=2))
    else:
        print(*(_result_lines(result) if result else _question_lines(question.view)), sep="\n")
    if result is None or result.passed:
        return 0
    return 1 if result.costs_attempt else 2


def _exercise(name: str) -> Exercise:
    if name.lower().endswith((".yaml", ".yml")):
        return Exercise(name, read_text(name, Limit.FILE_BYTES), name)
    exercises = installed().exercises
    if name not in exercises:
        unknown = _("There is no exercise `{name}`.").format(name=name)
        raise Failure(f"{unknown} {suggestion(name, exercises)}".strip())
    return exercises[name]


def _answer(question: Question, paths: list[str]) -> Answer:
    texts = {Path(path).name: read_text(path, Limit.FILE_BYTES) for path in paths}
    first = next(iter(texts.values()))
    if isinstance(question, UseKubectl):
        return Answer(steps=tuple(Command(line, question.files | texts, SAME_SHELL) for line in split(first)))
    if not isinstance(question, WriteYaml):
        return Answer(picked=tuple(node_named(word) for text in texts.values() for word in text.split()))
    if len(paths) == len(question.files) == 1:
        return Answer(dict.fromkeys(question.files, first))
    if len(texts) < len(paths) or not texts.keys() <= question.files.keys():
        raise Failure(_("Give each file once, under its own name: {names}.").format(names=", ".join(question.files)))
    return Answer(texts)


def _report_failures(question: UseKubectl, answer: Answer) -> None:
    """A command that fails costs nothing, but is often why a goal is missed."""
    simulation = question.start(question.script(answer).scheduler).fork()
    for step in question.evaluate(answer, explore=False).steps:
        outcome = simulation.run(step)
        if not outcome.ok:
            print(_step_text(step), outcome.output.rstrip(), sep="\n", file=sys.stderr)


def _question_lines(view: View) -> Iterator[str]:
    yield f"# {view.title}\n\n{view.text}\n"
    yield from (f"- {goal.say}" for goal in view.goals)
    yield from (f"- {rule}" for rule in view.rules)
    yield from (f"{option.id}: {option.text}" for option in view.options)
    yield from (f"\n# cluster.yaml\n{view.cluster}",) if view.cluster else ()
    yield from map(_step_text, view.setup)
    yield from (f"\n# {name}\n{text}" for name, text in view.files.items())
    yield from map(_step_text, view.steps)


def _step_text(step: Step) -> str:
    return f"$ {as_typed(step)}"


def _result_lines(result: Result) -> Iterator[str]:
    yield from (f"{remark.file}:{remark.line}: {remark.text}" for remark in result.problems)
    yield from map(str, (*result.broken, *result.skipped))
    for goal in result.goals:
        yield f"{_MARKS[goal.met]} {goal.say}"
        if goal.instead:
            yield f"    {goal.instead}" + (" " + _("(It depends on a tie.)") if goal.by_luck else "")
        if goal.because:
            yield f"    {goal.because}"
    yield from map(str, result.feedback)
    if not result.costs_attempt:
        yield _("Not graded.")
    else:
        yield (_("Passed: {score:.0%}") if result.passed else _("Not passed: {score:.0%}")).format(score=result.score)
