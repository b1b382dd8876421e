"""The forms of a lesson's or quiz's own file, and of a story."""

from django.utils.translation import gettext as _

from kschool.course.generator import LEVELS, SKILLS, TYPES
from kschool.course.scene import LOOKS
from kschool.course.slots import USUAL_LEVEL
from kschool.studio.document import mapped
from kschool.studio.form import scene
from kschool.studio.form.widgets import LANGUAGE_CHOICES, AddButton, BoundValue, Choices, Widget, row, section
from kschool.workbench.board import CHARACTERS


def looks() -> dict[str, str]:
    names = {"school": _("School"), "dormitory": _("Dormitory"), "plain": _("Plain")}
    return {look: names.get(look, look) for look in LOOKS}


def story(bound: BoundValue) -> list[Widget]:
    help = _("Markdown: `**bold**`, lists, tables and code.")
    return [
        section(
            _("Story"),
            bound["title"].line(_("Title"), words=True),
            bound["text"].code(_("Text"), help=help, words=True),
        )
    ]


def index(bound: BoundValue, titles: Choices, *, is_quiz: bool) -> list[Widget]:
    """`titles` are those of the folder's own parts, by name."""
    about = section(
        _("Settings"),
        bound["title"].prose(_("Title")),
        bound["term"].prose(_("Kubernetes term"), optional=True),
        bound["summary"].prose(_("Summary")),
        row(
            bound["minutes"].line(_("Minutes it takes")), bound["look"].select(_("Look"), looks(), chosen=_look(bound))
        ),
        row(
            bound["languages"].select(
                _("Languages"), LANGUAGE_CHOICES, "list", ", ".join(bound.languages), redraws=True
            ),
            bound["builds_on"].line(_("Builds on lessons"), "list", example="2, 4"),
        ),
    )
    if is_quiz:
        return [about, _pools(bound["pools"], titles), _exam(bound["exam"])]
    return [
        about,
        *_portraits(bound["screens"], titles),
        *_recaps(bound["screens"], titles),
        _glossary(bound["glossary"]),
    ]


def _look(bound: BoundValue) -> str:
    return "" if bound.has("look") else LOOKS[0]


def _exam(bound: BoundValue) -> Widget:
    help = _("The minutes become a time limit even outside a class, and hands-on tasks have no board until the review.")
    return section(_("Exam"), bound.flag(_("Hold this quiz under exam conditions")), help=help)


def _pools(bound: BoundValue, titles: Choices) -> Widget:
    def pool(bound: BoundValue) -> list[Widget]:
        if bound.has("generate", "skills", "types", "level"):
            return _generated_pool(bound)
        return [
            bound["from"].ticks(_("Questions"), titles),
            row(bound["draw"].line(_("How many to draw"), example=_("all"))),
        ]

    help = _("Each student gets their own draw from each pool. A question can be in only one.")
    written = AddButton(_("Add a pool"), {"from": []})
    generated = AddButton(_("Add generated questions"), {"generate": "4", "level": str(USUAL_LEVEL)})
    return section(_("Pools"), bound.items("", pool, written, generated), help=help)


def _generated_pool(bound: BoundValue) -> list[Widget]:
    levels = {str(level): name for level, name in LEVELS.items()}
    return [
        row(
            bound["generate"].line(_("How many to generate"), keep=True),
            bound["level"].select(_("Level"), levels, chosen="" if bound.has("level") else str(USUAL_LEVEL)),
        ),
        bound["skills"].ticks(
            _("Skills (all, if none is ticked)"), {each.id: str(each.name) for each in SKILLS.values()}
        ),
        bound["types"].ticks(_("Types (all, if none is ticked)"), {name: str(label) for name, label in TYPES.items()}),
    ]


def _screens(bound: BoundValue, kind: str, titles: Choices) -> list[tuple[BoundValue, object]]:
    """Each screen of this kind comes with its title."""
    screens = bound.data if isinstance(bound.data, list) else []
    return [
        (BoundValue(screen, bound.languages, (*bound.route, place)), titles.get(str(screen[kind]), ""))
        for place, screen in enumerate(screens)
        if kind in mapped(screen)
    ]


def _portraits(bound: BoundValue, titles: Choices) -> list[Widget]:
    cast = {name: name.replace("-", " ").title() for name in CHARACTERS}
    stories = [screen["cast"].ticks(title, cast) for screen, title in _screens(bound, "story", titles)]
    return [bound.fold(_("Portraits in the stories"), *stories)] if stories else []


def _recaps(bound: BoundValue, titles: Choices) -> list[Widget]:
    help = _("Give what follows `kubernetes.io/docs/` in the page's address.")
    return [
        section(
            _("Recap: {title}").format(title=title),
            screen["docs"].line(_("Page in the Kubernetes docs"), example="concepts/scheduling-eviction/"),
            *_example(screen["example"]),
            help=help,
        )
        for screen, title in _screens(bound, "recap", titles)
    ]


def _example(bound: BoundValue) -> list[Widget]:
    if bound.data is None:
        title = dict.fromkeys(bound.languages, "…")
        blank = {"title": title, "nodes": {"worker-1": {}}, "files": {"pod.yaml": scene.POD}}
        return [row(bound.button(_("Add an example for the playground"), "put", blank))]
    fields = [
        bound["title"].prose(_("The example's title")),
        scene.files(bound["files"]),
        bound.fold(_("The example's cluster"), *scene.cluster(bound, "").children),
    ]
    return [Widget("item", route=bound.route, children=fields)]


def _glossary(bound: BoundValue) -> Widget:
    def term(bound: BoundValue) -> list[Widget]:
        analogy = bound["analogy"].prose(_("Analogy"), optional=True)
        return [bound["term"].prose(_("Term")), bound["meaning"].prose(_("Meaning")), analogy]

    terms = bound.items("", term, AddButton(_("Add a term"), {"term": {}}))
    return section(_("Glossary"), terms, help=_("A recap shows these."))
