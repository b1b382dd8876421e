"""Kubernetes' account of why no node fits, in which only each node's first failing filter counts."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from kschool.engine.scheduler.framework import Check, Diagnosis
from kschool.engine.scheduler.node_table import Mask

NO_NODES = "no nodes available to schedule pods"


def fit_error(total: int, reasons: Counter[str]) -> str:
    """The message sorts its reasons as text, count included."""
    listed = ", ".join(sorted(f"{count} {reason}" for reason, count in reasons.items() if count))
    return f"0/{total} nodes are available: {listed}."


def first_failures(total: int, check_groups: list[list[Check]]) -> Iterator[tuple[Check, Mask]]:
    """Yield each check with the nodes that fail it, and that no earlier group has refused."""
    remaining = np.ones(total, np.bool_)
    for group in check_groups:
        reaching = remaining.copy()
        for check in group:
            failing = check.failed & reaching
            remaining &= ~failing
            yield check, failing


def diagnose(total: int, check_groups: list[list[Check]]) -> Diagnosis:
    reasons: Counter[str] = Counter()
    unresolvable = np.zeros(total, np.bool_)
    for check, failing in first_failures(total, check_groups):
        reasons[check.message] += int(np.count_nonzero(failing))
        unresolvable |= failing & check.unresolvable
    return Diagnosis(fit_error(total, reasons), unresolvable)
