"""The three what-ifs on 1,000 nodes, in seconds of CPU and units of work."""

import time

from kschool.engine.cluster.rules import ZONE
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from kschool.explain.what_if import BadQuestion, Question, Topic, ask
from kschool.site.warmup import tune_collector
from tests.builders import deployment, node, text

NODES, REPLICAS = 1000, 50
QUESTIONS = [
    Question(Topic.FAIL_ZONE, "zone-0"),
    Question(Topic.FAIL_NODE, "node-0"),
    Question(Topic.DRAIN, "all"),
    Question(Topic.DRAIN, "pool=pool-0"),
    Question(Topic.FIT, "app-0"),
]
CLUSTERS = {
    "10,000 pods, room to spare": (200, "250m"),
    "10,000 pods, too full": (200, "700m"),
    "9,000 pods": (180, "700m"),
}


def cluster(workloads, cpu):
    labels = ({ZONE: f"zone-{number % 3}", "pool": f"pool-{number % 20}"} for number in range(NODES))
    simulation = Simulation(text(*(node(f"node-{number}", each, cpu="8") for number, each in enumerate(labels))))
    simulation.run(Apply(text(*(deployment(f"app-{number}", REPLICAS, cpu=cpu) for number in range(workloads)))))
    return simulation


def run(_server):
    tune_collector()
    for name, size in CLUSTERS.items():
        simulation = cluster(*size)
        print(name)
        for question in QUESTIONS:
            began = time.process_time()
            try:
                with budget() as work:
                    allowed = work.left
                    verdict = str(ask(simulation, question).verdict)
            except (BadQuestion, LimitExceeded) as refusal:
                verdict = f"refused: {refusal}"
            seconds, units = time.process_time() - began, allowed - work.left
            print(
                f"  {question.topic:9} {question.target:12} {seconds:5.2f} s {units:10,} units  {verdict[:70]}",
                flush=True,
            )
