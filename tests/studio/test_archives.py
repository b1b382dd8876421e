import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.course.catalog import Course, folders_in, installed
from kschool.course.checks import check_course
from kschool.studio import library
from kschool.studio.drafts import blank
from kschool.studio.models import Draft

LESSON = dict(installed().lessons["03-node-name"].folder.files)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as writing:
        for name, content in files.items():
            writing.writestr(name, content)
    return archive.getvalue()


def upload(author, files):
    return author.client.post("/studio/import/", {"files": [SimpleUploadedFile(*file) for file in files.items()]})


def test_an_export_is_a_folder_for_the_lessons_dir(author, tmp_path, settings):
    author.start("yaml", "story", kind="lesson", languages="en, zh")
    zipfile.ZipFile(io.BytesIO(author.get("export/").content)).extractall(tmp_path)
    (tmp_path / ".git").mkdir()

    assert check_course(Course(folders_in(tmp_path))) == (1, 1, 0, [], [])
    settings.LESSON_DIRS = [*settings.LESSON_DIRS, tmp_path]
    installed.cache_clear()
    try:
        assert library.pin(author.user, "week-one").unit.folder.files == author.draft.folder.exported()
    finally:
        installed.cache_clear()


@pytest.mark.parametrize("prefix", ["mine/", "course/lessons/mine/", "course\\mine\\"])
def test_a_zip_as_windows_or_macos_makes_it_gives_the_same_files(author, prefix):
    files = {prefix + name: "\ufeff" + text.replace("\n", "\r\n") for name, text in LESSON.items()}
    litter = {"__MACOSX/mine/._lesson.yaml": b"\0\5\xff", f"{prefix}.DS_Store": b"\xff", f"{prefix}README.md": "Hello"}

    upload(author, {"Mine.ZIP": zipped(files | litter)})

    assert Draft.objects.get(name="mine").folder.files == LESSON


def test_an_import_replaces_nothing(author):
    for _ in range(2):
        upload(author, {"a.zip": zipped({f"03-node-name/{name}": text for name, text in LESSON.items()})})

    assert sorted(Draft.objects.values_list("name", flat=True)) == ["03-node-name-2", "03-node-name-3"]


def test_single_exercises_become_a_quiz(author):
    files = {"My question (1).yml": blank("order.yaml").encode(), "题目.yaml": blank("choice.yaml").encode()}

    author.url = upload(author, files).url

    assert sorted(author.draft.folder.files) == ["my-question-1.yaml", "question.yaml", "quiz.yaml"]
    assert author.post("publish/").status_code == 302


REFUSED = {
    "is larger than 256 KiB": lambda: {"a.zip": zipped({"a/lesson.yaml": b" " * 20_000_000})},
    "Import at most 8 MiB": lambda: {"a.zip": zipped({f"a/{n}.yaml": b" " * 250_000 for n in range(40)})},
    "2000 files at a time": lambda: {"a.zip": zipped({f"{n}.txt": "" for n in range(2001)})},
    "at most 50 lessons": lambda: {"a.zip": zipped({f"{n}/quiz.yaml": "a: b" for n in range(51)})},
    "cannot be read": lambda: {"a.zip": zipped(LESSON)[:-30]},
    "Make it a plain zip": lambda: {"a.zip": zipped(LESSON, zipfile.ZIP_BZIP2)},
    "Save this file as UTF-8": lambda: {"a.yaml": blank("order.yaml").encode("gbk")},
    "among these files": lambda: {"pod.yaml": b"kind: Pod"},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(author, cause):
    assert cause in upload(author, REFUSED[cause]()).content.decode()
    assert not Draft.objects.exists()
