"""Kubernetes' account of why no node fits, in which only each node's first failing filter counts."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from kschool.engine.scheduler.framework import Check
from kschool.engine.scheduler.node_table import Mask

NO_NODES = "no nodes available to schedule pods"


class Diagnosis(NamedTuple):
    message: str
    unresolvable: Mask
    """The nodes where preemption cannot help."""


def summary(total: int, reasons: Counter[str]) -> str:
    """The reasons are sorted as text, count included."""
    listed = ", ".join(sorted(f"{count} {reason}" for reason, count in reasons.items() if count))
    return f"0/{total} nodes are available: {listed}."


def diagnose(total: int, hurdles: list[list[Check]]) -> Diagnosis:
    reasons: Counter[str] = Counter()
    standing, unresolvable = np.ones(total, np.bool_), np.zeros(total, np.bool_)
    for hurdle in hurdles:
        arriving = standing.copy()
        for check in hurdle:
            fallen = check.failed & arriving
            reasons[check.message] += int(np.count_nonzero(fallen))
            unresolvable |= fallen & check.unresolvable
            standing &= ~fallen
    return Diagnosis(summary(total, reasons), unresolvable)
