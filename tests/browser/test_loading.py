import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.visits import LISTEN, PATIENCE, auto_move, downloads, table, visit, wait_for

RETRY = '[data-do="retry"]:visible'


def retry(page):
    """From a failure with the cards showing, Retry must lead to a game."""
    wait_for(page, engine="failed")
    table(page)
    page.locator(RETRY).click()
    wait_for(page, engine="ready")
    expect(page.locator(RETRY)).to_have_count(0)
    auto_move(page)


def wait_for_progress(page, fraction):
    reached = "(fraction) => fractions.at(-1) >= fraction"
    for _ in range(PATIENCE // 50):
        if page.evaluate(reached, fraction):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"progress never reached {fraction}")


@pytest.mark.parametrize(
    ("file", "fault"),
    [("worker-", "missing"), ("pyodide-", "missing"), (".wasm", "cut"), (".zip", "missing"), (".zip", "cut")],
)
def test_a_failed_download_offers_retry(page, server, file, fault):
    server.faults = {file: fault}
    page.goto(server.url + "?deal=1")
    wait_for(page, engine="failed")
    server.faults = {}
    retry(page)


@pytest.mark.parametrize("kind", ["zip", "wasm"])
def test_a_wrong_file_is_not_kept(page, server, site, tmp_path, kind):
    """Some hosts answer 200, with a page of their own, for a file that has not been uploaded yet."""
    server.folder = shutil.copytree(site, tmp_path / "site")
    next(server.folder.glob(f"assets/*.{kind}")).write_text("<h1>Coming soon</h1>")
    page.goto(server.url + "?deal=1")
    wait_for(page, engine="failed")
    server.folder = site
    retry(page)
    wait_for(page, offline="ready")
    server.stop()
    visit(page, server.url)


def test_a_stalled_download_offers_retry(page, server):
    server.faults = {".wasm": "stall"}
    page.add_init_script(LISTEN)
    page.clock.install()
    page.goto(server.url + "?deal=1")
    wait_for_progress(page, 0.4)
    while page.locator("html").get_attribute("data-engine") == "loading":
        page.clock.fast_forward(21_000)
    server.faults = {}
    retry(page)


def test_a_slow_download_is_no_failure_and_shows_its_progress(page, server):
    server.bits_per_second = 6_000_000
    page.add_init_script(LISTEN)
    page.clock.install()
    page.goto(server.url + "?deal=1")
    for _ in range(3):
        wait_for_progress(page, page.evaluate("fractions.at(-1) ?? 0") + 0.02)
        page.clock.fast_forward(12_000)
    server.bits_per_second = None
    wait_for(page, engine="ready")
    fractions = page.evaluate("fractions")
    assert len(fractions) > 10
    assert fractions == sorted(fractions)
    assert fractions[-1] == pytest.approx(1)


def test_blocked_webassembly_is_a_failure(page, server):
    server.headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline' blob:"
    page.goto(server.url + "?deal=1")
    wait_for(page, engine="failed")
    expect(page.locator(RETRY)).to_be_visible()
    assert downloads(server, "assets/worker-")


def test_a_worker_that_cannot_be_made_offers_retry(page, url):
    page.add_init_script("window.RealWorker = Worker; window.Worker = undefined")
    page.goto(url + "?deal=1")
    wait_for(page, engine="failed")
    page.evaluate("() => { window.Worker = RealWorker; }")
    retry(page)


def test_a_crash_offers_retry_and_keeps_the_round(page, url):
    visit(page, url + "?deal=1")
    auto_move(page)
    before = table(page)
    page.workers[0].evaluate("() => { setTimeout(() => { throw new Error('out of memory'); }); }")
    wait_for(page, engine="failed")
    page.locator(RETRY).click()
    wait_for(page, engine="ready")
    assert table(page) == before
    auto_move(page)
