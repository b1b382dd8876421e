"""What a draft holds, read so leniently that a broken one can still be listed and mended."""

import re
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise, reading
from kschool.course.figures import ENDING
from kschool.course.lesson import Lesson, Quiz, read_unit
from kschool.course.prose import LANGUAGES, Prose
from kschool.course.reading import Fault
from kschool.course.screens import INDEXES, SCREENS, Folder
from kschool.course.slots import Slot
from kschool.course.variants import substitute
from kschool.engine.problems import Path
from kschool.studio.document import Document, listed, mapped
from kschool.studio.edits import StudioError, story_parts

_LONGEST_FIELD, _MOST_LISTED = 600, 500


class Part(NamedTuple):
    """A screen of a lesson, or a question of a quiz."""

    name: str
    kind: str
    path: Path
    """The path at which the index lists this part. It is empty for a part that is not listed."""
    files: list[str]
    """A story's figure comes after its texts."""

    @property
    def figure(self) -> str:
        return next((file for file in self.files if file.endswith(ENDING)), "")

    @property
    def texts(self) -> list[str]:
        return [file for file in self.files if file.endswith(".md")]


def data_of(text: str) -> dict[str, Any]:
    with suppress(Fault):
        return Document(text).data
    return {}


def field_of(text: str, name: str) -> Any:
    """A short field at the top level. Only its own lines are parsed, so a list of many files is quick to make."""
    found = re.search(rf"^{name}:.*(\n[ \t].*)*", text, re.MULTILINE)
    return data_of(found[0][:_LONGEST_FIELD]).get(name, "") if found else ""


def _prose_of(text: str, name: str) -> str:
    words = field_of(text, name)
    if isinstance(words, dict):
        return str(Prose({language: each for language, each in words.items() if isinstance(each, str)}))
    return words if isinstance(words, str) else ""


def title_of(file: str, text: str) -> str:
    """The file's title as Markdown, which is empty if none can be read. Variables take their first values."""
    title = story_parts(text)["title"] if file.endswith(".md") else _prose_of(text, "title")
    if "$" in title and not file.endswith(".md") and file not in INDEXES:
        with suppress(Fault), reading(file):
            return substitute(title, Exercise(file, text).variant(0).values, file)
    return title


def languages_of(index: dict[str, Any]) -> tuple[str, ...]:
    return tuple(name for name in LANGUAGES if name in listed(index.get("languages"))) or tuple(LANGUAGES)


class Outline:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.is_quiz = Lesson.index not in folder.files
        self.index = Quiz.index if self.is_quiz else Lesson.index
        self.text = folder.files.get(self.index, "")

    @cached_property
    def data(self) -> dict[str, Any]:
        return data_of(self.text)

    @property
    def title(self) -> str:
        return title_of(self.index, self.text) or self.folder.name

    @property
    def term(self) -> str:
        return _prose_of(self.text, "term")

    @property
    def languages(self) -> tuple[str, ...]:
        return languages_of(self.data)

    @property
    def titles(self) -> dict[str, str]:
        """The titles of the exercises of a quiz, or the stories of a lesson, by name."""
        own = (part for part in self.parts if part.files and (part.kind == "exercise") == self.is_quiz)
        return {part.name: title_of(part.files[0], self.folder.files[part.files[0]]) or part.name for part in own}

    @cached_property
    def parts(self) -> list[Part]:
        """The parts that the index lists, then the files that it does not."""
        entries: list[tuple[str, str, Path]] = []
        for place, item in enumerate(listed(self.data.get("pools" if self.is_quiz else "screens"))):
            if self.is_quiz:
                names = enumerate(listed(mapped(item).get("from")))
                entries += [(str(name), "exercise", ("pools", place, "from", index)) for index, name in names]
            elif kind := next((name for name in mapped(item) if name in SCREENS), None):
                entries.append((str(item[kind]), kind, ("screens", place)))
        parts = [Part(name, kind, path, self._files(name, kind)) for name, kind, path in entries[:_MOST_LISTED]]
        used = {self.index, *(file for part in parts for file in part.files)}
        spare = {
            (file.partition(".")[0], "story" if file.endswith((".md", ENDING)) else "exercise"): None
            for file in self.folder.files
            if file not in used
        }
        return parts + [Part(name, kind, (), self._files(name, kind)) for name, kind in spare]

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """A quiz's generated questions are listed only while its index is sound."""
        try:
            unit = read_unit(self.folder) if self.is_quiz else None
        except Fault:
            return ()
        return unit.slots if isinstance(unit, Quiz) else ()

    def part_of(self, file: str) -> Part | None:
        return next((part for part in self.parts if file in part.files), None)

    def with_part(self, name: str, kind: str) -> str:
        """The index's text with one more part. A new question joins no pool from which only some are drawn."""
        document = self._document()
        if not self.is_quiz:
            return document.append(("screens",), {kind: name}).text
        pools = listed(document.get("pools"))
        if pools and isinstance(pools[-1], dict) and not pools[-1].keys() & {"draw", "generate"}:
            return document.listing(("pools",)).append(("pools", len(pools) - 1, "from"), name).text
        return document.append(("pools",), {"from": [name]}).text

    def without(self, part: Part) -> str:
        document = self._document(part)
        if not self.is_quiz:
            return document.remove(part.path).text
        pool, left = part.path[:2], len(document.get(*part.path[:-1])) - 1
        if document.get(*pool, "draw") == str(left + 1):
            document = document.remove((*pool, "draw"))
        return document.remove(part.path if left else pool).text

    def moved(self, part: Part, *, up: bool) -> str:
        return self._document(part).swap(part.path[:-1], int(part.path[-1]) - up).text

    def _document(self, part: Part | None = None) -> Document:
        try:
            document = Document(self.text)
        except Fault:
            raise StudioError(_("Fix `{file}` first: it is not valid YAML.").format(file=self.index)) from None
        return document.listing(part.path[:1]).listing(part.path[:-1]) if part else document

    def _files(self, name: str, kind: str) -> list[str]:
        endings = [".yaml"] if kind == "exercise" else [*(f".{language}.md" for language in LANGUAGES), ENDING]
        names = [name + ending for ending in endings]
        return [file for file in names if file in self.folder.files and file != self.index]
