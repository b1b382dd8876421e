"""An example travels: into a page of another origin, and into slides as a picture."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from kschool.accounts.models import Learner
from kschool.workbench.models import Work


@pytest.fixture
def blog():
    """Serves the markup that it is given, from another origin."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(server.markup.encode())

    def publish(markup):
        server.markup = markup
        return f"http://127.0.0.1:{server.server_port}/"

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield publish
        server.shutdown()


def test_an_example_lives_in_a_page_of_another_origin(page, new_page, blog):
    page.goto("/playground/")
    page.get_by_role("button", name="Share").click()
    page.get_by_label("Title").fill("Disks")
    page.get_by_label("Caption").fill("Ask for an ssd.")
    page.get_by_role("button", name="Make a link").click()
    page.get_by_text("Embed", exact=True).click()
    markup = page.get_by_label("HTML for your page").input_value()
    stored = Learner.objects.count(), Work.objects.count()

    reader = new_page()
    reader.goto(blog(markup))
    frame = reader.frame_locator("iframe")
    expect(frame.locator("header")).to_contain_text("Ask for an ssd.")
    expect(frame.locator(".is-chosen")).to_contain_text("disk=hdd")
    file = frame.get_by_label("pod.yaml")
    text = file.input_value()
    file.fill(text.replace("hdd", "ssd"))
    expect(frame.locator(".is-chosen")).to_contain_text("disk=ssd")
    file.fill(text.replace("nodeSelector", "nodeSelecter"))
    expect(frame.get_by_role("alert")).to_contain_text("pod.yaml:6")
    expect(frame.locator(".is-chosen")).to_contain_text("disk=ssd")
    frame.get_by_role("button", name="Reset").click()
    expect(frame.locator(".is-chosen")).to_contain_text("disk=hdd")

    reader.set_viewport_size({"width": 390, "height": 700})
    expect(frame.locator(".is-chosen")).to_be_in_viewport(ratio=0.99)
    assert reader.context.cookies() == []
    assert (Learner.objects.count(), Work.objects.count()) == stored


def test_the_board_is_saved_as_a_picture_that_stands_alone(page):
    page.goto("/playground/")
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the board as SVG").click()
    markup = saving.value.path().read_text()
    picture = ElementTree.fromstring(markup)

    assert {"web", "disk=hdd", "Chosen"} <= set(picture.itertext())
    assert [word for word in ("foreignObject", "href", "var(", "currentColor", "NaN") if word in markup] == []
    expect(page.locator("board-part")).to_have_count(0)
