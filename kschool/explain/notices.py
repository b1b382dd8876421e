"""What happened to a workload that no pod on the board can show."""

from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.controllers import RevisionRefused, creation_failures, failure_event, loops, skipped_by
from kschool.engine.manifests.paths import value_at
from kschool.engine.simulation import Simulation
from kschool.explain.context import PodContext, lines_of, spec_path
from kschool.explain.filtering import common_causes, pointers_of, rejected_groups, ruled_out
from kschool.explain.jobs import cron_job_notices, job_notices
from kschool.explain.model import Notice, Pointers, Reason
from kschool.explain.sentence import LONGEST_LIST, listed, say

MOST_OF_A_KIND = 5
_MOST_NODES_ASKED = 30


def notices(simulation: Simulation) -> list[Notice]:
    kinds = (_creation_failures, _restart_loops, job_notices, cron_job_notices, _skipped)
    return [notice for kind in kinds for notice in islice(kind(simulation.cluster), MOST_OF_A_KIND)]


def _creation_failures(cluster: Cluster) -> Iterator[Notice]:
    for workload, refusal in creation_failures(cluster).items():
        template = _("{workload} is missing pods that were never created, so they are not even Pending.")
        why = say(_("The API server refused them before any scheduler saw them: {message}"), message=refusal.detail)
        where = say(_("Look for {event} in `kubectl get events`."), event=failure_event(cluster, workload))
        if isinstance(refusal, RevisionRefused):
            template = _("{workload} makes and updates no pods until it can store a ControllerRevision.")
            why = say(_("The API server refused that: {message}"), message=refusal.detail)
            where = say(_("Kubernetes leaves no event for this. Look at `kubectl get quota`."))
        reason = Reason(
            say(template, workload=workload.name),
            Pointers(lines_of(cluster, workload, ("containers",))),
            details=(Reason(why), Reason(where)),
        )
        yield Notice(workload, reason, warning=True)


def _restart_loops(cluster: Cluster) -> Iterator[Notice]:
    for workload, loop in loops(cluster).items():
        text = say(
            _(
                "{workload} keeps making pods that {node} throws out ({reason}). "
                "We stopped after {rounds} rounds; a real cluster would go on for ever."
            ),
            workload=workload.name,
            node=loop.node or "",
            reason=loop.reason,
            rounds=loop.rounds,
        )
        pointers = Pointers(lines_of(cluster, workload, ("nodeName",)), (loop.node or "",))
        yield Notice(workload, Reason(text, pointers), warning=True)


def _skipped(cluster: Cluster) -> Iterator[Notice]:
    for workload in cluster.keys("DaemonSet"):
        covered = {pod.node for pod in cluster.pods_of(workload)}
        bare = [node for name, node in cluster.nodes.items() if name not in covered]
        asked = {node.name: skipped_by(cluster, workload, node) for node in bare[:_MOST_NODES_ASKED]}
        rejections = {name: found for name, found in asked.items() if found}
        if not rejections:
            continue
        context = PodContext(cluster, _hypothetical_pod(cluster, workload))
        causes = common_causes(context, rejections)
        nodes = list(rejections)
        template = _("The DaemonSet {workload} made no pod for {nodes}, because of {causes}.")
        if len(bare) > _MOST_NODES_ASKED:
            template = _("The DaemonSet {workload} made no pod for many nodes, such as {first}, because of {causes}.")
        elif len(nodes) > LONGEST_LIST:
            template = _("The DaemonSet {workload} made no pod for {count} nodes, because of {causes}.")
        text = say(
            template,
            workload=workload.name,
            nodes=listed(nodes),
            first=nodes[0],
            count=len(nodes),
            causes=ruled_out(causes, len(nodes)),
        )
        details = tuple(reason for group in rejected_groups(context, rejections) for reason in group.reasons)
        yield Notice(workload, Reason(text, pointers_of(causes), details=details), warning=False)


def _hypothetical_pod(cluster: Cluster, workload: Key) -> Pod:
    """Make the pod that would have been, so that the reasons can point at the DaemonSet's lines."""
    owner = {"kind": workload.kind, "name": workload.name, "controller": True}
    spec = value_at(cluster.get(workload), spec_path(workload))
    template = Template({"namespace": workload.namespace, "ownerReferences": [owner]}, spec)
    return Pod(workload._replace(kind="Pod"), template, uid="", created=cluster.now, serial=0)
