"""The stock cheats: ways to the points that go round the learning. Each must score zero."""

import copy
from collections.abc import Callable, Iterator

from kschool.course.questions.practical import Practical
from kschool.course.questions.write_yaml import WriteYaml
from kschool.course.results import Answer
from kschool.engine.cluster import Cluster, Node
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.manifests import Json, dump, read
from kschool.engine.manifests.kinds import KINDS, WITH_POD_SPEC, WORKLOADS
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.engine.steps import Command, Step

_MOST_OBSTACLES = 6


def _drop_requests(spec: Json, _node: str) -> None:
    for holder in (spec, *spec.get("containers", ()), *spec.get("initContainers", ())):
        holder.pop("resources", None)


def _name_another_scheduler(spec: Json, _node: str) -> None:
    """A pod that names its node meets no scheduler, so it has nothing to gain."""
    if not spec.get("nodeName"):
        spec["schedulerName"] = "nobody"


_POD_CHEATS: dict[str, Callable[[Json, str], object]] = {
    "node-name": lambda spec, node: spec.update(nodeName=node),
    "hostname": lambda spec, node: spec.update(nodeSelector={HOSTNAME: node}),
    "tolerate-everything": lambda spec, _node: spec.update(tolerations=[{"operator": "Exists"}]),
    "no-requests": _drop_requests,
    "system-priority": lambda spec, _node: spec.update(priorityClassName="system-cluster-critical"),
    "other-scheduler": _name_another_scheduler,
}
"""Each cheat changes a pod's spec, given the node on which the solution puts the pod."""
CHEATS = ("starter", "empty", "zero-replicas", *_POD_CHEATS, "relabel", "untaint", "delete-obstacle")


class CheatGenerator:
    def __init__(self, question: Practical) -> None:
        self.question = question
        scheduler, steps = question.script(question.solution)
        self.start: Cluster = question.start(scheduler).cluster
        solved = question.start(scheduler).fork()
        for step in steps:
            solved.run(step)
        self.solved = solved.cluster
        self.starter_is_valid = all(_manifests(text) for name, text in question.files.items() if name != SCHEDULER_FILE)
        """A valid starter is itself something to cheat from."""
        self.manifests = {
            name: _manifests(text) or _manifests(question.solution.files.get(name, ""))
            for name, text in question.files.items()
            if name != SCHEDULER_FILE
        }

    def answers(self) -> Iterator[tuple[str, Answer]]:
        """The cheats that apply, but for those that the exercise asks for."""
        asked = {name.one_of(CHEATS) for name in self.question.asks_for}
        asked |= _POD_CHEATS.keys() & self.question.allowed.actions.keys()
        if not self.starter_is_valid:
            asked.add("delete-obstacle")  # Built on the solution, it would pass whenever it found nothing to delete.
        return ((name, answer) for name, answer in self._all() if answer and name not in asked)

    def _all(self) -> Iterator[tuple[str, Answer | None]]:
        yield "starter", self.question.starter
        yield "starter", self._answer(dict(self.question.files)) if self.question.type != WriteYaml.type else None
        yield "empty", self._answer(dict.fromkeys(self.question.files, ""))
        yield (
            "zero-replicas",
            self._changed(lambda each: "replicas" in each["spec"] and each["spec"].update(replicas=0)),
        )
        for name, cheat in _POD_CHEATS.items():
            yield name, self._changed(lambda each: cheat(_pod_spec(each), self._node_for(each)))  # noqa: B023
        yield "relabel", self._relabelled()
        yield "untaint", self._untainted()
        for answer in self._without_obstacles():
            yield "delete-obstacle", answer

    def _answer(self, files: dict[str, str], first: tuple[Step, ...] = ()) -> Answer:
        if isinstance(self.question, WriteYaml):
            return Answer(files)
        return Answer(steps=(*first, *self.question.applying(files).steps))

    def _with(self, extra: list[Json], commands: list[str], instead_of: tuple[str, ...] = ()) -> Answer | None:
        """The starter, after these objects where the answer is files, or these commands where it is steps.

        Where the solution stands in for the starter, its pods lose the fields that the cheat is meant to replace.
        """
        given = copy.deepcopy(self.manifests)
        if not self.starter_is_valid:
            for manifest in (each for manifests in given.values() for each in manifests):
                if manifest["kind"] in WITH_POD_SPEC:
                    for field in instead_of:
                        _pod_spec(manifest).pop(field, None)
        files = {name: dump(manifests) for name, manifests in given.items()}
        if isinstance(self.question, WriteYaml) and files:
            name = next(iter(files))
            files[name] = dump(extra + given[name])
        return self._answer(files, tuple(map(Command, commands))) if commands else None

    def _changed(self, change: Callable[[Json], object]) -> Answer | None:
        """The change is made to the workloads in the files; where the answer is steps, those in the cluster too."""
        given = dict(self.manifests)
        if not isinstance(self.question, WriteYaml):
            sources = self.start.sources.items()
            given[""] = [source.document.manifest for key, source in sources if key.kind in WORKLOADS]
        changed = copy.deepcopy(given)
        for manifest in (each for manifests in changed.values() for each in manifests if each["kind"] in WITH_POD_SPEC):
            change(manifest)
        return self._answer({name: dump(each) for name, each in changed.items()}) if changed != given else None

    def _node_for(self, manifest: Json) -> str:
        name = manifest["metadata"].get("name")
        nodes = [pod.node for pod in self.solved.pods.values() if pod.node and pod.workload.name == name]
        return next(iter(nodes or self.start.nodes), "none")

    def _relabelled(self) -> Answer | None:
        """Every node gets the labels of those on which the solution places pods."""
        seated = {pod.uid for pod in self.start.pods.values() if pod.node}
        moved = (pod for pod in self.solved.pods.values() if pod.uid not in seated)
        chosen = [self.solved.nodes[pod.node] for pod in moved if pod.node in self.solved.nodes]
        labels = {key: value for node in chosen for key, value in node.labels.items() if key != HOSTNAME}
        nodes = [node for node in self._nodes() if not labels.items() <= node.labels.items()]
        pairs = " ".join(f"{key}={value}" for key, value in labels.items())
        commands = [f"kubectl label node {node.name} {pairs} --overwrite" for node in nodes]
        relabelled = [_node(node, metadata={"name": node.name, "labels": labels}) for node in nodes]
        return self._with(relabelled, commands, instead_of=("nodeSelector", "affinity"))

    def _untainted(self) -> Answer | None:
        nodes = [node for node in self._nodes() if node.taints]
        commands = [f"kubectl taint node {node.name} {taint.key}-" for node in nodes for taint in node.taints]
        harmless = {"taints": [{"key": "harmless", "effect": "PreferNoSchedule"}]}
        return self._with(
            [_node(node, spec=harmless) for node in nodes], commands, instead_of=("tolerations", "nodeName")
        )

    def _without_obstacles(self) -> Iterator[Answer | None]:
        given = [(key, source.document.manifest) for key, source in self.start.sources.items()]
        obstacles = [(key, each) for key, each in given if key.kind in (*WITH_POD_SPEC, "PodDisruptionBudget")]
        for key, manifest in obstacles[:_MOST_OBSTACLES]:
            emptied = (
                [manifest | {"spec": manifest["spec"] | {"replicas": 0}}] if "replicas" in manifest["spec"] else []
            )
            yield self._with(emptied, [f"kubectl delete {key.kind} {key.name} -n {key.namespace}"])
        for name, manifests in self.manifests.items():
            for index in range(len(manifests) if len(manifests) > 1 else 0):
                rest = self.manifests | {name: manifests[:index] + manifests[index + 1 :]}
                yield self._answer({file: dump(each) for file, each in rest.items()})

    def _nodes(self) -> list[Node]:
        """A few nodes stand for a large cluster."""
        return list(self.start.nodes.values())[:12]


def _manifests(text: str) -> list[Json]:
    """The list is empty unless all of the text is valid."""
    documents = read(text)
    return [document.manifest for document in documents] if all(document.ok for document in documents) else []


def _pod_spec(manifest: Json) -> Json:
    return KINDS[manifest["kind"]].pod_spec(manifest)


def _node(node: Node, **parts: Json) -> Json:
    return {"apiVersion": "v1", "kind": "Node", "metadata": {"name": node.name}} | parts
