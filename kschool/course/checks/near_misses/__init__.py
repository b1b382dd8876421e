"""Near misses are answers that a student could give, that earn full marks, and that no accepted answer behaves like."""

from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from kschool.course.checks.exercises import VARIANTS
from kschool.course.checks.near_misses.search import SEARCH_UNITS, NearMiss, judge_case, search
from kschool.course.checks.near_misses.variables import Variables
from kschool.course.exercise import Exercise
from kschool.course.questions.practical import Practical
from kschool.course.reading import Fault
from kschool.course.results import Answer
from kschool.engine.manifests import Json
from kschool.engine.steps import Apply, Command, Edit, Step, Wait
from kschool.yaml_edit.writing import flow


class Suggestion(NamedTuple):
    """A suggestion is a near miss with both its remedies, written for the exercise's file."""

    slip: str
    consequence: str
    case: Json
    say: dict[str, str]
    in_all_variants: bool
    """If this is false, the case holds for the first variant's values, and the author must adapt it."""
    answer: Any
    """This is the near miss as an item of `also_right`."""
    fields: frozenset[str]

    @property
    def message(self) -> str:
        remedy = _(
            "If it is wrong, add this to the `cases` of a goal: `{case}`. If it is right, add it to `also_right`."
        )
        note = "" if self.in_all_variants else _("The what-if suits the first variant only, so adapt it.")
        return " ".join((self.slip, self.consequence, remedy.format(case=flow(self.case)), note)).strip()


class Review(NamedTuple):
    suggestions: tuple[Suggestion, ...] = ()
    tried: int = 0
    out_of_work: bool = False

    @property
    def note(self) -> str:
        message = _("The exercise is too large for a full search for near misses. Answers tried: {count}.")
        return message.format(count=self.tried) if self.out_of_work else ""


def review(exercise: Exercise, units: int = SEARCH_UNITS) -> Review:
    """The exercise must have passed `check_exercise`. Its first variant is searched."""
    question = exercise.question()
    if not isinstance(question, Practical):
        return Review()
    variables = Variables(exercise)
    findings = search(question, units, is_fit=partial(_holds_in_all_variants, exercise, variables))
    suggestions = tuple(_suggestion(near_miss, question, variables) for near_miss in findings.near_misses)
    return Review(suggestions, findings.tried, findings.out_of_work)


def _holds_in_all_variants(exercise: Exercise, variables: Variables, case: Json) -> bool:
    general = variables.put_in(case)
    variants = {repr(variant.values): variant for variant in map(exercise.variant, range(VARIANTS))}
    for variant in list(variants.values())[1:]:  # The search has proved the first.
        question = exercise.question(variant)
        assert isinstance(question, Practical)
        written = variables.filled(general, variant.values)
        try:
            if not all(judge_case(question, written, each.answer).met for each in question.reference_answers):
                return False
        except Fault:
            return False
    return True


def _suggestion(near_miss: NearMiss, question: Practical, variables: Variables) -> Suggestion:
    attempt = near_miss.attempt
    if attempt.old and attempt.new:
        slip = _("The solution with `{new}` in place of `{old}` earns full marks.")
    elif attempt.new:
        slip = _("The solution with `{new}` added earns full marks.")
    else:
        slip = _("The solution without `{old}` earns full marks.")
    consequence = _("A what-if tells it from the accepted answers: {instead}").format(instead=near_miss.instead)
    return Suggestion(
        slip.format(old=attempt.old, new=attempt.new),
        consequence,
        variables.put_in(near_miss.case),
        variables.put_in(near_miss.say.texts),
        near_miss.is_fit,
        variables.put_in(_written_answer(attempt.answer, question.solution)),
        attempt.fields,
    )


def _written_answer(answer: Answer, solution: Answer) -> Any:
    if not answer.files:
        return list(map(_written_step, answer.steps))
    changed = {name: text for name, text in answer.files.items() if text != solution.files[name]}
    return {"from": "solution", "files": changed}


def _written_step(step: Step) -> Any:
    match step:
        case Command(line):
            return line
        case Wait(seconds):
            return {"wait": seconds}
        case Apply(text) | Edit(text):
            return {"apply": text}
