"""kschool simulate"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import orjson
from django.utils.translation import gettext as _

from kschool.api.answer import answer
from kschool.cli.console import Failure, read_text
from kschool.cli.limits import within_limits
from kschool.engine.cluster import Pod
from kschool.engine.importing import exported_objects, starting_text
from kschool.engine.limits import Limit
from kschool.engine.manifests import Document, Json, dump, read, validate, with_defaults
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE, Outcome, Simulation
from kschool.engine.steps import Apply, Command, Step
from kschool.explain.advice import advise
from kschool.explain.notices import notices
from kschool.explain.pods import explain_pod, headline
from kschool.explain.sentence import listed
from kschool.site.warmup import tune_collector

MOST_EXPLAINED = 50
"""This many of the running pods are explained, and as many of the others."""


@dataclass
class Plan:
    cluster: list[str] = field(default_factory=list)
    scheduler: str = ""
    scheduler_file: str = SCHEDULER_FILE
    steps: list[Step] = field(default_factory=list)
    explain: bool = True
    exported: list[Json] = field(default_factory=list)

    def add_files(self, texts: list[tuple[str, str]]) -> None:
        """An export may come in several files, such as one of nodes and one of pods."""
        exports = [exported_objects(text) for _name, text in texts]
        for (name, text), export in zip(texts, exports, strict=True):
            objects = export or (any(exports) and exported_objects(text, "Pod"))
            if objects:
                self.exported += objects
            else:
                Limit.CLUSTER_BYTES.enforce(len(text.encode()))
                self.add(name, text)

    def start(self) -> Simulation:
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
                self.steps.append(Apply(text, name))

    def _add_scenario(self, name: str, content: Json) -> None:
        from pydantic import ValidationError  # Slow to import, and manifests do without it.

        from kschool.api.scenario import Scenario, describe

        try:
            scenario = Scenario.model_validate(content)
        except ValidationError as error:
            raise Failure(f"{name}: {describe(error)}") from None
        self.cluster.append(scenario.cluster)
        self.scheduler, self.explain = scenario.scheduler or self.scheduler, scenario.explain
        self.steps += [step.for_engine() for step in scenario.steps]


def _is_sound_node(document: Document) -> bool:
    """Any other document is left to its file's step, which reports its problems by file and line."""
    manifest = document.manifest
    return manifest.get("kind") == "Node" and not document.problems and not validate(with_defaults(manifest))


def add_arguments(parser: ArgumentParser) -> None:
    about = _("manifests, an export, a KubeSchedulerConfiguration or a scenario; - is standard input")
    parser.add_argument("files", metavar="FILE", nargs="+", help=about)
    parser.add_argument("--json", action="store_true", help=_("print the answer of the JSON API"))


def run(arguments: Namespace) -> int:
    tune_collector()
    plan = Plan()
    with within_limits():
        texts = [("STDIN" if name == "-" else name, read_text(name, Limit.EXPORT_BYTES)) for name in arguments.files]
        plan.add_files(texts)
    with within_limits():
        simulation = plan.start().fork(eager_traces=arguments.json and plan.explain)
        ok = _print_json(simulation, plan) if arguments.json else _print_words(simulation, plan)
    return 0 if ok else 1


def _print_json(simulation: Simulation, plan: Plan) -> bool:
    text = answer(simulation, plan.steps, explain=plan.explain)
    sys.stdout.buffer.write(text + b"\n")
    written = orjson.loads(text)
    return all(result["ok"] for result in [written["start"], *written["steps"]])


def _print_words(simulation: Simulation, plan: Plan) -> bool:
    ok = _print_problems(simulation.start, plan)
    for step in plan.steps:
        outcome = simulation.run(step)
        if isinstance(step, Command):
            print(f"$ kubectl {step.line.removeprefix('kubectl ')}\n{outcome.output}")
        ok &= _print_problems(outcome, plan)
    pods = list(simulation.cluster.pods.values())
    _print_table([("POD", "NODE", "STATUS"), *((_name(pod), pod.node or "<none>", pod.phase) for pod in pods)])
    running = [pod for pod in pods if pod.phase == "Running"]
    others = [pod for pod in pods if pod.phase != "Running"]
    explained = running[:MOST_EXPLAINED] + others[:MOST_EXPLAINED]
    for pod in explained:
        _print_reasons(simulation, pod)
    if len(explained) < len(pods):
        print("\n" + _("--json gives the decisions for the other pods."))
    for notice in notices(simulation):
        print(f"\n{notice.reason.text}")
    return ok


def _print_problems(outcome: Outcome, plan: Plan) -> bool:
    for problem in outcome.problems:
        file = plan.scheduler_file if problem.file == SCHEDULER_FILE else problem.file
        if plan.exported and problem.file == CLUSTER_FILE:
            file, problem = "", replace(problem, line=0)
        place = ":".join(str(part) for part in (file, problem.line) if part)
        print(*filter(None, [place, problem.severity, problem.field_path, advise(problem)]), sep=": ", file=sys.stderr)
    if not outcome.ok and not outcome.problems:
        print(outcome.output, end="", file=sys.stderr)
    return outcome.ok


def _print_reasons(simulation: Simulation, pod: Pod) -> None:
    print(f"\n{_name(pod)}: {headline(simulation, pod).text}")
    if pod.message:
        print(f"  {pod.message}")
    filtering = None if pod.node else explain_pod(simulation, pod).filtering
    if filtering:
        for group in filtering.refused:
            for reason in group.reasons:
                print(f"  {listed(group.nodes)}: {reason.plugin}: {reason.text}")


def _print_table(rows: Iterable[tuple[str, ...]]) -> None:
    columns = list(zip(*rows, strict=True))
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        print("   ".join(map(str.ljust, row, widths)).rstrip())


def _name(pod: Pod) -> str:
    return pod.name if pod.namespace == "default" else f"{pod.namespace}/{pod.name}"
