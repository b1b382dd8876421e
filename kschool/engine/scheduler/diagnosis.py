"""Kubernetes' account of why no node fits, in which only each node's first failing filter counts."""

from collections import Counter

import numpy as np

from kschool.engine.scheduler.framework import Check, Diagnosis

NO_NODES = "no nodes available to schedule pods"


def fit_error(total: int, reasons: Counter[str]) -> str:
    """The message sorts its reasons as text, count included."""
    listed = ", ".join(sorted(f"{count} {reason}" for reason, count in reasons.items() if count))
    return f"0/{total} nodes are available: {listed}."


def diagnose(total: int, check_groups: list[list[Check]]) -> Diagnosis:
    reasons: Counter[str] = Counter()
    remaining, unresolvable = np.ones(total, np.bool_), np.zeros(total, np.bool_)
    for group in check_groups:
        reaching = remaining.copy()
        for check in group:
            failing = check.failed & reaching
            reasons[check.message] += int(np.count_nonzero(failing))
            unresolvable |= failing & check.unresolvable
            remaining &= ~failing
    return Diagnosis(fit_error(total, reasons), unresolvable)
