"""Goals are about outcomes. A kind of goal is a module with a Condition, and a line in CONDITIONS."""

from collections.abc import Callable, Mapping

from kschool.course.goals.apart import Apart
from kschool.course.goals.evicted import Evicted
from kschool.course.goals.examined import Examined
from kschool.course.goals.field import FieldIs
from kschool.course.goals.node import NodeIs
from kschool.course.goals.one_per_node import OnePerNode
from kschool.course.goals.packed import Packed
from kschool.course.goals.pending import Pending
from kschool.course.goals.preempted import Preempted
from kschool.course.goals.requests import Requests
from kschool.course.goals.rolled_out import RolledOut
from kschool.course.goals.runs import Runs
from kschool.course.goals.scheduled import Scheduled
from kschool.course.goals.spread import Spread
from kschool.course.goals.starts import Starts
from kschool.course.goals.stays import Stays
from kschool.course.goals.terms import Condition, Run
from kschool.course.goals.together import Together
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.course.scene import read_steps

CONDITIONS: dict[str, Callable[[Fields], Condition]] = {
    "runs": Runs,
    "pending": Pending,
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
    "requests": Requests,
    "examined": Examined,
    "scheduled": Scheduled,
    "node": NodeIs,
    "object": FieldIs,
}


class Claim:
    """Conditions that must all hold, under a what-if of steps `before` and `after` the answer."""

    def __init__(self, fields: Fields, files: Mapping[str, str]) -> None:
        self.value = fields.value
        self.before, self.after = (read_steps(fields.each(when), files) for when in ("before", "after"))
        self.conditions = [_condition(fields), *(more.read(_condition) for more in fields.each("also"))]

    def miss(self, run: Run) -> Prose | None:
        return next(filter(None, (condition.miss(run) for condition in self.conditions)), None)


class Goal(Claim):
    def __init__(self, fields: Fields, files: Mapping[str, str]) -> None:
        self.say = fields["say"].prose()
        self.points = fields.optional("points", lambda points: points.number(1, 100), 1)
        super().__init__(fields, files)


def _condition(fields: Fields) -> Condition:
    return fields.kind(CONDITIONS)(fields)
