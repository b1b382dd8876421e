"""An import into a draft shows its changes first, and loses nothing."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.studio.drafts import blank
from kschool.studio.models import Draft
from tests.studio.test_archives import LESSON


def preview(author, files):
    return author.post("import/", files=[SimpleUploadedFile(name, text.encode()) for name, text in files.items()])


def confirm(author, previewed):
    return author.post("import/", upload=previewed.context["signed"], shown=previewed.context["planned"].digest)


def changes(previewed):
    return [(each.file, each.kind, each.in_use) for each in previewed.context["changes"]]


def test_a_file_edited_elsewhere_returns_to_its_draft(author):
    author.start("choice", "order")
    before = author.draft.folder.files

    previewed = preview(author, {"question.yaml": "mended: true"})
    assert (changes(previewed), author.draft.folder.files) == ([("question.yaml", "replaced", True)], before)
    assert [confirm(author, previewed).url for _click in range(2)] == [author.url] * 2

    assert author.draft.folder.files == before | {"question.yaml": "mended: true"}
    [kept] = Draft.objects.exclude(name="week-one")
    assert kept.folder.files["question.yaml"] == before["question.yaml"]
    assert "Week one (unpublished changes)" in author.client.get("/studio/").text


def test_an_index_with_one_question_deletes_no_other(author):
    before = author.start("choice", "order").folder.files
    index = "format: 1\ntitle: Week one\npools: [{from: [question]}]\n"

    previewed = preview(author, {"quiz.yaml": index, "question.yaml": before["question.yaml"]})
    confirm(author, previewed)

    assert changes(previewed) == [("question-2.yaml", "unlisted", False), ("quiz.yaml", "replaced", True)]
    assert author.draft.folder.files == before | {"quiz.yaml": index}


def test_a_lesson_s_files_do_not_turn_a_quiz_into_it(author):
    before = author.start("choice").folder.files

    assert "cannot become each other" in preview(author, LESSON).text
    assert author.draft.folder.files == before


@pytest.mark.parametrize(
    "name", ["question-2 (1).yaml", "question-2(3).yml", "question-2 - 副本.yaml", "Question 2.yaml"]
)
def test_a_file_that_was_saved_under_another_name_finds_its_place_and_the_rest_are_named(author, name):
    author.start("choice", "order")

    previewed = preview(author, {name: blank("predict.yaml"), "notes.docx": "", "README.md": ""})

    assert changes(previewed) == [("question-2.yaml", "replaced", True)]
    assert "notes.docx, README.md" in previewed.text


def test_two_files_for_one_name_are_refused(author):
    author.start("choice")

    assert "would both be" in preview(author, {"question.yaml": "a: b", "question (1).yaml": "a: c"}).text


def test_an_import_is_shown_again_if_the_draft_has_changed_since(author):
    author.start("choice")
    previewed = preview(author, {"question.yaml": "mended: true"})
    author.save(text="typed: meanwhile")

    assert "has changed meanwhile" in confirm(author, previewed).text
    assert author.text() == "typed: meanwhile"


def test_a_title_is_listed_with_its_variables_filled_in(author):
    author.start("choice")
    author.save(
        text="format: 1\ntype: choice\ntitle: {en: Ask $strict.en}\nvariants:\n  strict: [{en: Zhao, zh: 赵}]\n"
    )

    assert "Ask Zhao" in author.get().text


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("/studio/", lambda: {"title": "Week one", "kind": "quiz", "languages": "en"}),
        ("/studio/copy/", lambda: {"unit": "quiz-1"}),
        ("/studio/import/", lambda: {"files": SimpleUploadedFile("a.yaml", blank("order.yaml").encode())}),
    ],
)
def test_a_form_sent_twice_makes_one_draft(author, url, fields):
    first, again, fresh = (author.client.post(url, fields() | {"csrfmiddlewaretoken": page}).url for page in "aab")

    assert first == again != fresh
    assert Draft.objects.count() == 2


@pytest.mark.parametrize("text", ["", "title:\n\ten: Tabs", "```yaml\nformat: 1\n```"])
def test_the_preview_points_out_a_file_that_cannot_be_read(author, text):
    author.start("choice")

    assert "not valid YAML" in preview(author, {"question.yaml": text}).text
    assert "not valid YAML" not in preview(author, {"question.yaml": blank("order.yaml")}).text
