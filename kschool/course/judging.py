"""Claims, judged under their what-ifs on every way that the ties could fall."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from kschool.course.goals import Case, Claim
from kschool.course.goals.terms import PodMiss, Run
from kschool.course.prose import Prose
from kschool.course.ties import Branches, follow
from kschool.engine.cluster import Cluster, Pod
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Step


class Judgement(NamedTuple):
    failures: frozenset[Hashable]
    """Each state in which the claim fails: where the pods are, and why the others wait."""
    instead: Prose | None
    picks: dict[str, str]
    """The ties that lead to the first failure."""
    by_luck: bool
    sampled: bool
    case: Case
    """This is the first case that fails, if any does."""
    subject: tuple[Simulation, Pod] | None = None
    """The pod that the first failure is about, in its run, unless it had its place before the answer."""

    @property
    def met(self) -> bool:
        return not self.failures


def judge(
    claims: Sequence[Claim], start: Branches, steps: Sequence[Step], *, explore: bool, ran: Branches | None = None
) -> tuple[Judgement, ...]:
    """Cases with the same what-if share its runs. `ran` is where the steps alone lead, if the caller knows."""
    later = [step for claim in claims for case in claim.cases for step in case.after]
    answered: dict[str, Branches] = {repr(()): ran} if ran else {}
    ended: dict[tuple[str, str], Branches] = {}

    def judge_case(case: Case) -> Judgement:
        before, after = repr(case.before), repr(case.after)
        if before not in answered:
            answered[before] = follow(start, (*case.before, *steps), explore=explore, later=later)
        if (before, after) not in ended:
            ended[before, after] = follow(answered[before], case.after, explore=explore)
        return _judge(case, ended[before, after], start.branches[0].simulation.cluster)

    return tuple(_first_failure(map(judge_case, claim.cases)) for claim in claims)


def _first_failure(judgements: Iterable[Judgement]) -> Judgement:
    """The cases after one that fails are not run."""
    met = []
    for judgement in judgements:
        if not judgement.met:
            return judgement
        met.append(judgement)
    return met[0]._replace(sampled=any(judgement.sampled for judgement in met))


def _judge(case: Case, ends: Branches, start: Cluster) -> Judgement:
    verdicts = ((branch, case.miss(Run(branch.simulation, start))) for branch in ends.branches)
    misses = [(branch, miss) for branch, miss in verdicts if miss]
    failures = frozenset(placements(branch.simulation.cluster) for branch, _miss in misses)
    if not misses:
        return Judgement(failures, None, {}, False, ends.sampled, case)
    branch, miss = misses[0]
    subject = (branch.simulation, miss.pod) if isinstance(miss, PodMiss) and not _was_placed(miss.pod, start) else None
    by_luck = len(misses) < len(ends.branches)
    return Judgement(failures, Prose(miss.texts), branch.picks, by_luck, ends.sampled, case, subject)


def _was_placed(pod: Pod, start: Cluster) -> bool:
    before = start.pods.get(pod.key)
    return bool(before and before.uid == pod.uid and before.node)


def placements(cluster: Cluster) -> Hashable:
    """Unlike a `placement_key`, this state is the same for two answers whose templates differ."""
    pods = sorted((pod.workload, pod.node or "", pod.phase, pod.message or "") for pod in cluster.pods.values())
    return tuple(pods), tuple(sorted((gone.pod.workload, gone.cause) for gone in cluster.deletions))
