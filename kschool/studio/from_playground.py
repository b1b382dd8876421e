"""An exercise made from the state of a playground."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool import yaml_edit
from kschool.accounts.models import Learner
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.questions.predict import CORRIDOR, Predict
from kschool.course.reading import Fault
from kschool.engine.cluster import Pod
from kschool.engine.manifests import read
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC
from kschool.engine.manifests.paths import value_at
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Edit, Step
from kschool.studio.derived_goals import with_goals
from kschool.studio.document import Document
from kschool.studio.drafts import blank
from kschool.studio.edits import StudioError, whole_lines
from kschool.studio.scenes import scene_of, state_of, unrepeatable, with_board, with_start, written_steps
from kschool.workbench import presets
from kschool.workbench.models import IMPORT_PREFIX, PLAYGROUND, Work
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline

_RULES = {
    "nodeSelector": ("node-selector", "node-affinity"),
    "affinity": ("node-selector", "node-affinity", "pod-affinity"),
    "topologySpreadConstraints": ("spread",),
    "tolerations": ("tolerations",),
}
"""The fields that a starter leaves out, and what a student then needs to be allowed."""


def places(learner: Learner | None) -> dict[str, str]:
    """The ready-made clusters and the learner's own copies, the one last worked on first. Imports are private."""
    works = Work.objects.filter(learner=learner, key__startswith=PLAYGROUND).order_by("-updated")
    works = works.exclude(key__startswith=PLAYGROUND + IMPORT_PREFIX)
    own = {key.removeprefix(PLAYGROUND): updated for key, updated in works.values_list("key", "updated")}
    titles = {name: f"{_('Your own copy')} {updated:%Y-%m-%d %H:%M}" for name, updated in own.items()}
    return titles | {name: str(preset.title) for name, preset in presets.PRESETS.items()}


def timeline_at(learner: Learner | None, place: str) -> Timeline:
    timeline = Work.objects.timeline_of(learner, PLAYGROUND + place) or presets.timeline_of(place)
    if timeline.start.imported:
        raise StudioError(_("An imported cluster is private, and cannot become an exercise."))
    return timeline


class _Split(NamedTuple):
    """A timeline as an exercise has it: a scene, then files, then more steps."""

    before: Sequence[Step]
    files: dict[str, str]
    after: Sequence[Step] = ()


def exercise_from(timeline: Timeline, kind: str) -> str:
    """The exercise ends just as the playground does, or is refused.

    `kind` is `yaml` or `predict`. This runs the engine.
    """
    blank_scene = with_start(Document(blank(f"{kind}.yaml")), timeline.start).text
    seen = state_of(replay(timeline).simulation)
    for split in _splits(timeline):
        board = replace(scene_of(blank_scene), files=(), steps=tuple(split.before))
        document = Document(with_board(blank_scene, replace(board, steps=_effective(board))))
        scene = scene_of(document.text)
        steps = (*scene.steps, *(Edit(text, name) for name, text in split.files.items()), *split.after)
        played = replace(scene, steps=steps, picks=timeline.picks)
        given, simulation = replay(scene).simulation, replay(played).simulation
        if state_of(simulation) == seen and state_of(replay(played, len(scene.steps)).simulation) == state_of(given):
            return _exercise(document, kind, split, simulation).text
    raise unrepeatable()


def _splits(timeline: Timeline) -> Iterator[_Split]:
    """The plainest split comes first: all the live tabs, after every command.

    Then the tabs last edited, in their true place.
    """
    steps = _effective(timeline)
    last = {step.file: index for index, step in enumerate(steps) if isinstance(step, Edit)}
    live = {file.name: whole_lines(timeline.applied(file.name) or "") for file in timeline.files if file.live}
    files = {name: live[name] for name in sorted(last, key=last.__getitem__) if live.get(name)}
    if not files:
        raise StudioError(_("Write a pod or a workload in a live tab of that playground first."))
    yield _Split([step for step in steps if not (isinstance(step, Edit) and step.file in files)], files)

    start = end = max(last[name] for name in files) + 1
    while start and isinstance(steps[start - 1], Edit):
        start -= 1
    files = {name: text for name, text in files.items() if last[name] >= start}
    before = [step for step in steps[:end] if not (isinstance(step, Edit) and step.file in files)]
    yield _Split(before, files, steps[end:])


def _effective(timeline: Timeline) -> tuple[Step, ...]:
    """The steps, without the commands that fail and change nothing, such as a scale of what is not there yet."""
    outcomes = (replay(timeline, count + 1).outcome for count in range(len(timeline.steps)))
    return tuple(step for step, outcome in zip(timeline.steps, outcomes, strict=True) if outcome.ok or outcome.changed)


def _exercise(document: Document, kind: str, split: _Split, simulation: Simulation) -> Document:
    own = {key for key, source in simulation.cluster.sources.items() if source.file in split.files}
    pods = [pod for pod in simulation.cluster.pods.values() if pod.workload in own]
    if not pods:
        raise StudioError(_("That playground has no pod from a live tab on its board. Write one, or apply it again."))
    pods.sort(key=lambda pod: pod.serial)
    for field in ("mistakes", "hints"):
        document = document.remove((field,))
    document = document.set(("why",), _said(gettext_lazy("Click `{pod}` on the board to see what decided."), pods[-1]))
    return _to_predict(document, split, pods[-1]) if kind == "predict" else _to_write(document, split, pods)


def _said(words: Promise, pod: Pod, **facts: object) -> dict[str, str]:
    return Prose.said(words, pod=pod.workload.name, **facts).texts


def _to_predict(document: Document, split: _Split, pod: Pod) -> Document:
    task = gettext_lazy("Read the files, then click where `{pod}` ends up.")
    if pod.workload != pod.key:
        task = gettext_lazy("Read the files, then click where the newest pod of `{pod}` ends up.")
    document = document.set(("title",), _said(gettext_lazy("Where does `{pod}` run?"), pod))
    document = document.set(("text",), _said(task, pod)).set(("files",), split.files).set(("pod",), pod.workload.name)
    if after := list(written_steps(split.after)):
        document = document.set(("steps",), after)
    question = Exercise("", document.text).question()
    assert isinstance(question, Predict)
    try:
        places = sorted(place.replace(CORRIDOR, "Pending") for place in question.right)
    except Fault:  # The check tells the author the same.
        places = [pod.node or "Pending"]
    return document.set(("expect",), places[0] if len(places) == 1 else places)


def _to_write(document: Document, split: _Split, pods: list[Pod]) -> Document:
    """The starter is the files without their rules, and the goals are what the rules achieve."""
    files, may = split.files, dict[str, None]()
    starter = dict(files)
    for name, text in files.items():
        for each in reversed(read(text)):
            kind = each.manifest.get("kind", "")
            if kind in WITH_POD_SPEC:
                spec = KINDS[kind].pod_spec_path
                for field, actions in _RULES.items():
                    if value_at(each.manifest, (*spec, field)):
                        starter[name] = yaml_edit.remove(starter[name], each.span(())[0], (*spec, field))
                        may |= dict.fromkeys(actions)
    if not may:
        raise StudioError(_("Give the pod a rule in that playground first, such as a `nodeSelector` or a toleration."))
    document = document.set(("title",), _said(gettext_lazy("A place for `{pod}`"), pods[-1]))
    task = _said(gettext_lazy("Give `{pod}` the rules that it needs to meet the goals."), pods[-1])
    parts = {"text": task, "files": starter, "may": list(may), "solution": {"files": files}}
    for field, part in parts.items():
        document = document.set((field,), part)
    workloads = list(dict.fromkeys(pod.workload for pod in pods))
    return with_goals(document, workloads, list(written_steps(split.after)))
