"""The form of an exercise: what all types share, around the part of its own type."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from kschool.course.questions.decider import PLUGINS
from kschool.studio.drafts import KINDS
from kschool.studio.form import practical, scene
from kschool.studio.form.goals import proofs
from kschool.studio.form.unit import looks
from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row, section


def form(bound: BoundValue, board_url: str) -> list[Widget]:
    kind = str(bound["type"].data)
    words = section(
        _("Story"),
        bound["title"].prose(_("Title")),
        bound["text"].prose(_("Task"), help=_("Markdown: `**bold**`, lists, tables and code."), tall=True),
    )
    own = _OWN[kind](bound) if kind in _OWN else [bound["type"].in_yaml("`type`")]
    stage = [scene.cluster(bound, board_url), _files(bound, kind)]
    if kind not in ("yaml", "kubectl"):
        stage[-1].children.append(scene.steps(bound["steps"], _("Then these steps run")))
        facts = proofs(bound["proof"])
        stage[-1].children.append(bound.fold(_("Facts to prove"), facts, open=bound.has("proof")))
    if kind in ("choice", "multiple", "order"):
        staged = bound.has("nodes", "cluster", "files")
        stage, own = own, [bound.fold(_("Show a cluster with the question"), *stage, open=staged)]
    feedback = section(
        _("Feedback"),
        bound["why"].prose(_("Explanation, shown after a right answer"), tall=True),
        bound["hints"].items(
            _("Hints"), lambda bound: [bound.prose(_("Hint"))], AddButton(_("Add a hint"), {}), ordered=True
        ),
    )
    look = bound["look"].select(_("Look"), {"": _("As the lesson or quiz")} | looks())
    rest = bound.fold(_("Variants and look"), _variants(bound["variants"]), row(look), open=bound.has("variants"))
    return [words, *stage, *own, feedback, rest]


def _files(bound: BoundValue, kind: str) -> Widget:
    helps = {
        "yaml": _("Students edit these. A `# ...` line marks a gap to fill."),
        "kubectl": _("Students can apply these with `kubectl apply -f`."),
    }
    help = helps.get(kind) or _("Students read these, and are asked what happens when they are applied.")
    return section(_("Files"), scene.files(bound["files"]), help=help)


def _variants(bound: BoundValue) -> Widget:
    help = _("Each student draws a value. Write `$floor` in any field to use the variable `floor`.")
    return bound.named(
        _("Variants"),
        lambda bound, name: [row(name, bound.line(_("Values"), "list", wide=True))],
        AddButton(_("Add a variable"), ["2", "3", "4"], "floor"),
        help=help,
    )


def _subject(bound: BoundValue) -> Widget:
    return bound["pod"].line(_("The pod asked about"), suggest="pods")


def _predict(bound: BoundValue) -> list[Widget]:
    return [
        section(
            _("Answer"),
            row(
                _subject(bound),
                bound["expect"].line(_("Its node, or `Pending`"), "words", suggest="places"),
            ),
            _wrong_picks(bound, "Pending", suggest="places"),
            help=_("The simulator grades the prediction. The check compares it with yours."),
        )
    ]


def _decider(bound: BoundValue) -> list[Widget]:
    return [
        section(
            _("Answer"),
            row(
                _subject(bound),
                bound["node"].line(_("The node that lost, if one is asked about"), suggest="names"),
            ),
            row(bound["expect"].select(_("The plugin that decides"), {name: name for name in PLUGINS})),
            bound["options"].ticks(_("Options"), {name: f"`{name}`" for name in PLUGINS}),
            _wrong_picks(bound, PLUGINS[0]),
        )
    ]


def _wrong_picks(bound: BoundValue, first: str, suggest: str = "") -> Widget:
    return bound["mistakes"].named(
        _("Known mistakes"),
        lambda bound, name: [name, bound.prose(_("What to tell a student who picks it"))],
        AddButton(_("Add a mistake"), {}, first),
        name=_("Wrong pick"),
        suggest=suggest,
    )


def _choice(bound: BoundValue) -> list[Widget]:
    def option(bound: BoundValue) -> list[Widget]:
        verdict = "right" if bound.has("right") else "wrong"
        verdicts = {"right": _("A right answer"), "wrong": _("A wrong answer")}
        widgets = [
            row(bound.select(_("This is"), verdicts, "verdict", verdict, redraws=True)),
            bound[verdict].prose(_("Option")),
        ]
        return widgets if bound.has("right") else [*widgets, bound["why"].prose(_("Why it is wrong"))]

    options = bound["options"].items("", option, AddButton(_("Add an option"), {"wrong": {}}))
    kinds = {name: KINDS[name][0] for name in ("choice", "multiple")}
    return [
        section(
            _("Options"),
            row(bound["type"].select(_("Kind"), kinds)),
            options,
            help=_("Each student sees them in another order."),
        )
    ]


def _order(bound: BoundValue) -> list[Widget]:
    items = bound["items"].items(
        "",
        lambda bound: [bound["item"].prose(_("Item")), bound["why"].prose(_("Shown when it is put too early"))],
        AddButton(_("Add an item"), {"item": {}}),
        ordered=True,
    )
    return [section(_("Items, in the right order"), items)]


_OWN: dict[str, Callable[[BoundValue], list[Widget]]] = {
    "yaml": practical.write_yaml,
    "kubectl": practical.use_kubectl,
    "predict": _predict,
    "decider": _decider,
    "choice": _choice,
    "multiple": _choice,
    "order": _order,
}
