"""NoSchedule and NoExecute taints refuse a pod that does not tolerate them; PreferNoSchedule ones cost it points."""

from typing import ClassVar

import numpy as np

from kschool.engine.cluster.rules import Taint, untolerated
from kschool.engine.scheduler.framework import MAX_SCORE, Check, Plugin, Scores, default_normalize_score
from kschool.engine.scheduler.node_table import Ints
from kschool.engine.scheduler.trace import Rejection, ScoreDetail


class UntoleratedTaint(Rejection, frozen=True):
    plugin = "TaintToleration"
    taint: Taint


class SoftTaints(ScoreDetail, frozen=True):
    """The raw score counts them, and the node with the most gets 0."""

    untolerated: tuple[Taint, ...]


class TaintToleration(Plugin):
    points = ("filter", "preScore", "score")
    default_weight = 3
    events = ("Node",)
    missing_state_errors: ClassVar = {"score": 'failed to read "PreScoreTaintToleration" from cycleState: not found'}

    def prepare(self) -> None:
        self._soft_counts = self.table.taints.measure(lambda taints: len(self._soft(taints)))
        self.flat_score = None if np.count_nonzero(self._soft_counts) else MAX_SCORE
        self._refused = self.table.taints.measure(lambda taints: len(self._hard(taints))) > 0
        self.skips_filter = not np.count_nonzero(self._refused)

    def filter(self) -> list[Check]:
        return [Check(self._refused, "node(s) had untolerated taint(s)", self._describe, unresolvable=True)]

    def score(self, nodes: Ints) -> Scores:
        def detail(at: int) -> SoftTaints:
            return SoftTaints(self._soft(self.table.taints[nodes[at]]))

        raw = self._soft_counts[nodes]
        return Scores(raw, MAX_SCORE - default_normalize_score(raw), detail)

    def _describe(self, node: int) -> list[UntoleratedTaint]:
        return list(map(UntoleratedTaint, self._hard(self.table.taints[node])))

    def _hard(self, taints: tuple[Taint, ...]) -> tuple[Taint, ...]:
        return untolerated(taints, self.template.tolerations, "NoSchedule", "NoExecute")

    def _soft(self, taints: tuple[Taint, ...]) -> tuple[Taint, ...]:
        return untolerated(taints, self.template.tolerations, "PreferNoSchedule")
