"""Random positions and lines for property tests."""

import random

from hypothesis import strategies as st

from freecell.cards import DECK
from freecell.position import Position
from freecell.rules import legal_moves, play


def scattered(source, cells=4):
    """Any whole position: from none home to all, with empty cells and columns, and with runs."""
    highest = source.randint(0, 13)
    foundations = tuple(source.randint(max(0, highest - 3), highest) for _ in range(4))
    cards = [card for card in DECK if card.rank > foundations[card.suit]]
    source.shuffle(cards)
    held = tuple(cards.pop() if cards and source.random() < 0.5 else None for _ in range(cells))
    columns = [[] for _ in range(8)]
    used = source.sample(columns, source.randint(5, 8))
    if source.random() < 0.5:
        cards.sort(key=lambda card: source.uniform(0, 3) - card.rank)
    for card in cards:
        fitting = [
            pile for pile in used if pile and (pile[-1].rank - 1, pile[-1].red) == (card.rank, not card.red)
        ]
        source.choice(fitting or used).append(card)
    return Position(tuple(map(tuple, columns)), held, foundations)


def wander(source, position, length):
    """Up to `length` random legal moves."""
    moves = []
    while len(moves) < length and (choices := list(legal_moves(position))):
        moves.append(source.choice(choices))
        position = play(position, moves[-1])
    return moves


def sources():
    return st.integers(0, 2**32).map(random.Random)


def positions():
    return st.builds(scattered, sources(), st.integers(0, 4))
