"""The forms of a lesson's or quiz's own file, and of a story."""

from django.utils.translation import gettext as _

from kschool.course.scene import LOOKS
from kschool.studio.document import mapped
from kschool.studio.form.widgets import LANGUAGE_CHOICES, AddButton, BoundValue, Choices, Widget, row, section
from kschool.workbench.board import CHARACTERS


def looks() -> dict[str, str]:
    names = {"school": _("School"), "dormitory": _("Dormitory"), "plain": _("Plain")}
    return {look: names.get(look, look) for look in LOOKS}


def story(at: BoundValue) -> list[Widget]:
    help = _("Markdown: `**bold**`, lists, tables and code.")
    return [
        section(_("Story"), at["title"].line(_("Title"), words=True), at["text"].code(_("Text"), help=help, words=True))
    ]


def index(at: BoundValue, titles: Choices, *, is_quiz: bool) -> list[Widget]:
    """`titles` are those of the folder's own parts, by name."""
    about = section(
        _("Settings"),
        at["title"].prose(_("Title")),
        at["summary"].prose(_("Summary")),
        row(at["minutes"].line(_("Minutes it takes")), at["look"].select(_("Look"), looks(), chosen=_look(at))),
        row(
            at["languages"].select(_("Languages"), LANGUAGE_CHOICES, "list", ", ".join(at.languages), redraws=True),
            at["builds_on"].line(_("Builds on lessons"), "list", example="2, 4"),
        ),
    )
    if is_quiz:
        return [about, _pools(at["pools"], titles)]
    return [about, *_portraits(at["screens"], titles), _glossary(at["glossary"])]


def _look(at: BoundValue) -> str:
    return "" if at.has("look") else LOOKS[0]


def _pools(at: BoundValue, titles: Choices) -> Widget:
    def pool(at: BoundValue) -> list[Widget]:
        return [at["from"].ticks(_("Questions"), titles), row(at["draw"].line(_("How many to draw"), example=_("all")))]

    help = _("Each student gets their own draw from each pool. A question can be in only one.")
    return section(_("Pools"), at.items("", pool, AddButton(_("Add a pool"), {"from": []})), help=help)


def _portraits(at: BoundValue, titles: Choices) -> list[Widget]:
    cast = {name: name.replace("-", " ").title() for name in CHARACTERS}
    screens = at.data if isinstance(at.data, list) else []
    stories = [
        BoundValue(screen, at.languages, (*at.route, place))["cast"].ticks(titles.get(str(screen["story"]), ""), cast)
        for place, screen in enumerate(screens)
        if "story" in mapped(screen)
    ]
    return [at.fold(_("Portraits in the stories"), *stories)] if stories else []


def _glossary(at: BoundValue) -> Widget:
    def term(at: BoundValue) -> list[Widget]:
        analogy = at["analogy"].prose(_("Analogy"), optional=True)
        return [at["term"].prose(_("Term")), at["meaning"].prose(_("Meaning")), analogy]

    terms = at.items("", term, AddButton(_("Add a term"), {"term": {}}))
    return section(_("Glossary"), terms, help=_("A recap shows these."))
