from playwright.sync_api import expect

from tests.browser.pages import assert_accessible


def test_rules_are_built_shown_on_the_board_and_undone_one_at_a_time(page):
    page.goto("/playground/gpu-pool/")
    page.get_by_role("button", name="Rule builder").click()
    builder, rules = page.locator("#builder"), page.locator("#rule-section-nodes")

    builder.get_by_role("button", name="Must rule").click()
    expect(rules.get_by_label("The node")).to_be_focused()
    expect(page.locator("#why")).to_contain_text("pool=general")
    rules.get_by_label("gpu").check()
    rules.get_by_label("general").uncheck()
    expect(rules.locator("pre")).to_contain_text("values: [gpu]")
    rules.get_by_role("combobox", name="Label").select_option(label="Other…")
    page.keyboard.type("rack")
    page.keyboard.press("Enter")
    expect(rules.get_by_role("combobox", name="Label")).to_have_value("rack")
    builder.get_by_role("button", name="Keep away from pods").click()
    expect(builder).to_contain_text("podAntiAffinity")
    assert_accessible(page)

    rules.get_by_role("button", name="line").click()
    page.locator('[data-editor="train.yaml"] .cm-content').focus()
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Rule builder").click()
    expect(builder).not_to_contain_text("podAntiAffinity")
    expect(builder).to_contain_text("key: rack")
