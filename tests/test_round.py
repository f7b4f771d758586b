import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import rules
from freecell.errors import IllegalMoveError
from freecell.notation import read_move
from freecell.play.opening import numbered
from freecell.play.round import Round
from freecell.position import MAX_LINE
from tests.boards import LAST_MOVE, STUCK_617
from tests.tab import Tab

ACTIONS = st.one_of(
    st.integers(0, 10**6), st.integers(0, 10**6), st.sampled_from(["undo", "redo", "restart", "reload"])
)


@given(
    st.integers(1, 2**33 - 1), st.integers(0, 4), st.booleans(), st.lists(ACTIONS, min_size=10, max_size=40)
)
def test_any_play_keeps_52_cards_and_gives_back_exact_positions(number, cells, autoplay, actions):
    tab = Tab(link={"deal": str(number), "cells": str(cells)}, autoplay=autoplay)
    history, cursor = [(numbered(number, cells).position, 0)], 0
    for action in actions:
        if action == "reload":
            tab = Tab(tab.storage, autoplay=autoplay)
        elif isinstance(action, str):
            wanted = {"undo": cursor - 1, "redo": cursor + 1, "restart": 0}[action]
            possible = 0 <= wanted < len(history)
            assert ("error" not in tab.do(action)) == possible
            cursor = wanted if possible else cursor
        elif moves := list(rules.legal_moves(position := history[cursor][0])):
            move = moves[action % len(moves)]
            tab.play(str(move))
            position = rules.play(position, move)
            automatic = rules.safe_moves(position) if autoplay else []
            history[cursor + 1 :] = [
                (rules.replay(position, automatic), history[cursor][1] + 1 + len(automatic))
            ]
            cursor += 1
        assert (tab.position, tab.view["score"]) == history[cursor]


def test_auto_play_waits_for_a_move_and_one_undo_covers_both():
    tab = Tab(link={"deal": "24"})
    assert tab.view["piles"]["4"][-1] == "AS"
    reply = tab.play("8a")
    assert reply["steps"] == [["9D"], ["AS"]]
    assert tab.view["score"] == 2
    assert tab.do("undo")["steps"] == [["AS"], ["9D"]]
    assert (tab.position, tab.view["score"]) == (numbered(24).position, 0)


def test_restart_keeps_the_round_its_clock_and_the_line_to_redo():
    tab = Tab(link={"deal": "617"})
    tab.play("7a 2c")
    before = tab.view
    tab.do("restart", round=before["round"], seconds=40)
    assert (tab.view["round"], tab.view["seconds"], tab.view["score"]) == (before["round"], 40, 0)
    tab.do("redo")
    tab.do("redo")
    assert tab.view["piles"] == before["piles"]
    tab.do("restart")
    tab.play("1a")
    assert not tab.view["can"]["redo"]


def test_a_round_finishes_itself_or_offers_to():
    assert Tab(link={"board": LAST_MOVE}).play("1a")["view"]["status"] == "won"
    tab = Tab(link={"board": LAST_MOVE}, autoplay=False)
    assert "can’t win yet" in tab.do("finish")["error"]
    tab.play("1a")
    assert tab.view["can"]["finish"]
    assert tab.do("finish")["view"]["score"] == 5


@pytest.mark.parametrize("command", ["undo", "redo", "restart", "give-up", "hint", "auto", "rescue"])
def test_an_ended_round_stays_ended(command):
    tab = Tab(link={"deal": "617"})
    tab.play("7a 2c")
    tab.do("undo")
    ended = tab.do("give-up")["view"]
    tab = Tab(tab.storage)
    assert "over" in tab.do(command)["error"]
    assert (tab.view["piles"], tab.view["result"], tab.view["moves"]) == (ended["piles"], "abandoned", {})


def test_no_moves_left_is_said_and_can_be_undone():
    tab = Tab(link={"deal": "617"})
    assert tab.play(STUCK_617)["say"].endswith("No moves left.")
    assert (tab.view["status"], tab.view["result"]) == ("stuck", None)
    assert tab.do("undo")["view"]["status"] == "playing"


def test_the_clock_counts_from_the_first_move_to_the_win_and_never_runs_back():
    tab = Tab(link={"deal": "1"})

    def seconds_after(seconds, round_=tab.view["round"]):
        return tab.do("sync", round=round_, seconds=seconds)["view"]["seconds"]

    assert seconds_after(5) == 0
    tab.start()
    assert [seconds_after(9), seconds_after(3), seconds_after(50, "another")] == [9, 9, 9]
    tab.win()
    assert seconds_after(99) == 9


def test_a_line_stops_at_the_limit():
    round_ = Round("id", numbered(1))
    round_.take_turn([read_move("1a"), *map(read_move, ["ab", "ba"] * (MAX_LINE // 2 - 1)), read_move("ab")])
    with pytest.raises(IllegalMoveError, match="at most 10,000 moves"):
        round_.play(read_move("ba"), autoplay=False)
    assert round_.score == MAX_LINE
