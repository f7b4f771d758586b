import datetime

import pytest
from playwright.sync_api import expect

from freecell.deals import deal
from freecell.play.daily import daily_deal
from tests.browser.visits import RUNTIME, auto_move, downloads, install, table, visit, wait_for, win_by_hints
from tests.tab import Tab


def shows_deal(page, number):
    columns = deal(number).columns
    return table(page)[0] == {card: str(at) for at, column in enumerate(columns, 1) for card in column}


def test_everything_works_with_the_server_stopped(page, server, site):
    install(page, server.url)
    expect(page.locator("#toast")).to_contain_text("offline")
    server.stop()

    page.reload()
    wait_for(page, engine="ready", offline="ready")
    assert "offline" not in page.locator("#toast").inner_text()

    tomorrow = datetime.date.today() + datetime.timedelta(days=1)
    page.clock.set_system_time(datetime.datetime.combine(tomorrow, datetime.time(12)))
    visit(page, server.url + "?daily")
    assert shows_deal(page, daily_deal(tomorrow))

    friend = Tab(link={"deal": "25"})
    friend.win()
    challenge = friend.ask("result")["result"]["share"]["link"]["challenge"]
    visit(page, f"{server.url}index.html#challenge={challenge}")
    assert shows_deal(page, 25)

    visit(page, server.url + "?deal=617")
    assert shows_deal(page, 617)
    win_by_hints(page)

    for name in ("", *(file.name for file in (site / "help").iterdir())):
        page.goto(f"{server.url}help/{name}")
        expect(page.locator("h1")).to_be_visible()
        assert page.evaluate("document.styleSheets[0].cssRules.length")


def test_with_no_http_cache_the_runtime_comes_once_and_works_offline(page, server):
    server.headers["Cache-Control"] = "no-store"
    install(page, server.url)
    runtime = downloads(server, *RUNTIME)
    assert len(runtime) == len(set(runtime)) == 3
    assert len(downloads(server, "deals/")) == 1
    server.stop()
    visit(page, server.url + "?deal=3")
    auto_move(page)


def test_an_emptied_cache_is_filled_again(page, server):
    install(page, server.url)
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    install(page, server.url + "?deal=2")
    server.stop()
    visit(page, server.url + "?deal=3")
    auto_move(page)


def test_offline_is_not_promised_until_everything_is_kept(page, server):
    server.faults = {"help/faq.html": "missing"}
    visit(page, server.url)
    page.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
    }""")
    assert page.locator("html").get_attribute("data-offline") is None
    server.faults = {}
    install(page, server.url + "?deal=2")
    expect(page.locator("#toast")).to_contain_text("offline")


@pytest.mark.parametrize(
    "denial",
    [
        "delete Navigator.prototype.serviceWorker",
        "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new Error('denied'); } })",
        "navigator.serviceWorker.register = () => Promise.reject(new Error('denied'))",
    ],
)
def test_the_game_plays_where_workers_and_caches_are_denied(page, site, url, denial):
    errors = []
    page.on("pageerror", errors.append)
    page.add_init_script(denial)
    worker = "delete WorkerGlobalScope.prototype.caches;" + next(site.glob("assets/worker-*")).read_text(
        "utf-8"
    )
    page.route("**/worker-*", lambda route: route.fulfill(content_type="text/javascript", body=worker))
    visit(page, url + "?deal=1")
    auto_move(page)
    assert page.workers[0].evaluate("typeof caches") == "undefined"
    assert page.locator("html").get_attribute("data-offline") is None
    assert errors == []
