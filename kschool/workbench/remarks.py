"""Problems, put into words for the editor and the terminal."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.problems import Problem
from kschool.explain.advice import advise

MOST_REMARKS = 20
_ORDER = ("error", "warning", "note")


class Remark(NamedTuple):
    text: str
    """Backticks mark code."""
    severity: str = "error"
    file: str = ""
    line: int = 0
    message: str = ""
    """What Kubernetes itself says."""

    @property
    def located(self) -> str:
        if not (self.file and self.line):
            return self.text
        return _("`%(file)s`, line %(line)d: %(text)s") % {"file": self.file, "line": self.line, "text": self.text}


def remarks_on(problems: Iterable[Problem]) -> list[Remark]:
    """Errors first, and no more than anyone would read."""
    ordered = sorted(problems, key=lambda problem: _ORDER.index(problem.severity))
    remarks = [
        Remark(advise(each), each.severity, each.file, each.line, each.message) for each in ordered[:MOST_REMARKS]
    ]
    if len(ordered) > MOST_REMARKS:
        remarks.append(Remark(_("There are more problems. Put these right first."), "note"))
    return remarks
