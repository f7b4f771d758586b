import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import solver
from freecell.bridge import Bridge
from freecell.bridge.door import COMMANDS
from freecell.bridge.opening import opening_text
from freecell.deals import deal
from tests.boards import ENDGAME, LONG_RUN, STUCK_617
from tests.tab import Tab
from tests.transcript import transcript

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["deal", "daily", "x"]), inner)
    ),
    max_leaves=3,
)
FIELDS = [
    *("card", "from", "to", "part", "link", "cells", "difficulty", "line"),
    *("text", "index", "previous", "month", "deal", "seconds", "today"),
]


def move(tab, card, source, **fields):
    return tab.do("move", card=card, **{"from": source}, **fields)


def test_the_transcript_covers_every_command():
    assert {json.loads(text)["do"] for text in transcript() if text != "["} >= set(COMMANDS)


def test_the_view_names_what_undo_and_redo_would_move_first():
    tab = Tab(link={"deal": "1"})
    assert tab.view["retrace"] == {}
    tab.play("6a 6b")
    assert tab.view["retrace"] == {"undo": {"cards": ["2C"], "to": "b"}}
    assert tab.do("undo")["steps"][0] == ["2C"]
    assert tab.view["retrace"] == {"undo": {"cards": ["3D"], "to": "6"}, "redo": {"cards": ["2C"], "to": "b"}}


def test_nothing_comes_before_open():
    assert json.loads(Bridge().handle('{"do": "undo"}')) == {"error": "The first command must be “open”."}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ("[1]", "damaged"),
        ("[" * 100_000, "damaged"),
        ("{}", "no “do”"),
        ('{"do": "fly"}', "no command “fly”"),
        ('{"do": "move"}', "no “card”"),
        ('{"do": "move", "card": "XX", "from": "1"}', "not a card"),
        ('{"do": "move", "card": "JD", "from": "9"}', "“9” as its “from”"),
        ('{"do": "move", "card": "JD", "from": "1", "to": 2}', "“2” as its “to”"),
        ('{"do": "move", "card": "JD", "from": "1", "to": "2"}', "takes a red queen"),
        ('{"do": "move", "card": "JD", "from": "1", "to": "1"}', "pile that it is on"),
        ('{"do": "move", "card": "JD", "from": "1", "to": "h"}', "before the ace of diamonds"),
        ('{"do": "move", "card": "4C", "from": "1"}', "not in sequence"),
        ('{"do": "new", "cells": 5}', "0 to 4 free cells"),
        ('{"do": "new", "difficulty": "cruel"}', "“cruel”"),
        ('{"do": "go", "link": {"deal": "0"}}', "1 to 8,589,934,591"),
        ('{"do": "go", "link": {"deal": "8589934592"}}', "1 to 8,589,934,591"),
        ('{"do": "go", "link": {"deal": "twelve"}}', "twelve"),
        ('{"do": "go", "link": {"daily": "2027-02-30"}}', "not a date"),
        ('{"do": "open", "today": "soon"}', "not a date"),
    ],
    ids=lambda value: value[:50],
)
def test_a_bad_command_says_why_and_changes_nothing(text, cause):
    tab = Tab(link={"deal": "617"})
    tab.play("7a")
    view, storage = tab.view, dict(tab.storage)
    assert cause in tab.send(text)["error"]
    assert (tab.view, tab.storage) == (view, storage)


@given(st.sampled_from(sorted(COMMANDS)), st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=4))
def test_any_command_gets_a_reply_with_52_cards(name, fields):
    tab = Tab(link={"board": ENDGAME})
    tab.do(name, **fields)
    assert tab.position.cards_out() + sum(tab.position.foundations) == 52


def test_a_move_is_dropped_if_its_card_has_moved_since():
    tab = Tab(link={"deal": "617"})
    move(tab, "JD", "1")
    assert move(tab, "JD", "1")["dropped"]
    assert tab.view["score"] == 1


@pytest.mark.parametrize("fields", [{}, {"to": "2"}, {"to": "2", "part": True}])
def test_tap_drag_and_keys_agree_that_a_run_is_too_long(fields):
    reply = move(Tab(link={"board": LONG_RUN}), "JS", "1", **fields)
    assert (
        reply["error"]
        == "That run is 4 cards long, but with 1 free cell and no empty column only 2 can move."
    )
    assert reply["refused"] == ["JS", "TH", "9S", "8H"]


def test_the_lower_part_of_a_selected_run_moves_where_only_it_fits():
    tab = Tab(link={"board": LONG_RUN}, autoplay=False)
    assert "Only one card" in move(tab, "JS", "1", to="d")["error"]
    assert move(tab, "JS", "1", to="cell", part=True)["steps"] == [["8H"]]
    assert move(tab, "KC", "a")["error"] == "The king of clubs has nowhere to go."


def test_a_move_is_told_in_one_sentence():
    said = Tab(link={"deal": "24"}).play("8a")["say"]
    assert (
        said == "9 of diamonds from column 8 to cell A, uncovering the 8 of spades; ace of spades went home."
    )


@pytest.mark.parametrize("typed", ["617", "#617", " 617 ", "0617"])
def test_a_deal_number_as_typed(typed):
    assert Tab(link={"deal": typed}).view["link"] == {"deal": "617"}


@pytest.mark.parametrize(
    "link",
    [
        {"deal": "x"},
        {"deal": "1", "cells": "9"},
        {"cells": "x"},
        {"daily": "soon"},
        {"board": "AS"},
        {"challenge": "1."},
        {"slot": ""},
    ],
)
def test_a_bad_link_says_so_and_leaves_a_playable_game(link):
    tab = Tab(link=link)
    assert tab.opened["error"].startswith("That link did not open. ")
    assert "error" not in tab.start()


@pytest.mark.parametrize(
    "link", [{"deal": "5", "cells": "2"}, {"daily": "2026-03-01"}, {"board": ENDGAME, "cells": "1"}]
)
def test_the_address_reopens_what_is_on_the_table(link):
    tab = Tab(link=link)
    tab.start()
    for again in (Tab(tab.storage, link=tab.view["link"]), Tab(tab.storage)):
        assert (again.view["round"], again.view["piles"]) == (tab.view["round"], tab.view["piles"])
    tab.do("restart")
    assert Tab(link=tab.view["link"]).position == tab.position


def test_a_link_asks_before_it_replaces_a_started_round():
    first = Tab(link={"deal": "617"})
    first.start()
    tab = Tab(first.storage, link={"deal": "1"})
    assert (tab.view["deal"], tab.view["score"]) == (617, 1)
    assert "Deal #617 is 1 move in" in tab.opened["ask"]["text"]
    tab.send(json.dumps(tab.opened["ask"]["command"]))
    assert (tab.view["deal"], tab.figures()["Abandoned"]) == (1, "1")


def test_a_round_with_no_moves_left_is_replaced_unasked_and_counts_as_lost():
    tab = Tab(link={"deal": "617"})
    tab.play(STUCK_617)
    assert "ask" not in tab.do("next")
    assert (tab.view["deal"], tab.figures()["Lost"]) == (618, "1")


def test_a_slot_keeps_its_own_round_and_the_link_only_fills_an_empty_one():
    embed = Tab(link={"deal": "617", "slot": "post"})
    embed.start()
    assert Tab(embed.storage, link={"deal": "1", "slot": "post"}).view["round"] == embed.view["round"]
    assert Tab(embed.storage, link={"deal": "1", "slot": "other"}).view["deal"] == 1
    assert Tab(embed.storage).view["daily"] == "2027-01-04"


def test_new_deal_is_classic_and_never_the_unwinnable_one():
    tab = Tab()
    numbers = {tab.do("new")["view"]["deal"] for _ in range(200)}
    assert len(numbers) > 190
    assert numbers <= set(range(1, 32_001)) - {11_982}
    assert "can’t be won" in tab.do("go", link={"deal": "11,982"})["notice"]


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_new_deal_by_difficulty(difficulty):
    tab = Tab(seed=3)
    tab.ask("new", difficulty=difficulty)
    assert solver.finish(solver.difficulty(deal(tab.view["deal"]))) == difficulty


@pytest.mark.parametrize("cells", range(4))
def test_a_random_deal_with_fewer_cells_can_be_won_and_is_counted_apart(cells):
    tab = Tab(seed=5)
    tab.ask("new", cells=cells)
    assert "cell" in tab.view["marks"][0]
    assert tab.win()["view"]["status"] == "won"
    assert (tab.figures(cells=cells)["Won"], tab.figures(cells=4)["Won"]) == ("1", "0")


def test_a_move_cancels_the_search_for_a_deal():
    tab = Tab(seed=5, link={"board": ENDGAME})
    assert tab.do("new", cells=0)["view"]["busy"] == "dealing"
    tab.start()
    tab.settle()
    assert tab.view["title"] == "Pasted board"


def test_a_host_hears_of_the_start_the_win_and_one_end():
    tab = Tab(link={"deal": "1"})
    tab.win()
    tab.do("new")
    assert [event["type"] for event in tab.events] == ["started", "won", "ended"]
    assert tab.events[-1].keys() == {"type", "deal", "daily", "moves", "seconds", "result", "aided"}


def test_copied_texts_read_back():
    tab = Tab(link={"deal": "617", "cells": "3"})
    tab.play("7a 2c")
    texts = tab.do("texts")["texts"]
    assert texts["moves"] == "#617\n7a 2c"
    assert (
        Tab(link=texts["link"]).position
        == Tab(link={"board": texts["board"], "cells": "3"}).position
        == tab.position
    )


def test_opening_text():
    assert opening_text(1).split()[0] == "JDKD2S4C3S6D6S"


def test_only_a_choice_made_at_the_table_ends_a_stuck_round_unasked():
    tab = Tab(link={"deal": "617"})
    tab.play(STUCK_617)
    assert "counts as lost" in tab.do("go", link={"deal": "1"})["ask"]["text"]
    assert "ask" in Tab(tab.storage, link={"deal": "1"}).opened
    tab.do("go", link={"daily": ""})
    assert "ask" in tab.do("new")
    tab.do("resume")
    assert tab.do("go", link={"deal": "1"}, fresh=True)["view"]["deal"] == 1


def test_an_agreement_gives_up_only_the_round_that_was_named():
    tab = Tab(link={"deal": "1"})
    tab.start()
    agreement = tab.do("new")["ask"]["command"]
    other = Tab(tab.storage)
    other.do("next", confirmed=other.view["round"])
    other.start()
    assert "Deal #2" in tab.do(agreement.pop("do"), **agreement)["ask"]["text"]
