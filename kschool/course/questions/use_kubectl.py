"""`type: kubectl`: operate the cluster. The steps are graded, and one that would break a rule is refused."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from kschool.course.changes import Changes, Fact, changes, combined, facts
from kschool.course.judging import placements
from kschool.course.prose import Prose
from kschool.course.questions.base import Script, View
from kschool.course.questions.practical import Evaluation, Practical, Skipped, goals_met
from kschool.course.reading import Value
from kschool.course.results import Answer
from kschool.course.rules import Operation
from kschool.course.rules.actions import SHORT_CUTS
from kschool.course.rules.recording import RecordingSimulation, as_written
from kschool.course.scene import read_steps
from kschool.engine.cluster import Change, Pod
from kschool.engine.manifests import dump
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Step


class _Trial(NamedTuple):
    """A trial is one run of one step."""

    step: Step
    after: RecordingSimulation
    written: Mapping[str, str]
    """The step wrote these files."""
    writes: list[Change]
    operations: list[Operation]
    broken: tuple[Operation, ...]
    lawful: Step
    """This is the step itself or, if it made the files' objects with idle changes, one that makes them as given."""


class _Session(NamedTuple):
    end: RecordingSimulation
    trials: list[_Trial]
    """The trials are those of the steps that were taken."""
    skipped: tuple[Skipped, ...]


class UseKubectl(Practical):
    type = "kubectl"

    def build_view(self) -> View:
        view = super().build_view()
        note = Prose.said(_("A command that does anything else is refused, and costs nothing."))
        return replace(view, rules=(*view.rules, note))

    @property
    def starter(self) -> Answer:
        return Answer()

    def script(self, answer: Answer) -> Script:
        return self.applying(self.files)._replace(steps=answer.steps)

    def objections(self, before: Simulation, step: Step, *, advise: bool) -> list[Prose]:
        """The result says why the step is refused, and is empty for one that may be taken."""
        broken = self._try(before, step, forgiving=True).broken
        if not broken:
            return []
        known = (each for each in self.mistakes if advise and self.mistake_behaviours[each.name][1] == set(broken))
        rule = Prose.said(_("Refused, so nothing has changed. {rule}"), rule=self.allowed.violation_message(broken[0]))
        return [rule, *(each.feedback for each in known)]

    def evaluate(self, answer: Answer, *, explore: bool = True) -> Evaluation:
        """A change that was idle when it was made is refused after all if it comes to make a difference to a goal."""
        for forgiving in (True, False):
            end, trials, skipped = self._run(answer.steps, forgiving=forgiving)
            counted = Answer(steps=tuple(trial.step for trial in trials))
            lawful = Answer(steps=tuple(trial.lawful for trial in trials))
            judgements = self.judgements(counted, explore=explore, ran=end)
            if lawful == counted or goals_met(self.judgements(lawful, explore=explore)) == goals_met(judgements):
                break
        return Evaluation(judgements=judgements, skipped=skipped, steps=counted.steps)

    def changes(self, answer: Answer) -> Changes:
        found = Changes()
        for trial in self._run(answer.steps, forgiving=True).trials:
            found |= {Fact(each[1:], (each.action,), True) for each in trial.operations if each.action == "drain"}
            for key, old, new in trial.writes:
                if not (isinstance(old, Pod) and old.template.owner):
                    before, after = (facts((key.kind, key.name), as_written(each or {})) for each in (old, new))
                    found = combined(found, changes(before, after))
        return found

    def thoughtless_answers(self) -> Iterator[Answer]:
        if self.files:
            yield Answer(steps=self.applying(self.files).steps)

    def read_answer(self, value: Value, solution: Answer | None) -> Answer:
        return Answer(steps=read_steps(value.items(), self.files))

    def _run(self, steps: Sequence[Step], *, forgiving: bool) -> _Session:
        simulation = self.start(self.script(self.starter).scheduler)
        trials, skipped = [], []
        written: dict[str, str] = {}
        for given in steps:
            step = replace(given, files={**written, **given.files}) if written and isinstance(given, Command) else given
            trial = self._try(simulation, step, forgiving=forgiving)
            if trial.broken:
                skipped.append(Skipped(step, trial.broken))
            else:
                simulation = trial.after
                written |= trial.written
                trials.append(trial)
        return _Session(simulation, trials, tuple(skipped))

    def _try(self, before: Simulation, step: Step, *, forgiving: bool) -> _Trial:
        after = RecordingSimulation.forked_from(before)
        writes, (outcome,) = after.record([step])
        scheduler = self.script(self.starter).scheduler
        operations = [operation for _key, operation in self.operations(scheduler, writes, after.cluster)]
        broken = tuple(self.allowed.forbidden(operations))
        trial = _Trial(step, after, outcome.written, writes, operations, broken, step)
        if broken and forgiving and (as_given := self._as_given(writes, broken)):
            twin = before.fork()
            twin.run(as_given)
            if placements(twin.cluster) == placements(after.cluster):
                return trial._replace(broken=(), lawful=as_given)
        return trial

    def _as_given(self, writes: Sequence[Change], broken: Sequence[Operation]) -> Step | None:
        """For writes that only make objects of the exercise's files, the result makes them as the files have them."""
        given = self.created_objects[0]
        if any(write.old or write.key not in given for write in writes):
            return None
        if any(operation.action in SHORT_CUTS for operation in broken):
            return None
        return Apply(dump([self.originals[write.key.kind, write.key.name] for write in writes]))
