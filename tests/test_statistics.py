from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from freecell.play.records import Record, better, read_records, write_records
from freecell.play.statistics import Bests, summarise
from tests.boards import LAST_MOVE, STUCK_617
from tests.tab import Tab

RECORDS = st.builds(
    Record,
    ended_at=st.integers(0, 2**53),
    id=st.text("0a9z", min_size=1, max_size=16),
    deal=st.integers(1, 2**33 - 1),
    cells=st.integers(0, 4),
    moves=st.integers(0, 10_000),
    seconds=st.integers(0, 10**9 - 1),
    par=st.none() | st.integers(1, 999),
)


def record(result, moves=90, seconds=300, aided=False):
    return Record(0, "id", 1, 4, result, aided, False, False, moves, seconds, None, None)


@given(st.lists(RECORDS, max_size=3))
def test_records_read_back(records):
    assert read_records(write_records(records)) == records


@given(RECORDS, RECORDS)
def test_two_tabs_agree_on_which_record_stands(one, other):
    assert better(one, other) == better(other, one)
    assert better(one, other).result == "won" or "won" not in (one.result, other.result)


def test_a_record_is_short():
    typical = Record(
        1_800_000_000_000, "k3j9x0qa", 31_465, 4, "won", False, False, True, 101, 412, 78, date(2027, 1, 4)
    )
    assert len(str(typical._replace(daily=None, on_time=False))) == 38
    assert len(str(typical)) == 47


def test_figures():
    wins = [record("won", 80, 500, aided=True), record("won", 95, 200), record("won", 91, 400)]
    summary = summarise([*wins, record("lost", 3, 1), record("abandoned", 1, 1), record("won", 99, 900)])
    assert summary[:6] == (6, 4, 1, 1, 1, 3)
    assert (summary.best, summary.best_unaided) == (Bests(80, 200), Bests(91, 200))
    assert summarise([]) == (0, 0, 0, 0, 0, 0, (None, None), (None, None))


def test_an_untouched_deal_and_a_pasted_board_are_not_counted():
    tab = Tab()
    tab.do("new")
    tab.do("give-up")
    tab.do("go", link={"board": LAST_MOVE})
    tab.win()
    assert tab.figures()["Rounds played"] == "0"


def test_a_round_ends_once_through_restart_replay_and_reload():
    tab = Tab(link={"deal": "617"})
    tab.play(STUCK_617)
    tab.do("restart")
    tab.win()
    for command in ("again", "give-up", "again"):
        tab = Tab(tab.storage, link={"deal": "617"})
        tab.do(command)
    tab.play(STUCK_617)
    tab.do("give-up")
    tab.do("again")
    tab.start()
    tab.do("undo")
    tab.do("new", confirmed=tab.view["round"])
    figures = Tab(tab.storage).figures()
    assert [figures[name] for name in ("Rounds played", "Won", "Lost", "Abandoned", "Win rate")] == [
        "3",
        "1",
        "1",
        "1",
        "33%",
    ]


def test_a_win_is_stored_with_the_winning_move_and_par_joins_it_later():
    tab = Tab(link={"deal": "2"})
    stored = tab.win()["store"]
    assert next(iter(stored)).startswith("record:")
    assert Tab(dict(stored)).figures()["Won"] == "1"
    tab.settle()
    statistics = tab.do("statistics")["statistics"]
    assert statistics["chart"] == [{"moves": tab.view["score"], "par": tab.view["par"]}]
    assert tab.view["par"] > 52
    assert tab.do("look-up", deal="#2")["note"] == f"Your best on #2: {tab.view['score']} moves."
    assert tab.do("go", link=statistics["recent"][0]["link"], fresh=True)["view"]["result"] is None


def test_records_are_packed_and_none_is_dropped():
    storage = {"record:damaged": "1 ?"}
    tabs = [Tab(storage), Tab(storage)]
    for index in range(230):
        tab = tabs[index % 2]
        if question := tab.do("new").get("ask"):
            tab.do("new", confirmed=question["command"]["confirmed"])
        tab.start()
    assert sum(key.startswith("record") for key in storage) < 40
    assert storage["record:damaged"] == "1 ?"
    for tab in (*tabs, Tab(storage)):
        assert tab.figures()["Abandoned"] == "229"
        assert "1 stored record could not be read" in tab.do("statistics")["statistics"]["note"]
