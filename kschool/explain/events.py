"""Kubernetes' own event text, cut into its parts with a gloss for each, so that students learn to read it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster import Cause, Cluster, Pod
from kschool.engine.scheduler.trace import Decision, PreemptionFailure, Verdict, scheduled_message
from kschool.explain.model import EventPart, EventText, Pointers, Reason
from kschool.explain.rules import WORDINGS
from kschool.explain.sentence import say


class _Phrase(NamedTuple):
    pattern: str
    gloss: str
    plugin: str = ""
    """The filter whose words these are."""
    failure: PreemptionFailure | None = None
    """The reason against preemption that these words report."""


_SCHEDULER_GLOSSES = {
    r"preemption: 0/\d+ nodes are available": gettext_noop(
        "The second half is about a last resort: would evicting pods of lower priority make room?"
    ),
    r"0/(?P<count>\d+) nodes are available": gettext_noop(
        "No node passed, out of {count}. The counts that follow show only each node's first failing filter."
    ),
    r"no nodes available to schedule pods": gettext_noop("The cluster has no nodes at all."),
    r"no new claims to deallocate|not found$": gettext_noop(
        "This comes from the plugin for devices such as GPUs, which had nothing to do. You can skip it."
    ),
    r"preemption: not eligible due to preemptionPolicy=Never": gettext_noop(
        "The pod's priority class forbids it to evict others."
    ),
    r"Scheduling is blocked due to non-empty scheduling gates": gettext_noop(
        "The pod has not entered the queue, so no node was tried."
    ),
    r"Successfully assigned \S+ to \S+": gettext_noop(
        "The namespace, the pod and its node. Kubernetes records no scores and no reasons."
    ),
}
_PHRASES = (
    *(_Phrase(pattern, gloss) for pattern, gloss in _SCHEDULER_GLOSSES.items()),
    *(
        _Phrase(pattern, gloss, plugin)
        for plugin, wording in WORDINGS.items()
        for pattern, gloss in wording.event_glosses.items()
    ),
    _Phrase(
        r"\d+ Preemption is not helpful for scheduling",
        gettext_noop("Evicting pods cannot cure what is wrong with these nodes, such as a label or a taint."),
        failure=PreemptionFailure.UNRESOLVABLE,
    ),
    _Phrase(
        r"\d+ No preemption victims found for incoming pod",
        gettext_noop("No pod on these nodes has a lower priority, so none may be evicted."),
        failure=PreemptionFailure.NO_VICTIMS,
    ),
)
_ANY_PHRASE = re.compile("|".join(f"(?:{phrase.pattern})" for phrase in _PHRASES))


def event_text(decision: Decision) -> EventText:
    """After a preemption, this is the event of the attempt that failed."""
    if not decision.message:
        reason = "Scheduled"
    elif decision.verdict == Verdict.GATED:
        reason = "SchedulingGated"
    else:
        reason = "FailedScheduling"
    message = decision.message or scheduled_message(decision.pod, decision.node or "")
    return EventText(reason, tuple(part for part in _parts(message, decision) if part.text))


def departure_event(cluster: Cluster, pod: Pod) -> EventText | None:
    """Find what Kubernetes said when it threw the pod out, if it did."""
    if pod.failure:
        gloss = _("These are the kubelet's words, not the scheduler's.")
        return EventText(pod.reason, (EventPart(pod.failure, Reason(say(gloss))),))
    glosses = {
        "Preempted": _("The long code is the uid of the pod that took its place. Kubernetes does not give the name.")
    }
    # A countdown that was cancelled leaves an event with this reason too.
    if any(each.pod.uid == pod.uid and each.cause is Cause.TAINT for each in cluster.deletions):
        glosses["TaintManagerEviction"] = _("A `NoExecute` taint ended the pod. The event does not say which taint.")
    for event in reversed(cluster.events):
        if event.uid == pod.uid and event.reason in glosses:
            return EventText(event.reason, (EventPart(event.message, Reason(say(glosses[event.reason]))),))
    return None


def _parts(message: str, decision: Decision) -> Iterator[EventPart]:
    end, in_preemption = 0, False
    for found in _ANY_PHRASE.finditer(message):
        yield EventPart(message[end : found.start()], None)
        yield EventPart(found[0], _gloss(found[0], decision, in_preemption))
        end = found.end()
        in_preemption = in_preemption or found[0].startswith("preemption")
    yield EventPart(message[end:], None)


def _gloss(words: str, decision: Decision, in_preemption: bool) -> Reason:
    phrase, found = next((phrase, found) for phrase in _PHRASES if (found := re.fullmatch(phrase.pattern, words)))
    values = {name: int(value) if name == "count" else value for name, value in found.groupdict().items()}
    text = say(_(phrase.gloss), **values)
    if phrase.failure:
        return Reason(text, _failed_with(phrase.failure, decision))
    if not phrase.plugin:
        return Reason(text)
    if in_preemption:
        text = say(_("This would remain even with every pod of lower priority gone."))
        return Reason(text, _failed_with(PreemptionFailure.STILL_REFUSED, decision))
    return Reason(text, Pointers(nodes=_counted(words, decision)), phrase.plugin)


def _failed_with(failure: PreemptionFailure, decision: Decision) -> Pointers:
    failures = decision.preemption.failures if decision.preemption else {}
    return Pointers(nodes=tuple(node for node, why in failures.items() if why == failure))


def _counted(words: str, decision: Decision) -> tuple[str, ...]:
    """List the nodes behind the count that starts these words. Words without a count are about every node."""
    trace = decision.trace
    return tuple(trace.counted.get(words.partition(" ")[2], trace.rejections))
