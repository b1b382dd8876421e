"""Where two pieces of work meet on one workbench, one of them moves to a playground of its own."""

from django.db.models import F, QuerySet

from kschool.accounts.models import Learner
from kschool.workbench.models import PLAYGROUND, Work, new_token

_PREFIX = "aside-"


def make_copies(works: QuerySet[Work]) -> None:
    for pk, key in works.values_list("pk", "key"):
        origin = key.rpartition("/")[2]
        place = f"{_PREFIX}{new_token().replace('_', '-')}_{origin}"
        Work.objects.filter(pk=pk, start_document="").update(start_document=F("document"))
        Work.objects.filter(pk=pk).update(key=PLAYGROUND + place, task=None)


def keep_the_later(one: Learner, other: Learner) -> None:
    """Afterwards the two learners have no `Work.key` in common."""
    seen: set[str] = set()
    for pk, key in Work.objects.filter(learner__in=(one, other)).order_by("-updated").values_list("pk", "key"):
        if key in seen:
            make_copies(Work.objects.filter(pk=pk))
        seen.add(key)


def origin_of(place: str) -> str:
    """The result names the workbench that the copy at this place was moved from, or is empty for any other place."""
    return place.partition("_")[2] if place.startswith(_PREFIX) else ""
