"""A link ends while a friend has it open."""

from playwright.sync_api import expect

from tests.browser.pages import open_with
from tests.browser.workbench import editor, retype, saved


def test_what_a_friend_types_after_a_revoke_is_theirs_to_find_and_delete(page, new_page, console_errors):
    friend = new_page()
    page.goto("/playground/")
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Make a link").click()
    page.evaluate("delete Navigator.prototype.clipboard")  # As on a classroom's server, which has no HTTPS.
    page.locator(".wb-share").get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    expect(page.locator(".wb-share")).to_contain_text("Made less than a minute ago")
    friend.goto(page.locator(".wb-share input[readonly]").input_value())
    page.get_by_role("button", name="Revoke").click()
    expect(page.locator(".wb-share")).to_have_count(0)

    retype(friend, "disk:", "hdd", "ss")
    expect(friend.locator("[data-refusal]")).to_contain_text("What you typed is saved")
    friend.keyboard.type("d")
    saved(friend)
    expect(friend.locator("[data-refusal]")).to_contain_text("What you typed is saved")
    friend.reload()
    expect(editor(friend)).to_contain_text("disk: ssd")
    saved(friend)

    friend.get_by_role("button", name="Your own copy 1").click()
    friend.locator("#wb-clusters summary").click()
    open_with(friend.get_by_role("button", name="Delete it, my work"))
    expect(friend.locator(".wb-own-place")).to_have_count(0)
    console_errors[:] = [error for error in console_errors if "404" not in error]
