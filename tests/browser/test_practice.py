"""A visitor practises, and an instructor builds a generated quiz, through the pages."""

from playwright.sync_api import expect

from kschool.learn.models import Task
from tests.browser.pages import open_with


def test_a_miss_is_explained_and_leads_to_the_next_question(page):
    page.goto("/practice/")
    page.get_by_label("Taints and tolerations").first.check()
    page.get_by_role("button", name="Practise the picked skills").click()
    page.wait_for_url("**/practice/taints/taints.1.*/*/")
    page.goto("/practice/taints/taints.1.decider.0/first/")
    page.get_by_role("button", name="Hint 1").click()
    expect(page.locator(".hint")).to_have_count(1)
    [right] = Task.objects.get().question.solution.picked
    page.locator(f"[name=picked]:not([value='{right}'])").first.check()
    page.get_by_role("button", name="Check", exact=True).click()

    expect(page.locator("#result")).to_contain_text("See the idea at work")
    open_with(page.get_by_role("link", name="Next question"))
    expect(page.get_by_role("button", name="Check", exact=True)).to_be_visible()
    page.get_by_role("link", name="Your skills").click()
    expect(page.locator(".skills .badge")).to_have_text(["Level 1"])
