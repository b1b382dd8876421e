"""A double click does one thing, even when the answer comes between its halves."""

import pytest
from playwright.sync_api import expect

from kschool.workbench.models import Work
from tests.browser.workbench import editor, pod_at, retype, run, saved
from tests.learn.extras import LESSON, extras  # noqa: F401


def double_click(page, button, between=lambda: None):
    button.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        between()


def test_a_fix_is_applied_once_and_undone_whole(page):
    page.goto("/playground/")
    run(page, "kubectl taint nodes --all busy:NoSchedule")
    run(page, "kubectl run test --image=nginx")
    page.get_by_role("button", name="How to fix it").click()

    page.get_by_role("button", name="Apply this fix").first.dblclick()
    saved(page)

    expect(pod_at(page, None, "test")).to_have_count(0)
    expect(page.locator("#wb-notice")).to_have_text("")
    page.get_by_role("button", name="Undo").click()
    expect(pod_at(page, None, "test")).to_be_visible()


def test_the_clock_counts_every_click(page):
    page.goto("/playground/")

    page.get_by_role("button", name="+1 min").dblclick()

    expect(page.locator("#wb-time")).to_have_text("2:00")


def test_a_change_in_the_builder_is_one_undo_apart_from_typing(page):
    page.goto("/playground/")
    retype(page, "disk:", "hdd", "ssd")
    page.get_by_role("button", name="Rule builder").click()

    page.get_by_role("button", name="Must rule").dblclick()
    expect(page.locator("#builder-form")).to_have_attribute("aria-busy", "false")
    saved(page)
    assert Work.objects.get().timeline.texts["pod.yaml"].count("matchExpressions") == 1

    page.get_by_role("button", name="Undo").click()
    expect(editor(page)).not_to_contain_text("matchExpressions")
    expect(editor(page)).to_contain_text("disk: ssd")


@pytest.mark.usefixtures("extras")
def test_check_stays_on_its_explanation_and_a_hint_opens_alone(page):
    page.goto(f"{LESSON}must/")
    double_click(page, page.locator("[data-do=hint]"), lambda: expect(page.locator(".hint")).to_have_count(1))
    retype(page, "# ...", "# ...", "nodeSelector: {teacher: wang}")
    saved(page)

    double_click(page, page.locator("[data-do=check]"), lambda: expect(page.locator(".marking")).to_be_visible())
    retype(page, "teacher: wang", "}", "} ")

    expect(page.get_by_text("This result is for your earlier answer.")).to_be_visible()
    expect(page.locator(".hint")).to_have_count(1)


def test_a_form_is_sent_once_while_its_answer_is_on_the_way(page):
    page.goto("/playground/")
    sent = []
    page.route("**/*", lambda route: sent.append(route.request.method) or route.fulfill(status=204))

    with page.expect_response(lambda response: response.request.method == "POST"):
        for _ in range(2):
            page.get_by_role("button", name="中文").press("Enter")
    page.evaluate("fetch('/')")

    assert sent.count("POST") == 1
