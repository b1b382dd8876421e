"""Questions in which the student changes nothing: the files are applied, and then the steps run."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.goals import Claim
from kschool.course.goals.terms import Group, Run
from kschool.course.plugins import deciders, margin
from kschool.course.prose import Prose
from kschool.course.questions.base import Question, Script, View
from kschool.course.reading import Fault, Fields, Value
from kschool.course.results import Answer, Replay
from kschool.course.scene import read_steps
from kschool.course.ties import follow
from kschool.course.variants import Variant
from kschool.engine.caching import memoized_property
from kschool.engine.cluster import Pod
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Step

LEAST_MARGIN = 20
"""Below this many points, a student cannot be expected to work out the winner."""


class Event(NamedTuple):
    """An event is the what-if of a proof, which the board can play."""

    say: Prose | None
    steps: tuple[Step, ...]
    source: Value


class Observed(Question):
    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.steps = read_steps(fields.each("steps"), self.files)
        self.claims = [claim.read(self._proof) for claim in fields.each("proof")]

    def _proof(self, fields: Fields) -> Claim:
        claim, say = Claim(fields, self.files), fields.optional("say", Value.prose, None)
        claim.cases[0].say = claim.cases[0].say or say
        return claim

    @property
    def events(self) -> list[Event]:
        """These are the what-ifs of the proof, if the question's own files and steps show nothing that it proves."""
        own = self.script(Answer()).steps
        cases = [case for claim in self.claims for case in claim.cases]
        if own and not all(case.before or case.after for case in cases):
            return []
        events: dict[str, Event] = {}
        for case in (case for case in cases if case.before or case.after):
            steps = (*case.before, *own, *case.after)
            events.setdefault(repr(steps), Event(case.say, steps, case.value))
        return list(events.values())

    def replay(self, answer: Answer) -> Replay:
        events = self.events
        return self.replay_of(events[0]) if events else super().replay(answer)

    def replay_of(self, event: Event) -> Replay:
        return Replay(self.script(Answer()).scheduler, (*self.scene.setup, *event.steps))

    def build_view(self) -> View:
        return replace(super().build_view(), steps=self.steps)

    def script(self, answer: Answer) -> Script:
        """A file that a step names is left to that step."""
        named = {name for step in self.steps for name in getattr(step, "files", ())}
        scheduler, steps = self.applying({name: text for name, text in self.files.items() if name not in named})
        return Script(scheduler, (*steps, *self.steps))


class AboutPod(Observed):
    """The engine gives the answer."""

    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.pod = Group.read(fields["pod"])
        if not self.pod.words:
            fields["pod"].refuse(_("Name the pod that the question is about."))

    def build_view(self) -> View:
        return replace(super().build_view(), pod=self.pod.words[0])

    @property
    def events(self) -> list[Event]:
        """The engine's answer comes from the question's own files and steps, so the board plays just those."""
        return []

    @memoized_property
    def ends(self) -> list[tuple[Simulation, Pod]]:
        """The pod in each way that things could go; of several replicas, the newest."""
        scheduler, steps = self.script(Answer())
        branches = follow(self.branches(scheduler), steps, explore=True, each_replica=True)
        if branches.sampled:
            raise self.fault("pod", _("Ties can fall in too many ways for this question to have a known answer."))
        ends = []
        for simulation, _picks in branches.branches:
            pods = self.pod.pods(Run(simulation, simulation.cluster))
            if not pods:
                raise self.fault("pod", _("There is no pod of {pods}.").format(pods=self.pod))
            ends.append((simulation, max(pods, key=lambda pod: pod.serial)))
        return ends

    @property
    def rule(self) -> Hashable:
        """The verdict and the plugins that decide, which must be the same in every variant."""
        decisions = (simulation.decision_for(pod) for simulation, pod in self.ends)
        return frozenset((each.verdict, frozenset(deciders(each))) if each else None for each in decisions)

    def faults(self) -> Iterator[Fault]:
        for simulation, pod in self.ends:
            decision = simulation.decision_for(pod)
            lead = margin(decision) if decision else None
            if lead is not None and lead < LEAST_MARGIN:
                message = _(
                    "The winner leads by {lead} points; a student can only reason out {least} or more. Give the pod "
                    "a rule that favours one node, or make the nodes alike so that they tie."
                )
                yield self.fault("pod", message.format(lead=lead, least=LEAST_MARGIN))
