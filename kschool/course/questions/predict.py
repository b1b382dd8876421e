"""`type: predict`: click the node on which a pod will run, or the corridor. Any tied node counts."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.course.prose import Prose
from kschool.course.questions.base import unanswered
from kschool.course.questions.observed import AboutPod
from kschool.course.reading import Fault, Fields
from kschool.course.results import Answer, Result, scored
from kschool.course.variants import Variant
from kschool.course.wording import markdown
from kschool.explain.nodes import why_not

CORRIDOR = "(pending)"


def node_named(word: str) -> str:
    """People write the corridor as `Pending`, which no node can be called."""
    return CORRIDOR if word == "Pending" else word


class Predict(AboutPod):
    type = "predict"

    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.expected = {node_named(name) for name in fields["expect"].texts()}
        self.traps = {node_named(name): say.prose() for name, say in fields.entries("mistakes").items()}

    @property
    def right(self) -> set[str]:
        return {pod.node or CORRIDOR for _simulation, pod in self.ends}

    @property
    def offered(self) -> set[str]:
        return {*self.start(self.script(Answer()).scheduler).cluster.nodes, CORRIDOR}

    @property
    def solution(self) -> Answer:
        return Answer(picked=(self.ends[0][1].node or CORRIDOR,))

    def grade(self, answer: Answer) -> Result:
        if len(answer.picked) != 1 or answer.picked[0] not in self.offered:
            return unanswered()
        picked = answer.picked[0]
        if picked in self.right:
            return scored(1, feedback=(self.why,))
        if picked in self.traps:
            return scored(0, feedback=(self.traps[picked],), mistake=picked)
        return scored(0, feedback=(Prose.made(lambda: self._why_not(picked)),))

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.right != self.expected:
            yield self.fault(
                "expect", _("The engine's answer is: {answer}.").format(answer=", ".join(sorted(self.right)))
            )
        if self.right == self.offered or not self.right <= self.offered:
            yield self.fault("pod", _("The board must offer the right answer, and a wrong one."))
        for name in self.traps.keys() - (self.offered - self.right):
            yield self.fault("mistakes", _("`{name}` is not a wrong answer.").format(name=name))

    def _why_not(self, picked: str) -> str:
        simulation, pod = self.ends[0]
        if picked == CORRIDOR:
            return _("`{pod}` does not stay Pending: at least one node will take it.").format(pod=pod.name)
        answer = why_not(simulation, pod, picked)
        return markdown(answer.verdict.text, *(reason.text for reason in answer.reasons))
