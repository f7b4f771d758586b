"""The heuristic: a small neural network that is evaluated on one long integer.

Each feature of a position (a card's role in its column, a card in a cell and so on) has a row of
weights, one for each hidden unit, packed into 16-bit lanes. A position's *total* is the sum of its
features' rows, so a move updates every unit with an addition or two. Integers keep it exact everywhere.

Two bit masks ride along in a total, one below the lanes and one above. Where they overlap, a move
is on offer; `chances` counts those, and that count is one more feature:

    below   the cards that the column tops accept      the cards wanted at home
    above   the runs' first cards, if they cover any   the cards just under a top card or a run

The left part is there twice, since two tops can accept the same card.
"""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from freecell.solver.weights import WEIGHTS

LANES = 16
LANE_BITS = 16
TWIN_AT, WANTED_AT, LANES_AT = 52, 104, 160
OFFERS_AT = LANES_AT + LANES * LANE_BITS
# Every lane starts at half its range, so its top bit is set unless the unit is negative.
SIGNS = sum(1 << LANES_AT + LANE_BITS * lane for lane in range(1, LANES + 1)) >> 1
# The remainder by this adds the even lanes and subtracts the odd ones: the output layer.
FOLD = (1 << LANE_BITS) + 1
# An estimate's units for one move.
MOVE = 192

# Each table of features, as (cases, steps on a scale). `Columns.stack` says what the kinds are.
FEATURES = {
    "role": (7, 13),  # a card's kind, and its rank
    "covered": (7, 13),  # the same, of a card with another on it
    "gap": (7, 14),  # a card's kind, and its rank less the lowest under it
    "height": (1, 12),  # how many cards are under a card
    "pair": (12, 25),  # a card and any under it: which of them block, their suits; their ranks' difference
    "cell": (1, 13),  # the rank of a card in a cell
    "chances": (1, 21),
    "cells": (1, 5),  # how many cells the game has
}


class Network:
    """The tables of `FEATURES`, cut from `weights` and shifted into their lanes."""

    def __init__(self, weights: Sequence[int]) -> None:
        rows = (row << LANES_AT for row in weights)
        tables = [list(islice(rows, cases * steps)) for cases, steps in FEATURES.values()]
        self.role, self.covered, self.gap, self.height, pair, self.cell, self.chances, self.cells = tables
        self.pair = [_rows_under(pair[blocks * 150 :], card) for blocks in (0, 1) for card in range(52)]

    def estimate(self, total: int) -> int:
        """Lower is better: `MOVE` for each move still needed that does not go home, plus a constant."""
        total += self.chances[chances(total)]
        signs = total & SIGNS
        return (total & signs - (signs >> 15)) % FOLD


def chances(total: int) -> int:
    return (total >> OFFERS_AT & total).bit_count()


@cache
def tuned_network() -> Network:
    return Network(WEIGHTS)


def _rows_under(pair: list[int], card: int) -> list[int]:
    """The pair rows of `card`, by the card under it: 52 that do not block, then 52 that do."""
    rows = [0] * 104
    for blocks in (0, 1):
        for suit in range(4):
            relation = (0, 2, 2, 1)[suit ^ card & 3]
            first = (blocks * 3 + relation) * 25 + 12 - (card >> 2)
            rows[blocks * 52 + suit : blocks * 52 + 52 : 4] = pair[first : first + 13]
    return rows
