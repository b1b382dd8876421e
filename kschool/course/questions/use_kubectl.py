"""`type: kubectl`: operate the cluster. The steps are graded, and the rules hold for each of them."""

from collections.abc import Iterator, Sequence

from kschool.course.questions.base import Script
from kschool.course.questions.practical import Practical
from kschool.course.reading import Value
from kschool.course.results import Answer
from kschool.course.rules import Operation
from kschool.course.scene import read_steps
from kschool.engine.cluster import Key
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome


class UseKubectl(Practical):
    type = "kubectl"

    @property
    def starter(self) -> Answer:
        return Answer()

    def script(self, answer: Answer) -> Script:
        return self.applying(self.files)._replace(steps=answer.steps)

    def refusals(self, answer: Answer, outcomes: Sequence[Outcome]) -> list[Problem]:
        """A command that fails has done no harm."""
        return []

    def violations(self, answer: Answer, operations: Sequence[tuple[Key, Operation]]) -> Iterator[Operation]:
        return (operation for _key, operation in operations if not self.allowed.covers(operation))

    def read_answer(self, value: Value, solution: Answer | None) -> Answer:
        return Answer(steps=read_steps(value.items(), self.files))
