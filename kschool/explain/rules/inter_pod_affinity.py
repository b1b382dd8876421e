"""Pod affinity and anti-affinity: the pod's own terms, and those of the pods already placed."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HOSTNAME, PodTerm
from kschool.engine.scheduler.plugins.inter_pod_affinity import (
    AffinityDetail,
    AntiAffinityConflict,
    InterPodAffinity,
    NoMatchingPod,
    TermMatch,
)
from kschool.explain.context import PodContext, lines_of
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    MOST_DETAILS,
    LeadText,
    NodePair,
    RejectionText,
    ScoredNode,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_lead,
    describe_rejection,
    describe_score,
    describe_selector,
    formula,
    pod_names,
    score_arithmetic,
)
from kschool.explain.sentence import Sentence, say

WORDING = {
    InterPodAffinity: Wording(
        label=gettext_noop("Wrong neighbours"),
        event_glosses={
            COUNTED_NODES + "didn't match pod affinity rules": gettext_noop(
                "The pods that this pod must be near are not near these nodes."
            ),
            COUNTED_NODES + "didn't match pod anti-affinity rules": gettext_noop(
                "A pod that this pod must keep away from is on or near these nodes."
            ),
            COUNTED_NODES + "didn't satisfy existing pods anti-affinity rules": gettext_noop(
                "The rule is another pod's: its anti-affinity keeps this pod away."
            ),
        },
        preference_rank=2,
    )
}


def _place(key: str, domain: str) -> Sentence:
    return say(_("on this node")) if key == HOSTNAME else say(_("in {domain}"), domain=f"{key}={domain}")


def in_other_namespaces(context: PodContext, term: PodTerm) -> list[Pod]:
    """List the placed pods with the right labels, in namespaces where the term does not look."""
    return [
        pod
        for pod in context.cluster.pods.values()
        if pod.occupied_node and term.selector.matches(pod.labels) and not context.selects(term, pod)
    ]


def _pointers(context: PodContext, matches: Iterable[TermMatch]) -> Pointers:
    matches = list(matches)
    rules = dict.fromkeys(((match.pod if match.theirs else context.pod).workload, match.term.path) for match in matches)
    return Pointers(
        tuple(
            lines
            for workload, path in list(rules)[:MOST_DETAILS]
            for lines in lines_of(context.cluster, workload, path)
        ),
        labels=tuple(dict.fromkeys(match.term.topology_key for match in matches)),
        pods=tuple(dict.fromkeys(match.pod.key for match in matches)),
    )


@cause_key.register
def _no_match_key(rejection: NoMatchingPod) -> Hashable:
    return rejection.term, rejection.domain is None


@describe_rejection.register
def _no_matching_pod(rejection: NoMatchingPod, context: PodContext, node: str) -> RejectionText:
    term = rejection.term
    key, pods = term.topology_key, describe_selector(term.selector)
    wanted = [each for each in context.pod.template.pod_terms if not each.anti and not each.weight]
    matching = (
        pod
        for pod in context.cluster.pods.values()
        if pod.occupied_node and all(context.selects(t, pod) for t in wanted)
    )
    pointers = Pointers(context.lines(term.path), labels=(key,), pods=tuple(pod.key for pod in matching))
    story = analogy(
        _("{pod} will only sit near a certain friend, and no such friend is near {node}."),
        _("{pod} will only live near a certain friend, and no such friend is near {node}."),
        pod=context.pod.name,
        node=node,
    )
    if rejection.domain is None:
        text = say(_("The pod must share its {key} with {pods}, and the node has no such label."), key=key, pods=pods)
        cause = say(_("the missing topology label {key}"), key=key)
        series = Series(_("the missing topology labels {items}"), key)
        return RejectionText(cause, Reason(text, pointers), story, series=series)
    text = say(
        _("The pod must be near {pods}, and none qualifies {place}."), pods=pods, place=_place(key, rejection.domain)
    )
    hints = [say(_("One pod must match all the required terms at once."))] if len(wanted) > 1 else []
    elsewhere = [] if rejection.matching_pods else in_other_namespaces(context, term)
    if elsewhere:
        template = _("{pods} would match, but the term does not look in the namespace {namespace}.")
        hints.append(say(template, pods=elsewhere[0].name, namespace=elsewhere[0].namespace))
    elif not rejection.matching_pods:
        hints.append(say(_("No such pod is running anywhere in the cluster.")))
    reason = Reason(text, pointers, details=tuple(map(Reason, hints)))
    if len(wanted) > 1:
        return RejectionText(say(_("the pod's need to be near one pod that matches all its terms")), reason, story)
    return RejectionText(say(_("the pod's affinity for {pods}"), pods=pods), reason, story)


@cause_key.register
def _conflict_key(rejection: AntiAffinityConflict) -> Hashable:
    return AntiAffinityConflict, rejection.theirs, rejection.matches[0].term


@describe_rejection.register
def _conflict(rejection: AntiAffinityConflict, context: PodContext, node: str) -> RejectionText:
    term = rejection.matches[0].term
    if rejection.theirs:
        cause, several = _("other pods' anti-affinity to {pods}"), _("other pods' anti-affinity")
        text = _("The rule is not this pod's: the anti-affinity of {others} {place} keeps out {pods}.")
        stories = (
            _("{pod} would not mind, but {other} was there first and refuses to sit near them."),
            _("{pod} would not mind, but {other} moved in first and refuses to live near them."),
        )
    else:
        cause, several = _("the pod's anti-affinity to {pods}"), _("the pod's anti-affinity")
        text = _("The pod must keep away from {pods}, and it would meet {others} {place}.")
        stories = (
            _("{pod} refuses to sit near {other}, and {node} is too close."),
            _("{pod} refuses to live near {other}, and {node} is too close."),
        )
    pods, others = describe_selector(term.selector), pod_names(match.pod for match in rejection.matches)
    return RejectionText(
        say(cause, pods=pods),
        Reason(
            say(text, pods=pods, others=others, place=_place(rejection.topology_key, rejection.domain)),
            _pointers(context, rejection.matches),
        ),
        analogy(*stories, pod=context.pod.name, other=rejection.matches[0].pod.name, node=node),
        series=Series(several, pods),
    )


@describe_score.register
def _describe_score(detail: AffinityDetail, context: PodContext) -> Reason:
    lines = context.lines(*(term.path for term in context.pod.template.pod_terms if term.weight))
    text = _("Favours nodes near the pods that it likes and far from those it dislikes. Their wishes count too.")
    return Reason(say(text), Pointers(lines))


def _by_rule(matches: Iterable[TermMatch]) -> dict[tuple[PodTerm, bool], list[TermMatch]]:
    rules: dict[tuple[PodTerm, bool], list[TermMatch]] = {}
    for match in matches:
        rules.setdefault((match.term, match.theirs), []).append(match)
    return rules


@describe_lead.register
def _describe_lead(detail: AffinityDetail, context: PodContext, nodes: NodePair) -> LeadText:
    assert isinstance(nodes.rival_detail, AffinityDetail)
    here, there = _by_rule(detail.matches), _by_rule(nodes.rival_detail.matches)

    def lead(rule: tuple[PodTerm, bool]) -> int:
        return sum(match.points for match in here.get(rule, ())) - sum(match.points for match in there.get(rule, ()))

    term, theirs = rule = max(here | there, key=lead)
    matches = (there if term.anti else here)[rule]
    cause = {
        (False, False): _("the pod's wish to be near {others}"),
        (True, False): _("the pod's wish to keep away from {others}"),
        (False, True): _("the wish of {others} to have such a pod nearby"),
        (True, True): _("the wish of {others} to keep such a pod away"),
    }[term.anti, theirs]
    story = (
        _("{pod} and {other} do not get on, and {node} keeps them further apart.")
        if term.anti
        else _("{pod} and {other} are friends, and {node} keeps them close.")
    )
    return LeadText(
        say(cause, others=pod_names(match.pod for match in matches)),
        _pointers(context, matches),
        analogy(story, pod=context.pod.name, other=matches[0].pod.name, node=nodes.winner),
    )


@score_arithmetic.register
def _arithmetic(detail: AffinityDetail, context: PodContext, scored: ScoredNode) -> list[Reason]:
    lines = [
        formula(
            _("A term of {others} selects this pod, within {key}: {sum}")
            if theirs
            else _("This pod's term selects {others}, within {key}: {sum}"),
            f"{len(matches)} × {matches[0].points} = {len(matches) * matches[0].points}",
            _pointers(context, matches),
            others=pod_names(match.pod for match in matches),
            key=term.topology_key,
        )
        for (term, theirs), matches in list(_by_rule(detail.matches).items())[:MOST_DETAILS]
    ]
    raw, low, high = scored.score.raw, detail.lowest, detail.highest
    lines.append(formula(_("All terms together: {sum}"), str(raw)))
    if low == high:
        return [*lines, Reason(say(_("Every node has the same total, so all get 0.")))]
    less = f"− {low}" if low >= 0 else f"+ {-low}"
    scale = f"⌊100 × ({raw} {less}) ÷ ({high} {less})⌋ = {scored.score.normalised}"
    return [*lines, formula(_("The lowest node gets 0 and the highest 100: {sum}"), scale)]
