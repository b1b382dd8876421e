"""A question is drawn as a slide, before or after its reveal. Nothing here uses the database."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple, Self

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise
from kschool.course.highlighting import wrappable
from kschool.course.identity import Identity
from kschool.course.questions.choice import Choice
from kschool.course.questions.decider import Decider
from kschool.course.questions.predict import CORRIDOR, Predict
from kschool.course.results import Answer
from kschool.course.variants import Variant
from kschool.engine.caching import MIB, memoize
from kschool.engine.cluster import Pod
from kschool.engine.limits import spend
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Apply, Edit, Step
from kschool.explain.verdicts import tied_nodes
from kschool.learn.benches import replay_timeline, selected_pod, starting_timeline
from kschool.present.folding import folded
from kschool.workbench import storage
from kschool.workbench.board import Display, Look, Selection, render_choices, render_excerpt
from kschool.workbench.board.focus import pod_in_focus
from kschool.workbench.board.layout import MOST_CARDS
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline

ASKABLE = ("predict", "decider", "choice", "multiple")


class CannotAsk(Exception):
    """Its text tells the presenter why."""


@dataclass(frozen=True)
class Source:
    """A source is an exercise's variant, or else a timeline and the pod that was selected on its board."""

    look: str
    exercise: Exercise | None = None
    variant: Variant = field(default_factory=Variant)
    timeline: Timeline | None = None
    pod: str = ""
    is_generated: bool = False

    def dump(self) -> str:
        if self.timeline:
            return json.dumps({"look": self.look, "timeline": storage.dump(self.timeline), "pod": self.pod})
        assert self.exercise
        exercise = {"id": self.exercise.id, "text": self.exercise.text, "identity": self.exercise.identity}
        drawn = {"variant": asdict(self.variant), "is_generated": self.is_generated}
        return json.dumps({"look": self.look, "exercise": exercise, **drawn})

    @classmethod
    def load(cls, text: str) -> Self:
        stored = json.loads(text)
        if "timeline" in stored:
            return cls(stored["look"], timeline=storage.load(stored["timeline"]), pod=stored["pod"])
        fields = stored["exercise"]
        exercise = Exercise(fields["id"], fields["text"], given_identity=Identity(*fields["identity"]))
        return cls(
            stored["look"], exercise, Variant(**stored["variant"]), is_generated=stored.get("is_generated", False)
        )


@dataclass(frozen=True)
class Slide:
    """Until the reveal, a slide holds nothing of the answer, so no page can let it slip."""

    title: str
    text: str
    files: dict[str, str]
    steps: tuple[Step, ...]
    options: dict[str, str]
    """These are the words of each option. With none, the answer is a place on the board."""
    multiple: bool = False
    offered: tuple[str, ...] = ()
    board: str = ""
    choices: str = ""
    """This is the board as a form's radio buttons."""
    right: frozenset[str] = frozenset()
    verdict: str = ""
    why: str = ""

    @property
    def listings(self) -> dict[str, list[tuple[str, SafeString]]]:
        """Each line of a file comes apart from its indentation, so that it can wrap under its own start."""
        return {
            name: [(line.removesuffix(line.lstrip()), wrappable(line.lstrip())) for line in text.splitlines()]
            for name, text in self.files.items()
        }


class _Asked(NamedTuple):
    slide: Slide
    before: Simulation | None
    after: Timeline
    selection: Selection
    right: set[str]
    why: str = ""


@memoize(16 * MIB)
def draw(stored: str, revealed: bool, language: str) -> Slide:
    """`language` is the active one. A whole room asks for the same slide, which is drawn once."""
    source = Source.load(stored)
    asked = _of_board(source.timeline, source.pod) if source.timeline else _of_exercise(source)
    slide, look = asked.slide, Look(source.look)
    display = Display(look, fixes=False, actions=False, ties=False)
    slide = replace(slide, offered=tuple(slide.options))
    if asked.before and not slide.options:
        nodes = asked.before.cluster.nodes
        if len(nodes) > MOST_CARDS:
            raise CannotAsk(_("A phone can offer at most %(count)d nodes.") % {"count": MOST_CARDS})
        slide = replace(slide, offered=(*nodes, CORRIDOR), choices=render_choices(asked.before, "picked", look))
    if revealed:
        slide = replace(slide, right=frozenset(asked.right), why=asked.why)
    if asked.before and revealed:
        end = replay(asked.after)
        shown = render_excerpt(end.simulation, end.outcome, asked.selection, display, ())
        slide = replace(slide, board=shown.board, verdict=shown.why if asked.selection.pod else "")
    elif asked.before:
        shown = render_excerpt(asked.before, Outcome(), Selection(), replace(display, outcome=False), ())
        slide = replace(slide, board=shown.board)
    spend((len(slide.board) + len(slide.choices) + len(stored)) // 8)
    return slide


def _of_exercise(source: Source) -> _Asked:
    assert source.exercise
    question = source.exercise.question(source.variant)
    assert isinstance(question, Predict | Decider | Choice)
    view = question.view
    options: dict[str, str] = {option.id: option.text.inline for option in view.options}
    files = {name: folded(text) if source.is_generated else text for name, text in view.files.items()}
    slide = Slide(view.title.inline, view.text.html, files, view.steps, options, view.multiple)
    before = replay(starting_timeline(view), len(view.setup)).simulation if view.cluster else None
    after = replay_timeline(view, question.replay(Answer()), {})
    selection = Selection.parse(selected_pod(source.exercise, source.variant))
    return _Asked(slide, before, after, selection, question.right, question.why.html)


def _of_board(timeline: Timeline, wanted: str) -> _Asked:
    """The board goes back to just before the step in which the scheduler last tried the pod."""
    count, pod = _turn_of(timeline, wanted)
    step, end = timeline.steps[count - 1], replay(timeline, count).simulation
    earlier = timeline.steps[: count - 1]
    if isinstance(step, Edit):
        earlier += (Edit("", step.file),)  # An edit first deletes what its file made.
    if isinstance(step, Edit | Apply):
        files: dict[str, str] = {step.file: step.text}
        steps: tuple[Step, ...] = ()
    else:
        so_far = replace(timeline, steps=timeline.steps[:count])
        names = dict.fromkeys(
            [*(file.name for file in timeline.files), *(getattr(each, "file", "") for each in earlier)]
        )
        files, steps = {name: text for name in names if (text := so_far.last_read(name))}, (step,)
    name: SafeString = format_html("<code>{}</code>", pod.name)
    slide = Slide(format_html(_("Where will {pod} go?"), pod=name), "", files, steps, {})
    before = replay(replace(timeline, steps=earlier)).simulation
    decision = end.decision_for(pod)
    right = {pod.node or CORRIDOR, *(tied_nodes(decision) if decision else ())}
    after = replace(timeline, steps=timeline.steps[:count])
    return _Asked(slide, before, after, Selection(pod.key.address), right)


def _turn_of(timeline: Timeline, wanted: str) -> tuple[int, Pod]:
    """Of replicas that one step placed, the first is asked about, since the others depend on it."""
    now = replay(timeline)
    focus = pod_in_focus(now.simulation, now.outcome, wanted)
    for count in range(len(timeline.steps), 0, -1):
        then = replay(timeline, count)
        pods = then.simulation.cluster.pods
        tried = [pods[each.pod.key] for each in then.outcome.decisions if each.pod.key in pods]
        alike = [pod for pod in tried if focus and pod.workload == focus.workload]
        if alike:
            return count, alike[0]
    raise CannotAsk(_("The scheduler has not tried this pod in any step. Add a pod, or select another."))
