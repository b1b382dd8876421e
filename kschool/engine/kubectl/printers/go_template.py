"""Go templates, run by gotpl with their work bounded.

gotpl counts loops but neither calls between templates nor the strings that functions build, so the first are
refused and the functions that build strings are replaced by ones that count.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import gotpl

from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.printers.layout import go_json
from kschool.engine.limits import Limit, LimitExceeded, spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted

_STRING_BUILDERS = ("html", "js", "print", "printf", "println", "urlquery")
_UNBOUNDED_DIRECTIVE = re.compile(r"%[-+# 0-9.]{0,20}(?:[*\[]|\d{4})|%[-+# 0-9.]{20}")
_PLACE = re.compile(r"^\w+:(\d+):\d+:")
_MOST_CHARACTERS = 2_000_000
_LOOP_ALLOWANCES = (16, 128, 1024, 8192, 65536)
_FAULTS = (gotpl.TemplateError, ArithmeticError, RecursionError, TypeError, ValueError)


def printer(source: str) -> Callable[[Json], str]:
    try:
        _compiled(source, loops=0)
    except _FAULTS as fault:
        raise Failure(f"error: error parsing template {source}, {_message(fault)}") from None
    return partial(_render, source)


def _render(source: str, manifest: Json) -> str:
    """gotpl does not tell how many loops it ran, so ever larger allowances are paid for until one is enough."""
    for loops in _LOOP_ALLOWANCES:
        spend((loops + 1) * (len(source) // 4 + _widest(manifest)))
        try:
            return _compiled(source, loops).render(manifest)
        except _FAULTS as fault:
            if not (isinstance(fault, gotpl.BudgetExceededError) and "iteration budget" in str(fault)):
                raise Failure(f"error: error executing template {quoted(source)}: {_message(fault)}") from None
    raise LimitExceeded(Limit.WORK)


def _message(fault: Exception) -> str:
    """Word an error in Go's form, as far as gotpl's words allow."""
    return _PLACE.sub(r"template: output:\1:", str(fault)[:500]).replace("'", '"')


def _compiled(source: str, loops: int) -> gotpl.Template:
    spend(300 + 10 * len(source))
    budget = gotpl.ExecutionBudget(max_output_chars=_MOST_CHARACTERS, max_iterations=loops, max_template_depth=1)
    return gotpl.Template(source, name="output", functions=_FUNCTIONS, sandbox=_SANDBOX, budget=budget)


def _widest(value: object) -> int:
    """Return the size of the largest map, whose keys each `range` over it sorts."""
    spend(1)
    if isinstance(value, dict):
        return max([len(value), *map(_widest, value.values())])
    return max(map(_widest, value), default=0) if isinstance(value, list) else 0


def _counted(name: str) -> Callable[..., str]:
    def build(*values: object) -> str:
        size = sum(len(go_json(value) if isinstance(value, dict | list) else str(value)) for value in values)
        spend(50 + size)
        if size > _MOST_CHARACTERS // 10:
            raise ValueError("its arguments are too long")
        if name == "printf" and values and _UNBOUNDED_DIRECTIVE.search(str(values[0])):
            raise ValueError("a width must be written out, and below 1000")
        text = _builtin(name, len(values)).render({f"v{index}": value for index, value in enumerate(values)})
        spend(len(text))
        return text

    return build


@lru_cache(maxsize=64)
def _builtin(name: str, count: int) -> gotpl.Template:
    return gotpl.Template("{{" + name + "".join(f" .v{index}" for index in range(count)) + "}}")


def _equal(first: object, *others: object) -> bool:
    """As in Go, and unlike gotpl's own, a missing value can be compared."""
    values = [value if isinstance(value, str | int | float | dict | list) else None for value in (first, *others)]
    types = {type(value) for value in values if value is not None}
    if len(types) > 1 or types & {dict, list} or not others:
        raise ValueError("incompatible types for comparison")
    return values[0] in values[1:]


def _exists(value: Any, *names: Any) -> bool:
    for name in names:
        spend(len(value) if isinstance(value, list) else 1)
        keys = range(len(value)) if isinstance(value, list) else value
        if not isinstance(value, dict | list) or name not in keys:
            return False
        value = value[name]
    return True


_FUNCTIONS: dict[str, Callable[..., object]] = {
    **{name: _counted(name) for name in _STRING_BUILDERS},
    "eq": _equal,
    "ne": lambda first, second: not _equal(first, second),
    "exists": _exists,
}
_SANDBOX = gotpl.SandboxPolicy(allow_functions=_FUNCTIONS, max_template_chars=4096)
