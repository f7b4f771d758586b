"""The game in another site's page."""

import html
import json

import pytest
from playwright.sync_api import expect

from tests.boards import CHALLENGE_617
from tests.browser.player import Player
from tests.browser.screens import FAULTS
from tests.browser.server import Pages
from tests.browser.visits import PATIENCE, downloads, wait_for, wait_for_rest, win_by_hints

HOST = """<!doctype html><title>Host</title><link rel="icon" href="data:,">
<input id="field" autofocus><div style="height: {above}px"></div>
<iframe id="game" src="{game}" width="{width}" height="{height}" {attributes}></iframe>
<iframe id="stranger" srcdoc="<p>Another frame"></iframe><div style="height: 2000px"></div>
<script>window.heard = []; addEventListener("message", ({{data}}) => heard.push(data));</script>"""
TO_GAME = "(deal) => top.frames[0].postMessage({source: 'freecell-host', type: 'deal', deal}, '*')"


class Frame:
    """Enough of a page's interface for the helpers that play."""

    def __init__(self, page):
        self.keyboard = page.keyboard
        self.locator = page.frame_locator("#game").locator


@pytest.fixture
def host(tmp_path, server):
    """Opens a host on 127.0.0.1 that frames the game on localhost, which is another site."""
    (folder := tmp_path / "host").mkdir()
    with Pages(folder, cache_control="no-store") as pages:

        def open_host(page, link, *, above=0, size=(720, 560), attributes=""):
            game = html.escape(server.url.replace("127.0.0.1", "localhost") + link)
            text = HOST.format(game=game, above=above, width=size[0], height=size[1], attributes=attributes)
            (folder / "index.html").write_text(text)
            page.goto(pages.url)
            return Frame(page)

        yield open_host


@pytest.fixture
def profile(browser_type, browser_type_launch_args, tmp_path):
    """A browser with storage partitioning on, as people have it; Playwright turns it off."""
    contexts = []

    def launch(*, deny):
        (tmp_path / "profile/Default").mkdir(parents=True)
        blocked = {"localhost,127.0.0.1": {"setting": 2}} if deny else {}
        preferences = {"profile": {"content_settings": {"exceptions": {"cookies": blocked}}}}
        (tmp_path / "profile/Default/Preferences").write_text(json.dumps(preferences))
        options = browser_type_launch_args | {
            "args": [*browser_type_launch_args["args"], "--disable-features=Translate"]
        }
        contexts.append(browser_type.launch_persistent_context(tmp_path / "profile", **options))
        return contexts[-1].new_page()

    yield launch
    for context in contexts:
        context.close()


@pytest.mark.parametrize("deny", [False, True], ids=["partitioned", "denied"])
def test_a_deal_is_won_and_the_host_hears_of_it(host, profile, server, deny):
    page = profile(deny=deny)
    game = host(page, "?deal=1&slot=post")
    wait_for(game, engine="ready")
    expect(game.locator("#toast [data-kind]", has_text="not saving")).to_have_count(int(deny))

    page.frames[2].evaluate(TO_GAME, 7)
    page.frames[1].evaluate(TO_GAME, 8)
    page.evaluate(TO_GAME, "<b>")
    expect(game.locator("#toast")).to_contain_text("“<b>” is not a deal number")
    expect(game.locator("#title")).to_have_text("Deal #1")
    page.evaluate(TO_GAME, 2)
    expect(game.locator("#title")).to_have_text("Deal #2")

    game.locator("#title").click()
    win_by_hints(game)
    page.wait_for_function("() => heard.length === 4")
    heard, score = page.evaluate("heard"), int(game.locator("#moves").inner_text())
    assert [message.pop("type") for message in heard] == ["ready", "started", "won", "ended"]
    assert heard[0] == {"source": "freecell", "deal": 1, "daily": None, "moves": 0, "seconds": 0}
    assert heard[3] == heard[2] | {"deal": 2, "moves": score, "result": "won", "aided": True}

    page.reload()
    wait_for(game, engine="ready", status="playing" if deny else "won")
    page.goto(server.url.replace("127.0.0.1", "localhost") + "help/faq.html")
    assert page.evaluate("() => localStorage.length") == 0


def test_it_takes_no_focus_and_no_scrolling_from_its_host(host, page):
    game = host(page, "?deal=617", above=300)
    wait_for(game, engine="ready")
    expect(page.locator("#field")).to_be_focused()
    game.locator('[data-card="JD"]').click()
    expect(game.locator("#moves")).to_have_text("1")
    page.locator("#field").focus()
    scrolled = page.evaluate("scrollY")
    page.evaluate(TO_GAME, 2)
    expect(game.locator("#toast")).to_contain_text("Deal #617 is 1 move in")
    expect(page.locator("#field")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled
    page.mouse.move(400, 500)
    page.mouse.wheel(0, 200)
    page.wait_for_function("(before) => scrollY > before", arg=scrolled)


def test_an_ended_challenge_opens_no_dialog_while_the_host_has_the_focus(host, profile):
    page = profile(deny=False)
    game = host(page, CHALLENGE_617)
    wait_for(game, engine="ready")
    game.locator('#tools [data-do="menu"]').click()
    for _ in range(2):
        game.locator("dialog[open] button", has_text="Give up").click()
    expect(game.locator("#result-dialog")).to_be_visible()
    wait_for(host(page, CHALLENGE_617), engine="ready")
    expect(game.locator("#banner")).to_contain_text("This round is over")
    page.wait_for_timeout(300)
    expect(page.locator("#field")).to_be_focused()


def test_start_tap_fetches_python_at_the_first_input_in_the_smallest_frame(host, page, server):
    game = host(page, "?daily=2026-12-28&slot=post&start=tap", size=(320, 360))
    expect(game.locator("#arrow")).to_be_attached()
    assert downloads(server, "assets/worker", "assets/pyodide") == []
    game.locator(".card:not(.covered)").first.click()
    expect(game.locator("#moves")).not_to_have_text("0", timeout=PATIENCE)
    game.locator('[data-do="undo"]').click()
    expect(game.locator("#moves")).to_have_text("0")
    wait_for_rest(page.frames[1])
    assert page.frames[1].evaluate(FAULTS) == []
    with page.context.expect_page() as opened:
        game.locator("#tools .own-tab").click()
    Player(opened.value, "").expect_root("engine", "ready")
    assert opened.value.url.endswith("/?daily=2026-12-28")


def test_a_sandbox_that_breaks_the_game_shows_the_way_to_its_own_tab(host, page):
    game = host(page, "?deal=617", attributes='sandbox="allow-scripts allow-popups"')
    expect(game.locator("#failure .own-tab")).to_be_visible(timeout=PATIENCE)
    assert game.locator("#failure .own-tab").get_attribute("href").endswith("/?deal=617")
