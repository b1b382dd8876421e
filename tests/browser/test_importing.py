from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_with
from tests.engine.importing.exports import REAL


def test_a_real_cluster_opens_on_its_pending_pods(page, console_errors):
    page.goto("/playground/")
    page.get_by_role("button", name="Import").click()
    dialog = page.get_by_role("dialog")
    file, send = dialog.get_by_label("The exported file"), dialog.get_by_role("button", name="Import")

    file.set_input_files({"name": "pods.txt", "mimeType": "text/plain", "buffer": b"NAME READY STATUS"})
    send.click()
    expect(dialog.get_by_role("status")).to_contain_text("holds no nodes")
    assert len(console_errors) == 1
    console_errors.clear()
    assert_accessible(page)

    file.set_input_files(REAL)
    open_with(send)
    page.locator("article", has_text="shop/nvme").get_by_role("button", name="Explain").click()
    expect(page.locator("#why")).to_contain_text("disk=nvme")
    expect(page.locator("#imported")).to_contain_text("Same answer")
    assert_accessible(page)
