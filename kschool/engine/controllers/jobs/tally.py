"""A Job counts each pod once, when it ends, so the count outlasts the pods."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, Self

from kschool.engine.cluster import Cause, Pod, Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer
from kschool.engine.manifests.validation.jobs import index_ranges

INDEX_LABEL = "batch.kubernetes.io/job-completion-index"
_FIRST_DELAY, _LONGEST_DELAY = 10, 600
_DISRUPTIONS = (Cause.DRAINED, Cause.TAINT, Cause.PREEMPTED, Cause.NODE_GONE)


def index_of(template: Template) -> int | None:
    return integer(template.labels.get(INDEX_LABEL))


def indexes_in(text: str) -> frozenset[int]:
    ranges = index_ranges(text)
    spend(sum(map(len, ranges)) // 8)
    return frozenset(index for each in ranges for index in each)


def indexes_text(indexes: Iterable[int]) -> str:
    """Write indexes like `0,1,3-5`."""
    runs = ([index for _, index in run] for _, run in groupby(enumerate(sorted(indexes)), lambda at: at[1] - at[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(map(str, run)) for run in runs)


class Backoff(NamedTuple):
    failures: int = 0
    until: int = 0

    def after_failure(self, now: int) -> "Backoff":
        delay = min(_FIRST_DELAY << min(self.failures, _LONGEST_DELAY.bit_length()), _LONGEST_DELAY)
        return Backoff(self.failures + 1, now + delay)


class Tally(NamedTuple):
    succeeded: int
    failed: int
    completed_indexes: frozenset[int]
    failed_indexes: frozenset[int]
    backoffs: dict[int | None, Backoff]
    """The key is an index for a Job that has `backoffLimitPerIndex`, and otherwise None."""
    fatal: str = ""
    """This says which rule of the failure policy has failed the whole Job."""

    @classmethod
    def of(cls, status: Json) -> Self:
        completed, failed = (indexes_in(status.get(name, "")) for name in ("completedIndexes", "failedIndexes"))
        return cls(status.get("succeeded", 0), status.get("failed", 0), completed, failed, {})

    def after_success(self, spec: Json, pod: Pod) -> Self:
        index = index_of(pod.template) if spec["completionMode"] == "Indexed" else None
        spend(len(self.completed_indexes) // 32)
        completed = self.completed_indexes if index is None else self.completed_indexes | {index}
        backoffs = self.backoffs if "backoffLimitPerIndex" in spec else {}
        succeeded = self.succeeded + 1 if index is None else len(completed)
        return self._replace(succeeded=succeeded, completed_indexes=completed, backoffs=backoffs)

    def after_failure(self, spec: Json, pod: Pod, cause: Cause | None, now: int) -> Self:
        number, action = _matching_rule(spec) if cause in _DISRUPTIONS else (0, "Count")
        index = index_of(pod.template) if "backoffLimitPerIndex" in spec else None
        spend(len(self.backoffs) // 32)
        backoff = self.backoffs.get(index, Backoff()).after_failure(now)
        if action == "Ignore":
            held = backoff if index is None else backoff._replace(failures=backoff.failures - 1)
            return self._replace(backoffs=self.backoffs | {index: held})
        tally = self._replace(failed=self.failed + 1, backoffs=self.backoffs | {index: backoff})
        if action == "FailJob":
            fault = f"has condition DisruptionTarget matching FailJob rule at index {number}"
            return tally._replace(fatal=f"Pod {pod.namespace}/{pod.name} {fault}")
        if index is not None and (action == "FailIndex" or backoff.failures > spec["backoffLimitPerIndex"]):
            return tally._replace(failed_indexes=self.failed_indexes | {index})
        return tally


def _matching_rule(spec: Json) -> tuple[int, str]:
    """Return the place and action of the failure policy's first rule about a disrupted pod."""
    for number, rule in enumerate(spec.get("podFailurePolicy", {}).get("rules", ())):
        if {"type": "DisruptionTarget", "status": "True"} in rule.get("onPodConditions", ()):
            return number, rule["action"]
    return 0, "Count"
