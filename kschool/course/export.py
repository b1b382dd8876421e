"""Solutions as scenarios that can be recorded on a real control plane, which has real time and no kubelet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise
from kschool.course.figures import Figure
from kschool.course.figures.controls import STEP, Position
from kschool.course.ties import has_generated_name
from kschool.engine.cluster import Cluster
from kschool.engine.manifests import Json, read
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Edit, Step, Wait

LONGEST_WAIT, MOST_NODES = 10, 100
_FROM_FILE = re.compile(r"(apply|create|delete|replace)(?: --force)? -f (\S+)(?: --force)?")


class Export(NamedTuple):
    name: str
    scenario: Json | None
    cut: str
    """The reason why the scenario stops early, or is left out."""


class _Unrecordable(Exception):
    pass


def scenarios(exercise: Exercise) -> Iterator[Export]:
    """The solution and each what-if get a scenario, unless another begins with all of its steps."""
    question = exercise.question()
    scene, (scheduler, steps) = question.scene, question.script(question.solution)
    if not scene.cluster:
        return
    cases = (case for claim in question.claims for case in claim.cases)
    runs = [steps, *((*case.before, *steps, *case.after) for case in cases)]
    recordable = [_recordable(scene.cluster, scheduler, (*scene.setup, *run)) for run in runs]
    name = exercise.id.replace("/", "-")
    for number, (written, cut) in enumerate(recordable):
        covered = any(
            other[: len(written)] == written and (len(other) > len(written) or place < number)
            for place, (other, _cut) in enumerate(recordable)
        )
        its_name = f"lesson-{name}-{number}" if number else f"lesson-{name}"
        scenario = {"name": its_name, "cluster": scene.cluster} | ({"scheduler": scheduler} if scheduler else {})
        wanted = not covered and (written or not cut)
        if wanted or cut:
            yield Export(its_name, scenario | {"steps": written or [{"wait": 0}]} if wanted else None, cut)


def figure_scenarios(figure: Figure, name: str) -> Iterator[Export]:
    return (position_scenario(figure, position, name) for position in final_positions(figure))


def final_positions(figure: Figure) -> Iterator[Position]:
    """The steps of a play are all in the position that shows its last, so the others are left out."""
    last_step = figure.controls[-1].words[-1]
    return (position for position in figure.positions() if figure.words(position).get(STEP, last_step) == last_step)


def position_scenario(figure: Figure, position: Position, name: str) -> Export:
    moment, its_name = figure.at(position), "-".join(("figure", name, *map(str, position)))
    scene = moment.scene
    written, cut = _recordable(scene.cluster, scene.scheduler, (*scene.setup, *moment.steps))
    scenario = {"name": its_name, "cluster": scene.cluster, "steps": written or [{"wait": 0}]}
    if scene.scheduler:
        scenario["scheduler"] = scene.scheduler
    return Export(its_name, scenario if written or not cut else None, cut)


def _recordable(cluster: str, scheduler: str, steps: Sequence[Step]) -> tuple[list[Json], str]:
    simulation = Simulation(cluster, scheduler)
    written: list[Json] = []
    try:
        _require_recordable(simulation.cluster)
        for step in steps:
            translated = _translated(step, simulation.cluster)
            began = simulation.cluster.now
            outcome = simulation.run(step)
            seconds_to_finish = simulation.cluster.now - began if outcome.ok else 0
            _require_recordable(simulation.cluster)
            written += (_with_timeout(each, seconds_to_finish) for each in translated)
    except _Unrecordable as cause:
        return written, str(cause)
    return written, ""


def _require_recordable(cluster: Cluster) -> None:
    if len(cluster.nodes) > MOST_NODES:
        raise _Unrecordable(_("more than {count} nodes").format(count=MOST_NODES))
    if any(pod.failure for pod in cluster.pods.values()) or not all(node.ready for node in cluster.nodes.values()):
        raise _Unrecordable(_("a step that needs a kubelet"))


def _translated(step: Step, cluster: Cluster) -> list[Json]:
    match step:
        case Apply(text) | Edit(text):
            return [{"apply": text}]
        case Wait(seconds) if seconds > LONGEST_WAIT:
            raise _Unrecordable(_("a wait of {seconds} seconds").format(seconds=seconds))
        case Wait(seconds):
            return [{"wait": seconds}]
        case Command(line, files):
            return _command(line.removeprefix("kubectl "), files, cluster)


def _command(line: str, files: Mapping[str, str], cluster: Cluster) -> list[Json]:
    found = _FROM_FILE.fullmatch(line)
    if found and found[2] in files:
        steps: list[Json] = []
        if found[1] == "delete" or "--force" in line:
            for manifest in (document.manifest for document in read(files[found[2]])):
                name, namespace = manifest["metadata"]["name"], manifest["metadata"].get("namespace", "default")
                steps.append({"kubectl": f"delete {manifest['kind']} {name} -n {namespace}"})
        return steps if found[1] == "delete" else [*steps, {"apply": files[found[2]]}]
    if files or re.search(r"[|<>\n;]|&&", re.sub("'[^']*'", "", line)):
        raise _Unrecordable(_("a command that needs a shell or a file"))
    named = (pod for pod in cluster.pods.values() if pod.name in line)
    if any(has_generated_name(pod) for pod in named):
        raise _Unrecordable(_("a command that names a generated pod"))
    return [{"kubectl": line}]


def _with_timeout(step: Json, seconds_to_finish: int) -> Json:
    """A real drain could wait for ever. One that finishes after retries is given time to spare for them."""
    line = step.get("kubectl", "")
    if not line.startswith("drain") or "--timeout" in line:
        return step
    return {"kubectl": f"{line} --timeout={seconds_to_finish + 15 if seconds_to_finish else 5}s"}
