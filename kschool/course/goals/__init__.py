"""Goals are about outcomes. A kind of goal is a module with a Condition, and a line in CONDITIONS."""

from collections.abc import Callable, Mapping

from kschool.course.goals.apart import Apart
from kschool.course.goals.bound import Bound
from kschool.course.goals.completed import Completed
from kschool.course.goals.could_use import CouldUse
from kschool.course.goals.evicted import Evicted
from kschool.course.goals.examined import Examined
from kschool.course.goals.field import FieldIs
from kschool.course.goals.node import NodeIs
from kschool.course.goals.one_per_node import OnePerNode
from kschool.course.goals.packed import Packed
from kschool.course.goals.pending import Pending
from kschool.course.goals.preempted import Preempted
from kschool.course.goals.prefers import Prefers
from kschool.course.goals.requests import Requests
from kschool.course.goals.rolled_out import RolledOut
from kschool.course.goals.runs import Runs
from kschool.course.goals.scheduled import Scheduled
from kschool.course.goals.selects import Selects
from kschool.course.goals.spread import Spread
from kschool.course.goals.starts import Starts
from kschool.course.goals.stays import Stays
from kschool.course.goals.terms import Condition, Run
from kschool.course.goals.together import Together
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.course.scene import read_steps

CONDITIONS: dict[str, Callable[[Fields], Condition]] = {
    "runs": Runs,
    "pending": Pending,
    "could_use": CouldUse,
    "selects": Selects,
    "prefers": Prefers,
    "together": Together,
    "apart": Apart,
    "spread": Spread,
    "one_per_node": OnePerNode,
    "packed": Packed,
    "stays": Stays,
    "evicted": Evicted,
    "preempted": Preempted,
    "starts": Starts,
    "rolled_out": RolledOut,
    "completed": Completed,
    "requests": Requests,
    "examined": Examined,
    "scheduled": Scheduled,
    "bound": Bound,
    "node": NodeIs,
    "object": FieldIs,
}


class Case:
    """A case is conditions that must all hold, under a what-if of steps `before` and `after` the answer."""

    def __init__(self, fields: Fields, files: Mapping[str, str], say: Prose | None = None) -> None:
        self.value, self.say = fields.value, say
        self.before, self.after = (read_steps(fields.each(when), files) for when in ("before", "after"))
        self.conditions = [_condition(fields), *(more.read(_condition) for more in fields.each("also"))]

    def miss(self, run: Run) -> Prose | None:
        return next(filter(None, (condition.miss(run) for condition in self.conditions)), None)


class Claim:
    """A claim holds if all its cases do: the one in its own fields, and those under `cases`."""

    def __init__(self, fields: Fields, files: Mapping[str, str]) -> None:
        def read_case(case: Fields) -> Case:
            return Case(case, files, case.optional("say", Value.prose, None))

        self.value = fields.value
        self.further_cases = [case.read(read_case) for case in fields.each("cases")]
        has_own = not self.further_cases or not CONDITIONS.keys().isdisjoint(fields.value.entries())
        own = [Case(fields, files)] if has_own else []
        self.cases = [*own, *self.further_cases]
        self.before, self.after = (own[0].before, own[0].after) if own else ((), ())


class Goal(Claim):
    def __init__(self, fields: Fields, files: Mapping[str, str]) -> None:
        self.say = fields["say"].prose()
        self.points = fields.optional("points", lambda points: points.number(1, 100), 1)
        super().__init__(fields, files)


def _condition(fields: Fields) -> Condition:
    return fields.kind(CONDITIONS)(fields)
