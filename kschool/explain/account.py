"""The opening of an explanation, before the tables."""

from typing import NamedTuple

from kschool.explain.model import Analogy, Reason, Situation


class Account(NamedTuple):
    situation: Situation
    verdict: Reason
    analogy: Analogy
    notes: tuple[Reason, ...] = ()
