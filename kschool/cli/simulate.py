"""kschool simulate"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace

import orjson
from django.utils.translation import gettext as _

from kschool.api.answer import answer
from kschool.cli.console import Failure, read_text
from kschool.cli.limits import within_limits
from kschool.cli.plan import Plan
from kschool.engine.apiserver.applying import LAST_APPLIED
from kschool.engine.cluster import Pod
from kschool.engine.kubectl.verbs import KUBECTL
from kschool.engine.limits import Limit
from kschool.engine.simulation import CLUSTER_FILE, SCHEDULER_FILE, Outcome, Simulation
from kschool.engine.steps import STDIN, Apply, Command, Step
from kschool.explain.advice import advise
from kschool.explain.caveats import Caveats
from kschool.explain.notices import notices
from kschool.explain.pods import explain_pod, headline
from kschool.explain.sentence import Sentence, listed, paragraph
from kschool.explain.what_if import Answer, BadQuestion, Question, Topic, ask
from kschool.explain.workloads import WorkloadVerdict, verdicts
from kschool.site.warmup import tune_collector

MOST_EXPLAINED = 50
"""This many of the running pods are explained, and as many of the others."""


def add_arguments(parser: ArgumentParser) -> None:
    about = _("manifests, an export, a KubeSchedulerConfiguration or a scenario; - is standard input")
    parser.add_argument("files", metavar="FILE", nargs="+", help=about)
    parser.add_argument("--json", action="store_true", help=_("print the answer of the JSON API"))
    about = _("put objects that name no namespace in this one, which is created if it is missing")
    parser.add_argument("-n", "--namespace", default="", help=about)
    about = _("exit with 1 if a workload ends with fewer running pods than it wants, or a drain is stopped")
    parser.add_argument("--fail-on-pending", action="store_true", help=about)
    questions = parser.add_mutually_exclusive_group()
    questions.add_argument("--fail-zone", metavar="ZONE", help=_("what if this zone fails?"))
    questions.add_argument("--fail-node", metavar="NODE", help=_("what if this node fails?"))
    about = _("can these nodes be drained in turn? NODES is all, or a label such as pool=blue")
    questions.add_argument("--drain", metavar="NODES", help=about)
    about = _("how many more pods of this workload fit? For example deployment/web")
    questions.add_argument("--fit", metavar="WORKLOAD", help=about)


def run(arguments: Namespace) -> int:
    tune_collector()
    targets = {topic: getattr(arguments, topic) for topic in Topic}
    question = next((Question(topic, target) for topic, target in targets.items() if target is not None), None)
    plan = Plan(namespace=arguments.namespace, question=question, fail_on_pending=arguments.fail_on_pending)
    with within_limits():
        texts = [(STDIN if name == "-" else name, read_text(name, Limit.EXPORT_BYTES)) for name in arguments.files]
        plan.add_files(texts)
    with within_limits():
        simulation = plan.start().fork(eager_traces=arguments.json and plan.explain)
        try:
            ok = _print_json(simulation, plan) if arguments.json else _print_words(simulation, plan)
        except BadQuestion as refusal:
            raise Failure(str(refusal)) from None
    return 0 if ok else 1


def _print_json(simulation: Simulation, plan: Plan) -> bool:
    text = answer(simulation, plan.steps, explain=plan.explain, workloads=True, question=plan.question)
    sys.stdout.buffer.write(text + b"\n")
    written = orjson.loads(text)
    ok = all(result["ok"] for result in [written["start"], *written["steps"]])
    what_if = written.get("what_if")
    judged = what_if if what_if and not plan.asks_what_fits else written
    is_short = any(each["running"] < each["wanted"] for each in judged["workloads"])
    return ok and plan.passes(is_short=is_short, answer_ok=not what_if or what_if["ok"])


def _print_words(simulation: Simulation, plan: Plan) -> bool:
    ok = _print_problems(simulation.start, plan)
    for step in plan.steps:
        outcome = simulation.run(step)
        if isinstance(step, Command):
            print(f"$ {_as_typed(step.line)}\n{outcome.output}")
        else:
            _print_warnings(step, outcome)
        ok &= _print_problems(outcome, plan)
    if plan.question is None:
        workloads, answer_ok = verdicts(simulation), True
        _print_pods(simulation)
        _print_workloads(workloads, Caveats(simulation).of_cluster())
    else:
        what_if = ask(simulation, plan.question)
        _print_what_if(what_if)
        workloads, answer_ok = verdicts(simulation) if plan.asks_what_fits else what_if.workloads, what_if.ok
    return ok and plan.passes(is_short=any(each.is_short for each in workloads), answer_ok=answer_ok)


def _as_typed(line: str) -> str:
    """A scenario may leave `kubectl` out."""
    return f"kubectl {line}" if KUBECTL.subcommand(line.partition(" ")[0]) else line


def _print_warnings(step: Step, outcome: Outcome) -> None:
    """A refusal without problems is printed whole, with its warnings."""
    if isinstance(step, Apply) and (outcome.ok or outcome.problems):
        for line in outcome.output.splitlines():
            if line.startswith("Warning: ") and LAST_APPLIED not in line:
                print(f"{step.file}: {line}", file=sys.stderr)


def _print_what_if(what_if: Answer) -> None:
    print(what_if.verdict, *what_if.notes, sep="\n")
    _print_workloads(what_if.workloads, Sentence())


def _print_workloads(workloads: list[WorkloadVerdict], caveat: Sentence) -> None:
    if workloads:
        print()
        rows = (
            (each.name, f"{each.running}/{each.wanted}", str(paragraph(each.why, each.caveat))) for each in workloads
        )
        _print_table([("WORKLOAD", "RUNNING", "WHY"), *rows])
    if caveat:
        print(f"\n{caveat}")


def _print_pods(simulation: Simulation) -> None:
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
    return pod.name if pod.namespace == "default" else pod.key.address
