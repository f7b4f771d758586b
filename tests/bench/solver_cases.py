"""Telling positions for the solver, and fc-solve as its independent reference."""

import re
import resource
import subprocess
from bisect import bisect_left
from itertools import accumulate

from freecell import rules
from freecell.deals import deal, winnable_classic
from freecell.solver import decide, finish

# The presets alone are incomplete; with these tests and only safe pruning, "lost" is a proof.
COMPLETE = ("-l", "lg", "-ni", "-to", "01ABCDE", "-sp", "r:tf", "-mi", "3000000")


def fc_solve(position, *options):
    """What fc-solve prints, and its processor time in seconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = ["fc-solve", "-sel", "--freecells-num", str(len(position.cells)), *options, "-"]
    printed = subprocess.run(command, input=f"{position}\n", capture_output=True, text=True).stdout
    return printed, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def reference_verdict(position):
    printed, seconds = fc_solve(position, *COMPLETE)
    if "Iterations count exceeded" in printed:
        return "unknown", seconds
    outcome = re.search("This game is solveable|I could not solve this game", printed)
    assert outcome, printed
    return "winnable" if outcome[0].startswith("This") else "lost", seconds


def numbers_by_deal(file):
    return dict(map(int, line.split()) for line in file.read_text().splitlines())


def rating(fewest_cells):
    return "easy" if fewest_cells <= 1 else "medium" if fewest_cells == 2 else "hard"


def mistaken(dice):
    """A position one or two random moves off a winning line."""
    while True:
        position, planned = _on_a_line(dice)
        drift = _drift(dice, position, dice.randint(1, 2), avoid=planned)
        if len(drift) > 1 and not rules.is_won(drift[-1]):
            return drift[-1]


def edge(dice):
    """The last winnable position of a line that drifts off, and the one after it."""

    def unwon(position):
        return finish(decide(position)).verdict != "winnable"

    while True:
        drift = _drift(dice, _on_a_line(dice)[0], 12)
        if unwon(drift[-1]):
            first = bisect_left(drift, True, lo=1, key=unwon)
            return drift[first - 1], drift[first]


def _on_a_line(dice):
    """A position from the first half of a win, where mistakes matter, and the move that followed."""
    start = deal(winnable_classic(dice.getrandbits(32)))
    moves = finish(decide(start)).moves
    line = list(zip(accumulate(moves, rules.play, initial=start), moves, strict=False))
    return dice.choice(line[: len(line) // 2])


def _drift(dice, position, length, avoid=None):
    """`position`, and those after up to `length` random moves, each followed by auto-play."""
    drift = [position]
    for _ in range(length):
        moves = [move for move in rules.legal_moves(position) if rules.changes_position(position, move)]
        if not (moves := [move for move in moves if move != avoid]):
            break
        position = rules.play(position, dice.choice(moves))
        position = rules.replay(position, rules.safe_moves(position))
        drift.append(position)
    return drift
