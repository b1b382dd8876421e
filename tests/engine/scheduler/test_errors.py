"""A scheduler error leaves no line that the recorder reads; these messages were read from real pods' conditions."""

import pytest

from kschool.engine.cluster.rules import PREFERRED
from kschool.engine.scheduler import Verdict
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from tests.builders import node, pod, scheduler_config, text


def prefers(*expressions):
    listed = [{"key": "disk", "operator": operator, "values": values} for operator, *values in expressions]
    return {"affinity": {"nodeAffinity": {PREFERRED: [{"weight": 1, "preference": {"matchExpressions": listed}}]}}}


def without(point, plugin):
    return scheduler_config(profiles=[{"plugins": {point: {"disabled": [{"name": plugin}]}}}])


CASES = {
    "a preference that compares with a word": (
        "",
        prefers(("Gt", "big")),
        'running PreScore plugin "NodeAffinity": [0].matchExpressions[0].values[0]: Invalid value: "big": '
        "for 'Gt', 'Lt' operators, the value must be an integer",
    ),
    "a preference for a value that no label can have": (
        "",
        prefers(("In", "ssd", "very fast")),
        'running PreScore plugin "NodeAffinity": [0].matchExpressions[0].values[1][disk]: Invalid value: "very fast": '
        "a valid label must be an empty string or",
    ),
    "several faults come as a list": (
        "",
        prefers(("Lt", "1.5"), ("In", "a b")),
        'running PreScore plugin "NodeAffinity": [[0].matchExpressions[0].values[0]: Invalid value: "1.5": '
        "for 'Gt', 'Lt' operators, the value must be an integer, [0].matchExpressions[1].values[0][disk]:",
    ),
    "a filter without its preFilter": (
        without("preFilter", "NodePorts"),
        {},
        'running "NodePorts" filter plugin: reading "PreFilterNodePorts" from cycleState: not found',
    ),
    "a score without its preScore": (
        without("preScore", "TaintToleration"),
        {},
        'running Score plugins: plugin "TaintToleration" failed with: failed to read "PreScoreTaintToleration"',
    ),
}


@pytest.mark.parametrize(("config", "spec", "message"), CASES.values(), ids=list(CASES))
def test_the_pod_stays_pending(config, spec, message):
    simulation = Simulation(text(node("a"), node("b")), config)

    (decision,) = simulation.run(Apply(text(pod("web", **spec)))).decisions

    (waiting,) = simulation.cluster.pods.values()
    assert (decision.verdict, waiting.node, waiting.reason) == (Verdict.ERROR, None, "SchedulerError")
    assert waiting.message.startswith(message)
