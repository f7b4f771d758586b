import random

import pytest

from freecell import rules, solver
from freecell.deals import deal
from freecell.play.coach import shape
from tests.boards import ENDGAME, STUCK_617
from tests.tab import Tab

# One move is possible, then only its reverse.
BACK_AND_FORTH = """Freecells: QH JC KC KS
: 7D TD TH KD 4C 4S JD TS
: AD 7S QC 5H QS JH
: 5C QD 3H 9S 9C 2H
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C
: AH KH TC JS 2S"""


def verdict_of(position):
    return solver.finish(solver.decide(position)).verdict


def stray(tab, dice, count):
    for _ in range(count):
        if tab.view["status"] == "playing":
            tab.play(str(dice.choice(list(rules.legal_moves(tab.position)))))


def think(tab, dice):
    """The player pauses for a while, so that shorter lines arrive between hints."""
    for _ in range(dice.choice([0, 0, 5, 80])):
        tab.work()


@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize("number", [1, 617, 1941, 31465])
def test_auto_move_alone_wins_without_repeating_a_position(number, autoplay):
    dice = random.Random(number)
    tab = Tab(link={"deal": str(number)}, autoplay=autoplay)
    for _ in range(6):
        tab.ask("auto")
    stray(tab, dice, 2)
    tab.ask("rescue")
    seen = set()
    while not tab.view["result"]:
        assert shape(tab.position) not in seen
        seen.add(shape(tab.position))
        think(tab, dice)
        hint = tab.ask("hint")["view"]["hint"]
        think(tab, dice)
        assert tab.view["hint"] == hint
        assert hint["to"] in tab.view["moves"][hint["cards"][0]]["to"]
        assert tab.ask("auto")["steps"][0] == hint["cards"]
    assert tab.view["status"] == "won"


def test_given_time_hints_follow_par_and_the_coach_then_rests():
    tab = Tab(link={"deal": "2"})
    tab.settle()
    assert tab.work() is None
    tab.win()
    par = solver.finish(solver.shortest(deal(2))).moves
    assert tab.view["score"] == tab.view["par"] == len(par)
    assert tab.do("result")["result"]["par"] == "Right on par!"


def test_the_coach_rests_while_the_page_is_hidden():
    tab = Tab(link={"deal": "2"}, hidden=True)
    assert tab.work() is None
    tab.do("sync", hidden=False)
    assert tab.work() is not None


def test_an_answer_for_an_earlier_position_is_never_shown():
    tab = Tab(link={"deal": "11982"})
    assert tab.do("hint")["view"]["busy"] == "thinking"
    tab.start()
    assert all(reply["view"]["hint"] is None and "say" not in reply for reply in tab.settle())


def test_back_and_forth_is_proved_lost_and_hinted_only_to_new_positions():
    tab = Tab(link={"board": BACK_AND_FORTH})
    assert tab.ask("hint")["say"].startswith("This position can’t be won. Hint: ")
    tab.ask("auto")
    assert tab.view["status"] == "playing"
    assert tab.ask("hint")["say"] == "This position can’t be won. Nothing new to try."
    assert (tab.view["hint"], tab.view["verdict"]["kind"]) == (None, "lost")
    assert tab.ask("rescue")["notice"] == "This round could not be won from the start."


def test_a_search_that_runs_out_is_unknown_and_never_lost(monkeypatch):
    decide = solver.decide
    monkeypatch.setattr(solver, "decide", lambda position: decide(position, 50))
    tab = Tab(link={"deal": "11982"})
    assert "can’t tell" in tab.ask("hint")["say"]
    assert tab.view["hint"]
    assert "no earlier position" in tab.ask("rescue")["notice"]


@pytest.mark.parametrize("seed", range(5))
def test_rescue_lands_on_a_winnable_position_whose_successor_is_lost(seed):
    dice = random.Random(seed)
    tab = Tab(link={"deal": str(seed + 1)})
    while verdict_of(tab.position) != "lost":
        stray(tab, dice, 5)
    assert tab.ask("rescue")["notice"].startswith("Went back")
    assert verdict_of(tab.position) == "winnable"
    tab.do("redo")
    assert verdict_of(tab.position) == "lost"


def test_the_live_verdict_follows_each_move():
    tab = Tab(link={"deal": "617"}, verdict=True)
    assert tab.view["verdict"] is None
    for move in STUCK_617.split():
        tab.play(move)
        while not tab.view["verdict"]:
            tab.work()
        assert tab.view["verdict"]["kind"] == verdict_of(tab.position)


@pytest.mark.parametrize(
    ("command", "aided"),
    [
        ({"name": "hint"}, True),
        ({"name": "auto"}, True),
        ({"name": "rescue"}, True),
        ({"name": "undo"}, False),
        ({"name": "sync", "verdict": True}, True),
        ({"name": "review", "line": "pasted", "text": "7a"}, True),
    ],
)
def test_what_counts_as_aid_survives_a_reload(command, aided):
    tab = Tab(link={"deal": "617"})
    tab.start()
    tab.ask(**command)
    assert ("Aided" in Tab(tab.storage).view["marks"]) == aided


@pytest.mark.parametrize(("line", "aided"), [("mine", False), ("par", True)])
def test_a_round_is_aided_once_a_solution_of_its_deal_was_shown(line, aided):
    tab = Tab(link={"board": ENDGAME})
    tab.start()
    tab.do("give-up")
    tab.do("review", line=line)
    tab.settle()
    tab.do("again")
    tab.start()
    assert ("Aided" in tab.view["marks"]) == aided


@pytest.mark.parametrize("command", ["hint", "auto", "rescue"])
def test_without_a_coach_there_is_no_aid(command):
    tab = Tab(link={"deal": "617"}, coach=False, verdict=True)
    tab.start()
    assert "switched off" in tab.do(command)["error"]
    assert (tab.view["marks"], tab.view["verdict"]) == ([], None)


def test_a_solution_seen_in_another_slot_marks_the_round_in_progress():
    tab = Tab()
    number = tab.start()["view"]["deal"]
    tab.do("go", link={"deal": str(number)})
    tab.win()
    tab.do("go", link={"daily": ""})
    tab.do("undo")
    assert "Aided" in tab.do("redo")["view"]["marks"]


@pytest.mark.parametrize(("hints", "aided"), [(3, False), (25, True)])
def test_many_hints_show_a_solution_even_if_the_round_is_given_up(hints, aided):
    tab = Tab(link={"deal": "1"})
    for _ in range(hints):
        tab.ask("auto")
    tab.do("give-up")
    tab.do("again")
    assert ("Aided" in tab.start()["view"]["marks"]) == aided
