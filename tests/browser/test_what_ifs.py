from playwright.sync_api import expect

from tests.browser.workbench import write
from tests.builders import deployment, text


def test_a_question_follows_edits_and_goes_on_the_timeline(page):
    page.goto("/playground/")
    write(page, text(deployment("web", 3, cpu="3")))
    steps = page.locator("#wb-steps li")
    verdict = page.locator("#why .verdict")

    page.get_by_role("button", name="What if…").click()
    page.get_by_label("What if a zone or node fails?").select_option(label="node3")
    page.locator("#what-if-ask-fail").click()
    expect(verdict).to_contain_text("Deployment/web is left short of pods")

    write(page, text(deployment("web", 3)))
    expect(verdict).to_contain_text("no workload is worse off")
    expect(steps).to_have_count(2)

    page.get_by_role("button", name="Put it on the timeline").click()
    expect(steps).to_have_count(4)
    page.get_by_role("button", name="Undo").click()
    expect(steps).to_have_count(2)
