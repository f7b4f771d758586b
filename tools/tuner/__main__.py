"""Starts from a rule of thumb; then, in rounds, plays with the network and fits a new one to the wins."""

import argparse
import gc
import random
from itertools import count, cycle, islice
from pathlib import Path

import numpy as np

from freecell import solver
from freecell.deals import deal
from freecell.solver.network import FEATURES, Network
from tools.tuner.examples import Examples, gather
from tools.tuner.fitting import fit, packed

# Far from the classic deals, on which the solver is measured.
FIRST_DEAL = 100_001
# Each round's beam width and number of deals. A network is fitted to the last two rounds' games.
ROUNDS = ((40, 500), (50, 1500), (100, 3000), (160, 7000), (250, 7000))
CELL_COUNTS = (4, 4, 4, 3, 4, 4, 2, 4, 4, 1, 4, 4, 4, 2)


def rule_of_thumb() -> list[int]:
    """Counts cards that are out of sequence, that block, or that lie in a cell."""
    tables = {name: [0] * (cases * steps) for name, (cases, steps) in FEATURES.items()}
    tables["role"] = [cost for cost in (16, 12, 52, 0, 36, 0, 4) for _ in range(13)]
    tables["cell"] = [20] * 13
    return [weight for table in tables.values() for weight in table]


def tune(share: float) -> list[int]:
    dice, numpy_dice = random.Random(1), np.random.default_rng(1)
    openings = map(deal, count(FIRST_DEAL), cycle(CELL_COUNTS))
    weights = rule_of_thumb()
    recent: list[Examples] = []
    for width, deals in ROUNDS:
        recent = [*recent[-1:], gather(Network(weights), islice(openings, round(deals * share)), width, dice)]
        examples = Examples(*map(np.concatenate, zip(*recent, strict=True)))
        fitted, loss = fit(examples, numpy_dice)
        weights = packed(fitted)
        print(f"width {width}: {len(examples.counts):,} levels, loss {loss:.3f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tuner", description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="play this share of the usual deals")
    parser.add_argument("--output", type=Path, default=Path(solver.__file__).with_name("weights.py"))
    arguments = parser.parse_args()
    # The searches make no cycles.
    gc.disable()
    rows = "".join(f"    {'-' * (row < 0)}0x{abs(row):X},\n" for row in tune(arguments.share))
    heading = '"""A packed row for each feature of the network. Written by `python -m tools.tuner`."""'
    arguments.output.write_text(f"{heading}\n\nWEIGHTS = (\n{rows})\n", "utf-8")


if __name__ == "__main__":
    main()
