"""A presenter and three phones go through both rounds of a question."""

from playwright.sync_api import expect

from tests.browser.pages import open_with

PHONE = {"viewport": {"width": 390, "height": 780}}


def tap(phone, node):
    phone.locator(f"[data-room='{node}']").click()


def vote(phone, node):
    tap(phone, node)
    expect(phone.get_by_text("Counted.")).to_be_visible()


def test_two_rounds_and_the_reveal(new_page, console_errors):
    projector = new_page(viewport={"width": 1280, "height": 720})
    projector.goto("/playground/")
    right = projector.locator(".room.is-chosen").get_attribute("data-room")
    wrong = next(node for node in ("node1", "node2") if node != right)
    projector.get_by_role("button", name="Present").click()
    open_with(projector.get_by_role("button", name="Ask the room"))
    code = projector.locator("#room-code").inner_text()
    ann, bo, cai = phones = [new_page(**PHONE) for _phone in range(3)]
    for phone in phones:
        phone.goto("/vote/")
        phone.get_by_label("The code on the screen").fill(code.lower())
        with phone.expect_navigation():
            phone.keyboard.press("Enter")

    vote(ann, right)
    vote(bo, right)
    vote(bo, wrong)
    bo.reload()
    expect(bo.get_by_role("radio", name=wrong)).to_be_checked()
    cai.context.set_offline(True)
    tap(cai, wrong)
    expect(cai.get_by_text("No connection.")).to_be_visible()
    cai.context.set_offline(False)
    expect(projector.locator("#voted")).to_have_text("3")
    expect(projector.locator(".votes")).to_have_count(0)

    projector.keyboard.press("PageDown")
    expect(projector.locator(f"[data-room='{wrong}'] .votes b")).to_have_text(["2"])
    expect(ann.get_by_text("Voting has closed")).to_be_visible()
    projector.reload()
    projector.get_by_role("button", name="Ask again").click()
    for phone, node in zip(phones, (right, right, wrong), strict=True):
        expect(phone.get_by_text("Round 2")).to_be_visible()
        expect(phone.locator(":checked")).to_have_count(0)
        vote(phone, node)
    projector.get_by_role("button", name="Show the votes").click()
    expect(projector.locator(f"[data-room='{right}'] .votes b")).to_have_text(["1", "2"])
    for page in (projector, *phones):
        expect(page.locator(".is-chosen, .pod")).to_have_count(0)

    projector.get_by_role("button", name="Reveal").click()
    expect(projector.locator(f"[data-room='{right}'] .pod")).to_contain_text("web")
    expect(projector.locator("#figure-verdict")).to_contain_text(right)
    expect(bo.get_by_text("Your vote was right.")).to_be_visible()
    expect(cai.get_by_text("Not this time.")).to_be_visible()
    console_errors[:] = [error for error in console_errors if "ERR_INTERNET_DISCONNECTED" not in error]
