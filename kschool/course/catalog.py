"""A course: the lessons and quizzes of some folders."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise
from kschool.course.identity import same_uid_message, uid_line
from kschool.course.lesson import Lesson, Quiz, Term, read_unit
from kschool.course.reading import Fault
from kschool.course.screens import Folder

_SUFFIXES = (".yaml", ".md")


class Course:
    """A folder with a fault is left out, and the fault kept. Exercises are not read until they are used."""

    def __init__(self, folders: Iterable[Folder]) -> None:
        self.lessons: dict[str, Lesson] = {}
        self.quizzes: dict[str, Quiz] = {}
        self.exercises: dict[str, Exercise] = {}
        """These include quiz questions, and are keyed by `folder/name`."""
        self.faults: list[Fault] = []
        self._files_by_uid: dict[str, str] = {}
        for folder in folders:
            try:
                self._add(read_unit(folder))
            except Fault as fault:
                self.faults.append(fault)

    @property
    def glossary(self) -> list[Term]:
        return [term for lesson in self.lessons.values() for term in lesson.glossary]

    def prerequisites(self, unit: Lesson | Quiz) -> list[Lesson]:
        by_number = {lesson.number: lesson for lesson in reversed(self.lessons.values())}
        return [by_number[number] for number in unit.builds_on if number in by_number]

    def _add(self, unit: Lesson | Quiz) -> None:
        if unit.id in self.lessons or unit.id in self.quizzes:
            unit.source.refuse(_("`{name}` is given twice.").format(name=unit.id))
        self._claim_uids(unit)
        if isinstance(unit, Lesson):
            self.lessons[unit.id] = unit
        else:
            self.quizzes[unit.id] = unit
        self.exercises |= {exercise.id: exercise for exercise in unit.exercises}

    def _claim_uids(self, unit: Lesson | Quiz) -> None:
        """Two files with one `uid` would share their students' work, so the second is a fault."""
        claims = [(unit.uid, unit.source.origin.file, unit.folder.files[unit.index])]
        claims += [(exercise.uid, exercise.file, exercise.text) for exercise in unit.exercises]
        claimed: dict[str, str] = {}
        for uid, file, text in claims:
            first = self._files_by_uid.get(uid) or claimed.get(uid)
            if first:
                raise Fault(file, uid_line(text), same_uid_message(file, first))
            claimed[uid] = file
        self._files_by_uid |= claimed


class _Files(Mapping[str, str]):
    """The files of a folder on disk."""

    def __init__(self, path: Path) -> None:
        files = sorted(path.glob("*"))
        self._paths = {file.name: file for file in files if file.suffix in _SUFFIXES and file.name[0] != "."}

    def __getitem__(self, name: str) -> str:
        path = self._paths[name]
        try:
            return path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise Fault(str(path), 1, _("Save this file as UTF-8.")) from None
        except OSError as error:
            raise Fault(str(path), 1, str(error.strerror)) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def folders_in(path: Path) -> list[Folder]:
    """`path` is one lesson or quiz, or a folder of them."""
    is_unit = not path.is_dir() or any((path / kind.index).is_file() for kind in (Lesson, Quiz))
    paths = [path] if is_unit else [each for each in sorted(path.iterdir()) if each.is_dir() and each.name[0] != "."]
    return [Folder(each.resolve().name, _Files(each), str(each)) for each in paths]


def folders_of(files: Mapping[str, str]) -> list[Folder]:
    """The texts are named `folder/file`, as in an archive."""
    grouped: dict[str, dict[str, str]] = {}
    for path, text in sorted(files.items()):
        folder, _slash, name = path.rpartition("/")
        if name.endswith(_SUFFIXES):
            grouped.setdefault(folder, {})[name] = text
    return [Folder(path.rpartition("/")[2], texts, path) for path, texts in grouped.items()]


def installed_folders() -> list[Folder]:
    return [folder for path in settings.LESSON_DIRS for folder in folders_in(Path(path))]


@cache
def installed() -> Course:
    """The built-in course and that of KSCHOOL_LESSONS_DIR, read once, on first use."""
    course = Course(installed_folders())
    for fault in course.faults:
        logging.getLogger(__name__).error("Left out of the course: %s", fault)
    return course
