import pytest

from kschool.accounts.models import User
from kschool.course.questions import TYPES
from kschool.learn.models import Task
from kschool.studio import library
from kschool.studio.document import Document
from kschool.studio.models import Draft, Edition
from kschool.studio.urls import urlpatterns

RETITLE = ("prose", ["title", "en"], ["Second thoughts", "en"])
SCRIPT = "</textarea></script><script>alert(1)</script>{{ 7|add:7 }}"


@pytest.mark.parametrize("languages", ["zh", "en, zh"])
def test_a_lesson_of_every_blank_publishes_and_previews(author, languages):
    author.start(*TYPES, "story", "recap", kind="lesson", languages=languages, title="第一周")

    author.post("publish/")

    lesson = library.pin(author.user, "lesson").unit
    assert [exercise.type for exercise in lesson.exercises] == list(TYPES)
    for name in lesson.folder.files.keys() - {"lesson.yaml"}:
        assert author.get(f"files/{name}/").status_code == 200
        assert author.get(f"files/{name}/preview/zh/try/").status_code == 200
    assert author.get("files/lesson.yaml/").status_code == author.get("preview/recap/").status_code == 200


def test_publishing_names_the_cheat_that_still_passes(author):
    author.start("kubectl")
    author.save(("tick", ["may"], "delete"), ("remove", ["goals", 1]), ("text", ["goals", 0, "cordoned"], ""))

    page = author.post("publish/").content.decode()

    assert "A student who deletes what is in the way gets points." in page
    assert "delete-obstacle" in page
    assert not author.draft.versions.exists()


def test_a_unit_builds_only_on_lessons_that_exist(author):
    author.start("choice")
    author.save(("list", ["builds_on"], "4, 99"), name="quiz.yaml")

    assert b"There is no lesson 99." in author.post("publish/").content
    author.save(("list", ["builds_on"], "4"), name="quiz.yaml")
    assert author.post("publish/").status_code == 302


def test_an_empty_quiz_is_not_published(author):
    author.start()

    assert b"Not published: fix these first" in author.post("publish/").content
    assert author.get("preview/").status_code == 422


def test_a_proof_does_not_outlive_a_change_of_languages(author):
    author.start("choice")
    assert author.problems() == []

    author.save(("list", ["languages"], "en, zh"), name="quiz.yaml")

    assert author.problems()[0]["message"] == "A translation is missing: zh."
    assert author.problems()[0]["route"] == [["title", 2]]


def test_an_edit_never_changes_what_was_published(author):
    author.start("choice")
    author.post("publish/")
    author.post("publish/")
    first = library.pin(author.user, "week-one")

    author.save(RETITLE)
    assert first.newer(author.user) is None
    author.post("publish/")

    assert [version.number for version in author.draft.versions.all()] == [2, 1]
    assert str(first.newer(author.user).unit.exercises[0].title) == "Second thoughts"
    author.post("delete/")
    assert str(Edition.objects.get(pk=first.pk).unit.exercises[0].title) == "The label goes"


def test_going_back_to_a_version_keeps_unpublished_work(author):
    author.start("choice")
    author.post("publish/")
    author.save(RETITLE)

    author.post("versions/1/restore/")

    assert author.draft.is_published
    assert "Second thoughts" in Draft.objects.get(name="week-one-unpublished").folder.files["question.yaml"]


def test_a_stale_save_is_a_conflict_that_keeps_both_texts(author):
    opened = author.start("choice").files.get(name="question.yaml")
    author.save(RETITLE)

    stale = {"text": opened.text, "revision": opened.revision}
    answer = author.save(("prose", ["why", "en"], ["Mine", "en"]), writer="tab-2", **stale)

    assert "Mine" in answer["text"]
    assert answer["theirs"] == author.text()
    assert "Mine" not in author.text()


def test_a_repeated_request_counts_once_and_a_late_one_not_at_all(author):
    opened = author.start("choice").files.get(name="question.yaml")
    stale = {"text": opened.text, "revision": opened.revision}

    for sequence in (5, 6):
        assert "theirs" not in author.save(("append", ["hints"], "Think"), sequence=sequence, **stale)
    author.save(RETITLE, sequence=4, **stale)

    assert author.text().count("Think") == 1
    assert "Second thoughts" not in author.text()


@pytest.mark.parametrize("name", ["question.yaml", "quiz.yaml"])
@pytest.mark.parametrize(
    "broken", ["a: [\n", "", "- a\n", "a: &a [*a]\n", "a: \0", "!!python/object/apply:os.getcwd []"]
)
def test_a_file_that_does_not_load_is_kept_and_can_be_mended(author, name, broken):
    author.start("choice")
    sound = author.text(name)

    author.save(name=name, text=broken)

    assert author.text(name) == broken.replace("\0", "\ufffd")
    assert author.problems(name)
    for path in ("", "add/", f"files/{name}/", "export/", "files/question.yaml/board/", "preview/1/"):
        assert author.get(path, follow=True).status_code in (200, 422)
    assert author.client.get("/studio/").status_code == 200
    assert b"fix these first" in author.post("publish/").content
    author.save(name=name, text=sound)
    assert author.post("publish/").status_code == 302


def test_a_text_past_the_limit_is_refused(author):
    author.start("choice")

    assert author.save(text="#" * 600_000) == {"refusal": "The file is larger than 256 KiB."}


def test_what_an_author_writes_stays_text(author):
    author.start("choice", "story", kind="lesson", title=SCRIPT)
    author.save(*(("prose", [field, "en"], [SCRIPT, "en"]) for field in ("title", "text")), name="exercise.yaml")
    author.save(("text", ["title"], SCRIPT), ("lines", ["text"], SCRIPT), name="story.en.md")

    files = [f"files/{name}/{end}" for name in ("exercise.yaml", "story.en.md") for end in ("", "preview/en/try/")]
    for path in ("", "add/", "files/lesson.yaml/", *files):
        page = author.get(path).content.decode()
        assert "<script>alert" not in page
        assert "7|add:7" in page


def test_a_fault_in_a_story_is_shown_in_its_editor(author):
    author.start("choice", "story", kind="lesson")

    author.save(("lines", ["text"], "A **bold. **word"), name="story.en.md")

    assert "is shown as it is" in author.problems("story.en.md")[0]["message"]


def test_screens_are_arranged(author):
    author.start("story", "choice", "order", kind="lesson")

    author.post("arrange/", part="exercise exercise-2", do="up")
    author.post("arrange/", part="exercise exercise", do="remove")
    author.post("arrange/", part="story story", do="down")
    author.post("arrange/", part="story story", do="zh")

    assert author.post("publish/").status_code == 302
    assert [screen.id for screen in library.pin(author.user, "week-one").unit.screens] == ["exercise-2", "story"]
    assert sorted(author.draft.folder.files) == ["exercise-2.yaml", "lesson.yaml", "story.en.md", "story.zh.md"]


def test_a_new_question_does_not_join_a_pool_that_is_drawn_from(author):
    author.start("choice", "order")
    author.save(("text", ["pools", 0, "draw"], "1"), name="quiz.yaml")

    author.post("add/", copy="04-must/which-room")
    author.post("publish/")

    quiz = library.pin(author.user, "week-one").unit
    assert [(pool.draw, len(pool.entries)) for pool in quiz.pools] == [(1, 2), (1, 1)]


def test_a_question_moves_to_another_pool_by_its_title(author):
    author.start("choice", "order")
    moves = [("untick", ["pools", 0, "from"], "question"), ("tick", ["pools", 1, "from"], "question")]

    form = author.save(("append", ["pools"], {"from": []}), *moves, name="quiz.yaml")["form"]

    assert form.count("The label goes") == 2
    assert Document(author.text("quiz.yaml")).get("pools") == [{"from": ["question-2"]}, {"from": ["question"]}]


def test_a_copy_never_stands_in_for_the_installed_unit(author):
    author.url = author.client.post("/studio/copy/", {"unit": "03-node-name"}).url

    assert author.post("publish/").status_code == 302
    assert library.pin(author.user, "03-node-name").author is None
    assert str(library.pin(author.user, "03-node-name-copy").unit.title).endswith("(copy)")
    assert author.start(title="Quiz 1").name == "quiz-1-2"


def test_work_in_the_preview_ends_when_the_draft_changes(author):
    author.start("choice")
    preview = "files/question.yaml/preview/en/try/"
    page = author.get(preview)
    author.post(preview, do="check", picked="1", version=page.context["version"])
    assert Task.objects.get().submitted
    assert "frame-ancestors 'self'" in page["Content-Security-Policy"]

    author.save(RETITLE)

    assert b"Second thoughts" in author.get(preview).content
    assert not Task.objects.exists()


def test_a_draft_is_its_owners_alone(author):
    draft = author.start("choice")
    author.post("publish/")
    values = {"<int:pk>": draft.pk, "<int:number>": 1, "<str:name>": "question.yaml", "<slug:language>": "en"}
    author.client.force_login(User.objects.create_user("li", is_instructor=True))

    for pattern in (str(each.pattern) for each in urlpatterns if "<int:pk>" in str(each.pattern)):
        url = "/studio/" + "/".join(str(values.get(part, part)) for part in pattern.split("/"))
        url = url.replace("<slug:place>", "1")
        assert {author.client.get(url).status_code, author.client.post(url).status_code} in ({404}, {404, 405}), url
