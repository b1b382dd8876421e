"""What a skill's module makes: a rule, the kinds of node that pass and fail it, and the task of writing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kschool.course.generator.draw import Draw
from kschool.course.generator.wording import Text
from kschool.engine.manifests import Json

if TYPE_CHECKING:
    from kschool.course.generator.board import Board

ZONES = ("zone-a", "zone-b", "zone-c", "zone-d")
OWN_ZONE = "(own)"
"""As the value of ZONE, this puts a node in a zone that holds no other."""
QUESTIONS, TASKS = ("predict", "decider"), ("cure", "write")


@dataclass(frozen=True)
class Resident:
    """A resident is a pod that is already on a node."""

    app: str
    fields: Json = field(default_factory=dict)
    """These are fields of a scene's short form for a pod."""
    note: Text = field(default="", compare=False)
    """A question on this rule's skill states this about the `{pod}`. A task does not."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """These fill the note's other fields."""


@dataclass(frozen=True)
class Trait:
    """A trait is what a node has, as far as one rule cares."""

    reason: Text = field(default="", compare=False)
    """The reason says why such a node passes or fails. It speaks of "the node", since it may be read alone."""
    labels: Mapping[str, str] = field(default_factory=dict)
    taints: Sequence[str] = ()
    residents: Sequence[Resident] = ()
    fields: Json = field(default_factory=dict)
    """These are further fields of a scene's short form for a node."""
    note: Text = field(default="", compare=False)
    """The question states this about the `{node}`, since the board does not show it."""
    rank: int = 0
    """A preference puts the nodes of a higher rank first."""
    is_home: bool = False
    """The pod starts out on this node."""
    truth: Text = field(default="", compare=False)
    """Where such a node settles a question, this is the lesson, in place of the idea's."""


class Slip(NamedTuple):
    """A slip is a wrong version of a rule, and what is wrong with it."""

    spec: Json
    reason: Text


@dataclass(frozen=True)
class Task:
    requirement: Text
    hint: Text
    """The hint names the fields to write."""
    may: Sequence[str]
    mistake: Slip
    """This is the tempting answer."""
    fault: Slip | None = None
    """This keeps the pod Pending on any board of the rule's traits. A task that is only written has none."""
    admitted: Sequence[Trait] = ()
    refused: Sequence[Trait] = ()
    """Nodes with the admitted and refused traits join in a what-if, and tell the rule from its near misses."""
    starter: Json | None = None
    """A student who writes the rule is given this spec. By default it has one gap, among the pod's own fields."""
    goals: "Callable[[Board, Board], list[Json]] | None" = None
    """Given the board and the nodes that join, this makes the goals, if they are not just those of a filter."""
    also_right: Sequence[Json] = ()
    """These specs meet the requirement too, though a what-if could tell them from the rule."""
    stands_alone: bool = False
    """The goals could not judge a second rule, so the starter has that one written."""


@dataclass(frozen=True)
class Rule:
    plugin: str
    spec: Json
    """This is part of a pod's spec. The fields of its first container stand under `container`."""
    passing: Sequence[Trait]
    failing: Sequence[Trait]
    """In both lists, the first trait is the one that tests the idea."""
    task: Task | None = None
    anchors: Sequence[Trait] = ()
    """These nodes are on every board, and never get the pod."""
    neutral: Sequence[Trait] = ()
    """Where another rule decides, these traits stand in for the passing ones."""
    stuck: Sequence[Trait] = ()
    """A DaemonSet's pod is made for such a node, and stays Pending."""
    always_runs: bool = False
    """The failing traits fail only by comparison with a passing one, so the answer is never Pending."""
    kind: str = "Pod"
    objects: Sequence[Json] = ()
    notes: Sequence[Text] = ()
    """The question states these facts about the objects."""
    steps: Sequence[str | Json] = ()
    """In a command, `{home}` is the node on which the pod starts."""


class Idea(NamedTuple):
    """An idea is a fact about Kubernetes that people often get wrong."""

    id: str
    truth: Text
    rule: Callable[[Draw], Rule]
    level: int = 1
    """The idea comes up from this level on."""
    types: Sequence[str] = (*QUESTIONS, *TASKS)
    tempts_pending: bool = False
    """Someone who gets it wrong rules out a good node, so the tempting answer is Pending, not a failing node."""


class Skill(NamedTuple):
    id: str
    name: Text
    lesson: str
    """This is the folder of the lesson that teaches the skill."""
    hint: Text
    ideas: tuple[Idea, ...]
    companions: tuple[str, ...]
    """The rules of these skills can stand beside this one's, and neither changes what the other does."""

    def ideas_for(self, level: int, type: str) -> list[Idea]:
        return [idea for idea in self.ideas if idea.level <= level and type in idea.types]
