"""Each feature through the page, from the press to its result on screen: usual sizes, and ten times them."""

import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from freecell.deals import deal
from tests.bench.history import LONG_LINE, PAST_ROUNDS, long_history
from tests.bench.interfaces import FIRST, board_text, solution_text
from tests.bench.stopwatch import players, spread

RUNS = 3
RANDOM_DEALS = 15


def main(_arguments):
    times = defaultdict(lambda: defaultdict(list))
    with players() as new_player, tempfile.TemporaryDirectory() as folder:
        for scale in (1, 10) * RUNS:
            with (player := new_player()).page.context:
                for name, took in features(player, scale, Path(folder, "export.json")):
                    times[name][scale].append(took)
        print(
            f"Usual: a line of {LONG_LINE // 10} moves, {PAST_ROUNDS // 10:,} past rounds; medians of {RUNS}"
        )
        print(f"{'Milliseconds':36}{'usual':>10}{'tenfold':>10}")
        for name, by_scale in times.items():
            print(f"{name:36}{median(by_scale[1]):10.0f}{median(by_scale[10]):10.0f}")
        random_deals(new_player().open("?deal=1"))


def press(player, name, condition):
    return player.time(partial(player.press, name), "pointerup", condition)


def from_menu(player, name, condition):
    player.button("Menu").click()
    return press(player, name, condition)


def features(player, scale, file):
    page = player.page
    player.store(long_history(LONG_LINE * scale // 10, PAST_ROUNDS * scale // 10))
    player.open()
    yield (
        "A move",
        player.time(partial(player.keys, "w q"), "keydown", "one('[data-card=\"6S\"][data-at=a]')"),
    )
    for name in ("Statistics", "Statistics again"):
        yield name, from_menu(player, "Statistics", "says('dialog[open]', 'Win rate')")
        player.keys("Escape")
    yield "The calendar", from_menu(player, "Daily", "one('.days button')")
    player.keys("Escape")
    player.menu("Give up")
    yield "Give up, to the result", press(player, "Give up", "one('#result-dialog')")
    yield "Review, to its whole chart", press(player, "Review", "says('#review', 'could have been saved')")
    player.keys("Escape")

    player.menu("Your data")
    with page.expect_download() as download:
        yield "Export", press(player, "Export", "says('dialog[open]', 'Exported')")
    download.value.save_as(file)
    player.press("Reset…")
    yield "Reset", press(player, "Erase", "says('#moves', '0') && !one('dialog[open]')")
    player.menu("Your data")
    choose = partial(page.locator("[type=file]").set_input_files, file)
    yield "Import", player.time(choose, "change", "says('dialog[open]', 'Imported')")

    player.open(f"?deal={FIRST}").menu("Copy, paste")
    player.dialog.get_by_role("textbox").fill(solution_text(scale))
    yield "Paste a solution", press(player, "Step through solution", "says('#review', 'Move 0 of')")
    player.keys("Escape")
    player.menu("Copy, paste")
    player.dialog.get_by_role("textbox").fill(board_text(scale))
    yield "Paste a board", press(player, "Play board", "says('#title', 'Pasted')")
    assert (player.position, player.errors) == (deal(FIRST), [])


def random_deals(player):
    for label, cells in (
        *((each, 4) for each in ("Any", "Easy", "Medium", "Hard")),
        ("Any", 2),
        ("Any", 1),
        ("Any", 0),
    ):
        times = []
        for _ in range(RANDOM_DEALS):
            player.menu("Deal…")
            player.dialog.get_by_label(str(cells), exact=True).check()
            times.append(press(player, label, f"location.href !== '{player.page.url}'"))
        print(f"A random deal, {label.lower()}, {cells} cells: {spread(times, 90)}", flush=True)
