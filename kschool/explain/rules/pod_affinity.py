"""Pod affinity and anti-affinity: the pod's own terms, and those of the pods already placed."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HOSTNAME, PodTerm
from kschool.engine.scheduler.plugins.inter_pod_affinity import Avoided, Company, NoCompanion, Tie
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
        if pod.seat and term.selector.matches(pod.labels) and not case.selects(term, pod)
    ]


def _pointers(case: Case, ties: Iterable[Tie]) -> Pointers:
    ties = list(ties)
    rules = dict.fromkeys(((tie.pod if tie.theirs else case.pod).workload, tie.term.path) for tie in ties)
    return Pointers(
        tuple(
            lines for workload, path in list(rules)[:MOST_DETAILS] for lines in lines_of(case.cluster, workload, path)
        ),
        labels=tuple(dict.fromkeys(tie.term.topology_key for tie in ties)),
        pods=tuple(dict.fromkeys(tie.pod.key for tie in ties)),
    )


@likeness.register
def _alike_wanted(rejection: NoCompanion) -> Hashable:
    return rejection.term, rejection.domain is None


@obstacle.register
def _alone(rejection: NoCompanion, case: Case, node: str) -> Obstacle:
    term = rejection.term
    key, pods = term.topology_key, selected(term.selector)
    wanted = [each for each in case.pod.template.pod_terms if not each.anti and not each.weight]
    friends = (pod for pod in case.cluster.pods.values() if pod.seat and all(case.selects(t, pod) for t in wanted))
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
    if not rejection.companions and (elsewhere := strangers(case, term)):
        template = _("{pods} would match, but the term does not look in the namespace {namespace}.")
        hints.append(say(template, pods=elsewhere[0].name, namespace=elsewhere[0].namespace))
    elif not rejection.companions:
        hints.append(say(_("No such pod is running anywhere in the cluster.")))
    reason = Reason(text, pointers, details=tuple(map(Reason, hints)))
    return Obstacle(say(_("the pod's need to be near {pods}"), pods=pods), reason, story)


@likeness.register
def _alike_avoided(rejection: Avoided) -> Hashable:
    return Avoided, rejection.theirs, rejection.ties[0].term


@obstacle.register
def _avoided(rejection: Avoided, case: Case, node: str) -> Obstacle:
    term = rejection.ties[0].term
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
    pods, others = selected(term.selector), names(tie.pod for tie in rejection.ties)
    return Obstacle(
        say(cause, pods=pods),
        Reason(
            say(text, pods=pods, others=others, place=place(rejection.topology_key, rejection.domain)),
            _pointers(case, rejection.ties),
        ),
        analogy(*stories, pod=case.pod.name, other=rejection.ties[0].pod.name, node=node),
    )


@meaning.register
def _meaning(working: Company, case: Case) -> Reason:
    lines = case.lines(*(term.path for term in case.pod.template.pod_terms if term.weight))
    text = _("Favours nodes near the pods that it likes and far from those it dislikes. Their wishes count too.")
    return Reason(say(text), Pointers(lines))


def _by_rule(ties: Iterable[Tie]) -> dict[tuple[PodTerm, bool], list[Tie]]:
    rules: dict[tuple[PodTerm, bool], list[Tie]] = {}
    for tie in ties:
        rules.setdefault((tie.term, tie.theirs), []).append(tie)
    return rules


@advantage.register
def _advantage(working: Company, case: Case, contest: Contest) -> Advantage:
    assert isinstance(contest.rival_working, Company)
    here, there = _by_rule(working.ties), _by_rule(contest.rival_working.ties)

    def lead(rule: tuple[PodTerm, bool]) -> int:
        return sum(tie.points for tie in here.get(rule, ())) - sum(tie.points for tie in there.get(rule, ()))

    term, theirs = rule = max(here | there, key=lead)
    ties = (there if term.anti else here)[rule]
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
        say(cause, others=names(tie.pod for tie in ties)),
        _pointers(case, ties),
        analogy(story, pod=case.pod.name, other=ties[0].pod.name, node=contest.winner),
    )


@workings.register
def _workings(working: Company, case: Case, scored: Scored) -> list[Reason]:
    lines = [
        formula(
            _("A term of {others} selects this pod, within {key}: {sum}")
            if theirs
            else _("This pod's term selects {others}, within {key}: {sum}"),
            f"{len(ties)} × {ties[0].points} = {len(ties) * ties[0].points}",
            _pointers(case, ties),
            others=names(tie.pod for tie in ties),
            key=term.topology_key,
        )
        for (term, theirs), ties in list(_by_rule(working.ties).items())[:MOST_DETAILS]
    ]
    raw, low, high = scored.score.raw, working.lowest, working.highest
    lines.append(formula(_("All terms together: {sum}"), str(raw)))
    if low == high:
        return [*lines, Reason(say(_("Every node has the same total, so all get 0.")))]
    less = f"− {low}" if low >= 0 else f"+ {-low}"
    scale = f"⌊100 × ({raw} {less}) ÷ ({high} {less})⌋ = {scored.score.normalised}"
    return [*lines, formula(_("The lowest node gets 0 and the highest 100: {sum}"), scale)]
