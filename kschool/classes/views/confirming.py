"""A change that bears on students' marks, clocks or answers is shown first, and saved when it is sent again."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kschool.classes.effects import Trial, try_change
from kschool.classes.models import Assignment, Class, Seat
from kschool.classes.retiming import Changeable, class_of

CONFIRMED, REVISE = "confirmed", "revise"


def save_or_ask(
    request: HttpRequest,
    changing: Changeable,
    change: Callable[[], object],
    back: str,
    warning: str = "",
    *,
    title: str = "",
    may_revise: bool = False,
) -> HttpResponse | None:
    """The result is the page that asks, or None once the change is saved. With a warning, it always asks.

    A view that sets `may_revise` shows its form again, as it was filled in, if `is_revising`.
    """

    def keep(trial: Trial) -> bool:
        return not (trial.notable or trial.totals or warning) or request.POST.get(CONFIRMED) == trial.digest

    trial = try_change(changing, change, keep)
    if trial.saved:
        return None
    context: dict[str, object] = {
        "effects": sorted(trial.notable, key=lambda each: each.gain >= 0),
        "totals": sorted(trial.totals, key=lambda each: each.gain >= 0),
        "warning": warning,
        "title": title or changing,
        "may_revise": may_revise,
        "tally": trial.tally,
        "of_one_student": isinstance(changing, Seat),
        "of_one_assignment": isinstance(changing, Assignment),
        "back": back,
    }
    return ask(request, class_of(changing), "classes/confirm_change.html", trial.digest, context)


def is_revising(request: HttpRequest) -> bool:
    return REVISE in request.POST


def ask(request: HttpRequest, klass: Class, template: str, digest: str, context: dict[str, object]) -> HttpResponse:
    """The page's form sends the same fields again, with the digest of what it shows."""
    fields = [(name, value) for name, value in request.POST.items() if name not in (CONFIRMED, "csrfmiddlewaretoken")]
    own = {"klass": klass, "fields": [*fields, (CONFIRMED, digest)], "is_stale": CONFIRMED in request.POST}
    return render(request, template, own | context)
