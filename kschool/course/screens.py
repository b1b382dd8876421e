"""The screens of a lesson. A kind of screen is a class here, and a line in SCREENS."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from kschool.course import figures
from kschool.course.exercise import Exercise
from kschool.course.identity import UNIT_UID, Identity, read_identity, with_identity
from kschool.course.prose import LANGUAGES, Prose
from kschool.course.reading import Fault, Fields, Value, clean, suggestion
from kschool.course.scene import Scene
from kschool.engine.simulation import SCHEDULER_FILE

NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
INDEXES = ("lesson.yaml", "quiz.yaml")
_LONGEST_TITLE = 300
_DOCS_PATH = re.compile(r"[a-z0-9][a-z0-9_/-]*(#[\w-]+)?")


def is_exercise_file(name: str) -> bool:
    return name.endswith(".yaml") and name not in INDEXES and not name.endswith(figures.ENDING)


@dataclass(frozen=True)
class Folder:
    """The files of one lesson or quiz, wherever they are kept."""

    name: str
    files: Mapping[str, str]
    path: str = ""
    """Errors call the folder by this path."""
    uid: str = ""
    identities: Mapping[str, Identity] | None = None
    """The database keeps the unit's `uid`, and these by file name, beside the texts. On disk they are in the texts."""

    def unit_uid(self, index: str) -> str:
        return self.uid or read_identity(self.files[index], self.locate(index), UNIT_UID).uid or self.name

    def exercise_id(self, file: str) -> str:
        return f"{self.name}/{file.removesuffix('.yaml')}"

    def identity(self, file: str) -> Identity:
        """An exercise that has no `uid` goes by its name."""
        if self.identities is None:
            identity = read_identity(self.files[file], self.locate(file))
        else:
            identity = self.identities.get(file, Identity(""))
        return identity._replace(uid=identity.uid or self.exercise_id(file))

    def exported(self) -> dict[str, str]:
        """This gives the texts with their identities written in, as they are kept on disk."""
        texts = dict(self.files)
        for file, text in self.files.items():
            if file in INDEXES:
                texts[file] = with_identity(text, Identity(self.unit_uid(file)))
            elif is_exercise_file(file):
                texts[file] = with_identity(text, self.identity(file))
        return texts

    def locate(self, file: str) -> str:
        return f"{self.path or self.name}/{file}"

    def exercise(self, name: str, source: Value) -> Exercise:
        file = f"{name}.yaml"
        if file not in self.files:
            raise self.missing(file, source)
        return Exercise(self.exercise_id(file), self.files[file], self.locate(file), self.identity(file))

    def missing(self, file: str, source: Value) -> Fault:
        return source.fault(_("There is no file `{name}`.").format(name=file) + " " + suggestion(file, self.files))


class Screen:
    kind: ClassVar[str]

    def __init__(self, fields: Fields, folder: Folder) -> None:
        self.source = fields[self.kind]
        self.id = self.source.text()
        if not NAME.fullmatch(self.id):
            self.source.refuse(_("A name may hold only small letters, digits and `-`."))


class ExerciseScreen(Screen):
    kind = "exercise"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        self.exercise = folder.exercise(self.id, self.source)

    @property
    def title(self) -> Prose:
        return self.exercise.title


class Story(Screen):
    """`NAME.en.md` and `NAME.zh.md`, each with its title on the first line; and a figure or a board if it likes."""

    kind = "story"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        titles, texts = {}, {}
        for language in LANGUAGES:
            file = f"{self.id}.{language}.md"
            if file in folder.files:
                heading, _newline, text = clean(folder.files[file]).strip().partition("\n")
                if heading[:1] != "#" or not heading[1:2].isspace() or len(heading) > _LONGEST_TITLE:
                    raise Fault(folder.locate(file), 1, _("Start with the title, as `# Title`."))
                titles[language], texts[language] = heading[2:].strip(), text.strip()
        if not texts:
            raise folder.missing(f"{self.id}.en.md", self.source)
        self.title, self.text = Prose(titles), self.source.noted(Prose(texts))
        self.cast = tuple(name.text() for name in fields.each("cast"))
        self.board = fields.optional("board", lambda board: board.read(lambda each: Scene.read(each, {})), None)
        file = self.id + figures.ENDING
        self.figure = figures.Figure(folder.files[file], folder.locate(file)) if file in folder.files else None
        if self.figure and (self.board or self.kind == "converter"):
            self.source.refuse(_("A screen with a board or the converter has no room for `{name}`.").format(name=file))


class Example(NamedTuple):
    """An example is a manifest as it would be written at work, with a cluster to run it on."""

    title: Prose
    scene: Scene
    files: dict[str, str]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        files = fields["files"].pairs()
        scene = Scene.read(fields, files)
        scene = replace(scene, scheduler=files.get(SCHEDULER_FILE, scene.scheduler))
        return cls(fields["title"].prose(), scene, files)

    @property
    def manifests(self) -> dict[str, str]:
        return {name: text for name, text in self.files.items() if name != SCHEDULER_FILE}


class Recap(Story):
    kind = "recap"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        self.example = fields.optional("example", lambda example: example.read(Example.read), None)
        self.docs = fields.optional("docs", _docs_path, "")

    @property
    def docs_url(self) -> str:
        """The page is in the reader's language."""
        prefix = "zh-cn/" if (get_language() or "").startswith("zh") else ""
        return f"https://kubernetes.io/{prefix}docs/{self.docs}" if self.docs else ""


def _docs_path(value: Value) -> str:
    if not _DOCS_PATH.fullmatch(value.text()):
        value.refuse(_("Give what follows `kubernetes.io/docs/` in the page's address."))
    return value.text()


class Converter(Story):
    """A story with the Compose converter beside it, holding these files to begin with."""

    kind = "converter"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        self.files = fields["files"].pairs()


SCREENS: dict[str, Callable[[Fields, Folder], Story | ExerciseScreen]] = {
    screen.kind: screen for screen in (Story, ExerciseScreen, Recap, Converter)
}
