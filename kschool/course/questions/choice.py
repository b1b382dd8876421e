"""`type: choice` and `type: multiple`: pick the right option, or all the right ones."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.prose import Prose
from kschool.course.questions.base import Option, View, unanswered
from kschool.course.questions.observed import Observed
from kschool.course.reading import Fault, Fields
from kschool.course.results import Answer, Result, scored
from kschool.course.variants import Variant, shuffled


class _Entry(NamedTuple):
    text: Prose
    right: bool
    why: Prose | None
    """A wrong option says what is wrong with it."""


def _entry(fields: Fields) -> _Entry:
    if fields.kind({"right": "right", "wrong": "wrong"}) == "right":
        return _Entry(fields["right"].prose(), True, None)
    return _Entry(fields["wrong"].prose(), False, fields["why"].prose())


class Choice(Observed):
    type = "choice"
    shuffles = True
    multiple = False

    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        written = self.written = [option.read(_entry) for option in fields["options"].items()]
        order = shuffled(len(written), variant.seed, "options")
        self.entries = {str(place): written[index] for place, index in enumerate(order, 1)}
        """The options are keyed by the place at which each is shown, which tells nothing of how they were written."""
        self.right = {place for place, entry in self.entries.items() if entry.right}
        if not 0 < len(self.right) < len(written):
            fields["options"].refuse(_("The options must hold the right answer, and a wrong one."))
        if len(self.right) > 1 and not self.multiple:
            fields["options"].refuse(_("With more than one right option, use `type: multiple`."))

    def build_view(self) -> View:
        options = tuple(Option(place, entry.text) for place, entry in self.entries.items())
        return replace(super().build_view(), options=options, multiple=self.multiple)

    @property
    def solution(self) -> Answer:
        return Answer(picked=tuple(sorted(self.right)))

    def faults(self) -> Iterator[Fault]:
        """The board is played after the answer, so something must happen on it, and a proof must vouch for it."""
        if not self.scene.cluster:
            return
        if not self.claims:
            message = _("Add a `proof` of the right answer, or the board that is played afterwards may contradict it.")
            yield self.fault("options", message)
        events = self.events
        for event in (each for each in events if len(events) > 1 and not each.say):
            yield event.source.fault(_("The board plays each what-if of this proof. Name this one with a `say`."))
        scheduler, steps = self.script(Answer())
        played, simulation = events[0].steps if events else steps, self.start(scheduler).fork()
        if played and not any(simulation.run(step).changed for step in played):
            message = _("The question's event never happens: its files and steps change nothing on the board.")
            yield self.fault("proof" if events else "steps", message)

    def text_at(self, place: str, seed: int) -> Prose:
        """This variant's words for the option that the variant of that seed shows at that place."""
        return self.written[shuffled(len(self.written), seed, "options")[int(place) - 1]].text

    def grade(self, answer: Answer) -> Result:
        """The share of right options picked less the share of wrong ones, so that picking all earns nothing."""
        picked = set(answer.picked)
        if not picked or not picked <= self.entries.keys() or (len(picked) > 1 and not self.multiple):
            return unanswered()
        if picked == self.right:
            return scored(1, feedback=(self.why,))
        wrong = sorted(picked - self.right)
        feedback = list(filter(None, (self.entries[place].why for place in wrong)))
        if self.multiple and self.right - picked:
            feedback.append(Prose.made(lambda: _("At least one right option is not ticked.")))
        score = len(picked & self.right) / len(self.right) - len(wrong) / (len(self.entries) - len(self.right))
        return scored(score, feedback=tuple(feedback))


class Multiple(Choice):
    type = "multiple"
    multiple = True
