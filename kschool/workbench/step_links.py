"""The page links to a few steps around the one that the board shows."""

from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from kschool.engine.steps import Apply, Command, Edit, Step, Wait
from kschool.workbench.board.pods import countdown

_REACH = 6
_LONGEST_LABEL = 44


class StepLink(NamedTuple):
    at: int
    label: str
    detail: str = ""
    ok: bool = True


def links_around(steps: tuple[Step, ...], ok: tuple[bool, ...], at: int) -> list[StepLink]:
    """The links lead to the start, the last step, and those near `at`. A gap has a link too, which leads into it."""
    first, last = max(1, at - _REACH), min(len(steps), at + _REACH)
    shown = [StepLink(0, _("Start"))]
    for number in sorted({*range(max(1, first - 1), min(len(steps), last + 1) + 1), len(steps)} - {0}):
        detail = _describe(steps[number - 1])
        is_gap = 1 < number < first or last < number < len(steps)
        label = "…" if is_gap else Truncator(detail.removeprefix("kubectl ")).chars(_LONGEST_LABEL)
        shown.append(StepLink(number, label, detail, ok[number - 1]))
    return shown


def _describe(step: Step) -> str:
    match step:
        case Edit(text, file):
            return (_("edit %(file)s") if text else _("empty %(file)s")) % {"file": file}
        case Apply(file=file):
            return f"kubectl apply -f {file}"
        case Command(line):
            return line[:200].partition("\n")[0]
        case Wait(seconds):
            return _("wait %(time)s") % {"time": countdown(seconds)}
