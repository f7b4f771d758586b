"""Columns as shared, immutable stacks that know everything a search asks of them.

A card is its index in `DECK`, and a set of cards is a bit mask. A *key* gives each card three bits
that say what it lies on. That names a position exactly, whatever the order of its columns and cells,
and a move changes it by one addition.
"""

from freecell.solver.network import OFFERS_AT, TWIN_AT, WANTED_AT, Network

# What a card can lie on. A card at home counts 0. A card fits two others, hence FITS and FITS + 1.
# No move puts a card where it does not fit, so there is only one card that it can lie on AS_DEALT.
IN_CELL, ON_FLOOR, FITS, AS_DEALT = 1, 2, 3, 5

ONE_SUIT = 0x1111_1111_1111_11
BIT = [1 << card for card in range(52)]
KEY_UNIT = [1 << 3 * card for card in range(52)]
_ACCEPTS = [(0b1001 if card & 3 in (1, 2) else 0b0110) << (card & ~3) >> 4 for card in range(52)]
_LOWER_IN_SUIT = [ONE_SUIT << (card & 3) & BIT[card] - 1 for card in range(52)]
_ACCEPTS_MASK = [_ACCEPTS[card] << TWIN_AT * (card >> 1 & 1) for card in range(52)]
_HEAD_MASK = [(bit << TWIN_AT | bit) << OFFERS_AT for bit in BIT]
_NEAR_AT = OFFERS_AT + WANTED_AT


class Column:
    """A card on top of the column `below`. The defaults describe the empty column."""

    __slots__ = (
        *("accepts", "below", "bit", "body", "card", "cards", "head", "key", "landing", "link", "lowest"),
        *("marks", "park_key", "park_total", "role", "run", "run_blocks", "total", "under_run"),
    )

    below: "Column"
    card: int
    bit: int
    cards: int
    run: int  # the cards in sequence at the top
    accepts: int  # the cards that fit on top
    key: int
    link: int  # the top card's share of the key
    landing: int  # what a card put here lies on
    total: int  # the column's share of the network's total
    park_key: int  # how the key changes when the top card goes to a cell
    park_total: int  # and how the total does
    # What the features of the next card are made from:
    body: int  # the total without its masks
    head: int  # the mask of the run's first card
    under_run: int  # the bit of the card that the run lies on
    lowest: int
    role: int
    run_blocks: int
    marks: tuple[int, ...]  # the cards, each 52 higher if it blocks


EMPTY = Column()
EMPTY.below, EMPTY.card, EMPTY.landing, EMPTY.lowest, EMPTY.marks = EMPTY, -1, ON_FLOOR, 13, ()
EMPTY.bit = EMPTY.cards = EMPTY.run = EMPTY.accepts = EMPTY.key = EMPTY.total = EMPTY.body = 0


class Columns:
    """Every column that one search has met, each built once."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.known: dict[int, Column] = {}

    def stack(self, below: Column, card: int) -> Column:
        """The column `below` with `card` on it.

        A card *blocks* if a lower one of its suit is under it, so that it must move before it goes home.
        Its kind is 0 on the floor, 1 out of sequence, 3 in sequence, and 5 in a run that already has
        a blocking card; one more if it blocks.
        """
        bit = BIT[card]
        fits = below.accepts & bit
        link = KEY_UNIT[card] * (below.landing if fits or below is EMPTY else AS_DEALT)
        key = below.key + link
        if column := self.known.get(key):
            return column

        column = self.known[key] = Column()
        column.below, column.card, column.bit = below, card, bit
        column.key, column.link, column.park_key = key, link, KEY_UNIT[card] - link
        column.cards, column.accepts = below.cards | bit, _ACCEPTS[card]
        column.landing = FITS + (card >> 1 & 1)

        network = self.network
        blocks = 1 if below.cards & _LOWER_IN_SUIT[card] else 0
        if fits:
            kind = 3 + 2 * below.run_blocks + blocks
            column.run, column.run_blocks = below.run | bit, below.run_blocks | blocks
            column.head, column.under_run = below.head, below.under_run
        else:
            kind = 0 if below is EMPTY else 1 + blocks
            column.run, column.run_blocks = bit, blocks
            column.head, column.under_run = kind and _HEAD_MASK[card], below.bit

        rank, mark, marks = card >> 2, card + 52 * blocks, below.marks
        gap = rank - below.lowest
        column.lowest = rank if gap < 0 else below.lowest
        column.marks = (*marks, mark)
        column.role = kind * 13 + rank
        body = below.body + network.role[column.role]
        if kind:
            body += network.covered[below.role] + network.height[len(marks) if len(marks) < 11 else 11]
            body += network.gap[kind * 14 + (0 if gap < -4 else 13 if gap > 9 else gap + 4)]
            pair = network.pair[mark]
            for under in marks:
                body += pair[under]
        near = below.bit | below.below.bit | column.under_run
        column.body = body
        column.total = body + _ACCEPTS_MASK[card] + column.head + (near << _NEAR_AT)
        column.park_total = network.cell[rank] + below.total - column.total
        return column

    def carry(self, source: Column, part: Column, target: Column) -> Column:
        """`target` with the cards of `source` on it, from the top card of its `part` upwards."""
        if source is not part:
            target = self.carry(source.below, part, target)
        return self.stack(target, source.card)
