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


def write_yaml(at: BoundValue) -> list[Widget]:
    files = mapped(at["files"].data)
    running = at["running"].flag(_("The starter files are already applied, and the answer updates them"))
    return _practical(at, lambda answer: _edited_files(answer, files), {"from": "solution"}, running)


def use_kubectl(at: BoundValue) -> list[Widget]:
    return _practical(at, lambda answer: [steps(answer, _("Steps"))], ["kubectl get pods"])


def _practical(
    at: BoundValue, answer: Callable[[BoundValue], list[Widget]], another: Any, *options: Widget
) -> list[Widget]:
    def mistake(at: BoundValue, name: Widget) -> list[Widget]:
        return [name, *answer(at["answer"]), at["say"].prose(_("What to tell a student who does the same"))]

    goals_help = _("Goals are about outcomes, so any right answer passes. A what-if tells a real rule from luck.")
    mistakes_help = _("A mistake is recognised by what it does, however it is written.")
    return [
        section(_("Goals"), goals(at["goals"]), help=goals_help),
        section(
            _("Rules of the game"), *_rules(at, options), help=_("What is not ticked is forbidden, and scores zero.")
        ),
        section(
            _("Solution"),
            *answer(at["solution"]),
            at.fold(
                _("Other right answers"),
                at["also_right"].items("", answer, AddButton(_("Add an answer"), another)),
                open=at.has("also_right"),
            ),
            at.fold(
                _("Known mistakes"),
                at["mistakes"].named(
                    "",
                    mistake,
                    AddButton(_("Add a mistake"), {"answer": another, "say": {}}, "mistake-1"),
                    help=mistakes_help,
                ),
                open=at.has("mistakes"),
            ),
        ),
    ]


def _rules(at: BoundValue, options: tuple[Widget, ...]) -> list[Widget]:
    given = {name for item in listed(at["may"].data) for name in (item if isinstance(item, dict) else [str(item)])}
    actions = {name: capfirst(words) for name, words in ACTIONS.items()}
    shown = {name: words for name, words in actions.items() if name in given or name in _USUAL[at["type"].data]}
    others = {name: words for name, words in actions.items() if name not in shown}
    return [
        at["may"].ticks(_("Students may") + " (`may`)", shown, known=ACTIONS),
        at.fold(
            _("More rules"),
            at["may"].ticks(_("Students may also"), others, known=given),
            at["asks_for"].ticks(
                _("Cheats that are the task itself") + " (`asks_for`)", {name: f"`{name}`" for name in CHEATS}
            ),
            *options,
        ),
    ]


def _edited_files(at: BoundValue, starter: dict[str, Any]) -> list[Widget]:
    """An answer is the starter with some changes."""
    based = [at["from"].select(_("Start from"), {"": _("The starter files"), "solution": _("The solution")})]
    whole = [AddButton(_("Write all of %(file)s") % {"file": name}, text, name) for name, text in starter.items()]
    files = at["files"].named(
        "",
        lambda at, name: [at.code(f"`{name.value}`")],
        *(add_button for add_button in whole if not at["files"].has(add_button.name)),
    )
    replaced = at["replace"].named(
        "",
        lambda at, name: [name, at.code(_("With"), "exact")],
        AddButton(_("Replace some text"), "nginx:1.29", "nginx"),
        name=_("Replace"),
        exact=True,
    )
    fill = at["fill"].items(
        "",
        lambda at: [at.code(_("In place of the `# ...` line"), "paragraphs")],
        AddButton(_("Fill a `# ...` line"), "nodeSelector: {teacher: wang}"),
    )
    return [
        *(based if at.route != ("solution",) else []),
        Widget("joined", route=at.route, children=[files, fill, replaced]),
    ]
