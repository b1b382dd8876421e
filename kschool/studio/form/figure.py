"""The form of a story's figure."""

from django.utils.translation import gettext as _

from kschool.explain.cycle import extension_points
from kschool.studio.form import scene
from kschool.studio.form.goals import facts
from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row, section


def form(bound: BoundValue) -> list[Widget]:
    help = _("Write `$name` where a control's value goes. End a line with `# if name` to put it on a switch.")
    return [
        section(_("Figure"), bound["prompt"].prose(_("What to try")), _controls(bound["controls"])),
        section(
            _("What the reader sees"),
            bound["pod"].line(_("The pod's name")),
            bound["spec"].code(_("Lines of the pod's `spec`"), help=help),
            bound.fold(_("Whole files"), scene.files(bound["files"]), open=bound.has("files")),
            scene.steps(bound["before"], _("Commands before the pod arrives")),
            scene.steps(bound["after"], _("Commands after it")),
            *_focus(bound, _("Do not stop")),
            bound["plugin_names"].flag(_("Leave out the names of plugins and extension points"), writes="false"),
        ),
        scene.cluster(bound, ""),
        section(
            _("Captions"),
            bound["captions"].items(
                _("The first that fits is shown"),
                _caption,
                AddButton(_("Add a caption"), _new_words(bound)),
                ordered=True,
            ),
            bound["play"].items(
                _("Steps to play one at a time"), _frame, AddButton(_("Add a step"), _new_words(bound)), ordered=True
            ),
            facts(bound["proof"], _("Facts that hold in every position")),
        ),
    ]


def _focus(bound: BoundValue, without_stage: str) -> list[Widget]:
    stages = {"": without_stage} | {point: point for point in extension_points()}
    return [
        bound["about"].line(_("The pods to explain"), "words", suggest="pods"),
        row(
            bound["domains"].line(_("Group the nodes by this label"), suggest="keys"),
            bound["stage"].select(_("Stop the cycle at"), stages),
        ),
        bound["show"].ticks(_("With the board, also show"), _sections()),
    ]


def _sections() -> dict[str, str]:
    return {
        "filters": _("Why nodes were ruled out"),
        "scores": _("The score bars"),
        "skew": _("Counts and skew"),
        "preemption": _("Preemption's victims"),
        "labels": _("The pods' labels"),
        "clock": _("The time passed"),
        "event": _("The real event"),
        "analogy": _("The reason as a story"),
        "output": _("What commands print"),
    }


def _controls(bound: BoundValue) -> Widget:
    return bound.named(
        _("Controls"),
        _control,
        AddButton(_("Add a choice"), {"pick": ["a", "b"]}, "choice"),
        AddButton(_("Add a slider"), {"slide": "1-5"}, "number"),
        AddButton(_("Add a switch"), {"switch": "on"}, "switch"),
    )


def _control(bound: BoundValue, name: Widget) -> list[Widget]:
    if not isinstance(bound.data, dict):
        values = bound.line(_("Values"), "list", wide=True)
        return [row(name, values), bound.button(_("Add a label or a starting value"), "spell-out")]
    label = bound["label"].prose(_("Shown beside the control, on a row of its own"), optional=True)
    return [row(name, *_values(bound)), bound.fold(_("The control's label"), label, open=bound.has("label"))]


def _values(bound: BoundValue) -> list[Widget]:
    if bound.has("switch"):
        return [bound["switch"].select(_("Starts at"), {"on": "on", "off": "off"})]
    start = bound["start"].line(_("Starts at"))
    if isinstance(bound["slide"].data, str):
        return [bound["slide"].line(_("Range"), keep=True), bound["by"].line(_("In steps of")), start]
    return [bound["slide" if bound.has("slide") else "pick"].line(_("Values"), "list", wide=True), start]


def _new_words(bound: BoundValue) -> dict[str, dict[str, str]]:
    return {"say": dict.fromkeys(bound.languages, "…")}


def _caption(bound: BoundValue) -> list[Widget]:
    return [bound["when"].line(_("When"), "pairs", example="teacher=li, weight=10-40"), *_words(bound)]


def _frame(bound: BoundValue) -> list[Widget]:
    is_own = bound.has("about", "domains", "stage", "show")
    board = bound.fold(_("The board in this step"), *_focus(bound, _("As for the whole figure")), open=is_own)
    return [scene.steps(bound["do"], _("Commands")), *_words(bound), board]


def _words(bound: BoundValue) -> list[Widget]:
    return [
        bound["say"].prose(_("Caption")),
        facts(bound["proof"], _("Facts to prove")),
        bound["refused"].flag(_("The cluster refuses a step here")),
    ]
