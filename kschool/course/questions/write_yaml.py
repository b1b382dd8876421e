"""`type: yaml`: write or fix manifests. The final files are graded, on the untouched cluster."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.course.questions.base import Script, View
from kschool.course.questions.practical import Practical
from kschool.course.reading import Fields, Value
from kschool.course.results import Answer
from kschool.course.rules import Operation
from kschool.course.variants import Variant
from kschool.engine.caching import memoized_property
from kschool.engine.cluster import Key
from kschool.engine.limits import spend
from kschool.engine.manifests import Document, read
from kschool.engine.manifests.kinds import WITH_POD_SPEC
from kschool.engine.problems import Problem
from kschool.engine.scheduler import read_scheduler_config
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE, Outcome

GAP = re.compile(r"^( *)# \.\.\. *$", re.MULTILINE)


class WriteYaml(Practical):
    type = "yaml"

    def __init__(self, fields: Fields, variant: Variant) -> None:
        if not fields["files"].entries() or CLUSTER_FILE in fields["files"].entries():
            fields["files"].refuse(_("Give at least one file, and call none of them `cluster.yaml`."))
        super().__init__(fields, variant)
        self.running = fields.optional("running", Value.flag, False)
        if self.running:
            self.scene = replace(self.scene, setup=(*self.applying(self.files).steps, *self.scene.setup))

    @property
    def view(self) -> View:
        return replace(super().view, live=not self.running)

    @property
    def starter(self) -> Answer:
        return Answer(self.files)

    def script(self, answer: Answer) -> Script:
        return self.applying(self._texts(answer))

    def unreadable(self, answer: Answer) -> list[Problem]:
        return [
            replace(problem, file=name)
            for name, text in self._texts(answer).items()
            for document in _documents(name, text)
            if not document.manifest
            for problem in document.problems
            if problem.severity == "error"
        ]

    def refusals(self, answer: Answer, outcomes: Sequence[Outcome]) -> list[Problem]:
        problems = (problem for outcome in outcomes for problem in outcome.problems)
        return [problem for problem in problems if problem.severity == "error" and problem.file in self.files]

    def violations(self, answer: Answer, operations: Sequence[tuple[Key, Operation]]) -> Iterator[Operation]:
        """What is allowed is allowed of the objects in the files, and of others only by name."""
        for key, operation in operations:
            foreign = operation.action != "create" and (key.kind, key.name) not in self._own
            is_new = key not in self.start(self.script(answer).scheduler).cluster.keys(key.kind)
            if not self.allowed.covers(operation, by_name_only=foreign and not is_new):
                yield operation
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


def _names(files: dict[str, str]) -> list[tuple[str, str]]:
    """The kind and name of each object, in order."""
    manifests = (each.manifest for name, text in files.items() if name != SCHEDULER_FILE for each in read(text))
    return [
        (str(manifest.get("kind")), str(manifest["metadata"].get("name")))
        for manifest in manifests
        if isinstance(manifest.get("metadata"), dict)
    ]
