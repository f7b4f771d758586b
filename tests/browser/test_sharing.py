"""A daily result goes to a friend, and comes back as a comparison."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.boards import CHALLENGE_617, LAST_MOVE
from tests.browser.player import board_link
from tests.browser.visits import PATIENCE, win_by_hints

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}


def test_a_friend_elsewhere_gets_the_same_deal_and_the_comparison(new_player):
    sender = new_player(timezone_id="Asia/Tokyo", **CLIPBOARD)
    sender.page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    opening = sender.open().position
    win_by_hints(sender.page)
    expect(sender.dialog).to_contain_text("Daily streak: 1 day")
    sender.press("Share")
    expect(sender.dialog).to_contain_text("Copied")
    text, link = sender.page.evaluate("() => navigator.clipboard.readText()").splitlines()
    assert f"Daily, Mar 2, 2027: solved in {sender.score} moves" in text
    assert ", aided" in text

    friend = new_player(timezone_id="America/Los_Angeles", reduced_motion="reduce")
    friend.page.clock.set_fixed_time(datetime(2027, 3, 9, 20, tzinfo=UTC))
    for broken, cause in [(link[:-9], "cut short"), (link[:-1] + "1az", "illegal")]:
        friend.open(broken.removeprefix(friend.url))
        expect(friend.page.locator("#toast")).to_contain_text(cause)
    friend.page.evaluate("(link) => { location.hash = new URL(link).hash }", link)
    expect(friend.page.locator("#marks")).to_contain_text(f"To beat: {sender.score} moves")
    assert friend.position == opening
    friend.keys("1 q" + " q w w q" * 30)
    expect(friend.page.locator("#live")).to_contain_text("from cell B to cell A")
    friend.page.wait_for_function("() => Number(document.querySelector('#moves').textContent) > 60")
    friend.menu("Rescue")
    win_by_hints(friend.page)
    expect(friend.dialog).to_contain_text(f"Your friend is ahead by {friend.score - sender.score} moves.")
    friend.press("Review")
    friend.page.get_by_label("Friend’s").check()
    expect(friend.page.locator("#review")).to_contain_text(f"Move 0 of {sender.score}", timeout=PATIENCE)


def test_share_goes_from_the_share_sheet_to_selectable_text(new_player):
    player = new_player(reduced_motion="reduce").open(board_link(LAST_MOVE))
    player.keys("1 q")
    page, note = player.page, player.dialog.get_by_role("status")
    page.evaluate("""() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
      navigator.share = async (data) => { window.shared = data; throw new DOMException("", "AbortError") };
    }""")
    player.press("Share")
    shared = page.evaluate("() => window.shared")
    assert "#challenge=" in shared["url"]
    expect(note).to_be_empty()
    page.evaluate("() => { delete navigator.share }")
    player.press("Share")
    expect(note.get_by_role("textbox")).to_have_value(f"{shared['text']}\n{shared['url']}")
    friend = new_player().open(shared["url"].removeprefix(player.url))
    expect(friend.page.locator("#marks")).to_contain_text("To beat: 5 moves")


def test_a_challenge_waits_for_a_player_who_finishes_their_round_first(player):
    player.open("?deal=1").keys("1 q")
    player.expect_score(1)
    player.open(CHALLENGE_617).press("Cancel")
    player.keys("2 w")
    player.expect_score(2)
    player.button("Play it").click()
    player.press("Give up and deal")
    expect(player.page).to_have_url(player.url + CHALLENGE_617)
    expect(player.page.locator("#toast")).not_to_contain_text("waiting")
