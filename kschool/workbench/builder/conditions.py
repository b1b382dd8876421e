"""The rows that test a label: `key = value`, and an expression with an operator."""

from collections.abc import Container
from typing import Any

from django.utils.translation import gettext as _

from kschool.engine.manifests import Json
from kschool.engine.problems import Path
from kschool.workbench.builder.choices import Labels
from kschool.workbench.builder.controls import Control, RuleForm
from kschool.workbench.forms import ActionDenied
from kschool.yaml_edit import Change, Remove, Rename, Set

SET_OPERATORS = ("In", "NotIn")
POD_OPERATORS = (*SET_OPERATORS, "Exists", "DoesNotExist")
NODE_OPERATORS = (*POD_OPERATORS, "Gt", "Lt")
_EXAMPLE = "example"


def first_label(labels: Labels, taken: Container[Any] = ()) -> tuple[str, str]:
    """A new rule starts from a label that exists, so the file stays valid and the board answers at once."""
    return next(((key, values[0]) for key, values in labels.items() if key not in taken), (_EXAMPLE, _EXAMPLE))


def new_expression(labels: Labels, taken: Container[Any] = ()) -> Json:
    key, value = first_label(labels, taken)
    return {"key": key, "operator": "In", "values": [value]}


def pair_row(form: RuleForm, holder: Path, index: int, labels: Labels) -> list[Control]:
    """The row edits one entry of a map of labels."""
    pairs = form.at(holder)
    key = list(pairs)[index]
    path = (*holder, key)

    def rename(new: str) -> list[Change]:
        if new in pairs:
            raise ActionDenied(_("That label is in the list already."))
        return [Set(path, labels[new][0] if new in labels else form.text(path)), Rename(path, new)]

    free = (each for each in labels if each == key or each not in pairs)
    return [
        form.open_menu((*holder, index, "key"), _("Label"), free, key, rename),
        form.open_menu(
            (*holder, index, "value"), _("Equals"), labels.get(key, ()), form.text(path), lambda new: [Set(path, new)]
        ),
    ]


def expression_row(form: RuleForm, path: Path, labels: Labels, operators: tuple[str, ...]) -> list[Control]:
    key, operator, values_path = form.text((*path, "key")), form.text((*path, "operator")), (*path, "values")

    def values_for(key: str, operator: str, kept: list[str]) -> Change:
        """Set the values that this operator needs."""
        candidates = [*kept, *labels.get(key, ())]
        if operator in ("Gt", "Lt"):
            return Set(values_path, [next((each for each in candidates if each.isdecimal()), "1")])
        if operator in SET_OPERATORS:
            return Set(values_path, kept or candidates[:1] or [_EXAMPLE])
        return Remove(values_path)

    def change_key(new: str) -> list[Change]:
        return [Set((*path, "key"), new), values_for(new, operator, [] if new in labels else values)]

    def change_operator(new: str) -> list[Change]:
        return [Set((*path, "operator"), new), values_for(key, new, values)]

    values = [value or "" for value in form.at(values_path) or ()]
    row = [
        form.open_menu((*path, "key"), _("Label"), labels, key, change_key),
        form.menu((*path, "operator"), _("Operator"), {each: each for each in operators}, operator, change_operator),
    ]
    if operator in ("Gt", "Lt"):
        row.append(form.number((*values_path, 0), _("Number"), str))
    elif operator in SET_OPERATORS:
        row.append(form.ticks(values_path, _("Values"), labels.get(key, [])))
    return row


def with_removal(form: RuleForm, rows: dict[Path, list[Control]]) -> list[list[Control]]:
    """A rule's last condition goes only with the rule: without any, a rule means something else altogether."""
    label = _("Remove this condition")
    return [[*row, form.remove(path, label)] if len(rows) > 1 else row for path, row in rows.items()]
