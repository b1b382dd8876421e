"""Why a pod is where it is. Detail is worked out here, for the one pod that is being looked at."""

from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.engine.cluster import Key, Pod, PodDeletion
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.simulation import Simulation
from kschool.explain.account import Account
from kschool.explain.case import Case
from kschool.explain.departures import departed
from kschool.explain.events import event_text, parting_event
from kschool.explain.filtering import filtering
from kschool.explain.model import Explanation, Reason, Situation
from kschool.explain.preemption import preempting
from kschool.explain.scoring import scoring, surprises, what_if
from kschool.explain.sentence import say
from kschool.explain.staying import since_placement
from kschool.explain.unscheduled import kubelet_refused, undecided
from kschool.explain.verdicts import decided, tied_nodes


def find_pod(simulation: Simulation, key: Key) -> Pod | None:
    """The pod of that name, or else the last one that had it."""
    cluster = simulation.cluster
    return cluster.pods.get(key) or next(
        (each.pod for each in reversed(cluster.deletions) if each.pod.key == key), None
    )


def replicas(simulation: Simulation, pod: Pod) -> list[Pod]:
    """The pods of its workload in the order they were placed, then those that wait."""
    fellows = (other for other in simulation.cluster.pods.values() if other.workload == pod.workload)
    return sorted(fellows, key=lambda other: (other.started is None, other.started or (other.created, other.serial)))


def headline(simulation: Simulation, pod: Pod) -> Reason:
    return _account(simulation, pod).verdict


def explain_pod(simulation: Simulation, pod: Pod) -> Explanation:
    situation, verdict, story, notes = _account(simulation, pod)
    decision = simulation.decision_for(pod)
    if situation == Situation.DEPARTED and decision and decision.node:
        earlier = decided(Case(simulation.cluster, decision.pod), decision).verdict
        notes += (replace(earlier, text=say(_("When it was scheduled: {verdict}"), verdict=earlier.text)),)
    if situation in (Situation.DEPARTED, Situation.KUBELET_REFUSED):
        return Explanation(pod, situation, verdict, story, notes, event=parting_event(simulation.cluster, pod))
    lately = tuple(since_placement(Case(simulation.cluster, pod)))
    opening = Explanation(pod, situation, verdict, story, notes)
    explanation = _with_tables(opening, Case(simulation.cluster, decision.pod), decision) if decision else opening
    return replace(explanation, notes=lately + explanation.notes)


def _with_tables(opening: Explanation, case: Case, decision: Decision) -> Explanation:
    explanation = replace(opening, event=event_text(decision))
    if decision.verdict in (Verdict.GATED, Verdict.ERROR):
        return explanation
    trace = decision.trace
    explanation = replace(explanation, filtering=filtering(case, trace), preempting=preempting(case, decision))
    if not (decision.node and trace.points):
        return explanation
    scores = scoring(case, trace, decision.node)
    decisive = (what_if(scores, trace, opening.verdict.pointers),) if scores.deciding else ()
    notes = (*decisive, *opening.notes, *surprises(case, trace, decision.node))
    return replace(explanation, scoring=scores, notes=notes, tied=tied_nodes(decision))


def _account(simulation: Simulation, pod: Pod) -> Account:
    case = Case(simulation.cluster, pod)
    if departure := _departure(simulation, pod):
        return departed(case, departure)
    if pod.failure:
        return kubelet_refused(case)
    if decision := simulation.decision_for(pod):
        return decided(Case(simulation.cluster, decision.pod), decision)
    return undecided(case, simulation.scheduler.profiles)


def _departure(simulation: Simulation, pod: Pod) -> PodDeletion | None:
    present = simulation.cluster.pods.get(pod.key)
    if present and present.uid == pod.uid and present.deleted is None:
        return None
    return next((each for each in reversed(simulation.cluster.deletions) if each.pod.uid == pod.uid), None)
