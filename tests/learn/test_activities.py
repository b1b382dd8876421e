"""Quizzes, and the rules under which other apps serve these pages."""

from dataclasses import replace

import pytest

from kschool.learn import grading, progress, views
from kschool.learn.activity import Rules, ScoreOverride
from kschool.learn.models import Submission, Task
from tests.learn.extras import LESSON, QUIZ

MUST, GUESS, SUMMARY = f"{LESSON}must/", f"{LESSON}guess/", f"{QUIZ}summary/"
RIGHT = "nodeSelector: {teacher: wang}"


@pytest.fixture
def rule(monkeypatch):
    def set_rules(**rules):
        monkeypatch.setattr(
            views, "lesson_activity", lambda *given: replace(progress.lesson_activity(*given), rules=Rules(**rules))
        )

    return set_rules


def question(visitor, title):
    return next(url for number in "12345" if f"<h1>{title}</h1>" in visitor.read(url := f"{QUIZ}{number}/"))


def test_a_quiz_tells_nothing_until_it_is_handed_in_and_then_everything(visitor):
    must, guess = question(visitor, "Must"), question(visitor, "Guess")
    bench = visitor.fill(must, RIGHT)
    visitor.do(guess, "save", picked="room-1")
    visitor.do(must, "hint", number=1)

    assert "is-met" not in bench.html
    assert "default/web" not in bench.html
    assert visitor.do(must, "check").status_code == 422
    assert "SECRET" not in visitor.read(must)
    assert "3 questions have no answer" in visitor.read(SUMMARY)

    for _click in range(2):
        visitor.client.post(SUMMARY)

    assert Submission.objects.count() == 2
    assert "1 of 5 points" in visitor.read(SUMMARY)
    assert "SECRET-WHY" in visitor.read(guess)
    assert "default/web" in visitor.read(guess)
    assert visitor.do(guess, "save", picked="room-2").status_code == 422
    assert visitor.bench(must).edit("").status_code == 422
    assert "Best: 20%" in visitor.read("/lessons/")


def test_another_try_starts_afresh_but_only_after_handing_in(visitor):
    visitor.do(question(visitor, "Guess"), "save", picked="room-2")
    visitor.client.post(f"{QUIZ}again/")
    assert Task.objects.count() == 5

    visitor.client.post(SUMMARY)
    visitor.client.post(f"{QUIZ}again/")
    assert "5 questions have no answer" in visitor.read(SUMMARY)


def test_the_server_alone_grades_what_was_saved_or_the_last_draft_that_parsed(visitor):
    must = question(visitor, "Must")
    visitor.fill(must, RIGHT)
    visitor.fill(must, "nodeSelector: {teach")
    visitor.bench(question(visitor, "Close")).run("kubectl cordon room-2")

    grading.hand_in(Task.objects.all())

    graded = {each.task.name: (each.grade.score, each.fell_back) for each in Submission.objects.all()}
    assert graded == {"90-extras/must": (1, True), "90-extras/close": (1, False)}
    assert "last one that could was graded" in visitor.read(must)


def test_attempts_run_out_and_a_wrong_prediction_is_not_played_out_meanwhile(visitor, rule):
    rule(attempts=2)
    assert "1 attempt left" in visitor.check(GUESS, "room-1")
    assert visitor.client.get(f"{GUESS}?show=1").status_code == 404
    visitor.check(GUESS, "(pending)")
    visitor.check(GUESS, "room-2")

    assert [each.grade.score for each in Submission.objects.all()] == [0, 0]

    rule(attempts=1)
    visitor.check(MUST)
    visitor.fill(MUST, RIGHT)
    assert visitor.do(MUST, "check").status_code == 422


def test_without_feedback_a_pass_looks_like_a_failure(visitor, rule):
    rule(feedback=False)
    visitor.fill(MUST, RIGHT)

    for shown in (visitor.check(MUST), visitor.check(GUESS, "room-2"), visitor.read(MUST), visitor.read(GUESS)):
        assert "Your answer is recorded" in shown
        assert not any(word in shown for word in ("SECRET", "passed", "is-met", "default/web"))
    assert visitor.client.get(f"{MUST}?show=1").status_code == 404


def test_a_withheld_solution_stays_so_after_a_pass(visitor, rule):
    rule(answers="withheld")
    visitor.fill(MUST, RIGHT)

    assert "SECRET-SOLUTION" not in visitor.check(MUST)


def test_a_closed_sitting_takes_nothing(visitor, rule):
    rule(closed="Too late.")

    assert visitor.do(GUESS, "check", picked="room-2").json() == {"refusal": "Too late."}
    assert visitor.bench(MUST).edit("").status_code == 422
    assert not Task.objects.exists()


def test_an_override_is_shown_with_its_comment(visitor, rule):
    rule(overrides={"90-extras/guess": ScoreOverride(0.5, "<b>Close</b>")})

    assert b"&lt;b&gt;Close" in visitor.client.get(GUESS).content


def test_nothing_is_rewritten(visitor):
    visitor.check(GUESS, "room-1")
    submission = Submission.objects.get()

    assert submission.grade.result.engine
    for record in (submission, submission.grade, submission.snapshot):
        with pytest.raises(TypeError):
            record.save()
