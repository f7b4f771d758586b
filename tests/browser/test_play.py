"""Whole games, and what surrounds them."""

import re

import pytest
from playwright.sync_api import expect

from freecell import solver
from freecell.deals import deal
from freecell.notation import read_solution
from tests.boards import LAST_MOVE, STUCK_617
from tests.browser.player import DESKTOP, PHONE, board_link
from tests.browser.visits import PATIENCE


@pytest.mark.parametrize(
    ("number", "how", "screen", "options"),
    [(1, "drag", DESKTOP, ""), (3, "taps", PHONE, "&tap=select"), (617, "keys", DESKTOP, "")],
    ids=["drag", "touch", "keys"],
)
def test_a_players_solution_is_played_to_the_win(new_player, data, number, how, screen, options):
    text = (data / "human-solutions.txt").read_text().split(f"#{number}\n")[1].split("#")[0]
    moves = read_solution(text, deal(number)).moves
    player = new_player(**screen).open(f"?deal={number}{options}")
    player.follow(deal(number), moves, how)
    assert player.won
    assert player.score <= len(moves)


def test_a_deal_is_won_by_finger_with_auto_play_off(phone):
    moves = solver.finish(solver.shortest(deal(2), solver.NARROW_WIDTH)).moves
    phone.open("?deal=2&autoplay=0").follow(deal(2), moves[:-3], "swipe")
    phone.button("Finish").tap()
    expect(phone.dialog).to_contain_text(f"Moves{len(moves)}", timeout=PATIENCE)
    expect(phone.dialog).to_contain_text("Your first unaided win")
    expect(phone.dialog).to_contain_text(re.compile(r"Par\d+"), timeout=PATIENCE)
    phone.press("Next number")
    expect(phone.page).to_have_url(phone.url + "?deal=3&autoplay=0")


def test_a_round_survives_dialogs_help_pages_and_reloads(player):
    player.open("?deal=617").keys("7 q 2 e u")
    expect(player.page.locator("#live")).to_contain_text("Took back")
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    position = player.position
    player.menu("Help")
    player.page.get_by_role("link", name="Strategy", exact=True).last.click()
    player.page.get_by_role("link", name="Back to the game").first.click()
    player.expect_root("engine", "ready")
    player.reload()
    assert player.position == position
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.button("Redo").click()
    player.expect_score(2)
    player.menu("Restart")
    player.expect_score(0)


def test_an_early_move_is_held_and_then_played(player):
    waiting = []
    player.page.context.route("**/worker-*", lambda route: waiting.append(route))
    player.page.goto(player.url + "?deal=617")
    expect(player.page.locator("#arrow")).to_be_attached()
    assert player.position == deal(617)
    player.drag("JD", "b")
    assert player.marked("held") == ["JD"]
    player.drag("KS", "c")
    player.expect_root("engine", "loading")
    waiting[0].continue_()
    player.expect_root("engine", "ready")
    player.expect_at("JD", "b")
    assert (player.score, player.marked("held")) == (1, [])

    player.page.reload()
    player.expect_at("JD", "b")
    player.expect_score(1)
    player.expect_root("engine", "loading")


def test_a_damaged_cache_of_the_view_does_no_harm(player):
    player.open("?deal=617")
    for piles in ('{"1":["<b>"]}', '{"1":["AS"],"x":7}', "null"):
        cached = f'{{"slot":"free","link":{{"deal":"617"}},"piles":{piles}}}'
        player.page.evaluate("(text) => localStorage.setItem('freecell:view:free', text)", cached)
        player.reload()
        assert player.position == deal(617)


def test_deal_dialog(player):
    player.open("?deal=617").keys("7 q")
    player.button("Deal…").click()
    field = player.page.get_by_label("Deal number")
    for text, message in [
        ("0", "from 1 to"),
        ("9999999999", "from 1 to"),
        ("huh", "huh"),
        ("11,982", "can’t be won"),
    ]:
        field.fill(text)
        expect(player.dialog.get_by_role("status")).to_contain_text(message)
    field.fill("huh")
    field.press("Enter")
    expect(player.dialog).to_contain_text("huh")
    assert player.score == 1
    field.fill(" #5 ")
    player.dialog.get_by_label("2", exact=True).check()
    field.press("Enter")
    expect(player.dialog).to_contain_text("Deal #617 is 1 move in")
    player.press("Give up and deal")
    expect(player.page).to_have_url(player.url + "?deal=5&cells=2")
    assert player.position == deal(5, 2)
    expect(player.page.locator("#marks")).to_have_text("2 cells")
    player.button("Deal…").click()
    player.dialog.get_by_label("4", exact=True).check()
    player.press("Easy")
    expect(player.page.locator("#marks")).to_have_text("Easy", timeout=PATIENCE)


def test_a_bad_link_says_what_is_wrong_as_text_and_leaves_a_game(player):
    player.open("?deal=<img src=x>&theme=pink")
    expect(player.page.locator("#toast")).to_contain_text("“<img src=x>” is not a deal number")
    expect(player.page.locator("#toast")).to_contain_text("green or dark or system")
    expect(player.page.locator("img")).to_have_count(0)
    player.keys("1 q")
    expect(player.page.locator("#moves")).not_to_have_text("0")


def test_no_moves_left_then_hint_and_rescue(player):
    player.open("?deal=617").type_moves(STUCK_617)
    player.expect_root("status", "stuck")
    banner = player.page.locator("#banner")
    expect(banner.get_by_role("button")).to_have_text(["Rescue", "Restart", "Give up", "Undo"])
    banner.get_by_text("Undo").press("Enter")
    expect(player.page.locator("#tools [data-do=undo]")).to_be_focused()
    player.keys("h")
    expect(player.page.locator("#verdict")).to_contain_text("Can’t be won", timeout=PATIENCE)
    player.page.locator("#verdict").get_by_text("Rescue").click()
    expect(player.page.locator("#toast")).to_contain_text("Went back", timeout=PATIENCE)
    player.button("Hint").click()
    expect(player.page.locator(".hint-target")).to_have_count(1)
    card = player.marked("hinted")[0]
    was = player.card(card).get_attribute("data-at")
    player.button("Auto move").click()
    expect(player.card(card)).not_to_have_attribute("data-at", was)
    assert player.marked("hinted") == []


def test_the_switch_is_remembered_and_a_links_options_are_not(player):
    player.open("?deal=24&theme=dark&coach=0")
    expect(player.button("Hint")).to_be_hidden()
    player.page.get_by_role("switch", name="Auto-play").uncheck()
    player.open("?deal=24").keys("8 q")
    player.expect_at("9D", "a")
    assert (player.score, player.page.locator("html").get_attribute("data-theme")) == (1, "green")
    expect(player.button("Hint")).to_be_visible()


def test_a_win_is_kept_through_a_reload_or_a_new_deal_during_the_celebration(player):
    player.open(board_link(LAST_MOVE)).keys("1 q")
    player.expect_root("status", "won")
    player.reload()
    player.expect_root("status", "won")
    player.page.locator("#banner").get_by_text("Play again").click()
    player.expect_root("status", "playing")
    player.keys("1 q n")
    expect(player.page.locator("#title")).to_contain_text("Deal #")
    assert not player.celebrating
    player.wait_for_rest()
    assert player.position.cards_out() == 52
    expect(player.dialog).to_have_count(0)


def test_any_input_skips_the_cascade_and_reduced_motion_has_none(new_player):
    player = new_player().open(board_link(LAST_MOVE))
    player.keys("1 q")
    player.expect_root("celebrating", "")
    player.page.mouse.click(640, 500)
    assert not player.celebrating
    expect(player.dialog).to_contain_text("Solved!")

    calm = new_player(reduced_motion="reduce").open(board_link(LAST_MOVE))
    calm.page.evaluate("() => { Element.prototype.animate = () => { throw new Error('flew') } }")
    calm.keys("1 q")
    expect(calm.dialog).to_contain_text("Solved!")


def test_copy_and_paste(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("?deal=617")
    player.keys("7 q")
    player.expect_score(1)
    position, copied = player.position, {}
    player.menu("Copy, paste")
    for name in ("Position", "Link", "Moves"):
        player.press(name)
        expect(player.dialog).to_contain_text(f"{name} copied.")
        copied[name] = player.page.evaluate("() => navigator.clipboard.readText()")
    assert (copied["Position"], copied["Moves"]) == (str(position), "#617\n7a")

    field = player.dialog.get_by_role("textbox")
    field.fill(copied["Position"].replace("JD", "7D"))
    player.press("Play board")
    expect(player.dialog.get_by_role("status").last).to_contain_text("JD")
    field.fill(" ".join(map(str, solver.finish(solver.decide(deal(617))).moves)))
    player.press("Step through solution")
    player.button("To the end").click()
    player.expect_at("KS", "h")
    player.keys("Escape")
    player.expect_at("KS", "2")
    assert (player.position, player.won) == (position, False)

    player.menu("Copy, paste")
    field.fill(str(deal(1)).lower().replace("t", "10"))
    player.press("Play board")
    player.press("Give up and deal")
    expect(player.page.locator("#title")).to_have_text("Pasted board")
    assert player.position == deal(1)
    player.page.goto(copied["Link"])
    player.expect_at("JH", "a")
    assert player.position == position


def test_review(player):
    player.open("?deal=617").keys("7 q q w")
    player.menu("Give up")
    player.press("Give up")
    player.press("Review")
    review = player.page.get_by_role("region", name="Review")
    expect(review).to_contain_text("could have been saved", timeout=PATIENCE)
    assert player.position == deal(617)
    player.keys("ArrowRight ArrowRight")
    expect(review).to_contain_text(re.compile("Move 2 of 2 · .* · Cost 1 move"))
    player.drag("JD", "c")
    review.get_by_label("Par").check()
    expect(review).to_contain_text(re.compile(r"Move 0 of \d\d"), timeout=PATIENCE)
    player.button("Play").click()
    expect(review).not_to_contain_text("Move 0 ")
    player.button("Close the review").click()
    player.expect_at("JH", "b")
    player.expect_score(2)


def test_review_stays_on_its_line_where_there_is_no_par(player):
    player.open("?deal=11982").menu("Give up")
    player.press("Give up")
    player.press("Review")
    review = player.page.get_by_role("region", name="Review")
    review.get_by_label("Par").click()
    expect(player.page.locator("#toast")).to_contain_text("no par line", timeout=PATIENCE)
    expect(review.get_by_label("Yours")).to_be_checked()
