"""Kubernetes' own event text, cut into its parts with a gloss for each, so that students learn to read it."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster import Cluster, Pod
from kschool.engine.scheduler.trace import Decision, PreemptionFailure, Verdict
from kschool.explain.model import EventPart, EventText, Pointers, Reason
from kschool.explain.sentence import say

_NODES = r"(?:\d+ )?node\(s\) "
_PHRASES: tuple[tuple[str, str, str], ...] = (
    (
        r"preemption: 0/\d+ nodes are available",
        "",
        gettext_noop("The second half is about a last resort: would evicting pods of lower priority make room?"),
    ),
    (
        r"0/(?P<count>\d+) nodes are available",
        "",
        gettext_noop(
            "No node passed, out of {count}. The counts that follow show only each node's first failing filter."
        ),
    ),
    (r"no nodes available to schedule pods", "", gettext_noop("The cluster has no nodes at all.")),
    (
        _NODES + r"had untolerated taint\(s\)",
        "TaintToleration",
        gettext_noop("These nodes have a taint that the pod does not tolerate. The event does not say which taint."),
    ),
    (_NODES + "were unschedulable", "NodeUnschedulable", gettext_noop("These nodes are cordoned.")),
    (
        _NODES + "didn't match Pod's node affinity/selector",
        "NodeAffinity",
        gettext_noop("Their labels do not satisfy the pod's `nodeSelector` or its required node affinity."),
    ),
    (
        _NODES + "didn't match scheduler-enforced node affinity",
        "NodeAffinity",
        gettext_noop("Their labels do not satisfy the `addedAffinity` in the scheduler's configuration."),
    ),
    (
        _NODES + r"didn't satisfy plugin\(s\) \[NodeAffinity\]",
        "NodeAffinity",
        gettext_noop("The pod names its nodes through `matchFields`, so the others were set aside before filtering."),
    ),
    (
        r"(?:\d+ )?pod affinity terms conflict",
        "NodeAffinity",
        gettext_noop("The pod's `matchFields` ask one node to have two different names."),
    ),
    (
        _NODES + "didn't have free ports for the requested pod ports",
        "NodePorts",
        gettext_noop("Another pod on these nodes already holds a `hostPort` that this pod wants."),
    ),
    (
        r"\d+ Insufficient (?P<resource>[\w./-]*\w)",
        "NodeResourcesFit",
        gettext_noop("Too little {resource} is left on these nodes. Requests count here, not real usage."),
    ),
    (r"\d+ Too many pods", "NodeResourcesFit", gettext_noop("These nodes already hold as many pods as they allow.")),
    (
        _NODES + r"didn't match pod topology spread constraints \(missing required label\)",
        "PodTopologySpread",
        gettext_noop("These nodes lack the label that a spread constraint uses as its `topologyKey`."),
    ),
    (
        _NODES + "didn't match pod topology spread constraints",
        "PodTopologySpread",
        gettext_noop("One more pod there would make the spread more uneven than `maxSkew` allows."),
    ),
    (
        _NODES + "didn't match pod affinity rules",
        "InterPodAffinity",
        gettext_noop("The pods that this pod must be near are not near these nodes."),
    ),
    (
        _NODES + "didn't match pod anti-affinity rules",
        "InterPodAffinity",
        gettext_noop("A pod that this pod must keep away from is on or near these nodes."),
    ),
    (
        _NODES + "didn't satisfy existing pods anti-affinity rules",
        "InterPodAffinity",
        gettext_noop("The rule is another pod's: its anti-affinity keeps this pod away."),
    ),
    (
        "no new claims to deallocate",
        "",
        gettext_noop("This comes from the plugin for devices such as GPUs, which had nothing to do. You can skip it."),
    ),
    (
        r"preemption: not eligible due to preemptionPolicy=Never",
        "",
        gettext_noop("The pod's priority class forbids it to evict others."),
    ),
    (
        r"\d+ Preemption is not helpful for scheduling",
        PreemptionFailure.UNRESOLVABLE,
        gettext_noop("Evicting pods cannot cure what is wrong with these nodes, such as a label or a taint."),
    ),
    (
        r"\d+ No preemption victims found for incoming pod",
        PreemptionFailure.NO_VICTIMS,
        gettext_noop("No pod on these nodes has a lower priority, so none may be evicted."),
    ),
    (
        r"Scheduling is blocked due to non-empty scheduling gates",
        "",
        gettext_noop("The pod has not entered the queue, so no node was tried."),
    ),
    (
        r"Successfully assigned \S+ to \S+",
        "",
        gettext_noop("The namespace, the pod and its node. Kubernetes records no scores and no reasons."),
    ),
)
_PATTERNS = [(re.compile(pattern), source, gloss) for pattern, source, gloss in _PHRASES]
_ANY = re.compile("|".join(f"(?:{pattern})" for pattern, _source, _gloss in _PHRASES))


def event_text(decision: Decision) -> EventText:
    """After a preemption, this is the event of the attempt that failed."""
    pod = decision.pod
    if decision.message:
        reason, message = (
            "SchedulingGated" if decision.verdict == Verdict.GATED else "FailedScheduling",
            decision.message,
        )
    else:
        reason, message = "Scheduled", f"Successfully assigned {pod.namespace}/{pod.name} to {decision.node}"
    return EventText(reason, tuple(part for part in _parts(message, decision) if part.text))


def departure_event(cluster: Cluster, pod: Pod) -> EventText | None:
    """What Kubernetes said when it threw the pod out, if it did."""
    glosses = {
        "Preempted": _("The long code is the uid of the pod that took its place. Kubernetes does not give the name."),
        "TaintManagerEviction": _("A `NoExecute` taint ended the pod. The event does not say which taint."),
    }
    if pod.failure:
        gloss = _("These are the kubelet's words, not the scheduler's.")
        return EventText(pod.reason, (EventPart(pod.failure, Reason(say(gloss))),))
    for event in reversed(cluster.events):
        if event.uid == pod.uid and event.reason in glosses and not event.message.startswith("Cancelling"):
            return EventText(event.reason, (EventPart(event.message, Reason(say(glosses[event.reason]))),))
    return None


def _parts(message: str, decision: Decision) -> Iterator[EventPart]:
    end, in_preemption = 0, False
    for phrase in _ANY.finditer(message):
        yield EventPart(message[end : phrase.start()], None)
        yield EventPart(phrase[0], _gloss(phrase[0], decision, in_preemption))
        end, in_preemption = phrase.end(), in_preemption or phrase[0].startswith("preemption")
    yield EventPart(message[end:], None)


def _gloss(phrase: str, decision: Decision, in_preemption: bool) -> Reason:
    found, source, gloss = next(
        (found, source, gloss) for pattern, source, gloss in _PATTERNS if (found := pattern.fullmatch(phrase))
    )
    text = say(
        _(gloss), **{name: int(value) if name == "count" else value for name, value in found.groupdict().items()}
    )
    if not source:
        return Reason(text)
    if not in_preemption:
        return Reason(text, Pointers(nodes=_counted(source, decision)), source)
    if not isinstance(source, PreemptionFailure):
        source, text = (
            PreemptionFailure.STILL_REFUSED,
            say(_("This would remain even with every pod of lower priority gone.")),
        )
    unhelpful = decision.preemption.failures if decision.preemption else {}
    return Reason(text, Pointers(nodes=tuple(node for node, why in unhelpful.items() if why == source)))


def _counted(plugin: str, decision: Decision) -> tuple[str, ...]:
    """The nodes that this plugin was the first to refuse."""
    return tuple(node for node, found in decision.trace.rejections.items() if found and found[0].plugin == plugin)
