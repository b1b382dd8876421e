"""Plain advice for each problem, in the reader's language. `Backticks` mark code.

Each module of this package has a table `SENTENCES`, from a problem's code to a lazily translated sentence whose
`{names}` are the problem's facts, or to a function of the problem.
"""

from enum import StrEnum
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import FunctionType

from django.utils.translation import gettext as _

from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.problems import Problem

LONGEST_FACT = 240


def advise(problem: Problem) -> str:
    sentence = sentences()[type(problem.code), problem.code]
    if isinstance(sentence, FunctionType):
        return str(sentence(problem))
    facts = {name: _shown(fact) for name, fact in problem.facts.items()}
    return str(sentence).format_map({"path": _shown(problem.field_path)} | facts)


@cache
def sentences() -> dict[tuple[type[StrEnum], StrEnum], object]:
    """The keys hold the code's class too, because codes of two areas are equal when their text is."""
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {
        (type(code), code): sentence
        for module in modules
        for code, sentence in getattr(module, "SENTENCES", {}).items()
    }


def limit_message(exceeded: LimitExceeded) -> str:
    limit = exceeded.limit
    sentence = {
        Limit.FILE_BYTES: _("This file is larger than {kib} KiB. Shorten it, or split it into several files."),
        Limit.CLUSTER_BYTES: _("This cluster's text is larger than {mib} MiB. Leave out some of its objects."),
        Limit.IMPORT_BYTES: _("This text is larger than {mib} MiB. Export fewer namespaces or kinds."),
        Limit.EXPORT_BYTES: _("This text is larger than {mib} MiB. Export fewer namespaces or kinds."),
        Limit.EXPORT_VALUES: _("This export holds more than {count} values. Export fewer namespaces or kinds."),
        Limit.NODES: _("A cluster can have at most {count} nodes here. Remove some."),
        Limit.PODS: _("A cluster can have at most {count} pods here. Lower `replicas`, or remove a workload."),
        Limit.STEPS: _("A timeline can have at most {count} steps. Undo some, or start again."),
        Limit.YAML_DEPTH: _("This YAML is nested more than {count} levels deep. Look for brackets that never close."),
        Limit.YAML_NODES: _(
            "This YAML holds more than {count} values once its aliases (`*name`) are expanded. Shorten it, or use "
            "fewer aliases."
        ),
        Limit.WORK: _("This is too much to work out in one go. Try a shorter text, or fewer pods or nodes."),
    }[limit]
    return sentence.format(count=f"{limit.value:,}", kib=limit.value >> 10, mib=limit.value >> 20)


def _shown(fact: str | int) -> str | int:
    """The user's text stays on one short line, and cannot open or close a span of code."""
    if not isinstance(fact, str):
        return fact
    text = fact if len(fact) <= LONGEST_FACT else f"{fact[:LONGEST_FACT]}…"
    return text.replace("`", "'").replace("\n", " ") or '""'
