"""A simulation that tests drive as a student would."""

from collections import Counter

from kschool.engine.cluster import Key
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Wait
from tests.builders import deployment, manifest, text


class World:
    def __init__(self, *manifests, **options):
        self.simulation = Simulation(text(*manifests), **options)
        assert self.simulation.start.ok, (self.simulation.start.output, self.simulation.start.problems)
        self.cluster = self.simulation.cluster

    def attempt(self, *manifests):
        return self.simulation.run(Apply(text(*manifests)))

    def apply(self, *manifests):
        outcome = self.attempt(*manifests)
        assert outcome.ok, outcome.output
        return outcome

    def kubectl(self, line):
        outcome = self.simulation.run(Command(f"kubectl {line}"))
        assert outcome.ok, outcome.output
        return outcome

    def wait(self, seconds):
        return self.simulation.run(Wait(seconds))

    def set_ready(self, node, status):
        return self.kubectl(readiness(node, status))

    def get(self, kind, name):
        return self.cluster.get(key(kind, name))

    def pod(self, name):
        return self.cluster.pods.get(key("Pod", name))

    def pods(self):
        return list(self.cluster.pods.values())

    def phases(self):
        return Counter(pod.phase for pod in self.pods())

    def messages(self, reason):
        return [event.message for event in self.cluster.events if event.reason == reason]


def key(kind, name):
    return Key(kind, "" if kind in ("Node", "Namespace", "PriorityClass") else "default", name)


def readiness(node, status):
    patch = f'{{"status":{{"conditions":[{{"type":"Ready","status":"{status}"}}]}}}}'
    return f"patch node {node} --subresource=status -p '{patch}'"


def workload(kind, name, replicas=1, spec=None, **pod_spec):
    made = {**deployment(name, replicas, **pod_spec), "kind": kind}
    made["spec"].update(spec or {})
    if kind == "DaemonSet":
        del made["spec"]["replicas"]
    return made


def budget(app, **spec):
    return manifest("PodDisruptionBudget", app, "policy/v1", spec={"selector": {"matchLabels": {"app": app}}, **spec})


def quota(hard):
    return manifest("ResourceQuota", "quota", spec={"hard": hard})


def toleration(name, seconds=None):
    return {"key": name, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": seconds}
