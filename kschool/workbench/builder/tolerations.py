"""The form's section about taints."""

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import Taint, Toleration, untolerated
from kschool.engine.manifests import Json
from kschool.engine.problems import Path
from kschool.workbench.builder.controls import MOST_TICKS, Form, Rule, Section, put
from kschool.workbench.builder.offers import Offers
from kschool.yaml_edit import Append, Change, Remove, Set

_LIST = ("tolerations",)
_EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")


def tolerations(form: Form, offers: Offers) -> Section:
    held = tuple(
        Toleration.of({name: value for name, value in (each or {}).items() if value}) for each in form.at(_LIST) or ()
    )
    barring = untolerated(offers.taints, held, *_EFFECTS)[:MOST_TICKS]
    adders = [form.add((*_LIST, str(taint)), str(taint), Append(_LIST, _tolerating(taint))) for taint in barring]
    adders.append(form.add(_LIST, _("Toleration"), Append(_LIST, _tolerating(Taint("example", "", "NoSchedule")))))
    rules = [_toleration(form, offers, path) for path in form.items(_LIST)]
    help_ = _("A toleration lets the pod onto a tainted node. It does not draw the pod there.")
    return Section("tolerations", _("Tolerations"), help_, rules, adders)


def _tolerating(taint: Taint) -> Json:
    test = {"operator": "Equal", "value": taint.value} if taint.value else {"operator": "Exists"}
    return {"key": taint.key, **test, "effect": taint.effect}


def _toleration(form: Form, offers: Offers, path: Path) -> Rule:
    key, operator, value, effect, seconds = (
        (*path, name) for name in ("key", "operator", "value", "effect", "tolerationSeconds")
    )
    values = [taint.value for taint in offers.taints if taint.key == form.at(key) and taint.value]
    exists = form.at(operator) == "Exists"

    def rekey(new: str) -> list[Change]:
        return [Set(key, new)] if new else [Set(operator, "Exists"), Remove(key), Remove(value)]

    def reoperate(new: str) -> list[Change]:
        return [Set(operator, new), put(value, values[0] if new == "Equal" and values else "")]

    def reaffect(new: str) -> list[Change]:
        """Only a NoExecute toleration may have a time."""
        return [put(effect, new), Remove(seconds)]

    operators = {"Equal": "Equal", "Exists": "Exists"}
    effects = {"": _("Any effect")} | {each: each for each in _EFFECTS}
    row = [
        form.open_menu(
            key, _("Taint key"), (taint.key for taint in offers.taints), form.text(key), rekey, _("Any key")
        ),
        form.menu(operator, _("Operator"), operators, form.text(operator) or "Equal", reoperate),
        *([] if exists and not form.at(value) else [form.word(value, _("Value"), values, _("No value"))]),
        form.menu(effect, _("Effect"), effects, form.text(effect), reaffect),
    ]
    if form.at(effect) == "NoExecute" or form.at(seconds) is not None:
        row.append(form.number(seconds, _("Seconds (blank: for ever)"), optional=True))
    return Rule(path, rows=[[*row, form.remove(path, _("Remove this toleration"))]])
