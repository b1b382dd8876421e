"""Pod affinity and anti-affinity: the pod's own terms, and those of the pods already placed."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HOSTNAME, PodTerm
from kschool.engine.scheduler.plugins.inter_pod_affinity import (
    AffinityDetail,
    AntiAffinityConflict,
    NoMatchingPod,
    TermMatch,
)
from kschool.explain.case import Case, lines_of
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    MOST_DETAILS,
    Advantage,
    Contest,
    Obstacle,
    Scored,
    advantage,
    analogy,
    formula,
    likeness,
    meaning,
    names,
    obstacle,
    selected,
    workings,
)
from kschool.explain.sentence import Sentence, say


def place(key: str, domain: str) -> Sentence:
    return say(_("on this node")) if key == HOSTNAME else say(_("in {domain}"), domain=f"{key}={domain}")


def strangers(case: Case, term: PodTerm) -> list[Pod]:
    """Placed pods with the right labels, in namespaces where the term does not look."""
    return [
        pod
        for pod in case.cluster.pods.values()
        if pod.occupied_node and term.selector.matches(pod.labels) and not case.selects(term, pod)
    ]


def _pointers(case: Case, matches: Iterable[TermMatch]) -> Pointers:
    matches = list(matches)
    rules = dict.fromkeys(((match.pod if match.theirs else case.pod).workload, match.term.path) for match in matches)
    return Pointers(
        tuple(
            lines for workload, path in list(rules)[:MOST_DETAILS] for lines in lines_of(case.cluster, workload, path)
        ),
        labels=tuple(dict.fromkeys(match.term.topology_key for match in matches)),
        pods=tuple(dict.fromkeys(match.pod.key for match in matches)),
    )


@likeness.register
def _alike_wanted(rejection: NoMatchingPod) -> Hashable:
    return rejection.term, rejection.domain is None


@obstacle.register
def _alone(rejection: NoMatchingPod, case: Case, node: str) -> Obstacle:
    term = rejection.term
    key, pods = term.topology_key, selected(term.selector)
    wanted = [each for each in case.pod.template.pod_terms if not each.anti and not each.weight]
    friends = (
        pod for pod in case.cluster.pods.values() if pod.occupied_node and all(case.selects(t, pod) for t in wanted)
    )
    pointers = Pointers(case.lines(term.path), labels=(key,), pods=tuple(pod.key for pod in friends))
    story = analogy(
        _("{pod} will only sit near a certain friend, and no such friend is near {node}."),
        _("{pod} will only live near a certain friend, and no such friend is near {node}."),
        pod=case.pod.name,
        node=node,
    )
    if rejection.domain is None:
        text = say(_("The pod must share its {key} with {pods}, and the node has no such label."), key=key, pods=pods)
        return Obstacle(
            say(_("the lack of the {key} label that pod affinity needs"), key=key), Reason(text, pointers), story
        )
    text = say(
        _("The pod must be near {pods}, and none qualifies {place}."), pods=pods, place=place(key, rejection.domain)
    )
    hints = [say(_("One pod must match all the required terms at once."))] if len(wanted) > 1 else []
    if not rejection.matching_pods and (elsewhere := strangers(case, term)):
        template = _("{pods} would match, but the term does not look in the namespace {namespace}.")
        hints.append(say(template, pods=elsewhere[0].name, namespace=elsewhere[0].namespace))
    elif not rejection.matching_pods:
        hints.append(say(_("No such pod is running anywhere in the cluster.")))
    reason = Reason(text, pointers, details=tuple(map(Reason, hints)))
    return Obstacle(say(_("the pod's need to be near {pods}"), pods=pods), reason, story)


@likeness.register
def _alike_avoided(rejection: AntiAffinityConflict) -> Hashable:
    return AntiAffinityConflict, rejection.theirs, rejection.matches[0].term


@obstacle.register
def _avoided(rejection: AntiAffinityConflict, case: Case, node: str) -> Obstacle:
    term = rejection.matches[0].term
    if rejection.theirs:
        cause = _("other pods' anti-affinity against {pods}")
        text = _("The rule is not this pod's: the anti-affinity of {others} {place} keeps out {pods}.")
        stories = (
            _("{pod} would not mind, but {other} was there first and refuses to sit near them."),
            _("{pod} would not mind, but {other} moved in first and refuses to live near them."),
        )
    else:
        cause = _("the pod's anti-affinity against {pods}")
        text = _("The pod must keep away from {pods}, and it would meet {others} {place}.")
        stories = (
            _("{pod} refuses to sit near {other}, and {node} is too close."),
            _("{pod} refuses to live near {other}, and {node} is too close."),
        )
    pods, others = selected(term.selector), names(match.pod for match in rejection.matches)
    return Obstacle(
        say(cause, pods=pods),
        Reason(
            say(text, pods=pods, others=others, place=place(rejection.topology_key, rejection.domain)),
            _pointers(case, rejection.matches),
        ),
        analogy(*stories, pod=case.pod.name, other=rejection.matches[0].pod.name, node=node),
    )


@meaning.register
def _meaning(detail: AffinityDetail, case: Case) -> Reason:
    lines = case.lines(*(term.path for term in case.pod.template.pod_terms if term.weight))
    text = _("Favours nodes near the pods that it likes and far from those it dislikes. Their wishes count too.")
    return Reason(say(text), Pointers(lines))


def _by_rule(matches: Iterable[TermMatch]) -> dict[tuple[PodTerm, bool], list[TermMatch]]:
    rules: dict[tuple[PodTerm, bool], list[TermMatch]] = {}
    for match in matches:
        rules.setdefault((match.term, match.theirs), []).append(match)
    return rules


@advantage.register
def _advantage(detail: AffinityDetail, case: Case, contest: Contest) -> Advantage:
    assert isinstance(contest.rival_detail, AffinityDetail)
    here, there = _by_rule(detail.matches), _by_rule(contest.rival_detail.matches)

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
    return Advantage(
        say(cause, others=names(match.pod for match in matches)),
        _pointers(case, matches),
        analogy(story, pod=case.pod.name, other=matches[0].pod.name, node=contest.winner),
    )


@workings.register
def _workings(detail: AffinityDetail, case: Case, scored: Scored) -> list[Reason]:
    lines = [
        formula(
            _("A term of {others} selects this pod, within {key}: {sum}")
            if theirs
            else _("This pod's term selects {others}, within {key}: {sum}"),
            f"{len(matches)} × {matches[0].points} = {len(matches) * matches[0].points}",
            _pointers(case, matches),
            others=names(match.pod for match in matches),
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
