"""In Chromium: the weight of a first lesson page, and the time from the end of the debounce to the painted board."""

import shutil

from playwright.sync_api import sync_playwright

from tests.benchmarks.students import yaml_exercises
from tests.benchmarks.visitor import spread
from tests.browser.workbench import saved

EDITS = 4
# The debounce ends with the request. A task queued from the next animation frame runs once that frame is painted.
TIMER = """() => {
    window.painted = new Promise((resolve) => {
        let began;
        const send = window.fetch;
        window.fetch = (...request) => {
            began = performance.now();
            window.fetch = send;
            return send(...request);
        };
        const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        document.addEventListener("workbench:updated", afterPaint, { once: true });
    });
}"""
TRANSFERRED = "() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def run(server):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 900})
        times = []
        for number, (path, exercise) in enumerate(yaml_exercises()):
            page.goto(path, wait_until="networkidle")
            if not number:
                print(f"first exercise, nothing cached: {page.evaluate(TRANSFERRED) / 1000:.0f} KB", flush=True)
            times += edits(page, exercise.question())
        print(f"{len(times)} edits, painted: {spread(times)}")


def edits(page, question):
    """Back and forth between the solution and the starter, so that the board changes each time."""
    tab = next(name for name, text in question.solution.files.items() if text != question.files[name])
    page.locator(f"[data-tab='{tab}']").click()
    saved(page)
    for number in range(EDITS):
        page.locator(f"[data-editor='{tab}'] .cm-content").press("Control+a")
        page.evaluate(TIMER)
        page.keyboard.insert_text(f"{(question.solution.files, question.files)[number % 2][tab]}# {number}\n")
        yield page.evaluate("() => window.painted")
        page.wait_for_timeout(300)
