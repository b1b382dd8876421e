"""Anyone can practise, and their work is kept like any other."""

import pytest

from kschool.accounts.merging import merge_into_account
from kschool.accounts.models import Learner
from kschool.course.catalog import installed
from kschool.learn.cleanup import delete_unused_questions
from kschool.learn.models import Snapshot, Submission, Task
from kschool.workbench import quota
from tests.classes.school import Person
from tests.learn.extras import Visitor
from tests.practice.student import PREDICT, WRITE, answer, next_url, practise, task_at

pytestmark = pytest.mark.django_db


def points(visitor):
    rows = visitor.client.get("/practice/").context["rows"]
    return {each.skill.id: each.points for each, _lesson in rows if each.is_begun}


def test_looking_stores_nothing_and_a_reload_keeps_the_question():
    visitor = Visitor()
    assert "How points work" in visitor.read("/practice/")
    url = next_url(visitor)

    assert visitor.version(url) == visitor.version(url) != Visitor().version(url)
    assert next_url(visitor) != url
    assert (Learner.objects.count(), Snapshot.objects.count()) == (0, 0)


def test_right_answers_raise_the_level_and_keep_to_the_picked_skill():
    visitor, levels = Visitor(), []
    for _ in range(5):
        url = next_url(visitor, "labels", "nonsense")
        assert 'href="/practice/next/?skill=labels"' in visitor.read(url)
        assert practise(visitor, url).passed
        levels.append(url.split(".")[1])

    assert levels == ["1", "1", "2", "2", "3"]
    assert points(visitor) == {"labels": 5}


def test_a_wrong_pick_is_final_and_is_explained_with_a_link_to_its_figure():
    visitor, url = Visitor(), f"{PREDICT}a/"
    assert "The right answer" not in visitor.read(url)
    task = practise(visitor, url, right=False)

    page = visitor.read(url)
    assert "The right answer" in page
    assert 'href="/lessons/09-snoring/earplugs/"' in page
    visitor.do(url, "check", picked=task.question.solution.picked)
    assert points(visitor) == {"taints": 0}


def test_a_task_shows_its_solution_after_three_checks_and_only_the_first_counts():
    visitor, url = Visitor(), f"{WRITE}a/"
    for number in range(3):
        assert "A model solution" not in visitor.read(url)
        bench = visitor.bench(url)
        [(tab, text)] = task_at(visitor, url).question.view.files.items()
        bench.edit(f"{text}# {number}\n", tab)
        shown = visitor.check(url)
    assert "A model solution" in shown

    task = practise(visitor, f"{WRITE}b/", right=False)
    answer(visitor, f"{WRITE}b/", task)
    assert task.passed
    assert points(visitor) == {"labels": 0}


def test_a_lesson_counts_and_its_recap_offers_practice():
    visitor, lesson = Visitor(), installed().lessons["09-snoring"]
    screen = next(each for each in lesson.screens if each.kind == "exercise" and each.exercise.type == "predict")
    url = f"/lessons/{lesson.id}/{screen.id}/"
    visitor.do(url, "save")
    answer(visitor, url, Task.objects.get())

    assert list(points(visitor)) == ["taints"]
    assert 'href="/practice/next/?skill=resources&skill=ports"' in visitor.read("/lessons/11-is-there-room/recap/")


@pytest.mark.parametrize("path", ["mix/taints.4.predict.0/a", "mix/taints.1.predict.0/" + "a" * 60, "samples/taints"])
def test_an_address_that_names_no_question_is_not_found(client, path):
    assert client.get(f"/practice/{path}/").status_code == 404


def test_signing_in_merges_practice_even_where_both_used_one_address():
    visitor, person = Visitor(), Person("ming")
    for url in (f"{PREDICT}a/", f"{PREDICT}b/", f"{WRITE}a/"):
        practise(visitor, url)
    practise(person, f"{WRITE}a/", right=False)
    merge_into_account(Learner.objects.get(user=None), person.user)
    delete_unused_questions()

    assert points(person)["taints"] == 2
    assert "That’s right" in person.read(f"{WRITE}a/")
    assert Submission.objects.filter(task__learner__user=person.user).count() == 4


def test_questions_count_towards_a_learners_room(monkeypatch):
    visitor = Visitor()
    first = task_at(visitor, f"{PREDICT}a/")
    assert first.size > len(first.snapshot.text)
    monkeypatch.setattr(quota, "LEARNER_BYTES", first.size + quota.BLOCK)

    assert "This was not saved" in visitor.do(f"{PREDICT}b/", "save").text
    assert Snapshot.objects.count() == 1


def test_a_generated_question_is_deleted_after_its_learner():
    gone, kept = practise(Visitor(), f"{PREDICT}a/"), practise(Visitor(), f"{PREDICT}a/")
    written = Snapshot.of(next(iter(installed().exercises.values())))
    gone.learner.delete()
    delete_unused_questions()

    assert set(Snapshot.objects.all()) == {kept.snapshot, written}
