"""Can every node be drained in turn, as for an upgrade?

Each node is drained and then uncordoned. The first that cannot be drained ends the trial, and stays cordoned.
"""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine import apiserver
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.limits import current_budget, spend
from kschool.explain.commands import kubectl
from kschool.explain.sentence import Sentence, listed, paragraph, say
from kschool.explain.what_if.trial import Answer, BadQuestion, Trial
from kschool.explain.workloads import name_of, serves_its_node

ALL = "all"
_BUDGET = "PodDisruptionBudget"
_RETRY_SECONDS, _SPARE_SECONDS = 5, 12
"""kubectl retries every five seconds, and a budget may let only one pod go each time."""
_SAMPLE = 10
"""The cost of this many nodes tells whether all can be drained within the work limit."""


def drain_in_turn(trial: Trial, target: str) -> Answer:
    nodes, cluster = _chosen_nodes(trial.cluster, target), trial.cluster
    waited: dict[Key, str] = {}
    waiting_before = {pod.uid for pod in cluster.pods_on(None)}
    budget = current_budget()
    work_at_start = budget.left
    for done, node in enumerate(nodes):
        if done == _SAMPLE and (work_at_start - budget.left) * len(nodes) > work_at_start * done:
            text = _("Draining {count} nodes is more work than one request may do. Ask about a zone or a pool of them.")
            raise BadQuestion(say(text, count=len(nodes)))
        was_cordoned = cluster.nodes[node].unschedulable
        timeout = _SPARE_SECONDS + _RETRY_SECONDS * sum(
            bool(_budgets_of(cluster, pod)) for pod in cluster.pods_on(node)
        )
        drain = kubectl("drain", node, "--ignore-daemonsets", "--delete-emptydir-data", f"--timeout={timeout}s")
        if not trial.run(drain).ok:
            return _stopped(trial, node, done, len(nodes))
        pending = cluster.pods_on(None)
        spend(len(pending))
        for pod in pending:
            if pod.uid not in waiting_before:
                waited.setdefault(pod.workload, node)
        if not was_cordoned:
            trial.run(kubectl("uncordon", node))
    trial.wait_for_jobs()
    return _finished(trial, len(nodes), waited)


def _chosen_nodes(cluster: Cluster, target: str) -> list[str]:
    key, equals, value = target.partition("=")
    if target != ALL and not equals:
        raise BadQuestion(say(_("Say which nodes to drain: `all`, or a label such as `pool=blue`.")))
    nodes = sorted(name for name, node in cluster.nodes.items() if target == ALL or node.labels.get(key) == value)
    if not nodes:
        raise BadQuestion(say(_("No node matches {target}."), target=target))
    return nodes


def _budgets_of(cluster: Cluster, pod: Pod) -> list[str]:
    return [budget["metadata"]["name"] for budget in cluster.selecting(_BUDGET, pod.namespace, pod.labels)]


def _finished(trial: Trial, count: int, waited: dict[Key, str]) -> Answer:
    workloads = trial.verdicts()
    text = ngettext("The {count} node can be drained.", "All {count} nodes can be drained in turn.", count)
    verdict = say(text, count=count)
    if hurt := trial.worse_off(workloads):
        text = _("Afterwards, pods of {workloads} are missing.")
        verdict = paragraph(verdict, say(text, workloads=listed([each.name for each in hurt])))
    notes = []
    if waited:
        text = _("While a node is out, pods of {workloads} have nowhere to go. This first happens with {node}.")
        notes.append(say(text, workloads=listed([name_of(key) for key in waited]), node=next(iter(waited.values()))))
    notes.append(say(_("Each node is uncordoned before the next is drained. Data in `emptyDir` volumes is lost.")))
    return trial.answer(verdict, workloads, notes, ok=not hurt, count=count)


def _stopped(trial: Trial, node: str, done: int, count: int) -> Answer:
    text = _("The drain stops at {node}, with {done} of {count} done.")
    first, *others = _obstacles(trial.cluster, node) or [say(_("Its pods did not leave in time."))]
    verdict = paragraph(say(text, node=node, done=done, count=count), first)
    return trial.answer(verdict, trial.verdicts(), others, ok=False, count=done)


def _obstacles(cluster: Cluster, node: str) -> list[Sentence]:
    """A bare pod makes kubectl refuse before it evicts anything, so no budget has had a say then."""
    pods = [pod for pod in cluster.pods_on(node) if not pod.finished and not serves_its_node(pod)]
    if bare := [pod.name for pod in pods if not pod.template.owner]:
        text = _("No controller would replace {pods}, so `kubectl drain` refuses without `--force`.")
        return [say(text, pods=listed(bare))]
    found: dict[object, Sentence] = {}
    for pod in pods:
        budgets = _budgets_of(cluster, pod)
        if pod.deleted is not None:
            found.setdefault(None, say(_("{pod} stays Terminating, because its node does not answer."), pod=pod.name))
        elif _is_protected(cluster, pod):
            found.setdefault((pod.namespace, *budgets), _refusal(cluster, pod, budgets))
    return list(found.values())


def _is_protected(cluster: Cluster, pod: Pod) -> bool:
    try:
        apiserver.evict(cluster, pod.key, dry_run=True)
    except apiserver.StatusError:
        return True
    return False


def _refusal(cluster: Cluster, pod: Pod, budgets: list[str]) -> Sentence:
    if len(budgets) > 1:
        text = _("The budgets {budgets} overlap on {pod}, and a pod with more than one can never be evicted.")
        return say(text, budgets=listed(budgets), pod=pod.name)
    status = (cluster.get(Key(_BUDGET, pod.namespace, budgets[0])) or {}).get("status", {})
    healthy, needed = status.get("currentHealthy", 0), status.get("desiredHealthy", 0)
    text = _("The budget {budget} will not let {pod} go: it needs {needed} healthy, and has {healthy}.")
    if any(condition.get("reason") == "SyncFailed" for condition in status.get("conditions", ())):
        text = _("The budget {budget} will not let {pod} go: it cannot tell how many pods there should be.")
    return say(text, budget=budgets[0], pod=pod.name, needed=needed, healthy=healthy)
