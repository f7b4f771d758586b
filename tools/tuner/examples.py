"""What the network learns from: positions on short winning lines, each beside rivals from its level."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from freecell.position import Position
from freecell.solver import finish
from freecell.solver.beam import Beam
from freecell.solver.columns import BIT, EMPTY, Column, Columns
from freecell.solver.network import FEATURES, LANES_AT, OFFERS_AT, Network, chances
from freecell.solver.state import ANY_CARD, KEY, PARENT, Candidate, Node, Table

FEATURE_COUNT = sum(cases * steps for cases, steps in FEATURES.values())
RIVALS = 15
# The other rivals are random moves, so that the network also sees what the beam never keeps.
RIVALS_FROM_BEAM = 9
MOST_LEVELS = 70

# A network whose "weights" give each feature a byte of its own, above the masks, adds up to feature counts.
_COUNTS_AT = OFFERS_AT + LANES_AT
_COUNTER = Network([1 << _COUNTS_AT - LANES_AT + 8 * feature for feature in range(FEATURE_COUNT)])


class Examples(NamedTuple):
    # By level, position and feature. The first position of a level is the one on the winning line.
    counts: NDArray[np.uint8]
    # By level: the moves, not counting those home, that the winning line still took.
    moves_left: NDArray[np.float32]


def gather(network: Network, positions: Iterable[Position], width: int, dice: random.Random) -> Examples:
    counts, moves_left = bytearray(), []
    for position in positions:
        table = Table(position, network)
        beam = Beam(table, width)
        levels: list[list[Candidate]] = []
        while beam.level and not beam.won() and len(levels) < MOST_LEVELS:
            levels.append(beam.level)
            finish(beam.advance())
        node, counter = beam.won(), Counter(table.cell_count)
        for left, level in enumerate(reversed(levels[1:]), 1):
            if node is None or (node := node[PARENT]) is None:
                break
            rivals = [rival for rival in _rivals(table, level, dice) if rival[KEY] != node[KEY]][:RIVALS]
            if len(rivals) == RIVALS:
                counts += b"".join(map(counter.count, [node, *rivals]))
                moves_left.append(left)
    shaped = np.frombuffer(counts, np.uint8).reshape(-1, RIVALS + 1, FEATURE_COUNT)
    return Examples(shaped, np.array(moves_left, np.float32))


class Counter:
    """Counts the features of one game's positions with the solver's own code."""

    def __init__(self, cell_count: int) -> None:
        self._cell_count = cell_count
        self._columns = Columns(_COUNTER)
        self._twins = {EMPTY: EMPTY}

    def count(self, node: Node) -> bytes:
        _, columns, cells, _, total, _, _ = node
        counts = _COUNTER.cells[self._cell_count] + _COUNTER.chances[chances(total)]
        counts += sum(self._twin(column).body for column in columns)
        counts += sum(_COUNTER.cell[card >> 2] for card, bit in enumerate(BIT) if cells & bit)
        return (counts >> _COUNTS_AT).to_bytes(FEATURE_COUNT, "little")

    def _twin(self, column: Column) -> Column:
        if column not in self._twins:
            self._twins[column] = self._columns.stack(self._twin(column.below), column.card)
        return self._twins[column]


def _rivals(table: Table, level: list[Candidate], dice: random.Random) -> list[Node]:
    kept = [
        table.play(node, step) if step else node
        for _, _, node, step in dice.sample(level, min(len(level), RIVALS_FROM_BEAM))
    ]
    rivals = kept.copy()
    for node in dice.choices(kept, k=RIVALS + 3 - len(kept)):
        if parent := node[PARENT]:
            step = dice.choice(table.steps(parent, ()))
            rivals.append(table.send_home(table.play(parent, step), ANY_CARD))
    return rivals
