"""Answers and their results, which go to JSON and back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal, TypeVar

from django.utils.translation import gettext as _
from pydantic import BeforeValidator, PlainSerializer, TypeAdapter

from kschool.course.prose import Prose
from kschool.engine.steps import Step, dump_step, load_step

Item = TypeVar("Item")
StoredStep = Annotated[Step, BeforeValidator(load_step), PlainSerializer(dump_step)]


@cache
def engine_version() -> str:
    return version("kschool")


@dataclass(frozen=True)
class Answer:
    """Each type of question reads one of these."""

    files: dict[str, str] = field(default_factory=dict)
    steps: tuple[StoredStep, ...] = ()
    picked: tuple[str, ...] = ()
    """A node's name, or the ids of options."""


@dataclass(frozen=True)
class Replay:
    """A replay goes on the board as `Simulation(cluster, scheduler, chooser=Picks(picks))`, then the steps."""

    scheduler: str
    steps: tuple[StoredStep, ...]
    """The steps include the exercise's setup. The cluster is the exercise's."""
    picks: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class GoalResult:
    say: Prose
    points: int
    met: bool | None = None
    """This is None when the goal was not judged: the answer was refused, or broke a rule."""
    instead: Prose | None = None
    by_luck: bool = False
    """The goal holds when ties fall one way, but not in every way."""
    show_me: Replay | None = None
    because: Prose | None = None
    """The scheduler's reason for what happened instead, given when no known mistake explains it."""


@dataclass(frozen=True)
class Remark:
    """A problem with the answer's text."""

    file: str
    line: int
    text: Prose


@dataclass(frozen=True)
class Result:
    """A result never holds the solution or the key, so it may be shown while attempts remain."""

    status: Literal["passed", "partial", "failed", "unreadable"]
    score: float = 0.0
    """The score runs from 0 to 1."""
    goals: tuple[GoalResult, ...] = ()
    broken: tuple[Prose, ...] = ()
    """The rules of the game that the answer breaks."""
    skipped: tuple[Prose, ...] = ()
    """The commands that were refused for breaking a rule. They cost nothing."""
    problems: tuple[Remark, ...] = ()
    feedback: tuple[Prose, ...] = ()
    mistake: str = ""
    """The name of the known mistake that the answer makes."""
    sampled: bool = False
    """Ties could fall in too many ways to follow them all."""
    engine: str = field(default_factory=engine_version)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def costs_attempt(self) -> bool:
        return self.status != "unreadable"

    @property
    def chief_fault(self) -> Prose | None:
        """One line that says what went wrong."""
        if missed := next((goal for goal in self.goals if goal.met is False), None):
            return Prose.made(lambda: f"{_('Not met:')} {missed.say} {missed.instead or ''}")
        faults = (*self.broken, *(problem.text for problem in self.problems), *self.feedback)
        return faults[0] if faults and not self.passed else None


def scored(score: float, **details: Any) -> Result:
    rounded = round(max(score, 0.0), 4)
    if score >= 1:
        return Result("passed", rounded, **details)
    return Result("partial" if score > 0 else "failed", rounded, **details)


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(item: object) -> Any:
    """An Answer, Result, Variant or View as JSON."""
    return _without_nulls(_adapter(item.__class__).dump_python(item, mode="json"))


def _without_nulls(value: Any) -> Any:
    """PostgreSQL's JSON refuses the null character, which a student can send, or write in YAML as an escape."""
    if isinstance(value, dict):
        return {_without_nulls(name): _without_nulls(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_nulls, value))
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


def load(kind: type[Item], stored: object) -> Item:
    """JSON of another shape raises ValueError."""
    loaded: Item = _adapter(kind).validate_python(stored)
    return loaded
