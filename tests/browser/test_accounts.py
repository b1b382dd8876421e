from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kschool.accounts.invitations import first_instructor_path
from tests.accounts.people import PASSWORD


def register(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button", name="Create my account").dblclick()
    expect(page.locator(".site-user")).to_have_text(name)


def test_the_first_instructor_invites_another_who_brings_their_work(new_page):
    wang, li = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page(color_scheme="dark")
    wang.goto(first_instructor_path())
    register(wang, "Teacher Wang")
    wang.goto("/account/instructors/")
    wang.get_by_label("Who is it for?").fill("Teacher Li")
    wang.keyboard.press("Enter")
    wang.get_by_role("button", name="Copy").click()
    assert Axe().run(wang).response["violations"] == []
    li.goto("/playground/")
    li.locator(".cm-content:visible").click()
    with li.expect_response(lambda response: response.request.method == "POST"):
        li.keyboard.insert_text("# mine")

    li.goto(wang.evaluate("navigator.clipboard.readText()"))
    li.get_by_label("Yes, bring it").check()
    register(li, "Teacher Li")

    expect(li.get_by_role("link", name="Studio").first).to_be_visible()
    li.goto("/playground/")
    expect(li.locator(".cm-content:visible")).to_contain_text("# mine")
    li.get_by_role("button", name="Sign out").click()
    expect(li.get_by_role("link", name="Sign in")).to_be_visible()
    li.goto("/playground/")
    expect(li.locator(".cm-content:visible")).not_to_contain_text("# mine")
