import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import messages
from freecell.errors import UnreadableError
from freecell.play.challenge import Challenge, read_challenge
from freecell.play.opening import numbered
from tests.boards import ENDGAME
from tests.tab import Tab


def shared(link, *, win):
    tab = Tab(link=link)
    tab.start()
    tab.do("sync", round=tab.view["round"], seconds=75)
    tab.win() if win else tab.do("give-up")
    return tab.do("result")["result"]["share"], tab.view


@pytest.mark.parametrize("win", [True, False])
@pytest.mark.parametrize("link", [{"daily": ""}, {"deal": "8589934591", "cells": "3"}, {"board": ENDGAME}])
def test_a_link_gives_the_friend_the_same_cards_and_the_result(link, win):
    share, view = shared(link, win=win)
    friend = Tab(today="2027-02-01", link={"challenge": share["link"]["challenge"]})
    assert friend.position == Tab(link=link).position
    assert friend.view["daily"] == view["daily"]
    assert friend.view["challenge"] in share["text"]
    assert f"{view['score']} move" in friend.view["challenge"]
    assert "1:15" in friend.view["challenge"]
    assert Tab(friend.storage).view["challenge"] == friend.view["challenge"]
    friend.do("give-up")
    assert friend.do("review", line="friend")["review"]["scores"][-1] == view["score"]


@pytest.mark.parametrize("win", [True, False])
def test_a_link_that_is_cut_anywhere_is_refused(win):
    text = shared({"deal": "1"}, win=win)[0]["link"]["challenge"]
    assert read_challenge(text + ").") == read_challenge(text)
    for length in range(len(text)):
        with pytest.raises(UnreadableError, match="cut short"):
            read_challenge(text[:length])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.617.4.9.-7a7az", r"Move 2 \(7a\) is illegal"),
        ("1.617.4.9.-7a9z", "not a move"),
        ("1.0.4.9.-z", "Deal numbers"),
        ("2.whatever", "newer version"),
        ("1.617.4.9.-7a" + "abba" * 5000 + "z", "more than 10,000 moves"),
        ("1.617.4.9.-" + "7a" * 40_000 + "z", "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_challenge(text)


@given(st.integers(0, 25), st.integers(0, 3), st.text(max_size=4) | st.text("0123456789abhvz.-:", max_size=4))
def test_any_link_loads_or_is_refused_and_harms_nothing(start, length, noise):
    tab = Tab(link={"deal": "1"})
    tab.start()
    save, text = tab.storage["round:free"], "1.617.4.75.ar-7a2c1d3b58z"
    reply = tab.do("go", link={"challenge": text[:start] + noise + text[start + length :]})
    assert {"error", "ask", "challenged"} & reply.keys()
    assert tab.storage["round:free"] == save or tab.view["deal"] == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [
        ((True, 99, 900), (False, 5, 9), "You beat your friend: only you solved it."),
        ((False, 5, 9), (True, 99, 900), "Your friend is ahead: only they solved it."),
        ((True, 80, 900), (True, 81, 9), "You beat your friend by 1 move."),
        ((True, 80, 70), (True, 80, 9), "Your friend is ahead on time, by 1:01."),
        ((True, 80, 9), (True, 80, 9), "A dead heat with your friend."),
        ((False, 5, 9), (False, 50, 90), "Neither of you solved it."),
    ],
)
def test_solved_beats_unsolved_then_fewer_moves_then_less_time(mine, theirs, verdict):
    def entry(solved, moves, seconds):
        return Challenge(numbered(1), (None,) * moves, solved, seconds, aided=False, replay=False)

    assert messages.comparison(entry(*mine), entry(*theirs)) == verdict


def test_the_address_carries_a_challenge_until_the_round_ends():
    link = shared({"deal": "1"}, win=False)[0]["link"]
    friend = Tab(link=link)
    assert friend.start()["view"]["link"] == link
    assert friend.do("give-up")["view"]["link"] == {"deal": "1"}


def test_trying_your_own_link_keeps_the_friends():
    friend = Tab(link=shared({"deal": "1"}, win=True)[0]["link"])
    friend.start()
    friend.do("give-up")
    before = friend.do("result")["result"]
    friend.do("go", link=before["share"]["link"])
    assert friend.do("result")["result"]["comparison"] == before["comparison"]
