"""One short journey in real Firefox and WebKit, which Playwright cannot drive, through their own WebDrivers."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{names[0]} is not on PATH")
    return path


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def display():
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(display):
    environment = os.environ | {"DISPLAY": display, "LANGUAGE": "en", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = WebKitService(program("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver


def find(driver, selector):
    return WebDriverWait(driver, 30).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def page_colours(driver):
    return [find(driver, "body").value_of_css_property(name) for name in ("color", "background-color")]


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_student_edits_runs_a_command_and_comes_back(name, request, live_server, transactional_db):
    driver = request.getfixturevalue(name)
    driver.set_window_size(1440, 950)
    driver.get(f"{live_server.url}/playground/")
    find(driver, "[data-room='node3'] .pod")

    line = WebDriverWait(driver, 30).until(
        lambda _: driver.find_element(By.XPATH, "//*[contains(@class, 'cm-line')][contains(., 'disk: hdd')]")
    )
    ActionChains(driver).click(line).send_keys(Keys.END, Keys.BACKSPACE * 3, "tape").perform()
    find(driver, "#corridor .pod")

    find(driver, "#wb-terminal textarea").send_keys("kubectl label node node2 disk=tape --overwrite", Keys.ENTER)
    find(driver, "[data-room='node2'] .pod")

    driver.refresh()
    find(driver, "[data-room='node2'] .pod")
    before = page_colours(driver)
    find(driver, "#theme-switch").click()
    assert len({*before, *page_colours(driver)}) == 4
