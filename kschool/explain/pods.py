"""Why a pod is where it is. Detail is worked out here, for the one pod that is being looked at."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from kschool.engine.cluster import Key, Pod, PodDeletion
from kschool.engine.controllers.containers import DEADLINE_EXCEEDED
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.simulation import Simulation
from kschool.explain.caveats import Caveats, with_caveat
from kschool.explain.context import PodContext
from kschool.explain.departures import summarise_departure
from kschool.explain.events import departure_event, event_text
from kschool.explain.filtering import filtering
from kschool.explain.jobs import completion_notes, summarise_deadline
from kschool.explain.model import Explanation, Reason, Situation, Summary
from kschool.explain.mounts import mount_notes
from kschool.explain.preemption import preempting
from kschool.explain.scoring import describe_deciding_plugin, scoring, unmet_preferences
from kschool.explain.sentence import say
from kschool.explain.since_placement import since_placement
from kschool.explain.unscheduled import summarise_kubelet_rejection, summarise_unscheduled
from kschool.explain.verdicts import summarise_decision, tied_nodes


def find_pod(simulation: Simulation, key: Key) -> Pod | None:
    """Find the pod of that name, or else the last one that had it."""
    cluster = simulation.cluster
    return cluster.pods.get(key) or next(
        (each.pod for each in reversed(cluster.deletions) if each.pod.key == key), None
    )


def replicas(simulation: Simulation, pod: Pod) -> list[Pod]:
    """List the pods of its workload in the order they were placed, then those that wait."""
    siblings = (other for other in simulation.cluster.pods.values() if other.workload == pod.workload)
    return sorted(siblings, key=lambda other: (other.started is None, other.started or (other.created, other.serial)))


def headline(simulation: Simulation, pod: Pod) -> Reason:
    return with_caveat(bare_headline(simulation, pod), Caveats(simulation).of_pod(pod))


def bare_headline(simulation: Simulation, pod: Pod) -> Reason:
    """This is for a caller that states the caveat by itself."""
    return _summary(simulation, pod).verdict


def explain_pod(simulation: Simulation, pod: Pod) -> Explanation:
    situation, verdict, story, notes = _summary(simulation, pod)
    caveats, context = Caveats(simulation), PodContext(simulation.cluster, pod)
    verdict = with_caveat(verdict, caveats.of_pod(pod))
    decision = simulation.decision_for(pod)
    if situation in (Situation.DEPARTED, Situation.DEADLINE_EXCEEDED) and decision and decision.node:
        earlier = summarise_decision(PodContext(simulation.cluster, decision.pod), decision).verdict
        notes += (replace(earlier, text=say(_("When it was scheduled: {verdict}"), verdict=earlier.text)),)
    if situation in (Situation.DEPARTED, Situation.DEADLINE_EXCEEDED, Situation.KUBELET_REFUSED):
        return Explanation(pod, situation, verdict, story, notes, event=departure_event(simulation.cluster, pod))
    recent_notes = (*completion_notes(context), *since_placement(context))
    if failure := caveats.mounts.failure(pod):
        recent_notes = (*mount_notes(context, failure), *recent_notes)
    opening = Explanation(pod, situation, verdict, story, notes)
    explanation = _with_tables(opening, PodContext(simulation.cluster, decision.pod), decision) if decision else opening
    return replace(explanation, notes=recent_notes + explanation.notes)


def _with_tables(opening: Explanation, context: PodContext, decision: Decision) -> Explanation:
    explanation = replace(opening, event=event_text(decision))
    if decision.verdict in (Verdict.GATED, Verdict.ERROR):
        return explanation
    trace = decision.trace
    explanation = replace(explanation, filtering=filtering(context, trace), preempting=preempting(context, decision))
    if not (decision.node and trace.points):
        return explanation
    scores = scoring(context, trace, decision.node)
    decisive = (describe_deciding_plugin(scores, trace, opening.verdict.pointers),) if scores.deciding else ()
    notes = (*decisive, *opening.notes, *unmet_preferences(context, trace, decision.node))
    return replace(explanation, scoring=scores, notes=notes, tied=tied_nodes(decision))


def _summary(simulation: Simulation, pod: Pod) -> Summary:
    context = PodContext(simulation.cluster, pod)
    if departure := _departure(simulation, pod):
        return summarise_departure(context, departure)
    if pod.reason == DEADLINE_EXCEEDED:
        return summarise_deadline(context)
    if pod.failure:
        return summarise_kubelet_rejection(context)
    if decision := simulation.decision_for(pod):
        return summarise_decision(PodContext(simulation.cluster, decision.pod), decision)
    return summarise_unscheduled(context, simulation.scheduler.profiles)


def _departure(simulation: Simulation, pod: Pod) -> PodDeletion | None:
    present = simulation.cluster.pods.get(pod.key)
    if present and present.uid == pod.uid and present.deleted is None:
        return None
    return next((each for each in reversed(simulation.cluster.deletions) if each.pod.uid == pod.uid), None)
