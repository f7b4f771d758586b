"""Test positions, written as pictures."""

from freecell.cards import RANKS, SUITS, Card
from freecell.position import COLUMNS, Position


def picture(text, cells=4):
    """A position from a partial board, in the format that `str(position)` writes.

    Any cards will do, and columns that are not drawn are empty. `/` also ends a line:
    `picture("Freecells: 6S - 2S / KD QS / : / 9H")`.
    """
    columns, held, foundations = [], [], [0] * len(SUITS)
    for line in text.replace("/", "\n").splitlines():
        match line.split():
            case ["Foundations:", *tops]:
                for top in tops:
                    foundations[SUITS.index(top[0])] = ("0" + RANKS).index(top[2])
            case ["Freecells:", *words]:
                held = [None if word == "-" else Card(word) for word in words]
            case [":", *words] | ([_, *_] as words):
                columns.append(tuple(map(Card, words)))
    assert len(columns) <= len(COLUMNS)
    assert len(held) <= cells
    columns += [()] * (len(COLUMNS) - len(columns))
    held += [None] * (cells - len(held))
    return Position(tuple(columns), tuple(held), tuple(foundations))
