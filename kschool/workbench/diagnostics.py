"""A diagnostic is a problem, put into words for the editor and the terminal."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.problems import Problem
from kschool.explain.advice import advise
from kschool.explain.sentence import without_backticks

MAX_DIAGNOSTICS = 20
_ORDER = ("error", "warning", "note")


class Diagnostic(NamedTuple):
    text: str
    """Backticks mark code."""
    severity: str = "error"
    file: str = ""
    line: int = 0
    message: str = ""
    """This is what Kubernetes itself says."""

    @property
    def located(self) -> str:
        if not (self.file and self.line):
            return self.text
        return _("`%(file)s`, line %(line)d: %(text)s") % {"file": self.file, "line": self.line, "text": self.text}

    @property
    def mark(self) -> dict[str, object]:
        """The editor underlines the line, as static/js/workbench/editor.js is told here."""
        return {"line": self.line, "severity": self.severity, "message": without_backticks(self.text)}


def diagnostics_for(problems: Iterable[Problem]) -> list[Diagnostic]:
    """Errors come first, and the list is no longer than anyone would read."""
    ordered = sorted(problems, key=lambda problem: _ORDER.index(problem.severity))
    diagnostics = [
        Diagnostic(advise(each), each.severity, each.file, each.line, each.message)
        for each in ordered[:MAX_DIAGNOSTICS]
    ]
    if len(ordered) > MAX_DIAGNOSTICS:
        diagnostics.append(Diagnostic(_("There are more problems. Put these right first."), "note"))
    return diagnostics
