"""Every index and every button can be seen and reached, on every screen."""

import pytest

from tests.boards import STUCK_617, TALL
from tests.browser.player import board_link
from tests.browser.screens import FAULTS, SIZES, resize

LINKS = {
    "long date": "?daily=2026-12-28",
    "long number": "#challenge=1.8589934591.3.75.a-z",
    "tall": board_link(TALL),
}


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_nothing_is_clipped_or_covered(player, link, left_handed):
    player.open(link)
    if left_handed:
        player.menu("Settings")
        player.dialog.get_by_label("Left-handed layout").check()
        player.keys("Escape")
    faults = {}
    for size in SIZES:
        resize(player, *size)
        faults[size] = player.page.evaluate(FAULTS)
    assert {size: found for size, found in faults.items() if found} == {}


def test_the_banners_buttons_fit_every_screen(player):
    player.open("?deal=617").type_moves(STUCK_617)
    player.expect_root("status", "stuck")
    for then in ("Give up", None):
        player.wait_for_rest()
        for size in SIZES:
            resize(player, *size)
            banner, buttons = (
                player.page.locator(each).bounding_box() for each in ("#banner", "#banner div")
            )
            assert 0 <= banner["x"] < buttons["x"], size
            assert buttons["x"] + buttons["width"] < banner["x"] + banner["width"] <= size[0], size
        if then:
            player.button(then).click()
            player.press("Close")


def test_the_figures_on_a_phone(phone):
    phone.open("?deal=1")
    first, second = (phone.card(card).bounding_box() for card in ("JD", "KD"))
    ranks = phone.page.eval_on_selector_all(
        ".rank", "(all) => all.map((one) => one.getBoundingClientRect().height)"
    )
    assert first["width"] >= 45
    assert min(ranks) >= 16
    assert second["y"] - first["y"] >= 30


@pytest.mark.parametrize("size", [(844, 300), (320, 360)])
def test_the_end_of_a_tall_column_can_be_played_and_the_card_width_holds(new_player, size):
    player = new_player(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    player.open(board_link(TALL, "?autoplay=0"))
    width = player.card("KS").bounding_box()["width"]
    player.tap("AC")
    player.expect_at("AC", "h")
    player.swipe("2D", "a")
    player.expect_at("2D", "a")
    player.wait_for_rest()
    assert player.card("KS").bounding_box()["width"] == width


def test_every_dialog_fits_the_smallest_screens(player):
    player.open("?deal=1")
    for size in [(320, 360), (844, 300)]:
        resize(player, *size)
        for name in (
            "Deal…",
            "Daily",
            "Statistics",
            "Copy, paste",
            "Settings",
            "Your data",
            "Help",
            "Give up",
        ):
            player.menu(name)
            for control in player.dialog.locator("button:enabled:not([aria-disabled=true]), a").all():
                control.click(trial=True)
            assert player.dialog.locator(".body").evaluate(
                "(body) => body.scrollWidth <= body.clientWidth"
            ), name
            player.keys("Escape")
