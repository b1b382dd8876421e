"""The files and options of `kschool simulate` become a starting cluster, and the steps to take on it."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from kschool.cli.console import Failure
from kschool.engine.cluster import Key
from kschool.engine.importing import exported_objects, starting_text
from kschool.engine.limits import Limit
from kschool.engine.manifests import Document, Json, dump, read, validate, with_defaults
from kschool.engine.simulation import SCHEDULER_FILE, Simulation
from kschool.engine.steps import Apply, Step
from kschool.explain.what_if import Question, Topic


@dataclass
class Plan:
    cluster: list[str] = field(default_factory=list)
    scheduler: str = ""
    scheduler_file: str = SCHEDULER_FILE
    steps: list[Step] = field(default_factory=list)
    explain: bool = True
    namespace: str = ""
    question: Question | None = None
    fail_on_pending: bool = False
    exported: list[Json] = field(default_factory=list)

    @property
    def asks_what_fits(self) -> bool:
        """That question ends with a Pending pod by design, so the workloads are judged before it."""
        return self.question is not None and self.question.topic is Topic.FIT

    def passes(self, *, is_short: bool, answer_ok: bool) -> bool:
        return not self.fail_on_pending or (answer_ok and not is_short)

    def add_files(self, texts: list[tuple[str, str]]) -> None:
        """An export may come in several files, such as one of nodes and one of pods."""
        exports = [exported_objects(text) for _name, text in texts]
        for (name, text), export in zip(texts, exports, strict=True):
            objects = export or (any(exports) and exported_objects(text, "Pod"))
            if objects:
                self.exported += objects
            else:
                Limit.CLUSTER_BYTES.enforce_size(text)
                self.add(name, text)

    def start(self) -> Simulation:
        simulation = self._starting_cluster()
        if self.namespace and not simulation.cluster.get(Key("Namespace", "", self.namespace)):
            manifest = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": self.namespace}}
            self.steps.insert(0, Apply(dump([manifest]), "--namespace"))
        return simulation

    def _starting_cluster(self) -> Simulation:
        written = "\n---\n".join(filter(None, self.cluster))
        if not self.exported:
            return Simulation(written, self.scheduler)
        if written:
            self.steps.insert(0, Apply(written))
        return Simulation(starting_text(self.exported), self.scheduler, imported=True)

    def add(self, name: str, text: str) -> None:
        """Nodes come first wherever they stand: a pod that met only some of them would be placed among those."""
        documents = read(text)
        manifests = [document.manifest for document in documents]
        if not documents:
            raise Failure(_("{path} holds no manifests.").format(path=name))
        if len(manifests) == 1 and manifests[0].get("kind") == "KubeSchedulerConfiguration":
            self.scheduler, self.scheduler_file = text, name
        elif len(manifests) == 1 and "kind" not in manifests[0] and {"cluster", "steps"} & manifests[0].keys():
            self._add_scenario(name, manifests[0])
        else:
            nodes = [document.manifest for document in documents if _is_sound_node(document)]
            self.cluster.append(dump(nodes))
            if len(nodes) < len(documents):
                self.steps.append(Apply(text, name, self.namespace))

    def _add_scenario(self, name: str, content: Json) -> None:
        from pydantic import ValidationError  # Slow to import, and manifests do without it.

        from kschool.api.scenario import Scenario, describe

        try:
            scenario = Scenario.model_validate(content)
        except ValidationError as error:
            raise Failure(f"{name}: {describe(error)}") from None
        self.cluster.append(scenario.cluster)
        self.scheduler, self.explain = scenario.scheduler or self.scheduler, scenario.explain
        self.question = self.question or scenario.question()
        self.steps += [step.for_engine() for step in scenario.steps]


def _is_sound_node(document: Document) -> bool:
    """Any other document is left to its file's step, which reports its problems by file and line."""
    manifest = document.manifest
    return manifest.get("kind") == "Node" and not document.problems and not validate(with_defaults(manifest))
