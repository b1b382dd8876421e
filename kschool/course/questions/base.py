"""What every type of question has: words, a scene, and the part of them that a student may see."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from django.utils.translation import gettext as _

from kschool.course.goals import Claim, Goal
from kschool.course.prose import Prose
from kschool.course.reading import Fault, Fields
from kschool.course.results import Answer, Replay, Result, StoredStep
from kschool.course.rules.recording import RecordingSimulation
from kschool.course.scene import LOOKS, Scene
from kschool.course.ties import Branch, Branches
from kschool.course.variants import Variant
from kschool.engine.caching import MIB, memoize
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.engine.steps import Apply, Step


@dataclass(frozen=True)
class Option:
    id: str
    text: Prose


@dataclass(frozen=True)
class CaseView:
    say: Prose | None
    before: tuple[StoredStep, ...]
    after: tuple[StoredStep, ...]


@dataclass(frozen=True)
class GoalView:
    say: Prose
    points: int
    before: tuple[StoredStep, ...]
    after: tuple[StoredStep, ...]
    cases: tuple[CaseView, ...] = ()
    """The goal must hold in these further cases too."""

    @classmethod
    def of(cls, goal: Goal) -> Self:
        cases = (CaseView(case.say, case.before, case.after) for case in goal.further_cases)
        shown = tuple(case for case in cases if case.say or case.before or case.after)
        return cls(goal.say, goal.points, goal.before, goal.after, shown)


@dataclass(frozen=True)
class View:
    """All that a student may see before answering: no solution, key, hint or known mistake."""

    type: str
    title: Prose
    text: Prose
    look: str
    """An empty look takes the lesson's."""
    cluster: str
    """The cluster is empty for a question without a board."""
    scheduler: str
    setup: tuple[StoredStep, ...]
    files: dict[str, str]
    hint_count: int
    live: bool = False
    """Live files are tabs that are applied as they change."""
    goals: tuple[GoalView, ...] = ()
    rules: tuple[Prose, ...] = ()
    steps: tuple[StoredStep, ...] = ()
    """The steps that are about to be run, in a question about what will happen."""
    pod: str = ""
    options: tuple[Option, ...] = ()
    multiple: bool = False


class Script(NamedTuple):
    """Steps that follow the setup."""

    scheduler: str
    steps: tuple[Step, ...]


class Question(ABC):
    """One variant of an exercise. Only `view` and results are for students' eyes."""

    type: ClassVar[str]
    shuffles: ClassVar[bool] = False
    """A question that shuffles orders its options by the variant's seed. No other question is told the seed."""

    def __init__(self, fields: Fields, variant: Variant) -> None:
        self.source = fields.value
        self.title, self.text, self.why = (fields[name].prose() for name in ("title", "text", "why"))
        self.hints = tuple(hint.prose() for hint in fields.each("hints"))
        self.look = fields.optional("look", lambda look: look.one_of(LOOKS), "")
        self.files = fields.pairs("files")
        self.scene = Scene.read(fields, self.files)
        self.claims: Sequence[Claim] = ()
        """The claims that must hold when the solution is run."""

    @cached_property
    def view(self) -> View:
        """Requests share the view, so none may change it."""
        return self.build_view()

    def build_view(self) -> View:
        scene, files = self.scene, dict(self.files)
        return View(
            self.type,
            self.title,
            self.text,
            self.look,
            scene.cluster,
            files.get(SCHEDULER_FILE, scene.scheduler),
            scene.setup,
            files,
            len(self.hints),
        )

    @property
    @abstractmethod
    def solution(self) -> Answer: ...

    @abstractmethod
    def grade(self, answer: Answer) -> Result: ...

    @abstractmethod
    def script(self, answer: Answer) -> Script:
        """The scheduler configuration and the steps that are run for this answer."""

    def faults(self) -> Iterator[Fault]:
        """The faults of this variant, beyond the checks that all types share."""
        return iter(())

    def replay(self, answer: Answer) -> Replay:
        """A replay puts an answer on the board. For a prediction, it gives the outcome away."""
        scheduler, steps = self.script(answer)
        return Replay(scheduler, (*self.scene.setup, *steps))

    def branches(self, scheduler: str) -> Branches:
        return Branches([Branch(self.start(scheduler), {})])

    def applying(self, files: dict[str, str]) -> Script:
        steps = tuple(Apply(text, name) for name, text in files.items() if name != SCHEDULER_FILE)
        return Script(files.get(SCHEDULER_FILE, self.scene.scheduler), steps)

    def fault(self, field: str, message: str) -> Fault:
        return self.source.entries().get(field, self.source).fault(message)

    @memoize(32 * MIB)
    def start(self, scheduler: str) -> RecordingSimulation:
        """Return the cluster after its setup, under a scheduler's configuration. It is shared: fork it."""
        simulation = RecordingSimulation(self.scene.cluster, scheduler)
        for step in self.scene.setup:
            simulation.run(step)
        return simulation


def unanswered() -> Result:
    return Result("unreadable", feedback=(Prose.made(lambda: _("Choose an answer first.")),))
