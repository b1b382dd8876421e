from playwright.sync_api import expect

from kschool.accounts.invitations import first_instructor_path
from tests.accounts.people import PASSWORD
from tests.browser.pages import assert_accessible, open_with
from tests.browser.workbench import saved


def register(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    assert_accessible(page)
    page.get_by_role("button", name="Create my account").dblclick()
    expect(page.locator(".site-user")).to_have_text(name)


def test_the_first_instructor_invites_another_who_brings_their_work(new_page):
    wang, li = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page(color_scheme="dark")
    wang.goto(first_instructor_path())
    register(wang, "Teacher Wang")
    wang.goto("/account/instructors/")
    wang.get_by_label("Who is it for?").fill("Teacher Li")
    with wang.expect_navigation():
        wang.keyboard.press("Enter")
    wang.get_by_role("button", name="Copy").click()
    assert_accessible(wang)
    li.goto("/playground/")
    li.locator(".cm-content:visible").click()
    li.keyboard.insert_text("# mine")
    saved(li)

    li.goto(wang.evaluate("navigator.clipboard.readText()"))
    li.get_by_label("Yes, bring it").check()
    register(li, "Teacher Li")

    expect(li.get_by_role("link", name="Studio").first).to_be_visible()
    li.goto("/playground/")
    expect(li.locator(".cm-content:visible")).to_contain_text("# mine")
    open_with(li.get_by_role("button", name="Sign out"))
    expect(li.get_by_role("link", name="Sign in")).to_be_visible()
    li.goto("/playground/")
    expect(li.locator(".cm-content:visible")).not_to_contain_text("# mine")
