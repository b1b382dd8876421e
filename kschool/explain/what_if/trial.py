"""A trial takes a question's steps on a fork, and sums up what they did."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cause, Key
from kschool.engine.controllers import retry_at
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Step, Wait
from kschool.explain.caveats import Caveats
from kschool.explain.sentence import Sentence, listed, paragraph, say
from kschool.explain.workloads import Census, WorkloadVerdict, name_of, verdicts

_SPARE_SECONDS = 3
"""A real controller acts a little after its timer."""


class BadQuestion(Exception):
    """The question cannot be put to this cluster."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(str(sentence))
        self.sentence = sentence


class TakenStep(NamedTuple):
    step: Step
    ok: bool
    output: str


class Answer(NamedTuple):
    verdict: Sentence
    ok: bool
    """No workload is worse off after a failure, every node drains, or at least one more pod fits."""
    number: int
    """So many nodes failed or were drained, or so many more pods fit."""
    notes: list[Sentence]
    workloads: list[WorkloadVerdict]
    steps: list[TakenStep]
    simulation: Simulation
    """This is the state after the steps."""


class Trial:
    def __init__(self, start: Simulation) -> None:
        self.start, self.simulation = start, start.fork()
        self.cluster = self.simulation.cluster
        self.before = Census(start.cluster)
        self.steps: list[TakenStep] = []

    def run(self, step: Step) -> Outcome:
        outcome = self.simulation.run(step)
        if outcome.changed or not outcome.ok:
            self.steps.append(TakenStep(step, outcome.ok, outcome.output))
        return outcome

    def wait_for_jobs(self) -> None:
        """A Job replaces a lost pod only after a back-off."""
        due = [time for job in self.cluster.keys("Job") if (time := retry_at(self.cluster, job))]
        if due:
            self.run(Wait(max(due) - self.cluster.now + _SPARE_SECONDS))

    def verdicts(self) -> list[WorkloadVerdict]:
        return verdicts(self.simulation, self.before)

    def worse_off(self, workloads: list[WorkloadVerdict]) -> list[WorkloadVerdict]:
        counts = self.before.counts
        return [
            each for each in workloads if each.key in counts and each.wanted - each.running > counts[each.key].missing
        ]

    def answer(
        self, verdict: Sentence, workloads: list[WorkloadVerdict], notes: list[Sentence], *, ok: bool, count: int
    ) -> Answer:
        """The verdict gains the caveats, and the notes gain what every question has to own up to."""
        doubted = [each.name for each in workloads if each.caveat]
        if doubted:
            text = _("This is not certain for {workloads}, because of things that kschool does not simulate.")
            verdict = paragraph(verdict, say(text, workloads=listed(doubted)))
        verdict = paragraph(verdict, Caveats(self.simulation).of_cluster())
        if preempted := self._preempted():
            text = _("To make room, pods of lower priority were preempted from {workloads}.")
            notes = [say(text, workloads=listed([name_of(key) for key in preempted])), *notes]
        return Answer(verdict, ok, count, notes, workloads, self.steps, self.simulation)

    def _preempted(self) -> list[Key]:
        deletions = self.cluster.deletions[len(self.start.cluster.deletions) :]
        return list(dict.fromkeys(each.pod.workload for each in deletions if each.cause is Cause.PREEMPTED))
