"""Each bridge command in the Pyodide that ships, with nothing stored and with a long history."""

import json
import random
from collections import defaultdict
from statistics import median

from freecell import solver
from freecell.deals import deal
from freecell.notation import write_line
from tests.bench.history import LONG_LINE, PAST_ROUNDS, long_history
from tests.bench.stopwatch import players, spread
from tests.browser.runtime import replay
from tests.tab import Tab

DEALS = range(26_001, 26_041)
PASSES = 1000
# The browser is still compiling during a run, so one pair of runs can be far off.
PAIRS = 7


def main(_arguments):
    history = long_history()
    with players() as new_player:

        def timed(tab):
            times, player = defaultdict(list), new_player()
            with player.page.context:
                results = replay(player.page, player.site, player.url, tab.sent)
            for command, (_, took) in zip(tab.sent, results, strict=True):
                times[json.loads(command)["do"]].append(took)
            return times

        usual = timed(rounds())
        print(f"Through {len(DEALS)} rounds, from a cold interpreter (p99 5 ms)")
        for name, times in (usual | {"all": [time for each in usual.values() for time in each]}).items():
            print(f"  {name}: {spread(times, 99)}")

        tabs = passes(long_history(2, 0)), passes(dict(history))
        pairs = [tuple(map(timed, tabs)) for _ in range(PAIRS)]
        answering = timed(passes(challenged()))["move"]
    print(f"With a line of {LONG_LINE:,} moves and {PAST_ROUNDS:,} past rounds, beside none (a move: 1.5×)")
    pairs.sort(key=move_ratio)
    short, long = middle = pairs[PAIRS // 2]
    for name, times in long.items():
        first, usually = (f"{pick(times):.1f} ms beside {pick(short[name]):.1f}" for pick in (max, median))
        print(f"  {name}: median {usually}; worst {first}")
    extremes = f"{move_ratio(pairs[0]):.2f} to {move_ratio(pairs[-1]):.2f}"
    print(f"  a move's mean: {move_ratio(middle):.2f}×, the median of {PAIRS} pairs from {extremes}")
    print(f"  a move against a friend's line of {LONG_LINE:,}: median {median(answering):.1f} ms")
    print(f"  stored: {sum(len(key) + len(value) for key, value in history.items()) / 1e6:.2f} MB")


def move_ratio(pair):
    short, long = (sum(times["move"]) for times in pair)
    return long / short


def rounds():
    """A hidden page starts no search, so only the commands are timed."""
    tab, dice = Tab(seed=1, hidden=True, autoplay=False), random.Random(1)
    for number in DEALS:
        tab.do("look-up", deal=str(number))
        tab.do("go", link={"deal": str(number)})
        line = solver.finish(solver.shortest(deal(number), solver.NARROW_WIDTH)).moves
        for word in write_line(line, deal(number)).split():
            if tab.view["can"]["finish"]:
                break
            tab.play(word)
            for name in dice.choice([(), (), (), ("undo", "redo"), ("sync",), ("texts",)]):
                tab.do(name)
        for name in ("finish", "result", "statistics", "calendar", "export", "again", "next"):
            tab.do(name)
        tab.start()
        for name in ("restart", "give-up", "new"):
            tab.do(name)
    return tab


def challenged():
    friend = Tab(long_history(rounds=0))
    friend.do("give-up")
    tab = Tab(link=friend.do("result")["result"]["share"]["link"])
    tab.play("1a ab")
    return tab.storage


def passes(storage):
    tab = Tab(storage, seed=2, hidden=True)
    # Each move is taken back, so that a short line stays short.
    for _ in range(PASSES):
        tab.play("ba")
        tab.do("undo")
    # The first round to end, so that no figure has been read for it yet.
    tab.do("go", link={"daily": ""})
    tab.start()
    tab.do("give-up")
    tab.do("resume")
    for name in ("redo", "undo", "statistics", "calendar") * 10:
        tab.do(name)
    return tab
