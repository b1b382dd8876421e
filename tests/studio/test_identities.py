"""An identity survives renaming, export and import. It is never reused, and no copy shares it."""

import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.course.catalog import Course, folders_of, installed
from kschool.course.checks import check_course
from kschool.course.likeness import traits_of
from kschool.studio import library
from kschool.studio.drafts import blank
from kschool.studio.models import Draft
from tests.studio.test_archives import upload, zipped
from tests.studio.test_importing import confirm

QUIZ = "format: 1\ntitle: Test\nsummary: Two.\nminutes: 5\nlanguages: [en]\npools:\n  - from: [{}]\n"


def exported(author):
    archive = zipfile.ZipFile(io.BytesIO(author.get("export/").content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def renamed(files, old, new):
    """The question has another name, in its file's name and in the quiz's pool."""
    return {
        name.replace(f"/{old}.yaml", f"/{new}.yaml"): text.replace(f"- {old}", f"- {new}").replace(f"[{old}", f"[{new}")
        if name.endswith("quiz.yaml")
        else text
        for name, text in files.items()
    }


def import_into(author, files):
    previewed = author.post("import/", files=SimpleUploadedFile("a.zip", zipped(files)))
    return confirm(author, previewed) if "planned" in previewed.context else previewed


def published(author):
    assert author.post("publish/").status_code == 302
    return library.pin(author.user, author.draft.name)


def uid(author, file="question.yaml"):
    return author.draft.folder.identity(file).uid


def with_uid(text, uid):
    return text.replace("format: 1\n", f"format: 1\nuid: {uid}\n")


def test_a_new_quiz_with_a_deleted_one_s_name_is_not_its_newer_version(author):
    author.start("choice", title="测验")
    old = published(author)
    author.post("delete/")
    author.start("order", title="另一个")

    assert published(author).name == old.name == "quiz"
    assert old.newer(author.user) is None


def test_a_deleted_quiz_that_is_imported_again_is_the_same_quiz_under_any_name(author):
    author.start("choice")
    old, files = published(author), exported(author)
    author.post("delete/")

    moved = {name.replace("week-one/", "other/"): text for name, text in files.items()}
    author.url = upload(author, {"a.zip": zipped(moved)}).url
    new = published(author)

    assert (old.newer(author.user), new.name) == (new, "other")
    assert new.unit.exercises[0].uid == old.unit.exercises[0].uid


def test_an_export_that_comes_back_changes_nothing(author):
    author.start("choice", "order")
    before = published(author)

    import_into(author, exported(author))

    assert author.draft.is_published
    assert published(author) == before


def test_the_same_zip_twice_gives_a_copy_which_later_imports_find_again(author):
    author.start("choice")
    original, files = published(author), exported(author)

    author.url = upload(author, {"a.zip": zipped(files)}).url
    copy = published(author)
    import_into(author, renamed(files, "question", "better"))

    [question], [copied] = original.unit.exercises, copy.unit.exercises
    assert copy.uid != original.uid
    assert copied.uid != question.uid == copied.identity.copy_of
    assert uid(author, "better.yaml") == copied.uid


def test_a_copy_of_a_copy_is_still_the_same_question_after_an_edit(author):
    first, second = installed().quizzes["quiz-1"].exercises[:2]
    name = first.id.partition("/")[2]
    author.url = author.client.post("/studio/copy/", {"unit": "quiz-1"}).url
    copied_uid = uid(author, f"{name}.yaml")

    author.post("add/", copy=f"quiz-1-copy/{name}")
    author.save(name=f"{name}-2.yaml", text=first.text + "# Edited\n")
    again = Course([author.draft.folder]).exercises[f"quiz-1-copy/{name}-2"]

    assert len({first.uid, copied_uid, again.uid}) == 3
    assert traits_of(again) & traits_of(first)
    assert not traits_of(again) & traits_of(second)


def test_no_text_typed_in_the_editor_changes_an_identity(author):
    author.start("choice")
    before = uid(author)

    author.save(text=with_uid(blank("order.yaml"), "pasted"))

    assert published(author).unit.exercises[0].uid == before
    assert "pasted" not in exported(author)["week-one/question.yaml"]


def test_going_back_to_a_version_brings_back_its_questions(author):
    author.start("choice")
    before = published(author).unit.exercises[0].uid
    author.post("arrange/", part="exercise question", do="remove")
    author.post("add/", blank="choice")
    assert uid(author) != before
    assert not author.draft.is_published

    author.post("versions/1/restore/")

    assert uid(author) == before


def test_files_without_an_identity_go_by_name_but_take_no_deleted_question_s(author):
    files = {"test/quiz.yaml": QUIZ.format("question"), "test/question.yaml": blank("choice.yaml")}
    author.url = upload(author, {"a.zip": zipped(files)}).url
    published(author)
    import_into(author, files | {"test/question.yaml": blank("choice.yaml") + "# Edited\n"})
    assert uid(author) == "test/question"

    author.post("delete/")
    author.url = upload(author, {"a.zip": zipped(files)}).url

    assert author.draft.name == "test"
    assert uid(author) != "test/question"


def test_a_quiz_follows_a_renamed_question_of_another_folder(author):
    author.start("choice")
    published(author)
    source_url, files = author.url, exported(author)
    author.url = upload(author, {"a.zip": zipped({"exam/quiz.yaml": QUIZ.format("week-one/question")})}).url
    exam = published(author)

    author.url = source_url
    files["week-one/question.yaml"] += "# Mended\n"
    import_into(author, renamed(files, "question", "better"))
    published(author)

    drawn = exam.newer(author.user).known["week-one/question"]
    assert drawn.uid == exam.known["week-one/question"].uid
    assert drawn.text.endswith("# Mended\n")


def test_a_copied_file_with_the_same_uid_is_refused(author):
    question = with_uid(blank("choice.yaml"), "abc")
    files = {"test/quiz.yaml": QUIZ.format("a, b"), "test/a.yaml": question, "test/b.yaml": question}

    [fault] = Course(folders_of(files)).faults
    assert str(fault).startswith("test/b.yaml:2: `test/b.yaml` has the same `uid` as `test/a.yaml`.")
    assert "has the same" in upload(author, {"a.zip": zipped(files)}).text
    assert not Draft.objects.exists()


def test_a_copied_folder_with_the_same_uid_is_left_out():
    files = {"quiz.yaml": with_uid(QUIZ.format("a"), "abc"), "a.yaml": blank("choice.yaml")}

    course = Course(folders_of({f"{folder}/{name}": text for folder in ("x", "y") for name, text in files.items()}))

    assert (list(course.quizzes), [fault.file for fault in course.faults]) == (["x"], ["y/quiz.yaml"])


@pytest.mark.parametrize("line", ["uid: abc", 'uid: "abc"  # Keep this.', "uid:   'abc'"])
def test_a_uid_is_read_as_people_save_it(line):
    question = "\ufeff" + f"{line}\n{blank('choice.yaml')}".replace("\n", "\r\n")
    course = Course(folders_of({"x/quiz.yaml": QUIZ.format("a"), "x/a.yaml": question}))

    assert course.exercises["x/a"].uid == "abc"
    assert check_course(course, variants=1).faults == []


@pytest.mark.parametrize("line", ["uid: two words", "uid:", "uid:\n  abc", "uid: [abc]", f"uid: {'a' * 61}"])
def test_a_uid_that_cannot_be_read_is_never_ignored(line):
    course = Course(folders_of({"x/quiz.yaml": QUIZ.format("a"), "x/a.yaml": f"{line}\n{blank('choice.yaml')}"}))

    [fault] = check_course(course, variants=1).faults
    assert str(fault).startswith("x/a.yaml:1: Write `uid` on a line of its own")


def test_a_fix_is_offered_while_the_quiz_s_export_is_installed_under_another_name(author, monkeypatch):
    author.start("choice")
    old = published(author)
    export = {name.replace("week-one/", "public/"): text for name, text in exported(author).items()}
    monkeypatch.setattr(library, "installed", lambda: Course(folders_of(export)))

    author.save(text=author.text() + "# Mended\n")

    assert published(author) == old.newer(author.user)
