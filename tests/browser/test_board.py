import re

import pytest
from playwright.sync_api import expect

from kschool.accounts.models import Learner
from kschool.engine.steps import Command
from kschool.workbench import storage
from kschool.workbench.board import Look
from kschool.workbench.models import Share
from kschool.workbench.timeline import File, Start, Timeline
from tests.browser.pages import assert_accessible
from tests.builders import pod, text
from tests.workbench.board import situations
from tests.workbench.board.situations import Situation

LIT = re.compile("is-lit")
CURRENT = re.compile("true|step")
HEAT_MAP = Situation(situations.large(130), text(pod("web", cpu="3")))


def visit(page, situation):
    timeline = Timeline.of(Start(situation.cluster, ""), [File("pod.yaml", situation.file, live=True)])
    for line in situation.commands:
        timeline = timeline.with_step(Command(line))
    share = Share.objects.create(learner=Learner.objects.create(), document=storage.dump(timeline))
    page.goto(share.get_absolute_url())
    page.wait_for_selector(".cm-editor")


def choose(page, selector):
    page.locator(selector).click()
    expect(page.locator(selector)).to_have_attribute("aria-current", CURRENT)


def set_look(page, look):
    page.locator(f"[data-set-look={look}]").click()
    page.wait_for_selector(f".floor[data-look={look}]")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_workbench_in_any_look(new_page, theme):
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    visit(page, situations.SCORE)
    for look in Look:
        set_look(page, look)
        assert_accessible(page)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_the_views_of_the_panel(new_page, theme):
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    for situation, views in (
        (situations.PENDING, ["#why-tab-FIXES", "#why-tab-EVENT", "[id='door:control']"]),
        (situations.PREEMPTION, ["#why-tab-SUMMARY", "#why-tab-CYCLE"]),
        (situations.TROUBLE, ["#why-tab-SUMMARY"]),
        (HEAT_MAP, ["#why-tab-ARITHMETIC"]),
    ):
        visit(page, situation)
        for view in views:
            choose(page, view)
            assert_accessible(page, "#board, #why")


def test_a_reason_lights_up_what_it_is_about(page):
    visit(page, situations.SCORE)
    label, taint = page.locator("[data-room=node1] [data-label=teacher]"), page.locator("[data-taint]")
    expect(label).to_have_class(LIT)

    page.locator(".refusal [data-points]").hover()

    expect(taint).to_have_class(LIT)
    expect(label).not_to_have_class(LIT)


def test_another_outcome_of_a_tie_glides_the_pod_there(page):
    visit(page, situations.TIE)
    page.evaluate(
        """() => document.addEventListener("workbench:updated", () => {
            document.body.dataset.moving = document.querySelector("button.pod").getAnimations().length;
        })"""
    )

    page.locator("[data-pick=node3]").click()

    expect(page.locator("[data-room=node3] .pod")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-moving", "1")


def test_a_fix_gets_the_pod_a_seat(page):
    visit(page, situations.PENDING)
    choose(page, "#why-tab-FIXES")

    page.locator("[data-fix='0']").click()

    expect(page.locator(".room.is-chosen .pod")).to_be_visible()


def test_the_cycle_is_stepped_through_by_keyboard_and_plays_to_its_end(page):
    visit(page, situations.SCORE)
    choose(page, "#why-tab-CYCLE")
    page.locator("#why-next").focus()
    for position in (2, 3):
        page.keyboard.press("Enter")
        expect(page.locator(".stepper .position")).to_have_text(f"{position} / 12")
    choose(page, "#why-stage-PreBind")
    expect(page.locator(".corridor .pod")).to_be_visible()

    page.locator("#why-play").click()

    expect(page.locator("#why-status")).to_contain_text("PostBind")
    expect(page.locator("#why-play")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("[data-room=node1] .pod")).to_be_visible()


def test_the_arrow_keys_move_through_a_heat_map(page):
    visit(page, HEAT_MAP)
    page.locator(".heat-map .cell:not([tabindex])").focus()

    for key in ("Home", "ArrowRight", "Enter"):
        page.keyboard.press(key)

    expect(page.locator("#why .question")).to_contain_text("node0003")


def test_the_chosen_look_survives_a_reload(page):
    page.goto("/playground/")
    set_look(page, Look.DORMITORY)

    page.reload()

    expect(page.locator(".floor")).to_have_attribute("data-look", "dormitory")


def test_the_gpu_pool_fits_a_projector_without_scrolling(new_page):
    page = new_page(viewport={"width": 1024, "height": 768}, reduced_motion="reduce")
    page.goto("/playground/gpu-pool/")

    assert page.locator("#board").evaluate("board => board.scrollHeight - board.clientHeight") == 0
