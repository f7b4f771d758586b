"""Play without a mouse, and without sight."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell import rules, solver
from freecell.cards import DECK
from freecell.position import HOME, Position
from tests.boards import LAST_MOVE, RUNS
from tests.browser.player import PHONE, board_link
from tests.browser.visits import PATIENCE

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
BY_NAME = {card.name: card for card in DECK}


def check_with_axe(page):
    page.wait_for_function(
        "() => document.getAnimations().every((one) => one.effect.target.closest('#arrow'))"
    )
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("() => axe.run({iframes: false, preload: false})")["violations"]
    assert [
        (rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]
    ] == []


def test_arrows_enter_and_escape(player):
    player.open(board_link(RUNS, "?autoplay=0")).keys("ArrowRight Enter")
    expect(player.pile("1")).to_be_focused()
    assert player.marked("selected") == ["7S", "8H", "9C"]
    player.keys("Escape ArrowDown ArrowDown ArrowUp Enter")
    assert player.marked("selected") == ["7S", "8H"]
    player.keys("Tab " * 6 + "ArrowRight Space")
    player.expect_at("8H", "8")
    player.keys("c")
    player.expect_at("7S", "a")
    player.keys("Control+z Control+z")
    player.expect_score(0)
    player.keys("Control+Shift+z")
    player.expect_at("7S", "8")
    assert player.score == 1


def test_single_keys_rest_with_modifiers_in_dialogs_and_when_switched_off(player):
    player.open(board_link(RUNS, "?autoplay=0")).keys("Alt+a Control+a ?")
    expect(player.dialog).to_contain_text("Keys")
    player.keys("a 4 f Escape")
    player.menu("Settings")
    player.dialog.get_by_label("Single-key shortcuts").uncheck()
    player.keys("Escape")
    expect(player.button("Menu")).to_be_focused()
    player.keys("a 4 f ArrowRight Enter ArrowRight Enter")
    player.expect_at("9C", "2")
    assert player.score == 1


def test_a_deal_is_won_from_the_accessibility_tree_and_the_live_region(player):
    page = player.open("?deal=5").page
    devtools, live = page.context.new_cdp_session(page), page.locator("[aria-live=polite]")

    def heard_piles():
        nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
        return {
            node["name"]["value"].split(",")[
                0
            ]: f"{node['name']['value']} | {node.get('description', {}).get('value')}"
            for node in nodes
            if node.get("role", {}).get("value") == "button"
        }

    def activate(name):
        """As assistive technology does it: a click with no pointer. Returns what is then said."""
        before = live.text_content()
        page.get_by_role("button", name=re.compile(f"^{name},")).dispatch_event("click")
        page.wait_for_function(
            "([region, text]) => region.textContent !== text", arg=[live.element_handle(), before]
        )
        return live.text_content()

    def title(pile, card):
        suit = card.name.split()[-1].title()
        return (
            f"{suit} foundation"
            if pile == HOME
            else f"Column {pile}"
            if pile.isdigit()
            else f"Cell {pile.upper()}"
        )

    piles = heard_piles()
    names = [re.findall(r"\w+ of \w+", piles[f"Column {number}"].split("|")[1]) for number in range(1, 9)]
    position = Position(tuple(tuple(BY_NAME[name] for name in column) for column in names))
    line, said = list(solver.finish(solver.shortest(position, solver.NARROW_WIDTH)).moves), ""
    while "all 52 are home" not in said:
        move = line[0]
        cards = rules.carried(position, move)
        while cards[0].name not in activate(title(move.source, cards[0])):
            pass
        said = activate(title(move.target, cards[0]))
        assert said.lower().startswith(cards[0].name)
        home = said.partition(";")[2]
        many = re.search(r"(\d+) cards went home", home)
        for _ in range(1 + (int(many[1]) if many else len(re.findall(r"\w+ of \w+", home)))):
            position = rules.play(position, line.pop(0)) if "all 52" not in said else position
    player.keys("Shift")
    expect(page.get_by_role("dialog", name="Solved!")).to_be_visible(timeout=PATIENCE)


@pytest.mark.parametrize(("theme", "screen"), [("green", PHONE), ("dark", {})], ids=["green", "dark"])
def test_axe_finds_nothing_in_the_game(new_player, theme, screen):
    player = new_player(**screen).open(f"?deal=617&theme={theme}#challenge=1.617.4.75.a-7a2c1d3b58z")
    page = player.page
    check_with_axe(page)
    player.keys("7 q 2 e 1 r 3 w h")
    expect(page.locator("#verdict")).to_be_visible(timeout=PATIENCE)
    check_with_axe(page)
    player.keys("n")
    expect(player.dialog).to_be_visible()
    check_with_axe(page)
    player.keys("Escape p")
    check_with_axe(page)
    player.keys("Escape 5 8")
    player.expect_root("status", "stuck")
    check_with_axe(page)
    player.button("Give up").click()
    expect(player.dialog).to_contain_text("Neither of you")
    check_with_axe(page)
    player.press("Review")
    expect(page.locator("#review")).to_contain_text("lost the round", timeout=PATIENCE)
    check_with_axe(page)
    player.keys("Escape")
    player.button("Menu").click()
    check_with_axe(page)
    for name in ("Deal…", "Daily", "Statistics", "Copy, paste", "Settings", "Your data", "Help"):
        player.keys("Escape")
        player.menu(name)
        expect(player.dialog).not_to_contain_text(re.compile("Loading|Counting"))
        check_with_axe(page)
    player.open(board_link(LAST_MOVE, f"?theme={theme}")).keys("1 q")
    expect(player.dialog).to_be_visible(timeout=PATIENCE)
    check_with_axe(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_help(new_player, site, scheme):
    player = new_player(color_scheme=scheme)
    pages = sorted(file.name for file in site.glob("help/*.html"))
    assert len(pages) >= 6
    for name in pages:
        player.page.goto(f"{player.url}help/{name}")
        check_with_axe(player.page)
