"""The form's parts for exercises that are answered with YAML or kubectl."""

from collections.abc import Callable
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from kschool.course.checks.cheats import CHEATS
from kschool.course.rules.actions import ACTIONS
from kschool.studio.document import listed, mapped
from kschool.studio.form.goals import goals
from kschool.studio.form.scene import steps
from kschool.studio.form.widgets import AddButton, BoundValue, Widget, section

_USUAL = {
    "yaml": ("node-selector", "node-affinity", "pod-affinity", "spread", "tolerations", "requests"),
    "kubectl": ("node-labels", "taints", "cordon", "drain", "replicas", "delete"),
}
"""The rules that are shown without unfolding."""


def write_yaml(bound: BoundValue) -> list[Widget]:
    files = mapped(bound["files"].data)
    running = bound["running"].flag(_("The starter files are already applied, and the answer updates them"))
    return _practical(bound, lambda answer: _edited_files(answer, files), {"from": "solution"}, running)


def use_kubectl(bound: BoundValue) -> list[Widget]:
    return _practical(bound, lambda answer: [steps(answer, _("Steps"))], ["kubectl get pods"])


def _practical(
    bound: BoundValue, answer: Callable[[BoundValue], list[Widget]], another: Any, *options: Widget
) -> list[Widget]:
    def mistake(bound: BoundValue, name: Widget) -> list[Widget]:
        return [name, *answer(bound["answer"]), bound["say"].prose(_("What to tell a student who does the same"))]

    goals_help = _("Goals are about outcomes, so any right answer passes. A what-if tells a real rule from luck.")
    mistakes_help = _(
        "An answer gets this feedback if it departs from the solution in the same way, with the same effect."
    )
    rules_help = _(
        "What is not ticked is forbidden. Such a command is refused; such a change to the YAML scores zero if it "
        "makes a difference to a goal."
    )
    return [
        section(_("Goals"), goals(bound["goals"]), help=goals_help),
        section(_("Rules of the game"), *_rules(bound, options), help=rules_help),
        section(
            _("Solution"),
            *answer(bound["solution"]),
            bound.fold(
                _("Other right answers"),
                bound["also_right"].items("", answer, AddButton(_("Add an answer"), another)),
                open=bound.has("also_right"),
            ),
            bound.fold(
                _("Known mistakes"),
                bound["mistakes"].named(
                    "",
                    mistake,
                    AddButton(_("Add a mistake"), {"answer": another, "say": {}}, "mistake-1"),
                    help=mistakes_help,
                ),
                open=bound.has("mistakes"),
            ),
        ),
    ]


def _rules(bound: BoundValue, options: tuple[Widget, ...]) -> list[Widget]:
    given = {name for item in listed(bound["may"].data) for name in (item if isinstance(item, dict) else [str(item)])}
    actions = {name: capfirst(words) for name, words in ACTIONS.items()}
    shown = {name: words for name, words in actions.items() if name in given or name in _USUAL[bound["type"].data]}
    others = {name: words for name, words in actions.items() if name not in shown}
    return [
        bound["may"].ticks(_("Students may") + " (`may`)", shown, known=ACTIONS),
        bound.fold(
            _("More rules"),
            bound["may"].ticks(_("Students may also"), others, known=given),
            bound["asks_for"].ticks(
                _("Cheats that are the task itself") + " (`asks_for`)", {name: f"`{name}`" for name in CHEATS}
            ),
            *options,
        ),
    ]


def _edited_files(bound: BoundValue, starter: dict[str, Any]) -> list[Widget]:
    """An answer is the starter with some changes."""
    based = [bound["from"].select(_("Start from"), {"": _("The starter files"), "solution": _("The solution")})]
    whole = [AddButton(_("Write all of %(file)s") % {"file": name}, text, name) for name, text in starter.items()]
    files = bound["files"].named(
        "",
        lambda bound, name: [bound.code(f"`{name.value}`")],
        *(add_button for add_button in whole if not bound["files"].has(add_button.name)),
    )
    replaced = bound["replace"].named(
        "",
        lambda bound, name: [name, bound.code(_("With"), "exact")],
        AddButton(_("Replace some text"), "nginx:1.29", "nginx"),
        name=_("Replace"),
        exact=True,
    )
    fill = bound["fill"].items(
        "",
        lambda bound: [bound.code(_("In place of the `# ...` line"), "paragraphs")],
        AddButton(_("Fill a `# ...` line"), "nodeSelector: {teacher: wang}"),
    )
    return [
        *(based if bound.route != ("solution",) else []),
        Widget("joined", route=bound.route, children=[files, fill, replaced]),
    ]
