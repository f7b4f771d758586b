"""Taps and drags, fast ones too."""

import pytest
from playwright.sync_api import expect

from freecell.notation import read_board
from tests.boards import LONG_RUN, RUNS
from tests.browser.player import board_link

# Holds the next command back, and makes it name a pile that its card has left.
DELAY_AND_STALE = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text) {
    window.deliver = () => post.call(this, JSON.stringify({ ...JSON.parse(text), from: "1" }));
  };
}"""


@pytest.fixture
def runs(player):
    return player.open(board_link(RUNS, "?autoplay=0"))


def test_a_tap_moves_to_the_best_spot_and_a_double_tap_moves_one_card(phone):
    phone.open(board_link(RUNS, "?autoplay=0"))
    phone.tap("9C")
    phone.expect_at("7S", "2")
    x, y = phone.spot("QD")
    for _ in range(2):
        phone.page.touchscreen.tap(x, y + 10)
    phone.tap("5H")
    phone.expect_at("5H", "h")
    assert (phone.score, phone.position.columns[4][-1]) == (3, "QC")
    assert phone.page.evaluate("() => [visualViewport.scale, scrollY]") == [1, 0]


def test_press_and_hold_selects(phone):
    phone.open(board_link(RUNS, "?autoplay=0"))
    phone.touch("Start", phone.spot("5H"))
    expect(phone.card("5H")).to_contain_class("selected")
    phone.touch("End")
    phone.tap("c")
    phone.expect_at("5H", "c")


def test_the_selecting_mode(phone):
    phone.open(board_link(RUNS, "?autoplay=0"))
    phone.button("Select instead").tap()
    phone.tap("9C")
    assert phone.marked("selected") == ["7S", "8H", "9C"]
    assert phone.marked("target") == ["8", "9S", "TD", "a", "b", "c", "d"]
    phone.tap("KC")
    assert phone.marked("selected") == ["KC"]
    phone.tap("6D")
    assert phone.marked("selected") == []
    phone.tap("9C")
    phone.tap("9S")
    phone.expect_at("8H", "3")
    phone.expect_at("9C", "1")
    for _ in range(2):
        phone.page.touchscreen.tap(*phone.spot("5S"))
    phone.expect_at("5S", "h")
    assert phone.score == 2


def test_where_a_drop_lands(runs):
    width = runs.card("9C").bounding_box()["width"]
    x, y = runs.spot("TD")
    runs.drag("9C", (x + width * 0.9, y + 200), release=False)
    assert (runs.marked("pulled"), runs.marked("over")) == (["7S", "8H", "9C"], ["TD"])
    runs.page.mouse.up()
    runs.expect_at("7S", "2")
    runs.drag("5H", "hD")
    runs.expect_at("5H", "h")
    runs.drag("KC", "d")
    runs.expect_at("KC", "d")
    runs.drag("JD", "d")
    runs.expect_at("JD", "c")


def test_a_drag_follows_the_pointer_and_a_nudge_moves_nothing(runs):
    before, (x, y) = runs.card("7S").bounding_box(), runs.spot("7S")
    runs.drag("7S", (x + 9, y + 23), release=False)
    after = runs.card("7S").bounding_box()
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((9, 23), abs=1)
    runs.page.mouse.up()
    assert (runs.marked("pulled"), runs.score) == ([], 0)


def test_a_card_that_is_still_over_its_cell_stays_there(runs):
    runs.keys("6 q")
    runs.expect_at("KC", "a")
    runs.wait_for_rest()
    x, y = runs.spot("KC")
    runs.drag("KC", (x + runs.card("KC").bounding_box()["width"] * 0.45, y))
    runs.keys("4 f")
    runs.expect_at("5H", "h")
    assert (runs.position.cells[0], runs.score) == ("KC", 2)


def test_a_double_click_sends_home_a_card_that_was_selected_before(player):
    player.open(board_link(RUNS, "?autoplay=0&tap=select")).keys("4")
    expect(player.card("5H")).to_contain_class("selected")
    player.page.mouse.dblclick(*player.spot("5H"))
    player.expect_at("5H", "h")


def test_a_refusal_says_why_and_puts_the_cards_back(player):
    player.open(board_link(LONG_RUN))
    before = player.card("JS").bounding_box()
    player.drag("JS", "QH")
    expect(player.page.locator("#toast")).to_contain_text("4 cards long, but with 1 free cell")
    player.drag("5C", "d")
    expect(player.page.locator("#toast")).to_contain_text("not in sequence")
    player.wait_for_rest()
    assert (player.position, player.card("JS").bounding_box()) == (read_board(LONG_RUN), before)


def test_escape_blur_and_resize_put_a_dragged_card_back(runs):
    page = runs.page
    for interrupt in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("() => dispatchEvent(new Event('blur'))"),
        lambda: page.set_viewport_size({"width": 1000, "height": 600}),
    ):
        runs.drag("KC", "a", release=False)
        expect(page.locator(".pulled")).to_have_count(1)
        interrupt()
        expect(page.locator(".pulled")).to_have_count(0)
        page.mouse.up()
    assert runs.score == 0


def test_a_cancelled_touch_puts_the_card_back_and_a_second_finger_is_ignored(phone):
    phone.open(board_link(RUNS, "?autoplay=0"))
    phone.touch("Start", phone.spot("KC"))
    phone.touch("Move", phone.spot("a"))
    expect(phone.page.locator(".pulled")).to_have_count(1)
    phone.touch("Cancel")
    expect(phone.page.locator(".pulled")).to_have_count(0)
    phone.touch("Start", phone.spot("KC"))
    phone.touch("Move", phone.spot("b"))
    phone.touch("Start", phone.spot("b"), phone.spot("5H"))
    phone.touch("End")
    phone.expect_at("KC", "b")
    phone.expect_at("5H", "4")
    assert phone.score == 1


def test_input_during_a_flight_goes_by_where_cards_will_land(runs):
    runs.menu("Settings")
    runs.dialog.get_by_label("Slow").check()
    runs.keys("Escape 1 2")
    runs.expect_at("9C", "2")
    runs.drag("TD", "8")
    runs.expect_at("7S", "8")
    assert runs.position.columns[7] == ("TD", "9C", "8H", "7S")


def test_a_card_that_set_off_comes_back_if_the_engine_drops_its_move(runs):
    before = runs.card("KC").bounding_box()
    runs.page.evaluate(DELAY_AND_STALE)
    runs.keys("6 q")
    runs.page.wait_for_function("() => document.getAnimations().some((one) => one.playState === 'finished')")
    assert runs.card("KC").bounding_box()["y"] < before["y"]
    runs.expect_at("KC", "6")
    runs.page.evaluate("() => deliver()")
    runs.wait_for_rest()
    assert (runs.card("KC").bounding_box(), runs.score) == (before, 0)


def test_a_drag_ends_when_its_run_changes(runs):
    runs.keys("1 2")
    runs.expect_score(1)
    runs.drag("TD", "8", release=False)
    runs.keys("u")
    runs.expect_score(0)
    runs.page.mouse.up()
    assert (runs.marked("pulled"), runs.position) == ([], read_board(RUNS))


def test_the_left_handed_layout_keeps_notation_and_keys(runs):
    runs.menu("Settings")
    runs.dialog.get_by_label("Left-handed layout").check()
    runs.keys("Escape")
    order = ["hS", "hH", "hC", "hD", "a", "b", "c", "d"]
    assert sorted(order, key=runs.spot) == order
    assert sorted("12345678", key=runs.spot) == list("12345678")
    runs.keys("6 q 4 f")
    runs.expect_at("5H", "h")
    runs.drag("JD", "d")
    runs.expect_at("JD", "d")
    assert runs.position.cells == ("KC", None, None, "JD")
    runs.pile("hD").focus()
    runs.keys("ArrowRight")
    expect(runs.pile("a")).to_be_focused()
