"""`type: decider`: name the filter or score that decided a pod's place, or that cost one `node` the pod."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.course.plugins import FILTERS, GATES, SCORES, VOLUME_FILTERS, deciders, refusers
from kschool.course.prose import ANY_LANGUAGE, Prose
from kschool.course.questions.base import Option, View, unanswered
from kschool.course.questions.observed import AboutPod
from kschool.course.reading import Fault, Fields, Value
from kschool.course.results import Answer, Result, scored
from kschool.course.variants import Variant
from kschool.engine.scheduler import Decision

PLUGINS = tuple(dict.fromkeys((*FILTERS, *SCORES, GATES)))


class Decider(AboutPod):
    type = "decider"

    def __init__(self, fields: Fields, variant: Variant) -> None:
        super().__init__(fields, variant)
        self.node = fields.optional("node", Value.text, "")
        self.expected = fields["expect"].one_of(PLUGINS)
        usual = {*FILTERS, *SCORES}
        if self.expected not in VOLUME_FILTERS:
            usual -= {*VOLUME_FILTERS}
        offered = {option.one_of(PLUGINS) for option in fields.each("options")} or usual
        self.options = [plugin for plugin in PLUGINS if plugin in offered]
        self.traps = {name: say.prose() for name, say in fields.entries("mistakes").items()}

    def build_view(self) -> View:
        options = tuple(Option(plugin, Prose({ANY_LANGUAGE: f"`{plugin}`"})) for plugin in self.options)
        return replace(super().build_view(), options=options)

    @property
    def right(self) -> set[str]:
        return {plugin for decision in self.decisions for plugin in deciders(decision, self.node)}

    @property
    def decisions(self) -> list[Decision]:
        return list(filter(None, (simulation.decision_for(pod) for simulation, pod in self.ends)))

    @property
    def solution(self) -> Answer:
        return Answer(picked=tuple(sorted(self.right))[:1])

    def grade(self, answer: Answer) -> Result:
        if len(answer.picked) != 1 or answer.picked[0] not in self.options:
            return unanswered()
        picked = answer.picked[0]
        if picked in self.right:
            return scored(1, feedback=(self.why,))
        feedback = self.traps.get(picked) or Prose.made(lambda: self._why_not(picked))
        return scored(0, feedback=(feedback,), mistake=picked)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.right != {self.expected}:
            answer = ", ".join(sorted(self.right)) or "-"
            yield self.fault("expect", _("The engine's answer is: {answer}.").format(answer=answer))
        for name in sorted(self.traps.keys() - ({*self.options} - self.right)):
            yield self.fault("mistakes", _("`{name}` is not a wrong answer.").format(name=name))
        refusing = {plugin for decision in self.decisions if self.node for plugin in refusers(decision, self.node)}
        for plugin in sorted(refusing.intersection(self.options) - self.right):
            message = _("`{plugin}` also rules out `{node}`, so a student could fairly choose it.")
            yield self.fault("options", message.format(plugin=plugin, node=self.node))
        if self.expected not in self.options or len(self.options) < 2:
            yield self.fault("options", _("The options must hold the right answer, and a wrong one."))

    def _why_not(self, plugin: str) -> str:
        simulation, pod = self.ends[0]
        decision = simulation.decision_for(pod)
        rejections, points = (decision.trace.rejections, decision.trace.points) if decision else ({}, {})
        refused = [node for node, found in rejections.items() if any(each.plugin == plugin for each in found)]
        if self.node in refused:
            refused = [self.node]
            message = _("`{plugin}` would rule out `{node}` too, but an earlier filter has already done so.")
        elif refused:
            message = _("`{plugin}` did rule out `{node}`, but that is not what settled this question.")
        elif len({scores.get(plugin) for scores in points.values()}) > 1:
            message = _("`{plugin}` scores the nodes differently, but something else counts for more.")
        elif any(plugin in scores for scores in points.values()):
            message = _("`{plugin}` rules out no node, and gives the same score to all that are left.")
        elif plugin in SCORES and not points:
            message = _("`{plugin}` rules out no node here. No scores count, as fewer than two nodes are left.")
        else:
            message = _("`{plugin}` rules out no node here, and scores none.")
        return message.format(plugin=plugin, node=refused[0] if refused else "")
