"""The clock and the calendar, with the browser's own clocks under the test's control."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from freecell.deals import deal
from freecell.play.daily import daily_deal
from tests.boards import LAST_MOVE
from tests.browser.player import board_link

NOON = datetime(2027, 6, 1, 12, tzinfo=UTC)
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_only_time_at_the_table_counts(player):
    page, shown = player.page, player.page.locator("#clock")
    page.clock.install(time=NOON)
    player.open(board_link(LAST_MOVE.replace("QH JH TH KH", "TH JH QH KH")))
    page.clock.pause_at(NOON.replace(minute=5))
    expect(shown).to_have_text("0:00")
    player.keys("1 q")
    player.expect_score(1)
    page.clock.run_for(10_100)
    expect(shown).to_have_text("0:10")

    page.evaluate(SET_HIDDEN, True)
    page.clock.run_for(20_000)
    page.evaluate(SET_HIDDEN, False)
    for key in "p?":
        player.keys(key)
        expect(player.card("KH")).to_be_visible(visible=key != "p")
        page.clock.run_for(20_000)
        player.keys("Escape")
        expect(page.locator("dialog")).to_have_count(0)
    page.clock.fast_forward("30:00")  # Sleep: no timer fires meanwhile.
    page.clock.set_system_time(NOON.replace(hour=3))
    page.clock.run_for(5_000)
    expect(shown).to_have_text("0:15")

    player.keys("1 w 1 e")
    player.expect_root("status", "won")
    page.clock.run_for(20_000)
    expect(shown).to_have_text("0:15")
    page.clock.resume()
    player.reload()
    expect(shown).to_have_text("0:15")


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("Pacific/Kiritimati", "2027-01-04T10:30", "2027-01-05"),
        ("Etc/GMT+12", "2027-01-04T11:30", "2027-01-03"),
        ("America/New_York", "2027-03-15T03:30", "2027-03-14"),
        ("Europe/Berlin", "2027-10-31T22:30", "2027-10-31"),
    ],
)
def test_the_daily_goes_by_the_local_date_before_and_after_python(new_player, zone, moment, day):
    player, todays = new_player(timezone_id=zone), deal(daily_deal(date.fromisoformat(day)))
    player.page.clock.set_fixed_time(datetime.fromisoformat(moment).replace(tzinfo=UTC))
    player.page.goto(player.url + "?start=tap")
    expect(player.page.locator("#arrow")).to_be_attached()
    assert player.position == todays
    player.keys("Shift")
    player.expect_root("engine", "ready")
    assert player.position == todays
    expect(player.page).to_have_url(player.url + "?daily&start=tap")


def test_a_page_left_open_over_midnight_offers_the_new_daily(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=NOON.replace(hour=23, minute=50))
    player.open().keys("1 q")
    expect(player.page.locator("#moves")).not_to_have_text("0")
    position = player.position
    player.page.clock.fast_forward("11:00")
    expect(player.page).to_have_url(player.url + "?daily=2027-06-01")
    assert player.position == position
    player.button("Play it").click()
    expect(player.page.locator("#title")).to_have_text("Daily, Jun 2")
    player.button("Daily").click()
    player.press("Jun 1: in progress")
    expect(player.page.locator("#title")).to_have_text("Daily, Jun 1")
    assert player.position == position
