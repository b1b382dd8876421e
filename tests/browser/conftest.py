"""A real browser on a live server. Any console error, uncaught exception or CSP violation fails the test."""

import os
import shutil
import warnings
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

# Playwright keeps an event loop running in this thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

expect.set_options(timeout=15_000)

NO_BROWSER = "BROWSER TESTS DID NOT RUN: put Chromium on PATH, or run `uv run playwright install chromium`."


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            if os.environ.get("CI"):
                pytest.fail(NO_BROWSER, pytrace=False)
            warnings.warn(NO_BROWSER, stacklevel=1)
            pytest.skip(NO_BROWSER)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def console_errors():
    """A test that provokes an error on purpose checks this list, then clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, live_server, transactional_db, console_errors):
    """Opens a page for a new visitor. Keywords are those of Playwright's `new_context`."""
    contexts = []

    def log(message):
        if message.type == "error":  # Chromium reports each CSP violation as one.
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        defaults = {"base_url": live_server.url, "viewport": {"width": 1440, "height": 900}, "locale": "en-US"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.on("console", log)
        context.on("weberror", lambda error: console_errors.append(str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def device(new_page, live_server):
    """Opens a page on which a person of tests/classes/school.py is signed in."""

    def signed_in(person, **options):
        page, name = new_page(**options), settings.SESSION_COOKIE_NAME
        page.context.add_cookies([{"name": name, "value": person.client.cookies[name].value, "url": live_server.url}])
        return page

    return signed_in
