"""Drafts to and from the files of `lessons/`."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from kschool.course.catalog import folders_of
from kschool.course.figures import ENDING
from kschool.course.lesson import Quiz
from kschool.course.prose import LANGUAGES
from kschool.course.reading import too_long
from kschool.course.screens import INDEXES, Folder
from kschool.engine.limits import Limit
from kschool.studio.document import Document, mapped
from kschool.studio.drafts import FILE_NAME, enforce_size, free_name, index_for
from kschool.studio.edits import StudioError, storable
from kschool.studio.outline import Outline, field_of, title_of

MOST_BYTES, MOST_ENTRIES, MOST_UNITS = 8 * 1024 * 1024, 2000, 50
_LONGEST_NAME = 255
_COPY_MARK = re.compile(r"( ?\([0-9]+\)| - Copy| copy( [0-9]+)?| - 副本| ?的?副本)+(?=\.)")
"""Browsers, Windows and macOS put these in the name of a file that is saved a second time."""


class ParsedUpload(NamedTuple):
    folders: list[Folder]
    skipped: list[str]


class OneFolder(NamedTuple):
    texts: dict[str, str]
    uploaded_as: dict[str, str]
    """Each file whose name had to change has the name under which it came."""
    skipped: list[str]


def zipped(name: str, texts: Mapping[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        for file, text in texts.items():
            writing.writestr(f"{name}/{file}", text)
    return archive.getvalue()


def read(uploads: "Iterable[UploadedFile[bytes]]") -> ParsedUpload:
    """An upload that cannot be stored raises StudioError.

    A file that is faulty but can be stored is taken, to be mended in the studio.
    """
    folders = []
    uploaded, skipped = _folders(uploads)
    for folder in uploaded:
        names = _usable_names(folder.files)
        if any(index in names.values() for index in INDEXES):
            taken = {name: folder.files[name] for name in names}
            files = {names[name]: text for name, text in taken.items()}
        else:
            taken = {name: text for name, text in folder.files.items() if _is_exercise(name, text)}
            enforce_size(len(taken))
            files = _quiz_of(taken) if taken else {}
        skipped += [name for name in folder.files if name not in taken]
        if files:
            outline = Outline(Folder("", files))
            folders.append(Folder(folder.name or title_of(outline.index, outline.text), files))
        if len(folders) > MOST_UNITS:
            raise StudioError(_("Import at most %(count)d lessons and quizzes at a time.") % {"count": MOST_UNITS})
    if not folders:
        raise StudioError(_("There is no `lesson.yaml`, `quiz.yaml` or exercise among these files."))
    return ParsedUpload(folders, skipped)


def read_one(uploads: "Iterable[UploadedFile[bytes]]") -> OneFolder:
    uploaded, skipped = _folders(uploads)
    found = []
    for folder in uploaded:
        names = _usable_names(folder.files)
        skipped += [name for name in folder.files if name not in names]
        if names:
            texts = {names[name]: folder.files[name] for name in names}
            found.append(OneFolder(texts, {new: old for old, new in names.items() if new != old}, skipped))
    if len(found) != 1:
        raise StudioError(_("Choose the files of one lesson or quiz, under the names that they have here."))
    return found[0]


def _usable_names(files: Mapping[str, str]) -> dict[str, str]:
    """Each file that a draft can hold has its name there, which drops what a browser or a file manager has added."""
    sources: dict[str, str] = {}
    for name, text in files.items():
        usable = _COPY_MARK.sub("", name) if len(name) <= _LONGEST_NAME else name
        if usable.lower() in INDEXES:
            usable = usable.lower()
        elif not FILE_NAME.fullmatch(usable) and _is_exercise(name, text):
            usable = free_name(usable.removesuffix(".yaml"), {"lesson", "quiz"}, "question") + ".yaml"
        if not FILE_NAME.fullmatch(usable):
            continue
        if usable in sources:
            message = _("`{one}` and `{other}` would both be `{name}`. Rename one, or leave it out.")
            raise StudioError(message.format(one=sources[usable], other=name, name=usable))
        sources[usable] = name
    return {name: usable for usable, name in sources.items()}


def _folders(uploads: "Iterable[UploadedFile[bytes]]") -> tuple[list[Folder], list[str]]:
    """The second list names the files that are neither YAML nor Markdown."""
    texts: dict[str, str] = {}
    size, others = 0, []
    for path, content in _files(uploads):
        if content is None:
            others.append(PurePosixPath(path).name)
            continue
        size += len(content)
        if size > MOST_BYTES:
            raise _too_large()
        if path in texts:
            raise StudioError(_("`{name}` is given twice.").format(name=path))
        texts[path] = _text(path, content)
    return folders_of(texts), others


def _files(uploads: "Iterable[UploadedFile[bytes]]") -> Iterator[tuple[str, bytes | None]]:
    for upload in uploads:
        if (upload.size or 0) > MOST_BYTES:
            raise _too_large()
        name = upload.name or ""
        if not name.lower().endswith(".zip"):
            yield from _file(name, upload)
            continue
        try:
            with zipfile.ZipFile(upload) as archive:
                if len(archive.infolist()) > MOST_ENTRIES:
                    raise _too_large()
                for entry in archive.infolist():
                    # The other methods cannot be stopped part of the way through a bomb.
                    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise zipfile.BadZipFile
                    with archive.open(entry) as stream:
                        yield from _file(entry.filename, stream)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
            raise StudioError(
                _("`{file}` cannot be read. Make it a plain zip, with no password.").format(file=name)
            ) from None


def _file(name: str, stream: IO[bytes]) -> Iterator[tuple[str, bytes | None]]:
    """A file of another kind is not read. Folders, and the files that git and macOS add, are not even named."""
    name = storable(name).replace("\\", "/")
    path = PurePosixPath(name)
    if name.endswith("/") or any(part.startswith((".", "__MACOSX")) for part in path.parts):
        return
    suffix = {".yaml": ".yaml", ".yml": ".yaml", ".md": ".md"}.get(path.suffix.lower())
    if suffix:
        yield str(path.with_suffix(suffix)), stream.read(Limit.FILE_BYTES.value + 1)
    else:
        yield name, None


def _text(path: str, content: bytes) -> str:
    if len(content) > Limit.FILE_BYTES.value:
        raise StudioError(f"`{path}`: {too_long()}")
    try:
        text = content.decode("utf-8-sig")
        if "\0" not in text:
            return storable(text)
    except UnicodeDecodeError:
        pass
    raise StudioError(f"`{path}`: " + _("Save this file as UTF-8."))


def _is_exercise(name: str, text: str) -> bool:
    return name.endswith(".yaml") and not name.endswith(ENDING) and re.search(r"\bformat\W*:", text) is not None


def _quiz_of(exercises: Mapping[str, str]) -> dict[str, str]:
    """Exercises that come without a lesson or quiz are given one, in the languages that they all have."""
    titles = [mapped(field_of(text, "title")) for text in exercises.values()]
    languages = tuple(name for name in LANGUAGES if all(name in title for title in titles)) or ("en",)
    texts: dict[str, str] = {}
    for file, text in exercises.items():
        texts[free_name(file.removesuffix(".yaml"), {"lesson", "quiz", *texts}, "question")] = text
    index = Document(index_for(Quiz, _("Imported questions"), languages)).append(("pools",), {"from": list(texts)})
    return {Quiz.index: index.text} | {f"{name}.yaml": text for name, text in texts.items()}


def _too_large() -> StudioError:
    message = _("Import at most %(size)d MiB and %(count)d files at a time.")
    return StudioError(message % {"size": MOST_BYTES >> 20, "count": MOST_ENTRIES})
