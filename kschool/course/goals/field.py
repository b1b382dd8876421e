"""`object`: a `field` of this object `is` one of these values. For what no other goal can see."""

import json
import re
from typing import Any

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Run
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.course.wording import code
from kschool.engine.manifests.kinds import KINDS

_LONGEST_VALUE = 80
_INDEX = re.compile(r"\.(\d+)(?=\.|$)")


def field_of(found: Any, path: str) -> Any:
    """The path is written with dots, and counts a list's items from 0. A field that is missing is None."""
    for part in path.split("."):
        children = {str(index): item for index, item in enumerate(found)} if isinstance(found, list) else found
        found = children.get(part) if isinstance(children, dict) else None
    return found


class FieldIs:
    def __init__(self, fields: Fields) -> None:
        self.kind, _slash, self.name = fields["object"].text().partition("/")
        if self.kind not in KINDS or not self.name:
            fields["object"].refuse(str(_("Name an object as `Kind/name`, such as `PodDisruptionBudget/web`.")))
        self.path, self.values = fields["field"].text(), fields["is"].texts()

    def miss(self, run: Run) -> Prose | None:
        key = next((key for key in run.cluster.keys(self.kind) if key.name == self.name), None)
        if key is None:
            return Prose.said(_("There is no `{kind}` called `{name}`."), kind=self.kind, name=self.name)
        found = field_of(run.cluster.get(key), self.path)
        text = found if isinstance(found, str) else json.dumps(found)
        if text in self.values:
            return None
        message = _("`{name}` does not set `{field}`.") if found is None else _("`{field}` of `{name}` is {value}.")
        field = _INDEX.sub(r"[\1]", self.path)
        return Prose.said(message, field=field, name=self.name, value=code(text[:_LONGEST_VALUE]))
