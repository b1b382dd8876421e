"""An app describes an activity to these pages in order to serve a lesson or a quiz."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple, Self

from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson, Quiz


class ScoreOverride(NamedTuple):
    score: float
    comment: str


@dataclass(frozen=True, slots=True)
class Rules:
    """The server holds the student to them. The defaults are those of free study."""

    closed: str = ""
    """This says why nothing can be answered now. The stored work is still shown."""
    checking: bool = True
    """It gives each exercise a Check. Without it, answers are saved, and graded when handed in."""
    attempts: int | None = None
    """Each exercise may be checked this many times."""
    feedback: bool = True
    """It shows live goals, the board's outcome for YAML, and the results of submissions."""
    answers: Literal["withheld", "earned", "finished", "released"] = "earned"
    """This governs solutions and fixes, which are earned by passing. `finished` adds using up the attempts."""
    hints: bool = True
    overrides: Mapping[str, ScoreOverride] = field(default_factory=dict)
    """An instructor has set these scores, which are keyed by exercise uid."""
    notice: str = ""
    """Each exercise shows this beside its result."""


def round_half_up(number: float, places: int = 2) -> float:
    """Marks are rounded as a spreadsheet rounds them: 5.125 is 5.13, where Python's `round` gives 5.12."""
    return number if isinstance(number, int) else round(number + 1e-9, places)


def points_text(points: float | None) -> str:
    return "–" if points is None else f"{round_half_up(points):.10g}"


class Worth(NamedTuple):
    """This is what an attempt at a quiz earns, with the reasons why that is not the sum of its scores."""

    points: float
    out_of: float
    notes: Sequence[str] = ()

    @property
    def points_text(self) -> str:
        return points_text(self.points)

    @property
    def share(self) -> float:
        return self.points / (self.out_of or 1)


class Clock(NamedTuple):
    """The page counts down the time of a running attempt."""

    attempt: int
    milliseconds_left: int | None
    url: str
    """This address gives the number of the attempt that is `running`, and the milliseconds `left`."""
    after: str
    """The page goes here once the attempt is over."""


class Link(NamedTuple):
    url: str
    label: str


@dataclass(frozen=True, slots=True)
class Scope:
    """A scope says what an activity's work belongs to. Its fields are stored in each `Task`."""

    name: str
    """It has at most 78 characters. Lessons may share one, but each attempt at a quiz needs its own."""
    assignment_id: int | None = None
    attempt_id: int | None = None
    previewed_draft_id: int | None = None
    practice_quiz: str = ""
    practice_attempt: int = 0

    @property
    def task_fields(self) -> dict[str, object]:
        fields = asdict(self)
        return {"scope": fields.pop("name"), **fields}

    @property
    def work_fields(self) -> dict[str, int | None]:
        """These tie a `Work` to its owner, for a screen that has no task."""
        return {"assignment_id": self.assignment_id, "previewed_draft_id": self.previewed_draft_id}


@dataclass(frozen=True)
class Activity:
    unit: Lesson | Quiz
    scope: Scope
    url: str
    """A screen's address is this, followed by its place and a slash."""
    onward: Link
    """The last screen leads here."""
    rules: Rules = Rules()
    known: Mapping[str, Exercise] = field(default_factory=dict)
    """A quiz may draw on these exercises of other folders."""
    banner: str = ""
    """The header of each screen includes this template."""
    context: Mapping[str, object] = field(default_factory=dict)
    """The banner is rendered with this."""
    alone: str = ""
    """With this label, a quiz's only question stands alone at `url`, and there is no summary."""
    worth: Worth | None = None
    """Without it, a quiz's summary adds up the scores."""
    points_of: Callable[[str], float] | None = None
    """It gives the points of the exercise with this uid. Without it, all are worth the same."""
    withhold: Callable[[Collection[Exercise]], set[str]] = field(default=lambda _exercises: set())
    """Of these exercises, it gives the uids of those that are not to be drawn or shown now."""

    @property
    def exercises(self) -> list[Exercise]:
        """These are a lesson's exercises, or all the written ones from which a quiz draws."""
        pools = self.unit.pooled(self.known) if isinstance(self.unit, Quiz) else [list(self.unit.exercises)]
        return [exercise for pool in pools for exercise in pool]

    def with_clock(self, clock: Clock) -> Self:
        return replace(self, banner="learn/parts/clock.html", context={**self.context, "countdown": clock})

    def url_of(self, place: str) -> str:
        return f"{self.url}{place}/"
