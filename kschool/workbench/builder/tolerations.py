"""The form's section about taints."""

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import Taint, Toleration, untolerated
from kschool.engine.manifests.validation.placement import EFFECTS
from kschool.engine.problems import Path
from kschool.explain.fixes.taint_toleration import toleration_for
from kschool.workbench.builder.choices import Choices
from kschool.workbench.builder.controls import MOST_TICKS, Rule, RuleForm, Section, put
from kschool.yaml_edit import Append, Change, Remove, Set

_LIST = ("tolerations",)


def tolerations(form: RuleForm, choices: Choices) -> Section:
    held = tuple(
        Toleration.of({name: value for name, value in (each or {}).items() if value}) for each in form.at(_LIST) or ()
    )
    untolerated_taints = untolerated(choices.taints, held, *EFFECTS)[:MOST_TICKS]
    adders = [
        form.add((*_LIST, str(taint)), str(taint), Append(_LIST, toleration_for(taint))) for taint in untolerated_taints
    ]
    adders.append(form.add(_LIST, _("Toleration"), Append(_LIST, toleration_for(Taint("example", "", "NoSchedule")))))
    rules = [_toleration(form, choices, path) for path in form.items(_LIST)]
    help_ = _("A toleration lets the pod onto a tainted node. It does not draw the pod there.")
    return Section("tolerations", _("Tolerations"), help_, rules, adders)


def _toleration(form: RuleForm, choices: Choices, path: Path) -> Rule:
    key, operator, value, effect, seconds = (
        (*path, name) for name in ("key", "operator", "value", "effect", "tolerationSeconds")
    )
    values = [taint.value for taint in choices.taints if taint.key == form.at(key) and taint.value]
    exists = form.at(operator) == "Exists"

    def change_key(new: str) -> list[Change]:
        """The value and effect follow a key that the cluster has, so that the toleration matches its taint."""
        if not new:
            return [Set(operator, "Exists"), Remove(key), Remove(value)]
        taint = next((taint for taint in choices.taints if taint.key == new), None)
        if taint is None:
            return [Set(key, new)]
        changes = [Set(key, new), put(value, "" if exists else taint.value)]
        if form.text(effect) not in ("", taint.effect):
            changes += change_effect(taint.effect)
        return changes

    def change_operator(new: str) -> list[Change]:
        return [Set(operator, new), put(value, values[0] if new == "Equal" and values else "")]

    def change_effect(new: str) -> list[Change]:
        """Only a NoExecute toleration may have a time."""
        return [put(effect, new), Remove(seconds)]

    operators = {"Equal": "Equal", "Exists": "Exists"}
    effects = {"": _("Any effect")} | {each: each for each in EFFECTS}
    row = [
        form.open_menu(
            key, _("Taint key"), (taint.key for taint in choices.taints), form.text(key), change_key, _("Any key")
        ),
        form.menu(operator, _("Operator"), operators, form.text(operator) or "Equal", change_operator),
        *([] if exists and not form.at(value) else [form.word(value, _("Value"), values, _("No value"))]),
        form.menu(effect, _("Effect"), effects, form.text(effect), change_effect),
    ]
    if form.at(effect) == "NoExecute" or form.at(seconds) is not None:
        row.append(form.number(seconds, _("Seconds (blank: for ever)"), optional=True))
    return Rule(path, rows=[[*row, form.remove(path, _("Remove this toleration"))]])
