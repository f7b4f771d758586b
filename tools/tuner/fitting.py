"""Fits the network to examples by gradient descent, and rounds it to the solver's packed integers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from freecell.solver.network import FEATURES, LANE_BITS, LANES, MOVE
from tools.tuner.examples import FEATURE_COUNT, Examples

EPOCHS = 4
BATCH = 128
LEARNING_RATE = 0.008
# Spread over the whole run, so that more examples are held back less.
TOTAL_DECAY = 7.0
# The output is a log-odds of lying on the winning line, pulled gently towards this much for each move left.
LOGITS_A_MOVE = 2.0
PULL = 0.004
# Added to the first unit, which is linear while fitting, to keep it and the output positive.
HEADROOM = 60.0

Array = NDArray[Any]
_UNIT_SIGNS = np.resize(np.array([1, -1], np.float32), LANES)


def fit(examples: Examples, dice: np.random.Generator) -> tuple[Array, float]:
    """The weights by feature and unit, and the last epoch's mean ranking loss."""
    counts, moves_left = examples
    basis = _smooth_basis()
    mean = counts[::20].mean((0, 1), np.float32)
    # The last row is the units' bias.
    parameters = dice.normal(0, 0.03, (basis.shape[1] + 1, LANES)).astype(np.float32)
    parameters[-1] = 0
    parameters[-1, 0] = LOGITS_A_MOVE * moves_left.mean()
    momentum, variance = np.zeros_like(parameters), np.zeros_like(parameters)

    per_epoch = -(-len(counts) // BATCH)
    batches = [
        part for _ in range(EPOCHS) for part in np.array_split(dice.permutation(len(counts)), per_epoch)
    ]
    losses = []
    for number, batch in enumerate(batches, 1):
        inputs = counts[batch].astype(np.float32) - mean
        by_unit, loss = _gradient(inputs @ (basis @ parameters[:-1]) + parameters[-1], moves_left[batch])
        by_feature = inputs.reshape(-1, FEATURE_COUNT).T @ by_unit
        gradient = np.vstack([basis.T @ by_feature, by_unit.sum(0)])
        losses.append(loss)
        # Adam with weight decay, warming up and then slowing to a stop.
        pace = min(1, number / 50) * (1 - number / len(batches))
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        parameters -= LEARNING_RATE * pace * momentum / (np.sqrt(variance / (1 - 0.99**number)) + 1e-6)
        parameters[:-1] *= 1 - TOTAL_DECAY * pace / len(batches)

    weights = basis @ parameters[:-1]
    bias = parameters[-1] - mean @ weights
    bias[0] += HEADROOM
    # Every position has exactly one of the last table's features.
    weights[-FEATURES["cells"][1] :] += bias
    return weights, float(np.mean(losses[-per_epoch:]))


def packed(weights: Array) -> list[int]:
    rounded = np.rint(weights * MOVE / LOGITS_A_MOVE).astype(int).tolist()
    return [sum(weight << LANE_BITS * lane for lane, weight in enumerate(row)) for row in rounded]


def _gradient(units: Array, moves_left: Array) -> tuple[Array, float]:
    """How the loss changes with each unit's input. The first position of each level should score lowest."""
    slopes = (units > 0) * _UNIT_SIGNS
    slopes[..., 0] = 1
    outputs = (units * slopes).sum(2)
    odds = np.exp(outputs.min(1, keepdims=True) - outputs)
    shares = odds / odds.sum(1, keepdims=True)
    by_output = -shares
    by_output[:, 0] += 1 + PULL * (outputs[:, 0] - LOGITS_A_MOVE * moves_left)
    by_unit = (by_output[..., None] * slopes).reshape(-1, LANES) / len(units)
    return by_unit, float(-np.log(shares[:, 0] + 1e-9).mean())


def _smooth_basis() -> Array:
    """Weights are fitted as sums of shapes that neighbouring features share, which needs fewer games."""
    shapes, first = [], 0
    for cases, steps in FEATURES.values():
        bumps = np.exp(-(np.subtract.outer(np.arange(steps), np.arange(0, steps + 2, 3)) ** 2) / 8)
        along_scale = np.hstack([0.7 * bumps, np.ones((steps, 1))])
        across_cases = np.hstack([np.eye(cases), np.ones((cases, 1))])
        block = np.hstack([0.3 * np.eye(cases * steps), 0.7 * np.kron(across_cases, along_scale)])
        shapes.append(np.pad(block, ((first, FEATURE_COUNT - first - len(block)), (0, 0))))
        first += len(block)
    return np.hstack(shapes).astype(np.float32)
