"""Whatever goes wrong on the way, a change is stored in the end, and no page says that it is before then."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from playwright.sync_api import expect

from kschool.accounts.models import User
from kschool.learn.models import Task
from kschool.workbench.models import Work
from kschool.workbench.revisions import Revisioned
from tests.browser.pages import open_with
from tests.browser.workbench import editor, prompt, retype, saved, write
from tests.learn.extras import LESSON, QUIZ, extras  # noqa: F401

COMPOSE, SHOP = "docker-compose.yml", "services: {shop: {image: nginx, scale: 4}}"
PASSWORD = "a long enough password"


@pytest.fixture(autouse=True)
def failed_requests_are_expected(console_errors):
    yield
    console_errors[:] = [error for error in console_errors if not error.startswith("Failed to load resource")]


@pytest.fixture
def full_disk(monkeypatch):
    """Every save fails until the test calls `undo`."""

    def fail(*_arguments, **_changes):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Revisioned, "save_revision", fail)
    return monkeypatch


def banner(page, status):
    return page.locator(f"[data-when={status}]:visible")


def sign_in(page):
    page.locator("[name=username]").fill("ming")
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=password]").press("Enter")


@pytest.fixture
def two_converters(page, extras):  # noqa: F811
    older = page.context.new_page()
    for tab in (page, older):
        tab.goto(f"{LESSON}convert/")
    write(page, SHOP, COMPOSE)
    expect(page.locator("#manifests")).to_contain_text("replicas: 4")
    return page, older


def test_a_click_in_an_older_tab_of_the_converter_keeps_the_edit_and_shows_it(two_converters):
    _newer, older = two_converters

    older.locator("#board [data-select]").first.click()

    expect(editor(older, COMPOSE)).to_have_text(SHOP)
    expect(older.locator("#manifests")).to_contain_text("replicas: 4")
    assert Work.objects.get().timeline.texts[COMPOSE] == SHOP


def test_typing_in_an_older_tab_of_the_converter_is_a_conflict(two_converters):
    _newer, older = two_converters

    write(older, SHOP.replace("4", "7"), COMPOSE)
    expect(banner(older, "conflict")).to_be_visible()
    assert Work.objects.get().timeline.texts[COMPOSE] == SHOP
    older.get_by_role("button", name="Save mine over it").click()

    expect(older.locator("#manifests")).to_contain_text("replicas: 7")
    assert "scale: 7" in Work.objects.get().timeline.texts[COMPOSE]


def test_a_pick_is_sent_until_the_database_takes_it_and_the_way_on_waits(page, extras, full_disk):  # noqa: F811
    page.goto(f"{LESSON}tick/")
    page.locator("[name=picked]").first.check()
    expect(banner(page, "offline")).to_be_visible()
    page.get_by_role("link", name="Skip", exact=True).click()
    expect(page).to_have_url(re.compile("/tick/$"))

    full_disk.undo()

    expect(page).not_to_have_url(re.compile("/tick/$"))
    assert len(Task.objects.get(revision=1).draft["picked"]) == 1


def test_the_summary_does_not_call_a_pick_saved_that_never_arrived(page, extras, full_disk):  # noqa: F811
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(f"{QUIZ}summary/")
    for link in page.locator(".questions a").evaluate_all("links => links.map(link => link.href)"):
        page.goto(link)
        if page.locator(".options input").count():
            break
    page.locator(".options input").first.check()
    expect(banner(page, "offline")).to_be_visible()

    page.goto(f"{QUIZ}summary/")
    expect(page.get_by_text("Your answers are saved")).to_be_hidden()
    full_disk.undo()
    open_with(page.locator(".questions li", has=page.locator("[data-unsaved]:visible")).get_by_role("link"))

    expect(page.locator(".options input").first).to_be_checked()
    page.goto(f"{QUIZ}summary/")
    expect(page.get_by_text("Your answers are saved")).to_be_visible()


def test_text_is_not_called_saved_while_the_database_fails(page, full_disk):
    page.goto("/playground/")
    retype(page, "disk:", "hdd", "ssd")
    expect(banner(page, "offline")).to_be_visible()
    expect(page.locator(".wb-when-saved")).to_be_hidden()

    full_disk.undo()

    expect(page.locator(".wb-when-saved")).to_be_visible()
    assert "disk: ssd" in Work.objects.get().timeline.texts["pod.yaml"]


def test_a_command_whose_answer_was_lost_runs_once(page):
    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502)

    page.goto("/playground/")
    retype(page, "disk:", "hdd", "ssd")
    saved(page)
    page.route("**/playground/", lose_the_answer, times=1)
    prompt(page).fill("sleep 10")
    prompt(page).press("Enter")

    expect(page.locator(".wb-exchange", has_text="sleep 10")).to_have_count(1)
    assert len(Work.objects.get().timeline.steps) == 2


def test_someone_signed_out_meanwhile_is_told_to_sign_in_and_keeps_their_text(page):
    user = User.objects.create_user("ming", password=PASSWORD)
    page.goto("/account/sign-in/?next=/playground/")
    sign_in(page)
    Session.objects.all().delete()

    retype(page, "disk:", "hdd", "ssd")
    with page.expect_popup() as popup:
        banner(page, "signed-out").get_by_role("link").click()
    assert not Work.objects.exists()
    sign_in(popup.value)

    expect(page.locator(".wb-when-saved")).to_be_visible()
    assert "disk: ssd" in Work.objects.get(learner__user=user).timeline.texts["pod.yaml"]
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Make a link").click()
    expect(page.locator(".wb-share")).to_have_count(1)


def test_text_from_before_signing_in_is_offered_to_the_account(page, extras):  # noqa: F811
    user, other = User.objects.create_user("ming", password=PASSWORD), page.context.new_page()
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(f"{LESSON}must/")
    other.goto("/account/sign-in/")
    sign_in(other)
    retype(page, "# ...", "# ...", "nodeName: room-2")
    expect(page.get_by_text("opened before you signed in")).to_be_visible()

    for _reload in range(2):
        page.reload()
        expect(banner(page, "signed-in")).to_be_visible()
        expect(banner(page, "conflict")).to_have_count(0)
    page.get_by_role("button", name="Save it over my account’s version").click()

    expect(page.locator("main")).to_have_attribute("data-status", "saved")
    assert "nodeName: room-2" in Work.objects.get(learner__user=user).timeline.texts["pod.yaml"]
