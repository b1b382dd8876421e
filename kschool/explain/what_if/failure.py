"""What if a zone or a node fails?

The nodes stop answering, and are then declared out of service. They stay in the cluster, as real ones do, so an empty
zone still counts in a spread constraint.
"""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine.cluster import Cluster
from kschool.engine.cluster.rules import ZONE
from kschool.explain.commands import kubectl, out_of_service
from kschool.explain.sentence import listed, say
from kschool.explain.what_if.trial import Answer, BadQuestion, Trial

_SILENT = '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'


def zones_of(cluster: Cluster) -> Mapping[str, list[str]]:
    """Return the nodes of each zone."""
    zones: dict[str, list[str]] = {}
    for node in cluster.nodes.values():
        if zone := node.labels.get(ZONE):
            zones.setdefault(zone, []).append(node.name)
    return dict(sorted(zones.items()))


def fail_zone(trial: Trial, zone: str) -> Answer:
    zones = zones_of(trial.cluster)
    if not zones:
        raise BadQuestion(say(_("No node has the label {label}, so there are no zones."), label=ZONE))
    if zone not in zones:
        raise BadQuestion(say(_("There is no zone {zone}, only {zones}."), zone=zone, zones=listed(list(zones))))
    return _fail(trial, zone, zones[zone], ["-l", f"{ZONE}={zone}"])


def fail_node(trial: Trial, node: str) -> Answer:
    if node not in trial.cluster.nodes:
        raise BadQuestion(say(_("There is no node {node}."), node=node))
    return _fail(trial, node, [node], [node])


def _fail(trial: Trial, place: str, nodes: list[str], selection: list[str]) -> Answer:
    trial.run(kubectl("patch", "node", *nodes, "--subresource=status", "-p", _SILENT))
    trial.run(out_of_service(*selection, flags=("--overwrite",)))
    trial.wait_for_jobs()
    workloads = trial.verdicts()
    hurt = trial.worse_off(workloads)
    if hurt:
        text = ngettext(
            "If {place} fails, {workloads} is left short of pods.",
            "If {place} fails, {workloads} are left short of pods.",
            len(hurt),
        )
        verdict = say(text, place=place, workloads=listed([each.name for each in hurt]))
    else:
        verdict = say(_("If {place} fails, no workload is worse off."), place=place)
    note = _(
        "This is how things end once someone adds the `out-of-service` taint. Without it, most pods are replaced only "
        "after five minutes, and those of a StatefulSet not at all."
    )
    return trial.answer(verdict, workloads, [say(note)], ok=not hurt, count=len(nodes))
