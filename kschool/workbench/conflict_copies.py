"""Where two pieces of work meet on one workbench, one of them moves to a playground of its own."""

from datetime import datetime
from typing import NamedTuple

from kschool.accounts.models import Learner
from kschool.workbench.models import PLAYGROUND, Work, WorkQuerySet, new_token

_PREFIX = "aside-"


class ConflictCopy(NamedTuple):
    place: str
    origin: str
    updated: datetime


def make_copies(works: WorkQuerySet) -> None:
    for pk, key in works.values_list("pk", "key"):
        origin = key.rpartition("/")[2]
        place = f"{_PREFIX}{new_token().replace('_', '-')}_{origin}"
        Work.objects.filter(pk=pk).update(key=PLAYGROUND + place, task=None)


def keep_the_later(one: Learner, other: Learner) -> None:
    """Afterwards the two learners have no `Work.key` in common."""
    seen: set[str] = set()
    for pk, key in Work.objects.filter(learner__in=(one, other)).order_by("-updated").values_list("pk", "key"):
        if key in seen:
            make_copies(Work.objects.filter(pk=pk))
        seen.add(key)


def copies_of(learner: Learner | None) -> list[ConflictCopy]:
    own = Work.objects.filter(learner=learner, key__startswith=PLAYGROUND + _PREFIX).order_by("-updated")
    rows = own.values_list("key", "updated") if learner else ()
    return [ConflictCopy(key.removeprefix(PLAYGROUND), key.partition("_")[2], updated) for key, updated in rows]
