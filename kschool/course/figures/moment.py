"""A moment is a figure with its controls in one position: the steps that run, and what is said of the result."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from kschool.course.figures.controls import STEP, Control
from kschool.course.goals import Claim
from kschool.course.goals.terms import Group
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.course.scene import LOOKS, Scene, read_steps, workload
from kschool.engine.cluster import Pod
from kschool.engine.manifests import dump
from kschool.engine.simulation import SCHEDULER_FILE, Outcome, Simulation
from kschool.engine.steps import Apply, Step

POD_FILE = "pod.yaml"
SECTIONS = ("filters", "scores", "skew", "preemption", "event", "analogy", "clock", "output", "labels")
_SPEC_LINES = "SPEC-LINES"


@dataclass(frozen=True)
class Focus:
    """A focus says what the board shows."""

    about: Group | None = None
    show: tuple[str, ...] = ()
    domains: str = ""
    stage: str = ""

    def overridden(self, fields: Fields) -> Self:
        show = fields.get("show")
        return replace(
            self,
            about=fields.optional("about", Group.read, self.about),
            show=tuple(name.one_of(SECTIONS) for name in show.items()) if show else self.show,
            domains=fields.optional("domains", Value.text, self.domains),
            stage=fields.optional("stage", Value.text, self.stage),
        )


class Caption:
    def __init__(self, fields: Fields, files: Mapping[str, str]) -> None:
        self.source = fields.value
        self.say = fields["say"].prose()
        self.claims = _claims(fields, files)
        self.refused = fields.optional("refused", Value.flag, False)
        """The caption says that the cluster refuses a step."""


class Frame(NamedTuple):
    """A frame is one step of a play."""

    caption: Caption
    steps: tuple[Step, ...]
    focus: Focus


class Result(NamedTuple):
    simulation: Simulation
    outcome: Outcome
    """This sums up what the latest steps did."""
    latest: list[tuple[Step, Outcome]]
    """These are the steps of the frame shown, or all of them in a figure that plays none."""
    seconds: int
    """This much time has passed since the scene was set."""


class Moment:
    def __init__(self, fields: Fields, chosen: Sequence[tuple[Control, int]]) -> None:
        self.source = fields.value
        self.prompt = fields["prompt"].prose()
        self.look = fields.optional("look", lambda look: look.one_of(LOOKS), "")
        self.names_plugins = fields.optional("plugin_names", Value.flag, True)
        self.files = _pod_file(fields) | fields.pairs("files")
        scene = Scene.read(fields, self.files)
        self.scene = replace(scene, scheduler=self.files.get(SCHEDULER_FILE, scene.scheduler))
        self.focus = Focus().overridden(fields)
        frames = [frame.read(self._frame) for frame in fields.each("play")]
        before, after = (self._steps(fields, name) for name in ("before", "after"))
        played_steps = [step for frame in frames for step in frame.steps]
        opening = (*before, *self._applying([*before, *after, *played_steps]), *after)
        self.rounds: list[tuple[Step, ...]] = [opening]
        """The steps come in rounds: all that precede the play, then those of each frame so far."""
        self.captions: list[Caption] = []
        if frames:
            played = frames[: 1 + next(index for control, index in chosen if control.name == STEP)]
            self.rounds += (frame.steps for frame in played)
            self.captions.append(played[-1].caption)
            self.focus = played[-1].focus
        offered = [each.read(lambda caption: self._caption(caption, chosen)) for each in fields.each("captions")]
        self.captions += [caption for caption, applies in offered if applies][:1]
        self.offered = [caption for caption, _applies in offered]
        self.claims = [*_claims(fields, self.files), *(claim for each in self.captions for claim in each.claims)]

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for steps in self.rounds for step in steps)

    @property
    def words(self) -> list[Prose]:
        return [caption.say for caption in self.captions]

    def start(self) -> Simulation:
        simulation = Simulation(self.scene.cluster, self.scene.scheduler)
        for step in self.scene.setup:
            simulation.run(step)
        return simulation

    def run(self) -> Result:
        """A frame that does nothing leaves the board as the frame before it did."""
        simulation = self.start()
        began = simulation.cluster.now
        done = [[(step, simulation.run(step)) for step in steps] for steps in self.rounds]
        last_to_change = next(filter(_changed_something, reversed(done)), [])
        outcomes = [outcome for _step, outcome in last_to_change]
        decisions = [decision for each in outcomes for decision in each.decisions]
        deletions = [deletion for each in outcomes for deletion in each.deletions]
        outcome = Outcome(decisions=decisions, deletions=deletions)
        return Result(simulation, outcome, done[-1], simulation.cluster.now - began)

    def subject(self, result: Result) -> Pod | None:
        """Of the pods named by `about`, return one that waits, or else the newest, or else the last that left."""
        about, cluster = self.focus.about, result.simulation.cluster
        if about is None:
            return None
        present = sorted(filter(about.has_pod, cluster.pods.values()), key=lambda pod: -pod.serial)
        waiting = [pod for pod in reversed(present) if not pod.node]
        gone = [each.pod for each in reversed(cluster.deletions) if about.has_pod(each.pod)]
        return next(iter([*waiting, *present, *gone]), None)

    def _steps(self, fields: Fields, name: str) -> tuple[Step, ...]:
        """A list is left empty when all its steps are switched off."""
        return read_steps([item for item in fields.each(name) if item.data != ""], self.files)

    def _applying(self, steps: Sequence[Step]) -> list[Step]:
        """A file that a step names is left to that step."""
        named = {SCHEDULER_FILE, *(name for step in steps for name in getattr(step, "files", ()))}
        return [Apply(text, name) for name, text in self.files.items() if name not in named]

    def _frame(self, fields: Fields) -> Frame:
        return Frame(Caption(fields, self.files), self._steps(fields, "do"), self.focus.overridden(fields))

    def _caption(self, fields: Fields, chosen: Sequence[tuple[Control, int]]) -> tuple[Caption, bool]:
        """Return the caption, and whether the controls stand as it asks."""
        by_name = {control.name: (control, index) for control, index in chosen}
        applies = True
        for name, wanted in fields.entries("when").items():
            control, index = by_name[replace(wanted, data=name).one_of(by_name)]
            applies &= index in control.matching(wanted)
        return Caption(fields, self.files), applies


def _changed_something(done: list[tuple[Step, Outcome]]) -> bool:
    return any(outcome.changed for _step, outcome in done)


def _claims(fields: Fields, files: Mapping[str, str]) -> list[Claim]:
    return [claim.read(lambda each: Claim(each, files)) for claim in fields.each("proof") if claim.data != ""]


def pod_entry(value: Value) -> tuple[str, Value]:
    """`pod` is a name, or one entry in the short form of `pods`."""
    if isinstance(value.data, str):
        return value.data, replace(value, data="")
    if len(value.entries()) != 1:
        value.refuse(_("Give one pod here, as `name` or as `name: {replicas: 3}`."))
    return next(iter(value.entries().items()))


def _pod_file(fields: Fields) -> dict[str, str]:
    """The lines of `spec` go into the manifest as text, so that they mean just what they would in a file."""
    if not (fields.get("pod") or fields.get("spec")):
        return {}
    manifest, lines = workload(*pod_entry(fields["pod"])), fields.optional("spec", Value.text, "")
    spec = manifest["spec"].get("template", manifest)["spec"]
    if re.search("^containers:", lines, re.MULTILINE):
        del spec["containers"]
    spec[_SPEC_LINES] = 0
    head, _place, tail = dump([manifest], sort_keys=False).partition(f"{_SPEC_LINES}: 0\n")
    head, _newline, indentation = head.rpartition("\n")
    indented = textwrap.indent(lines.strip("\n"), indentation)
    return {POD_FILE: f"{head}\n{indented}\n{tail}"}
