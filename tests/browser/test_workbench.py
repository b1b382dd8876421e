import re
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible
from tests.browser.workbench import editor, pod_at, prompt, retype, run, saved, write
from tests.builders import pod, text
from tests.conformance.check import recordings_in

STORIES = Path(__file__).parents[1] / "conformance/recordings/stories.jsonl.gz"


@pytest.fixture
def playground(page):
    page.goto("/playground/")
    return page


def test_typing_moves_the_pod_makes_it_pending_and_shows_a_typo_on_its_line(playground):
    page = playground
    expect(pod_at(page, "node3")).to_be_visible()

    retype(page, "disk:", "hdd", "ssd")
    expect(pod_at(page, "node1")).to_be_visible()
    expect(page.locator(".cm-lit").last).to_contain_text("disk: ssd")

    page.keyboard.type("x")  # The focus and the cursor have stayed where they were.
    expect(pod_at(page, None)).to_be_visible()
    expect(page.locator("#why")).to_contain_text("disk=ssdx")
    expect(page.locator(".cm-lit").last).to_contain_text("disk: ssdx")

    retype(page, "nodeSelector", "or:", "er:")
    expect(page.locator(".cm-lintRange-error")).to_have_text("nodeSelecter:")
    expect(page.locator(".wb-remarks")).to_contain_text(re.compile(r"line 6.*nodeSelector", re.S))
    expect(page.locator("#wb-notice")).to_contain_text("last board that worked")


def test_the_walkthrough_from_the_first_taint_to_the_eviction(page):
    story = next(story for story in recordings_in([STORIES]) if story["name"] == "source-taint-walkthrough")
    page.goto("/playground/five-nodes/")
    run(page, "kubectl delete pod pod-test")
    page.get_by_role("switch", name="Live").click()

    for step, real, facts in zip(story["steps"], story["transcript"], story["expected"], strict=True):
        if "apply" in step:
            write(page, step["apply"])
        line = f"kubectl {step.get('kubectl', 'apply -f pod.yaml')}"
        exchange = run(page, shlex.join(line.split()))
        if line.split()[1] in ("apply", "taint", "delete"):
            expect(exchange.locator("samp")).to_have_text(real)
        for workload in facts["workloads"]:
            node = next(iter(facts[f"placement {workload}"]), None)
            expect(pod_at(page, node, workload.split("/")[-1])).to_be_visible()

    expect(exchange).to_contain_text("No resources found")
    expect(page.locator("#why")).to_contain_text(re.compile("pod-tol was evicted.*diskfull"))


def test_completion_offers_fields_and_the_clusters_labels(playground):
    page = playground
    retype(page, "disk:", "disk: hdd", "en")

    for word in ("env", "dev"):
        expect(page.locator(".cm-tooltip-autocomplete [aria-selected]")).to_have_text(word)
        page.wait_for_timeout(100)  # CodeMirror ignores keys for 75 ms after the list opens. Longer does no harm.
        page.keyboard.press("Tab")

    expect(editor(page)).to_contain_text("env: dev")
    expect(pod_at(page, "node1")).to_be_visible()


def test_the_terminal_completes_remembers_and_takes_several_lines(playground):
    page = playground
    prompt(page).fill("kubectl cord")
    prompt(page).press("Tab")
    expect(prompt(page)).to_have_value("kubectl cordon ")
    prompt(page).press("Tab")
    expect(page.locator("#wb-candidates")).to_have_text("node1  node2  node3")

    run(page, "$ kubectl cordon node1\n$ kubectl cordon node2")
    expect(page.locator(".wb-exchange samp")).to_have_text(["node/node1 cordoned", "node/node2 cordoned"])
    expect(prompt(page)).to_be_focused()

    page.reload()
    prompt(page).press("ArrowUp")
    expect(prompt(page)).to_have_value("kubectl cordon node2")


def test_board_actions_the_clock_and_the_timeline(playground):
    page = playground
    page.locator("#wb-add-node").click()
    page.get_by_role("button", name="Run", exact=True).click()
    page.locator("[data-room=node4] .door").click()
    page.get_by_role("button", name="Add a taint").click()
    page.get_by_role("textbox", name="Key").fill("busy")
    expect(page.locator("dialog[open] pre")).to_contain_text("kubectl taint node node4 busy=:NoSchedule")
    page.keyboard.press("Enter")
    expect(page.locator(".wb-exchange").last).to_contain_text("node/node4 modified")

    page.locator("[data-room=node3] .door").click()
    page.get_by_role("button", name="Make it fail").click()
    page.get_by_role("button", name="+5 min").click()
    expect(page.locator("#wb-time")).to_have_text("5:00")
    expect(run(page, "kubectl get pods")).to_contain_text("Terminating")

    page.locator("#wb-stop-1 button").click()
    expect(page.locator("[data-room]")).to_have_count(3)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("[data-room]")).to_have_count(4)
    expect(page.locator("#wb-time")).to_have_text("0:00")

    page.get_by_role("button", name="Reset").click()
    page.locator("dialog[open]").get_by_role("button", name="Reset").click()
    expect(page.locator("#wb-steps li")).to_have_count(2)


def test_a_reload_restores_files_drafts_and_steps(playground):
    page = playground
    page.get_by_role("button", name="New file").click()
    page.keyboard.type("extra\n")
    write(page, text(pod("extra", nodeName="node1")), "extra.yaml")
    run(page, "kubectl cordon node2")
    write(page, "half: [written", "extra.yaml")
    saved(page)

    page.reload()

    expect(editor(page, "extra.yaml")).to_be_visible()
    expect(editor(page, "extra.yaml")).to_have_text("half: [written")
    expect(pod_at(page, "node1", "extra")).to_be_visible()
    expect(page.locator("#wb-steps")).to_contain_text("cordon node2")


def test_text_typed_while_the_server_is_away_survives_a_reload_and_is_saved_by_itself(playground, console_errors):
    page = playground
    page.on("dialog", lambda leaving: leaving.accept())
    page.route("**/playground/", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    retype(page, "disk:", "hdd", "ssd")
    expect(page.locator("[data-when=offline]")).to_be_visible()

    page.reload()
    expect(editor(page)).to_contain_text("disk: ssd")
    page.unroute("**/playground/")

    expect(pod_at(page, "node1")).to_be_visible()
    expect(page.locator(".wb-when-saved")).to_be_visible()
    assert all("fetch" in error or "ERR_FAILED" in error for error in console_errors)
    console_errors.clear()


@pytest.mark.parametrize(("choice", "node"), [("Save mine over it", "node2"), ("Load the other version", "node1")])
def test_a_stale_save_is_a_conflict_that_the_student_settles(playground, console_errors, choice, node):
    page, other = playground, playground.context.new_page()
    other.goto("/playground/")
    write(other, text(pod("web", nodeName="node1")))
    saved(other)

    write(page, text(pod("web", nodeName="node2")))
    page.get_by_role("button", name=choice).click()

    expect(pod_at(page, node)).to_be_visible()
    expect(editor(page)).to_contain_text(node)
    assert all("409" in error for error in console_errors)
    console_errors.clear()


def test_a_share_link_opens_a_copy_until_it_is_revoked(playground, new_page):
    page, friend = playground, new_page()
    retype(page, "disk:", "hdd", "ssd")
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Make a link").click()
    link = page.locator(".wb-share input[readonly]").input_value()

    friend.goto(link)
    expect(pod_at(friend, "node1")).to_be_visible()

    page.get_by_role("button", name="Revoke").click()
    expect(page.locator(".wb-share")).to_have_count(0)
    assert friend.request.get(link).status == 404


@pytest.mark.parametrize(("width", "locale", "scheme"), [(1440, "en-US", "light"), (390, "zh-CN", "dark")])
def test_the_page_is_accessible_and_fits_its_window(new_page, width, locale, scheme):
    page = new_page(viewport={"width": width, "height": 900}, locale=locale, color_scheme=scheme)
    page.goto("/playground/")
    run(page, "kubectl get pods -o wide\nkubectl get pdos")

    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == width
