import math
import re
import shlex

from django import template

from kschool.course.highlighting import highlighted
from kschool.engine.shell_state import ShellState
from kschool.engine.steps import Command

register = template.Library()

register.filter("highlighted", highlighted)


@register.filter
def shell_note(step: Command) -> str:
    """The note gives a reader the aliases and variables that a command names, and its namespace."""
    if not isinstance(step.shell, ShellState):
        return ""
    named = set(re.findall(r"[\w-]+", step.line))
    aliases = {name: value for name, value in step.shell.aliases.items() if name in named}
    named.update(re.findall(r"\w+", " ".join([step.line, *aliases.values()])))
    notes = [f"alias {name}={shlex.quote(value)}" for name, value in aliases.items()]
    notes += (f"{name}={shlex.quote(value)}" for name, value in step.shell.variables.items() if name in named)
    if step.shell.namespace:
        notes.append(f"--namespace={step.shell.namespace}")
    return "; ".join(notes)


@register.filter
def percent(share: float) -> str:
    """Only a full score reads as 100%."""
    return f"{min(round(share * 100), 99 + math.floor(share))}%"
