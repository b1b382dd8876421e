"""Runs scenarios, and reads explanations as plain text."""

from pathlib import Path

from msgspec import Struct, structs

from kschool.engine.cluster import Key, Pod
from kschool.engine.cluster.rules import HOSTNAME, REQUIRED
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Edit, Wait
from kschool.explain.pods import explain_pod, find_pod
from kschool.explain.sentence import Sentence
from tests.builders import text
from tests.conformance.check import recordings_in

RECORDINGS = Path(__file__).parents[1] / "conformance" / "recordings"


def recordings(*names):
    return list(recordings_in([RECORDINGS / f"{name}.jsonl.gz" for name in names]))


def step_of(json):
    ((kind, value),) = json.items()
    return {"apply": Apply, "kubectl": Command, "wait": Wait}[kind](value)


def replay(recording):
    """The simulation after each step, with that step's outcome."""
    simulation = Simulation(recording.get("cluster", ""), recording.get("scheduler", "")).fork(eager_traces=True)
    for step in recording["steps"]:
        yield simulation, simulation.run(step_of(step))


def play(cluster, *steps, scheduler=""):
    """A step is a manifest for the live file pod.yaml, a command, a number of seconds, or a Step."""
    simulation = Simulation(text(*cluster), scheduler)
    assert simulation.start.ok, simulation.start
    for step in steps:
        kinds = {dict: lambda manifest: Edit(text(manifest), "pod.yaml"), str: Command, int: Wait}
        outcome = simulation.run(kinds[type(step)](step) if type(step) in kinds else step)
        assert outcome.ok, outcome.output
    return simulation


def named(simulation, name):
    return find_pod(simulation, Key("Pod", "default", name))


def explained(simulation, name):
    return explain_pod(simulation, named(simulation, name))


def sentences(value):
    """Every sentence anywhere in a value."""
    if isinstance(value, Sentence):
        yield value
    elif isinstance(value, Struct) and not isinstance(value, Pod):
        yield from sentences(structs.astuple(value))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from sentences(item)


def words(value):
    return "\n".join(map(str, sentences(value)))


def expression(key, *values, operator="In"):
    return {"key": key, "operator": operator, **({"values": list(values)} if values else {})}


def requires(*expressions):
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": list(expressions)}]}}}


def near(app, anti=False, key=HOSTNAME):
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}
    return {"podAntiAffinity" if anti else "podAffinity": {REQUIRED: [term]}}
