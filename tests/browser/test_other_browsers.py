"""A smoke test in the system's Firefox and WebKitGTK, which Playwright cannot drive."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.browser.visits import PATIENCE

# The drivers are installed only for --all-browsers, so they are imported where they are used.
pytestmark = [pytest.mark.other_browsers, pytest.mark.filterwarnings("ignore::DeprecationWarning")]


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {names[0]}.")


@contextmanager
def firefox(folder):
    """Yields the driver, and its function that opens an address."""
    from marionette_driver.marionette import Marionette
    from selenium.webdriver.common.utils import free_port

    driver = Marionette(
        bin=program("firefox-esr", "firefox"),
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        yield driver, driver.navigate
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    from selenium import webdriver

    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(folder),
            }
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver, driver.get
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_move_hint_and_reload(launch, server, tmp_path):
    with launch(tmp_path) as (driver, open_address):

        def find(selector):
            deadline = time.monotonic() + PATIENCE / 1000
            while not (found := driver.find_elements("css selector", selector)):
                assert time.monotonic() < deadline, f"{selector} never came"
                time.sleep(0.1)
            return found[0]

        open_address(server.url + "?deal=1")
        find("html[data-engine=ready]")
        find('[data-card="6S"][data-at="1"]').click()
        find('[data-card="6S"][data-at="a"]')
        find('[data-do="hint"]').click()
        find(".hinted")

        find("html[data-offline=ready]")
        server.stop()
        # Firefox's driver makes `refresh` a forced reload, which goes past the service worker.
        open_address(server.url + "?deal=1")
        find("html[data-engine=ready]")
        find('[data-card="6S"][data-at="a"]')
        assert find("#moves").text == "1"
