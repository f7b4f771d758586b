"""How quickly the page answers: moves while the solver is busy, whole rounds, and hints."""

import argparse
import random
from collections import defaultdict
from functools import partial

from freecell import rules, solver
from freecell.deals import deal
from tests.bench.stopwatch import players, spread
from tests.browser.player import DESKTOP, PHONE
from tests.browser.visits import PATIENCE

# Its search goes on for many seconds, from the deal and from the positions near it.
ENDLESS_DEAL = 2_852_003
FIRST_DEAL = 25_001
NOTE_PLACE = """const card = one('[data-card="%s"]');
const place = () => String([card.getBoundingClientRect().x, card.getBoundingClientRect().y]), was = place()"""
NOTE_SLICES = """() => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) {
    self.lastSlice = performance.now();
    post.call(this, message);
  };
}"""
HAS_MOVED = "card.getAnimations().length && place() !== was"


def main(arguments):
    parser = argparse.ArgumentParser(prog="build.py bench page", description=__doc__)
    parser.add_argument("--moves", type=int, default=60, help="how many to time of each kind")
    parser.add_argument("--deals", type=int, default=12, help="how many to ask for hints in")
    sizes = parser.parse_args(arguments)
    with players() as new_player:
        for name, screen in (("Phone", PHONE), ("Desktop", DESKTOP | {"is_mobile": False})):
            with (player := new_player(**screen)).page.context:
                print(f"\n{name}: from the input to the first moved frame, with the solver busy (32 ms)")
                moves(player, sizes.moves)
                whole_round(player)
        print("\nFrom H to the hint on screen (100 ms)")
        hints(new_player(), sizes.deals)


def moves(player, count):
    page, dice, times = (
        player.open(f"?deal={ENDLESS_DEAL}&autoplay=0").page,
        random.Random(1),
        defaultdict(list),
    )
    card, busy = deal(ENDLESS_DEAL).columns[0][-1], 0
    moved = partial(player.time, condition=HAS_MOVED, setup=NOTE_PLACE % card)

    def key():
        player.keys("1")
        return moved(partial(player.keys, "q"), "keydown")

    def drop():
        x, y = player.spot("a")
        player.drag(card, (x + 12, y + 20), release=False)
        return moved(page.mouse.up, "pointerup")

    def tap():
        player.touch("Start", player.spot(card))
        page.wait_for_timeout(dice.uniform(50, 90))
        return moved(partial(player.touch, "End"), "pointerup")

    ways = (tap, drop, key)
    page.workers[0].evaluate(NOTE_SLICES)
    for _ in range(count):
        for way in ways:
            page.wait_for_timeout(dice.uniform(280, 400))
            busy += page.workers[0].evaluate("() => performance.now() - lastSlice < 20")
            times["baseline: any next frame"].append(
                player.time(partial(player.keys, "Shift"), "keydown", "true")
            )
            page.wait_for_timeout(dice.uniform(20, 40))
            times[way.__name__].append(way())
            player.expect_at(card, "a")
            player.wait_for_rest()
            page.wait_for_timeout(dice.uniform(20, 40))
            times["undo"].append(moved(partial(player.keys, "u"), "keydown"))
    for name, values in times.items():
        print(f"  {name}: {spread(values, 95)}")
    print(f"  the solver was seen to be busy before {busy} of {count * len(ways)} moves")


def whole_round(player):
    player.page.evaluate("() => localStorage.clear()")
    player.open(f"?deal={FIRST_DEAL}").page.wait_for_selector("html[data-offline=ready]", state="attached")
    at_start = player.page.evaluate("() => longTasks.splice(0)")
    line = solver.finish(solver.shortest(deal(FIRST_DEAL), solver.NARROW_WIDTH)).moves
    player.follow(deal(FIRST_DEAL), line, "drag")
    player.dialog.get_by_text("Solved!").wait_for(timeout=PATIENCE)
    player.page.wait_for_timeout(500)
    print(f"  tasks over 50 ms in a round and its celebration: {player.page.evaluate('longTasks') or 'none'}")
    print(f"  and while the page loaded: {at_start or 'none'}")


def hints(player, deals):
    """Each is asked for at once, so the coach has had no time to think ahead."""
    dice, times = random.Random(2), defaultdict(list)
    ask = partial(player.time, partial(player.keys, "h"), "keydown", "/Hint:|Nothing new/.test(said())")
    said = "const region = one('#live'); region.textContent = ''; const said = () => region.textContent"
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        player.page.goto(player.url + "help/faq.html")
        player.page.evaluate("() => localStorage.clear()")
        player.open(f"?deal={number}")
        times["on a fresh deal"].append(ask(said))
        for _ in range(12):
            position = player.position
            choices = [move for move in rules.legal_moves(position) if rules.changes_position(position, move)]
            if not choices or player.won:
                break
            if dice.random() < 0.5:
                player.make(dice.choice(choices), "keys")
                times["after a random move"].append(ask(said))
            else:
                score = player.score
                player.keys("a")
                player.page.wait_for_function("(score) => one('#moves').textContent != score", arg=score)
                times["after a hinted move"].append(ask(said))
    times["all"] = [time for values in times.values() for time in values]
    for name, values in times.items():
        print(f"  {name}: {spread(values, 95)}")
