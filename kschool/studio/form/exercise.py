"""The form of an exercise: what all types share, around the part of its own type."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from kschool.course.questions.decider import PLUGINS
from kschool.studio.drafts import KINDS
from kschool.studio.form import practical, scene
from kschool.studio.form.goals import proofs
from kschool.studio.form.unit import looks
from kschool.studio.form.widgets import AddButton, BoundValue, Widget, row, section


def form(at: BoundValue, board_url: str) -> list[Widget]:
    kind = str(at["type"].data)
    words = section(
        _("Story"),
        at["title"].prose(_("Title")),
        at["text"].prose(_("Task"), help=_("Markdown: `**bold**`, lists, tables and code."), tall=True),
    )
    own = _OWN[kind](at) if kind in _OWN else [at["type"].in_yaml("`type`")]
    stage = [scene.cluster(at, board_url), _files(at, kind)]
    if kind not in ("yaml", "kubectl"):
        stage[-1].children.append(scene.steps(at["steps"], _("Then these steps run")))
        facts = proofs(at["proof"])
        stage[-1].children.append(at.fold(_("Facts to prove"), facts, open=at.has("proof")))
    if kind in ("choice", "multiple", "order"):
        staged = at.has("nodes", "cluster", "files")
        stage, own = own, [at.fold(_("Show a cluster with the question"), *stage, open=staged)]
    feedback = section(
        _("Feedback"),
        at["why"].prose(_("Explanation, shown after a right answer"), tall=True),
        at["hints"].items(_("Hints"), lambda at: [at.prose(_("Hint"))], AddButton(_("Add a hint"), {}), ordered=True),
    )
    look = at["look"].select(_("Look"), {"": _("As the lesson or quiz")} | looks())
    rest = at.fold(_("Variants and look"), _variants(at["variants"]), row(look), open=at.has("variants"))
    return [words, *stage, *own, feedback, rest]


def _files(at: BoundValue, kind: str) -> Widget:
    helps = {
        "yaml": _("Students edit these. A `# ...` line marks a gap to fill."),
        "kubectl": _("Students can apply these with `kubectl apply -f`."),
    }
    files = at["files"].named(
        "", lambda at, name: [name, at.code(_("Manifests"))], AddButton(_("Add a file"), scene.POD, "pod.yaml")
    )
    help = helps.get(kind) or _("Students read these, and are asked what happens when they are applied.")
    return section(_("Files"), files, help=help)


def _variants(at: BoundValue) -> Widget:
    help = _("Each student draws a value. Write `$floor` in any field to use the variable `floor`.")
    return at.named(
        _("Variants"),
        lambda at, name: [row(name, at.line(_("Values"), "list", wide=True))],
        AddButton(_("Add a variable"), ["2", "3", "4"], "floor"),
        help=help,
    )


def _subject(at: BoundValue) -> Widget:
    return at["pod"].line(_("The pod asked about"), suggest="pods")


def _predict(at: BoundValue) -> list[Widget]:
    return [
        section(
            _("Answer"),
            row(
                _subject(at),
                at["expect"].line(_("Its node, or `Pending`"), "words", suggest="places"),
            ),
            at["mistakes"].named(
                _("Known mistakes"),
                lambda at, name: [name, at.prose(_("What to tell a student who picks it"))],
                AddButton(_("Add a mistake"), {}, "Pending"),
                name=_("Wrong pick"),
                suggest="places",
            ),
            help=_("The simulator grades the prediction. The check compares it with yours."),
        )
    ]


def _decider(at: BoundValue) -> list[Widget]:
    return [
        section(
            _("Answer"),
            row(
                _subject(at),
                at["node"].line(_("The node that lost, if one is asked about"), suggest="names"),
            ),
            row(at["expect"].select(_("The plugin that decides"), {name: name for name in PLUGINS})),
            at["options"].ticks(_("Options"), {name: f"`{name}`" for name in PLUGINS}),
        )
    ]


def _choice(at: BoundValue) -> list[Widget]:
    def option(at: BoundValue) -> list[Widget]:
        verdict = "right" if at.has("right") else "wrong"
        verdicts = {"right": _("A right answer"), "wrong": _("A wrong answer")}
        widgets = [
            row(at.select(_("This is"), verdicts, "verdict", verdict, redraws=True)),
            at[verdict].prose(_("Option")),
        ]
        return widgets if at.has("right") else [*widgets, at["why"].prose(_("Why it is wrong"))]

    options = at["options"].items("", option, AddButton(_("Add an option"), {"wrong": {}}))
    kinds = {name: KINDS[name][0] for name in ("choice", "multiple")}
    return [
        section(
            _("Options"),
            row(at["type"].select(_("Kind"), kinds)),
            options,
            help=_("Each student sees them in another order."),
        )
    ]


def _order(at: BoundValue) -> list[Widget]:
    items = at["items"].items(
        "",
        lambda at: [at["item"].prose(_("Item")), at["why"].prose(_("Shown when it is put too early"))],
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
