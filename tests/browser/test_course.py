"""The installed course, in a browser. The lesson files drive it, so it covers lessons that are added."""

import pytest
from playwright.sync_api import expect

from kschool.course.catalog import installed
from kschool.course.screens import ExerciseScreen
from kschool.learn import tasks
from tests.browser.lessons import answer, solve
from tests.browser.pages import open_with
from tests.browser.workbench import run

SEED = 7


@pytest.fixture(autouse=True)
def _known_seed(monkeypatch):
    monkeypatch.setattr(tasks, "secret_seed", lambda *_: SEED)


@pytest.fixture
def page(new_page):
    """A click waits for whatever is moving to stop."""
    return new_page(reduced_motion="reduce")


def assert_fits_a_phone(page):
    usual = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360, f"{page.url} scrolls sideways"
    page.set_viewport_size(usual)


def take(page, lesson):
    page.goto(f"/lessons/{lesson.id}/")
    for screen in lesson.screens:
        page.wait_for_url(f"**/{screen.id}/")
        if isinstance(screen, ExerciseScreen):
            solve(page, screen.exercise.question(SEED))
        assert_fits_a_phone(page)
        open_with(page.locator("[rel=next]"))
    page.goto("/lessons/")
    expect(page.locator(".map .is-done")).to_have_count(1)


@pytest.mark.parametrize("name", installed().lessons)
def test_every_exercise_of_a_lesson_is_solved_through_the_page(page, name):
    take(page, installed().lessons[name])


@pytest.mark.parametrize("name", [name for name, quiz in installed().quizzes.items() if quiz.exercises])
def test_every_question_of_a_quiz_is_solved_through_the_page(page, name, monkeypatch):
    quiz = installed().quizzes[name]
    exercises = list(quiz.exercises)  # Those that it borrows are solved where they belong.
    monkeypatch.setattr(quiz, "draw", lambda *_, **_keywords: exercises)
    page.goto(f"/quizzes/{name}/")
    if quiz.is_exam:
        page.get_by_role("button", name="Start the clock").click()
    for number, exercise in enumerate(exercises, 1):
        page.wait_for_url(f"**/{number}/")
        answer(page, exercise.question(SEED))
        open_with(page.locator("[rel=next]"))
    page.get_by_role("button", name="Hand in").click()

    expect(page.locator(".questions .badge")).to_have_text(["100%"] * len(exercises))


def test_a_lesson_is_taken_in_chinese(new_page):
    page = new_page(locale="zh-CN", reduced_motion="reduce")
    take(page, installed().lessons["09-snoring"])

    expect(page.locator("h1")).to_have_text("课程地图")


def test_a_command_that_breaks_a_rule_is_refused_as_it_is_typed(page):
    page.goto("/lessons/17-pending-clinic/ward-round/")

    expect(run(page, "kubectl label nodes --all subject=music --overwrite")).to_contain_text("Refused")
    expect(run(page, "kubectl get nodes -l subject=music")).to_contain_text("No resources found")
    solve(page, installed().exercises["17-pending-clinic/ward-round"].question(SEED))
