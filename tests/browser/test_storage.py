"""Saves in a real browser: two tabs, a killed page, and storage that is blocked, full or damaged."""

import json

import pytest
from playwright.sync_api import Error, expect

from tests.browser.player import STORE
from tests.test_saves import FORMATS, STORED

FILL = """() => {
  for (let size = 2 ** 22, index = 0; size; index++) {
    try { localStorage.setItem(`n${index}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""
BLOCK = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
)
COUNT_WRITES = """() => {
  window.writes = 0;
  addEventListener("storage", ({ key }) => (writes += !key.includes("clock")));
}"""


def figures(player):
    player.menu("Statistics")
    expect(player.dialog).to_contain_text("Win rate")
    pairs = zip(*(player.dialog.locator(tag).all_text_contents() for tag in ("dt", "dd")), strict=True)
    player.keys("Escape")
    return dict(pairs)


def test_two_tabs_play_and_end_rounds_in_turn(new_player):
    one = new_player().open("?deal=617")
    other = new_player(beside=one).open()
    for turn in range(4):
        active, idle = (one, other) if turn % 2 else (other, one)
        active.keys("1 q")
        expect(idle.page.locator("#moves")).not_to_have_text("0")
        score = idle.score
        idle.keys("2 w")
        expect(active.page.locator("#moves")).not_to_have_text(str(score))
        assert active.position == idle.position
        active.keys("n")
        active.press("Give up and deal")
        idle.expect_score(0)
    assert figures(one)["Abandoned"] == figures(other)["Rounds played"] == "4"
    for player in (one, other):
        player.page.evaluate(COUNT_WRITES)
    one.page.wait_for_timeout(700)
    assert [player.page.evaluate("writes") for player in (one, other)] == [0, 0]


def test_a_page_killed_right_after_a_move_keeps_it(new_player):
    player = new_player().open("?deal=617")
    player.keys("7 q 2 w")
    player.expect_score(2)
    player.page.evaluate(
        "() => addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true)"
    )
    with pytest.raises(Error), player.page.expect_event("crash"):
        player.page.goto("chrome://crash")
    assert new_player(beside=player).open().score == 2


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_play_goes_on_and_the_player_is_told_once(player, trouble):
    if trouble == "blocked":
        player.page.add_init_script(BLOCK)
    else:
        player.store({})
        player.page.evaluate(FILL)
    player.open("?deal=617")
    notices = player.page.locator("#toast")
    expect(notices).to_contain_text("not saving")
    player.button("Dismiss").click()
    player.keys("7 q n")
    player.press("Give up and deal")
    player.expect_score(0)
    assert figures(player)["Abandoned"] == "1"
    expect(notices).not_to_contain_text("not saving")
    if trouble == "full":
        player.page.evaluate("() => localStorage.removeItem('n0')")
        player.keys("1 q")
        expect(player.page.locator("#moves")).not_to_have_text("0")
        player.reload()
        assert (player.score > 0, figures(player)["Abandoned"]) == (True, "1")


def test_stored_values_of_version_1_open(player):
    player.store(STORED)
    player.open()
    player.expect_root("theme", "dark")
    expect(player.page.locator("#clock")).to_contain_text("1:0")
    assert (player.score, figures(player)["Rounds played"]) == (1, "2")


def test_newer_values_are_kept_aside_and_the_rest_loads(player):
    newer = {"round:free": '{"version":9,"x":"<b>"}', "settings": '{"version":9}'}
    player.store(STORED | newer)
    player.open("?deal=1")
    expect(player.page.locator("#toast")).to_contain_text("The save comes from a newer version")
    expect(player.page.locator("#toast")).to_contain_text("Your settings could not be read")
    assert {value for key, value in player.stored().items() if ":aside:" in key} == set(newer.values())
    assert figures(player)["Rounds played"] == "2"


def test_export_import_and_reset(new_player, tmp_path):
    source, target = new_player(), new_player().open()
    source.store(STORED)
    source.open().menu("Your data")
    with source.page.expect_download() as download:
        source.press("Export")
    download.value.save_as(exported := tmp_path / download.value.suggested_filename)
    source.keys("Escape")
    (marked := tmp_path / "marked.json").write_text(
        json.dumps({"kind": "freecell-export", "version": "<i>x</i>"})
    )
    (from_notepad := tmp_path / "notepad.json").write_text(
        (FORMATS / "export-1.json").read_text(), "utf-8-sig", newline="\r\n"
    )

    target.menu("Your data")
    for file, said in [
        (marked, "“<i>x</i>”"),
        (exported, "Imported 2 past rounds"),
        (exported, "nothing new"),
        (marked, "version"),
        (from_notepad, "nothing new"),
    ]:
        with target.page.expect_file_chooser() as chooser:
            target.press("Import")
        chooser.value.set_files(file)
        expect(target.dialog.get_by_role("status")).to_contain_text(said)
    target.keys("Escape")
    target.expect_root("theme", "dark")
    assert figures(target) == figures(source)

    target.page.evaluate("() => { localStorage.neighbour = 'kept' }")
    target.page.evaluate(STORE, {"clock:free": "old 5000", "view:free": '{"started":true}'})
    for answer, played in [("Cancel", "2"), ("Erase", "0")]:
        target.menu("Your data")
        target.press("Reset…")
        target.press(answer)
        assert figures(target)["Rounds played"] == played
    stored = target.stored()
    assert stored["neighbour"] == "kept"
    assert not [key for key, value in stored.items() if ":clock:" in key or '"started":true' in value]
