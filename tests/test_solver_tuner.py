import random

import numpy as np

from freecell.deals import deal
from freecell.solver.network import LANE_BITS, LANES, Network, tuned_network
from freecell.solver.state import TOTAL, Table
from freecell.solver.weights import WEIGHTS
from tools.tuner.__main__ import rule_of_thumb
from tools.tuner.examples import FEATURE_COUNT, Counter, gather
from tools.tuner.fitting import fit, packed


def lanes(row):
    half = 1 << LANE_BITS - 1
    row += sum(half << LANE_BITS * lane for lane in range(LANES))
    return [(row >> LANE_BITS * lane) % (2 * half) - half for lane in range(LANES)]


def test_the_packed_network_computes_what_the_tuner_fits():
    assert len(WEIGHTS) == FEATURE_COUNT
    weights = np.array([lanes(row) for row in WEIGHTS])
    dice = random.Random(1)
    for cells in range(1, 5):
        table, counter = Table(deal(cells, cells), tuned_network()), Counter(cells)
        node = table.start
        for _ in range(cells):
            node = table.play(node, dice.choice(table.steps(node, ())))
            units = np.maximum(0, np.frombuffer(counter.count(node), np.uint8) @ weights)
            assert tuned_network().estimate(node[TOTAL]) == units[::2].sum() - units[1::2].sum()


def test_fitting_learns_to_rank_winning_positions_in_unseen_games():
    def games(first):
        return gather(Network(rule_of_thumb()), map(deal, range(first, first + 60)), 20, random.Random(1))

    weights, _ = fit(games(100_001), np.random.default_rng(1))
    unseen = games(200_001).counts
    units = np.maximum(0, unseen @ np.array([lanes(row) for row in packed(weights)], np.float32))
    estimates = units[..., ::2].sum(2) - units[..., 1::2].sum(2)
    # Chance would put half of the rivals ahead.
    assert (estimates[:, 1:] < estimates[:, :1]).mean() < 0.35
