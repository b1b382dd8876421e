"""`type: yaml`: write or fix manifests. The final files are graded, on the untouched cluster."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool.course.changes import Changes, changes, facts
from kschool.course.nonsense import nonsense
from kschool.course.prose import Prose
from kschool.course.questions.base import Script, View
from kschool.course.questions.practical import Evaluation, Mistake, Practical, goals_met
from kschool.course.reading import Fields, Value
from kschool.course.results import Answer
from kschool.course.rules import Operation
from kschool.course.rules.actions import SHORT_CUTS
from kschool.course.rules.recording import RecordingSimulation
from kschool.course.rules.restoring import POD_FIELDS, Filed, Name, objects_in, put_back, rewritten, without
from kschool.course.variants import Variant
from kschool.engine.caching import memoized_property
from kschool.engine.cluster import Key
from kschool.engine.limits import spend
from kschool.engine.manifests import Document, read
from kschool.engine.manifests.kinds import WITH_POD_SPEC
from kschool.engine.problems import Problem, errors_in
from kschool.engine.scheduler import read_scheduler_config
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE

GAP = re.compile(r"^( *)# \.\.\. *$", re.MULTILINE)
_MOST_RESTORINGS = 3
"""Putting one change back can bring another to light."""
_MOST_SUSPECTS = 4


class _Trial(NamedTuple):
    """A trial is one run of an answer."""

    simulation: RecordingSimulation
    refused: tuple[Problem, ...] = ()
    broken: tuple[Operation, ...] = ()


class WriteYaml(Practical):
    type = "yaml"

    def __init__(self, fields: Fields, variant: Variant) -> None:
        if not fields["files"].entries() or CLUSTER_FILE in fields["files"].entries():
            fields["files"].refuse(_("Give at least one file, and call none of them `cluster.yaml`."))
        super().__init__(fields, variant)
        self.running = fields.optional("running", Value.flag, False)
        if self.running:
            self.scene = replace(self.scene, setup=(*self.applying(self.files).steps, *self.scene.setup))

    def build_view(self) -> View:
        view = super().build_view()
        scope = gettext_lazy("Leave the cluster's existing pods and settings as they are, unless they are named here.")
        note = gettext_lazy(
            "Any other change scores zero if it affects a goal. So does a shortcut that is not listed here, "
            "such as `nodeName`."
        )
        return replace(view, live=not self.running, rules=(*view.rules, Prose.said(scope), Prose.said(note)))

    @property
    def starter(self) -> Answer:
        return Answer(self.files)

    def script(self, answer: Answer) -> Script:
        return self.applying(self._texts(answer))

    def meaning(self, answer: Answer) -> str:
        """Comments and layout mean nothing, in a text that is read without an error."""
        documents = [_documents(name, text) for name, text in self._texts(answer).items()]
        if not all(document.ok for file in documents for document in file):
            return super().meaning(answer)
        return repr([[document.manifest for document in file] for file in documents])

    def unreadable(self, answer: Answer) -> list[Problem]:
        return [
            replace(problem, file=name)
            for name, text in self._texts(answer).items()
            for document in _documents(name, text)
            if not document.manifest
            for problem in errors_in(document.problems)
        ]

    def evaluate(self, answer: Answer, *, explore: bool = True) -> Evaluation:
        """A forbidden change is forgiven if the answer meets the same goals with that change put back."""
        simulation, refused, broken = self._try(answer)
        if refused:
            return Evaluation(refused=refused)
        if short_cuts := tuple(operation for operation in broken if operation.action in SHORT_CUTS):
            return Evaluation(broken=short_cuts)
        judgements = self.judgements(answer, explore=explore, ran=simulation)
        if broken and goals_met(judgements) != self._met_within_the_rules(answer, broken, explore=explore):
            return Evaluation(broken=self._decisive(answer, broken))
        return Evaluation(judgements=judgements)

    def changes(self, answer: Answer) -> Changes:
        return changes(_facts(self.files), _facts(self._texts(answer)))

    def thoughtless_answers(self) -> Iterator[Answer]:
        """Nonsense is written into the workloads that the solution changes."""
        solved = objects_in(self._texts(self.solution))
        objects = [Filed(each.file, self.originals.get(each.name, each.manifest)) for each in solved]
        given = objects_in(self.files)
        changed = [index for index, each in enumerate(solved) if each.name[0] in WITH_POD_SPEC and each not in given]
        for workloads in nonsense([objects[index].manifest for index in changed], self.allowed.actions):
            senseless = dict(zip(changed, workloads, strict=True))
            written = [Filed(file, senseless.get(index, manifest)) for index, (file, manifest) in enumerate(objects)]
            yield Answer(rewritten(self.files, written))

    def forms_of(self, mistake: Mistake) -> Iterator[Answer]:
        """A mistake may word its right parts differently from the solution. Those are not part of it."""
        yield mistake.answer
        if self._try(mistake.answer).refused:
            return
        files = self._texts(mistake.answer)
        solved = {each.name: each.manifest for each in objects_in(self._texts(self.solution))}
        objects = objects_in(files)
        for index, each in enumerate(objects):
            if each.name not in solved or each.name[0] not in WITH_POD_SPEC:
                continue
            for action in sorted(POD_FIELDS.keys() & self.allowed.actions.keys()):
                right = put_back(each.manifest, solved[each.name], [action])
                untouched = put_back(each.manifest, self.originals.get(each.name, {}), [action])
                if each.manifest in (right, untouched) or right == untouched:
                    continue
                form = Answer(rewritten(files, [*objects[:index], Filed(each.file, right), *objects[index + 1 :]]))
                if self.evaluate(form).behaviour == self.mistake_behaviours[mistake.name][0]:
                    yield form

    def _try(self, answer: Answer) -> _Trial:
        scheduler, steps = self.script(answer)
        start = self.start(scheduler)
        simulation = start.fork()
        writes, outcomes = simulation.record(steps)
        problems = (problem for outcome in (start.start, *outcomes) for problem in outcome.problems)
        if refused := tuple(each for each in errors_in(problems) if each.file in self.files):
            return _Trial(simulation, refused)
        operations = self.operations(scheduler, writes, simulation.cluster)
        return _Trial(simulation, broken=tuple(dict.fromkeys(self._violations(answer, operations))))

    def _without(self, answer: Answer, broken: Sequence[Operation]) -> Answer:
        files = self._texts(answer)
        return Answer(rewritten(files, without(broken, objects_in(files), self.originals, objects_in(self.files))))

    def _met_within_the_rules(
        self, answer: Answer, broken: Sequence[Operation], *, explore: bool
    ) -> frozenset[int] | None:
        """The result is None if the answer does not stand without its forbidden changes."""
        for _attempt in range(_MOST_RESTORINGS):
            answer = self._without(answer, broken)
            simulation, refused, broken = self._try(answer)
            if refused:
                return None
            if not broken:
                return goals_met(self.judgements(answer, explore=explore, ran=simulation))
        return None

    def _decisive(self, answer: Answer, broken: tuple[Operation, ...]) -> tuple[Operation, ...]:
        """Of a few forbidden changes, only those that make a difference by themselves are held against the answer."""
        if not 1 < len(broken) <= _MOST_SUSPECTS:
            return broken
        lawful = self._met_within_the_rules(answer, broken, explore=False)
        alone = {each: self._without(answer, [other for other in broken if other != each]) for each in broken}
        met = {each: goals_met(self.judgements(changed, explore=False)) for each, changed in alone.items()}
        return tuple(each for each in broken if met[each] != lawful) or broken

    def _violations(self, answer: Answer, operations: Sequence[tuple[Key, Operation]]) -> Iterator[Operation]:
        """What is allowed is allowed of the objects in the files and of nodes, and of others only by name."""
        scene = self.start(self.script(answer).scheduler).cluster
        foreign = {
            operation
            for key, operation in operations
            if operation.action != "create" and (key.kind, key.name) not in self._own and key in scene.keys(key.kind)
        }
        yield from self.allowed.forbidden([operation for _key, operation in operations], foreign)
        names = _names(self._texts(answer))
        given, solved = _names(self.files), _names(self.solution.files)
        kept = [name for name in given if name in solved]
        missing = [Operation("delete", *name) for name in kept if name not in names]
        workloads = [name for name in names if name in kept and name[0] in WITH_POD_SPEC]
        moved = workloads != [name for name in kept if name in workloads]
        repeated = [name for index, name in enumerate(names) if names.index(name) < index and solved.count(name) < 2]
        disordered = [Operation("order", *name) for name in repeated or (workloads[:1] if moved else ())]
        yield from (operation for operation in (*missing, *disordered) if not self.allowed.covers(operation))

    def read_answer(self, value: Value, solution: Answer | None) -> Answer:
        """The starter, or the solution, with gaps filled and text replaced; or whole files."""

        def read_edit(fields: Fields) -> Answer:
            spend(len(self.files))
            files = dict(self.files)
            base = fields.get("from")
            if base and base.one_of(["solution"] if solution else []) and solution:
                files = dict(solution.files)
            for name, text in fields.entries("files").items():
                if name not in files:
                    text.refuse(_("The exercise has no file `{name}`.").format(name=name))
                files[name] = text.text()
            for filling in fields.each("fill"):
                _fill(files, filling)
            for old, new in fields.entries("replace").items():
                if not any(old in text for text in files.values()):
                    new.refuse(_("There is no `{text}` to replace.").format(text=old))
                _spend_on(files, sum(text.count(old) for text in files.values()) * len(new.text()))
                files = {name: text.replace(old, new.text()) for name, text in files.items()}
            return Answer(files)

        return value.read(read_edit)

    def _texts(self, answer: Answer) -> dict[str, str]:
        """The exercise's files and no others, in its order."""
        return {name: answer.files.get(name, text) for name, text in self.files.items()}

    @memoized_property
    def _own(self) -> set[tuple[str, str]]:
        return {*_names(self.files), *_names(self.solution.files)}


def _spend_on(files: dict[str, str], added: int) -> None:
    """The work is counted before an edit, since a few replacements can make a text of any size."""
    spend(len(files) + (sum(map(len, files.values())) + added) // 16)


def _fill(files: dict[str, str], filling: Value) -> None:
    for name, text in files.items():
        if gap := GAP.search(text):
            _spend_on(files, len(gap[1]) * filling.text().count("\n"))
            files[name] = text[: gap.start()] + textwrap.indent(filling.text().rstrip("\n"), gap[1]) + text[gap.end() :]
            return
    filling.refuse(_("There is no `# ...` line left to fill."))


def _documents(name: str, text: str) -> list[Document]:
    return [read_scheduler_config(text)] if name == SCHEDULER_FILE else read(text)


def _names(files: dict[str, str]) -> list[Name]:
    return [each.name for each in objects_in(files)]


def _facts(files: dict[str, str]) -> Changes:
    found = [facts(each.name, each.manifest) for each in objects_in(files)]
    if SCHEDULER_FILE in files:
        found.append(facts((SCHEDULER_FILE, ""), read_scheduler_config(files[SCHEDULER_FILE]).manifest))
    return Changes().union(*found)
