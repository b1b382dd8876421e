import pytest

from kschool.engine.limits import budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import SAME_SHELL, Command
from tests.builders import deployment, node, pod, text

CLUSTER = text(
    node("node1", {"disk": "ssd"}),
    node("node2"),
    pod("solo", {"app": "solo"}, cpu="1", nodeName="node1"),
    deployment("web", 2, cpu="500m"),
)


class Terminal:
    """Keeps the files that commands write, as the editor does."""

    def __init__(self):
        self.simulation, self.files = Simulation(CLUSTER), {}
        self.cluster = self.simulation.cluster

    def __call__(self, line):
        with budget():
            outcome = self.simulation.run(Command(line, dict(self.files), SAME_SHELL))
        self.files |= outcome.written
        return outcome

    def output(self, line):
        outcome = self(line)
        assert outcome.ok, outcome.output
        return outcome.output

    def advice(self, line):
        return {problem.code: problem.facts for problem in self(line).problems}

    @property
    def elapsed(self):
        return self.cluster.now - self.cluster.epoch


@pytest.fixture
def terminal():
    return Terminal()
