"""`requests`: each of these pods requests, all told, an amount of `cpu` or `memory`: `500m`, `500m+` or `1..2`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.manifests.quantity import amount, format_amount

_KIBIBYTE = 1024
"""So little memory comes from a wrong unit, and the rounded number of bytes is not what the student wrote."""


class Requests:
    def __init__(self, fields: Fields) -> None:
        self.pods = Group.read(fields["requests"])
        self.ranges = {name: _range(name, fields[name]) for name in ("cpu", "memory") if fields.get(name)}
        if not self.ranges:
            fields.lacks(("cpu", "memory"))

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods:
            for name, (least, most) in self.ranges.items():
                asked = pod.template.requests.get(name, 0)
                if not least <= asked <= most:
                    message = _("`{pod}` requests `{resource}: {amount}`.")
                    if not asked:
                        message = _("`{pod}` does not request any `{resource}`.")
                    elif name == "memory" and asked < _KIBIBYTE:
                        message = _("`{pod}` requests less than 1 KiB of memory.")
                    return Prose.said(message, pod=pod.name, resource=name, amount=format_amount(name, asked))
        return self.pods.absent(pods)


def _range(resource: str, value: Value) -> tuple[int, float]:
    least, _dots, most = value.text().removesuffix("+").partition("..")
    try:
        return amount(resource, least), float("inf") if value.text().endswith("+") else amount(resource, most or least)
    except ValueError:
        value.refuse(str(_("Write an amount as `500m`, `500m+` or `500m..1`.")))
