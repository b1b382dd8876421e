"""Solves an exercise as a student would, from the solution in its file."""

from playwright.sync_api import expect

from kschool.engine.steps import Command, Wait
from tests.browser.workbench import run, write


def answer(page, question):
    solution = question.solution
    for name, text in solution.files.items():
        if text != question.files[name]:
            page.locator(f"[data-tab='{name}']").click()
            write(page, text, name)
    for step in solution.steps:
        run(page, typed(step))
    if question.type == "order":
        put_in_order(page, solution.picked)
    else:
        for value in solution.picked:
            page.locator(f"label:has([name=picked][value='{value}'])").click()


def typed(step):
    if isinstance(step, Command):
        return step.line
    return f"sleep {step.seconds}" if isinstance(step, Wait) else f"kubectl apply -f - <<'EOF'\n{step.text}EOF"


def order_shown(page):
    return page.locator(".order input").evaluate_all("inputs => inputs.map(input => input.value)")


def put_in_order(page, ids):
    """With the keyboard alone."""
    for place, each in enumerate(ids):
        page.locator(f".order li:has([value='{each}']) button").first.focus()
        for _move in range(order_shown(page).index(each) - place):
            page.keyboard.press("ArrowUp")


def solve(page, question):
    answer(page, question)
    page.locator("[data-do=check]").click()
    expect(page.locator(".marking")).to_contain_class("is-passed")
    page.wait_for_load_state()  # A right prediction loads the page again, with its board.
