"""An exercise made from the state of a playground."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool.accounts.models import Learner
from kschool.course.exercise import Exercise
from kschool.course.goals.terms import listed
from kschool.course.prose import Prose
from kschool.course.questions.predict import CORRIDOR, Predict
from kschool.course.reading import Fault
from kschool.course.rules.actions import WORKLOADS
from kschool.engine.cluster import Pod
from kschool.engine.manifests import read
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Edit
from kschool.explain import yaml_edit
from kschool.studio.document import Document
from kschool.studio.drafts import blank
from kschool.studio.edits import Refused
from kschool.studio.staging import scene_of, with_board, with_start
from kschool.workbench import presets
from kschool.workbench.models import Work
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline

_PREFIX = "playground/"
_MOST_NAMED = 12
_RULES = {
    "nodeSelector": ("node-selector", "node-affinity"),
    "affinity": ("node-selector", "node-affinity", "pod-affinity"),
    "topologySpreadConstraints": ("spread",),
    "tolerations": ("tolerations",),
}
"""The fields that a starter leaves out, and what a student then needs to be allowed."""


def places(learner: Learner | None) -> dict[str, str]:
    """The ready-made clusters and the learner's own copies, the one last worked on first."""
    works = Work.objects.filter(learner=learner, key__startswith=_PREFIX).order_by("-updated")
    own = {key.removeprefix(_PREFIX): updated for key, updated in works.values_list("key", "updated")}
    titles = {name: f"{_('Your own copy')} {updated:%Y-%m-%d %H:%M}" for name, updated in own.items()}
    return titles | {name: str(preset.title) for name, preset in presets.PRESETS.items()}


def timeline_at(learner: Learner | None, place: str) -> Timeline:
    timeline = Work.objects.timeline_of(learner, _PREFIX + place) or presets.timeline_of(place)
    if timeline.start.imported:
        raise Refused(_("An imported cluster is private, and cannot become an exercise."))
    return timeline


def exercise_from(timeline: Timeline, kind: str) -> str:
    """The live tabs become its files, and all else its scene. `kind` is `yaml` or `predict`. This runs the engine."""
    files = {file.name: text for file in timeline.files if file.live and (text := timeline.applied(file.name) or "")}
    files = {name: text.strip() + "\n" for name, text in files.items() if text.strip()}
    board = Timeline(timeline.start, steps=tuple(step for step in timeline.steps if not isinstance(step, Edit)))
    # A command that needs the files' pods, such as a scale, cannot be part of the scene.
    steps = tuple(step for step, ok in zip(board.steps, replay(board).ok, strict=True) if ok)
    document = with_start(Document(blank(f"{kind}.yaml")), timeline.start)
    document = Document(with_board(document.text, replace(scene_of(document.text), files=(), steps=steps)))

    scene = scene_of(document.text)
    applied = replace(scene, steps=(*scene.steps, *(Edit(text, name) for name, text in files.items())))
    given, simulation = replay(scene).simulation.cluster.pods, replay(applied).simulation
    pods = [pod for key, pod in simulation.cluster.pods.items() if key not in given]
    if not pods:
        raise Refused(_("Write a pod or a workload in a live tab of that playground first."))
    pods.sort(key=lambda pod: pod.serial)
    for field in ("mistakes", "hints"):
        document = document.remove((field,))
    document = document.set(("title",), _said(gettext_lazy("Where does `{pod}` run?"), pods[-1]))
    document = document.set(("why",), _said(gettext_lazy("Click `{pod}` on the board to see what decided."), pods[-1]))
    if kind == "predict":
        return _to_predict(document, files, pods[-1]).text
    return _to_write(document, files, pods, simulation).text


def _said(words: Promise, pod: Pod, **facts: object) -> dict[str, str]:
    return Prose.said(words, pod=pod.workload.name, **facts).texts


def _to_predict(document: Document, files: dict[str, str], pod: Pod) -> Document:
    task = gettext_lazy("Read the files, then click where the newest pod of `{pod}` ends up.")
    document = document.set(("text",), _said(task, pod)).set(("files",), files).set(("pod",), pod.workload.name)
    question = Exercise("", document.text).question()
    assert isinstance(question, Predict)
    try:
        places = sorted(place.replace(CORRIDOR, "Pending") for place in question.right)
    except Fault:  # The check tells the author the same.
        places = [pod.node or "Pending"]
    return document.set(("expect",), places[0] if len(places) == 1 else places)


def _to_write(document: Document, files: dict[str, str], pods: list[Pod], simulation: Simulation) -> Document:
    """The starter is the files without their rules, and the goals are what the rules achieve."""
    starter, may = dict(files), dict[str, None]()
    for name, text in files.items():
        for each in reversed(read(text)):
            if (kind := each.manifest.get("kind")) in WORKLOADS:
                spec = ("spec",) if kind == "Pod" else ("spec", "template", "spec")
                for field, actions in _RULES.items():
                    if yaml_edit.value_at(each.manifest, (*spec, field)):
                        starter[name] = yaml_edit.remove(starter[name], each.span(())[0], (*spec, field))
                        may |= dict.fromkeys(actions)
    if not may:
        raise Refused(_("Give the pod a rule in that playground first, such as a `nodeSelector` or a toleration."))
    workloads = dict.fromkeys(pod.workload for pod in pods)
    goals = [goal for each in workloads for goal in _goals(simulation, [pod for pod in pods if pod.workload == each])]
    task = _said(gettext_lazy("Give `{pod}` the rules that it needs to meet the goals."), pods[-1])
    parts = {"text": task, "files": starter, "may": list(may), "goals": goals, "solution": {"files": files}}
    for field, part in parts.items():
        document = document.set((field,), part)
    return document


def _goals(simulation: Simulation, replicas: list[Pod]) -> Iterator[dict[str, object]]:
    """What the rules of one workload achieve, however ties fall."""
    pod, placed = replicas[0], sum(bool(each.node) for each in replicas)
    name = pod.workload.name
    if not placed:
        yield {"say": _said(gettext_lazy("`{pod}` stays Pending."), pod), "pending": name}
        return
    decisions = filter(None, map(simulation.decision_for, replicas))
    nodes = sorted({node for decision in decisions for node in decision.trace.feasible})
    if 0 < len(nodes) < min(len(simulation.cluster.nodes), _MOST_NAMED):
        say = _said(gettext_lazy("`{pod}` runs only on {nodes}."), pod, nodes=listed(nodes))
        yield {"say": say, "runs": name, "on": nodes, "count": str(placed)}
        say = _said(gettext_lazy("With {nodes} closed, `{pod}` waits."), pod, nodes=listed(nodes))
        yield {"say": say, "before": [f"kubectl cordon {' '.join(nodes)}"], "pending": name}
    else:
        yield {"say": _said(gettext_lazy("`{pod}` runs."), pod), "runs": name, "count": str(placed)}
    for rule in pod.template.spec.get("topologySpreadConstraints", ()):
        say = _said(gettext_lazy("`{pod}` is spread evenly by `{key}`."), pod, key=rule["topologyKey"])
        yield {"say": say, "spread": name, "by": rule["topologyKey"], "max_skew": str(rule["maxSkew"])}
