import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.boards import STUCK_617
from tests.tab import Tab

FORMATS = Path(__file__).with_name("formats")
STORED = json.loads((FORMATS / "storage-1.json").read_text())
EXPORTED = (FORMATS / "export-1.json").read_text()
NOISE = (
    st.text(max_size=5)
    | st.text('0123456789ahv",:+ -[]{}', max_size=5)
    | st.binary(max_size=5).map(lambda raw: raw.decode("latin-1"))
)


@st.composite
def damaged(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(NOISE) + text[start + draw(st.sampled_from([0, 1, 2, 9, len(text)])) :]


def check_everything_is_there(tab):
    figures = tab.figures(cells=4)
    assert [figures[name] for name in ("Won", "Lost", "Abandoned", "Daily streak")] == ["1", "1", "0", "1"]
    assert tab.do("go", link={"daily": "2027-01-04"})["view"]["status"] == "won"
    view = tab.do("resume")["view"]
    assert (view["deal"], view["score"], view["seconds"], view["can"]["redo"]) == (617, 1, 42, True)
    assert view["challenge"] == "not solved after 5 moves, 1:15, aided"
    embed = Tab(tab.storage, link={"slot": "post"}).view
    assert (embed["title"], embed["cells"], embed["piles"]["a"]) == ("Pasted board", 2, ["JH"])


def test_stored_values_of_version_1_open():
    tab = Tab(dict(STORED))
    assert "warning" not in tab.opened
    check_everything_is_there(tab)


def test_an_export_of_version_1_opens():
    tab = Tab()
    assert tab.do("import", text=EXPORTED)["note"] == "Imported 2 past rounds and 3 saves."
    assert tab.storage["settings"] == STORED["settings"]
    check_everything_is_there(tab)


def test_export_then_import_gives_equal_statistics_and_importing_twice_changes_nothing():
    source, target = Tab(dict(STORED)), Tab()
    text = source.do("export")["file"]["text"]
    target.do("import", text=text)
    assert target.do("statistics", cells=4)["statistics"] == source.do("statistics", cells=4)["statistics"]
    for tab in (source, target):
        reply = tab.do("import", text=text)
        assert (reply["note"], reply.get("store")) == ("The file held nothing new.", None)


def test_an_import_never_replaces_or_revives_a_round():
    tab = Tab(link={"deal": "1"})
    piles = tab.start()["view"]["piles"]
    assert "1 unfinished round stayed in the file" in tab.do("import", text=EXPORTED)["note"]
    assert tab.view["piles"] == piles
    tab.do("give-up")
    assert tab.do("import", text=EXPORTED)["view"]["deal"] == 617
    tab.do("new", confirmed=tab.view["round"])
    assert tab.do("import", text=EXPORTED)["note"] == "The file held nothing new."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a FreeCell export"),
        (EXPORTED[:-20], "cut short"),
        (EXPORTED.replace('"version": 1', '"version": 2'), "newer version"),
        (EXPORTED.replace("7a 2c", "7a 7a"), "can’t be played"),
        (EXPORTED + " " * 10 * 2**20, "10 MB"),
    ],
    ids=["empty", "cut", "newer", "illegal", "large"],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(text, cause):
    reply = Tab().do("import", text=text)
    assert cause in reply["error"]
    assert "store" not in reply


@given(damaged(EXPORTED))
def test_any_import_loads_or_is_refused_and_harms_nothing(text):
    tab = Tab(link={"deal": "617"})
    tab.play(STUCK_617)
    tab.do("next")
    tab.start()
    before = dict(tab.storage)
    reply = tab.do("import", text=text)
    assert tab.storage == before if "error" in reply else before.items() <= tab.storage.items()
    assert int(Tab(tab.storage).figures()["Lost"]) >= 1


@given(
    st.sampled_from(sorted(key for key in STORED if key.startswith(("round", "record", "last")))), st.data()
)
def test_any_stored_value_loads_or_is_kept_and_the_rest_still_loads(key, data):
    text = data.draw(damaged(STORED[key]))
    tab = Tab(
        STORED | {key: text},
        link={"slot": "post"} if "slot" in key else {"daily": ""} if "daily" in key else {},
    )
    tab.do("statistics")
    tab.do("calendar")
    if "warning" in tab.opened or key.startswith("record"):
        assert text in tab.storage.values()
        assert (
            json.dumps(text) in tab.do("export")["file"]["text"]
            or not tab.do("statistics")["statistics"]["note"]
        )
    untouched = {name: value for name, value in STORED.items() if name not in (key, "last")}
    assert untouched.items() <= tab.storage.items()
    assert tab.position


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":1', '"version":2', "newer version"), ("7a", "7h", "can’t be played")],
)
def test_an_unreadable_save_is_kept_aside_before_its_slot_is_used(old, new, cause):
    text = STORED["round:free"].replace(old, new)
    tab = Tab(STORED | {"round:free": text}, link={"deal": "5"})
    assert cause in tab.opened["warning"]
    (first_key, first_value), *_ = tab.opened["store"].items()
    assert (first_key.startswith("aside:"), first_value) == (True, text)
    assert json.dumps(text) in tab.do("export")["file"]["text"]


def test_two_tabs_take_turns_and_an_idle_one_writes_nothing():
    one = Tab(link={"deal": "617"})
    other = Tab(one.storage)
    for index, move in enumerate(STUCK_617.split()):
        active, idle = (one, other) if index % 2 else (other, one)
        active.play(move)
        assert "store" not in idle.do("sync")
        assert idle.view["piles"] == active.view["piles"]
    assert not any("store" in reply for reply in one.settle() + other.settle())


def test_a_lower_revision_never_stands_over_a_higher():
    tab = Tab(link={"deal": "617"})
    tab.play("7a")
    stale = tab.storage["round:free"]
    tab.play("2c")
    tab.storage["round:free"] = stale
    assert tab.do("sync")["view"]["score"] == Tab(tab.storage).view["score"] == 2


def test_a_round_ended_in_two_tabs_at_once_counts_once():
    one = Tab(link={"deal": "617"})
    one.start()
    other = Tab(dict(one.storage))
    one.win()
    other.do("give-up")
    other.do("import", text=one.do("export")["file"]["text"])
    assert [other.figures()[name] for name in ("Rounds played", "Won")] == ["1", "1"]


def test_reset_keeps_only_what_the_page_owns_and_other_tabs_follow():
    tab = Tab(dict(STORED))
    other = Tab(tab.storage)
    tab.do("reset")
    assert tab.storage.keys() == {"settings", "last", "round:free", "clock:free"}
    assert (other.figures()["Rounds played"], other.view["score"]) == ("0", 0)


def exported(tab):
    return tab.do("export")["file"]["text"]


@pytest.mark.parametrize(
    ("here", "there", "score", "note"),
    [
        ("2c 1d", "", 3, "nothing new"),
        ("", "2c 1d", 3, "1 save"),
        ("2c 1d", "3b", 3, "stayed in the file"),
    ],
    ids=["further here", "further there", "forked"],
)
def test_one_round_on_two_devices_merges_by_its_moves(here, there, score, note):
    one = Tab(link={"deal": "617"})
    one.play("7a")
    other = Tab(dict(one.storage))
    for tab, line in ((one, here), (other, there)):
        # The device that is behind has written the most.
        for name in ("undo", "redo") * (8 - len(line)) * 2:
            tab.do(name)
        for move in line.split():
            tab.play(move)
    reply = one.do("import", text=exported(other))
    assert (reply["view"]["score"], note in reply["note"]) == (score, True)
    assert "store" not in one.do("import", text=exported(other))


def test_an_import_brings_the_ending_of_a_round_that_is_open_here():
    one = Tab(link={"deal": "617"})
    one.start()
    other = Tab(dict(one.storage))
    other.do("give-up")
    for name in ("undo", "redo") * 3:
        one.do(name)
    assert one.do("import", text=exported(other))["view"]["result"] == "abandoned"


@pytest.mark.parametrize("won", [True, False])
def test_an_unfinished_daily_from_elsewhere_is_a_replay_and_never_replaces_a_win(won):
    here, there = Tab(), Tab()
    there.start()
    here.start()
    here.win() if won else here.do("give-up")
    view = here.do("import", text=exported(there))["view"]
    assert (view["result"], "Replay" in view["marks"]) == (("won", False) if won else (None, True))


def test_a_sleeping_tab_brings_back_nothing_that_a_reset_erased():
    sleeping = Tab()
    sleeping.win()
    tab = Tab(sleeping.storage, link={"deal": "1"})
    tab.do("reset")
    tab.do("go", link={"daily": ""})
    piles = tab.start()["view"]["piles"]
    assert "store" not in sleeping.do("sync")
    assert sleeping.view["piles"] == piles
