"""Making drafts, and adding to them."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from itertools import chain, count

from django.db import transaction
from django.utils.functional import Promise
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool.accounts.models import User
from kschool.course.figures import ENDING
from kschool.course.identity import Identity, new_uid, without_identity
from kschool.course.lesson import Lesson, Quiz
from kschool.course.prose import LANGUAGES, Prose
from kschool.course.reading import Fault
from kschool.course.screens import NAME, Folder, is_exercise_file
from kschool.studio import identities, library
from kschool.studio.document import Document
from kschool.studio.edits import StudioError, in_languages, storable
from kschool.studio.models import Draft
from kschool.studio.outline import Outline
from kschool.yaml_edit import CannotEdit

MOST_DRAFTS, MOST_FILES = 500, 200
FILE_NAME = re.compile(rf"\w[\w-]{{0,59}}\.(yaml|figure\.yaml|({'|'.join(LANGUAGES)})\.md)")
KINDS = {
    "yaml": (gettext_lazy("Write YAML"), gettext_lazy("Students edit a manifest until the goals are met.")),
    "kubectl": (gettext_lazy("Use kubectl"), gettext_lazy("Students change the cluster from the terminal.")),
    "predict": (gettext_lazy("Predict"), gettext_lazy("Students click the node on which a pod will run.")),
    "decider": (gettext_lazy("Name the rule"), gettext_lazy("Students say which filter or score decided.")),
    "choice": (gettext_lazy("Single choice"), gettext_lazy("One option is right.")),
    "multiple": (gettext_lazy("Multiple choice"), gettext_lazy("Several options are right.")),
    "order": (gettext_lazy("Put in order"), gettext_lazy("Students sort a list.")),
    "story": (gettext_lazy("Story"), gettext_lazy("A page to read.")),
    "recap": (gettext_lazy("Recap"), gettext_lazy("A closing page, with the glossary.")),
}
"""Each kind has a working example in blanks/."""


def blank(file: str) -> str:
    return (files("kschool.studio") / "blanks" / file).read_text("utf-8")


def enforce_size(files: int) -> None:
    if files > MOST_FILES:
        raise StudioError(_("A lesson or quiz can hold at most %(count)d files.") % {"count": MOST_FILES})


def free_name(wanted: str, taken: Collection[str], otherwise: str) -> str:
    stem = wanted if NAME.fullmatch(wanted) else slugify(wanted).replace("_", "-")[:50].strip("-") or otherwise
    names = chain([stem], (f"{stem[:55]}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


@transaction.atomic
def create(owner: User, name: str, texts: Mapping[str, str]) -> Draft:
    """The draft keeps the identities that are written in the texts, unless the owner has them already."""
    owner.lock()
    draft = _empty_draft(owner, name, identities.unit_uid(owner, texts), texts)
    draft.write(without_identities(texts), identities.for_import(draft, texts, {}))
    return draft


@transaction.atomic
def _create_copy(owner: User, name: str, folder: Folder) -> Draft:
    owner.lock()
    draft = _empty_draft(owner, name, new_uid(), folder.files)
    copies = {file: folder.identity(file).for_copy() for file in folder.files if is_exercise_file(file)}
    draft.write(without_identities(folder.files), copies)
    return draft


def _empty_draft(owner: User, name: str, uid: str, texts: Mapping[str, str]) -> Draft:
    """A draft never takes the name of a unit that the owner could already assign."""
    enforce_size(len(texts))
    own = set(owner.drafts.values_list("name", flat=True))
    if len(own) >= MOST_DRAFTS:
        raise StudioError(_("You can keep at most %(count)d lessons and quizzes.") % {"count": MOST_DRAFTS})
    otherwise = "lesson" if Lesson.index in texts else "quiz"
    return owner.drafts.create(name=free_name(name, own | library.installed_units().keys(), otherwise), uid=uid)


def index_for(kind: type[Lesson] | type[Quiz], title: str, languages: tuple[str, ...]) -> str:
    document = Document(blank(kind.index)).set(("languages",), list(languages))
    return in_languages(document.set(("title",), dict.fromkeys(languages, title)).text, languages)


@transaction.atomic
def add(draft: Draft, wanted: str, kind: str, texts: Mapping[str, str]) -> str:
    """`texts` are keyed by the ending of their names, such as `.yaml`. The first file's name is returned."""
    outline = _locked(draft)
    enforce_size(len(outline.folder.files) + len(texts))
    taken = {"lesson", "quiz", *(part.name for part in outline.parts)}
    name = free_name(wanted, taken, kind)
    draft.write({outline.index: outline.with_part(name, kind)} | {name + end: text for end, text in texts.items()})
    return name + next(iter(texts))


def add_blank(draft: Draft, kind: str) -> str:
    outline = Outline(draft.folder)
    if kind in ("story", "recap"):
        return add(draft, kind, kind, {f".{name}.md": blank(f"{kind}.{name}.md") for name in outline.languages})
    text = in_languages(blank(f"{kind}.yaml"), outline.languages)
    return add_exercise(draft, "question" if outline.is_quiz else "exercise", text)


@transaction.atomic
def add_exercise(draft: Draft, name: str, text: str, original: Identity | None = None) -> str:
    """`original` is the identity of the exercise of which this is a copy."""
    file = add(draft, name, "exercise", {".yaml": without_identity(text)})
    if original:
        draft.write({}, {file: original.for_copy()})
    return file


def copy_of(unit: Lesson | Quiz, owner: User) -> Draft:
    """The new title says that it is a copy, since both will be offered for assigning."""
    texts = {name: storable(text) for name, text in unit.folder.files.items() if FILE_NAME.fullmatch(name)}
    folder = _retitled(replace(unit.folder, files=texts), gettext_lazy("%(title)s (copy)"))
    return _create_copy(owner, f"{unit.id}-copy", folder)


def _retitled(folder: Folder, template: Promise) -> Folder:
    """An index that cannot be edited stays as it is, since keeping the work matters more than its title."""
    outline = Outline(folder)
    titles = Prose.made(lambda: str(template) % {"title": outline.title}).texts
    with suppress(Fault, CannotEdit):
        index = Document(outline.text).set(("title",), {name: titles[name] for name in outline.languages})
        return replace(folder, files={**folder.files, outline.index: index.text})
    return folder


@transaction.atomic
def arrange(draft: Draft, name: str, action: str) -> None:
    """`action` is `up`, `down`, `remove`, `use` for a part that is not listed, or for a story: a language to add,
    `add-figure` or `remove-figure`.
    """
    outline = _locked(draft)
    part = next((part for part in outline.parts if f"{part.kind} {part.name}" == name), None)
    if part is None:
        return
    texts: dict[str, str | None] = {}
    if action == "remove":
        texts = dict.fromkeys(part.files) | ({outline.index: outline.without(part)} if part.path else {})
    elif action in ("up", "down") and part.path:
        texts = {outline.index: outline.moved(part, up=action == "up")}
    elif action == "use" and not part.path:
        texts = {outline.index: outline.with_part(part.name, part.kind)}
    elif action in LANGUAGES and len(part.texts) == 1:
        texts = {f"{part.name}.{action}.md": outline.folder.files[part.texts[0]]}
    elif action == "add-figure" and part.texts and not part.figure:
        enforce_size(len(outline.folder.files) + 1)
        texts = {part.name + ENDING: in_languages(blank("story" + ENDING), outline.languages)}
    elif action == "remove-figure" and part.figure:
        texts = {part.figure: None}
    draft.write(texts)


def _locked(draft: Draft) -> Outline:
    """The draft as it is now, which nothing else changes until the transaction ends."""
    draft.touch()
    return Outline(draft.folder)


@transaction.atomic
def overwrite(draft: Draft, folder: Folder) -> Draft | None:
    """The draft takes the folder's files and identities. Unpublished work is kept in a new draft, which is returned."""
    current, new = _locked(draft).folder, folder.files
    kept = [new, *(each.edition.folder.files for each in draft.versions.select_related("edition"))]
    is_safe = any(current.files.items() <= files.items() for files in kept)
    copy = None
    if not is_safe:
        unpublished = _retitled(current, gettext_lazy("%(title)s (unpublished changes)"))
        copy = _create_copy(draft.owner, f"{draft.name}-unpublished", unpublished)
    changed = {name: new.get(name) for name in {*current.files, *new} if current.files.get(name) != new.get(name)}
    draft.write(changed, {name: folder.identity(name) for name in new if is_exercise_file(name)})
    return copy


def without_identities(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: without_identity(text) if name.endswith(".yaml") else text for name, text in texts.items()}
