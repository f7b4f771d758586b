"""The solver's packed state, and the rules restated on it."""

from freecell.position import Position

CELL, HOME, FLOOR = -1, -2, -3
BIT = [1 << card for card in range(52)]
UNIT = [1 << 3 * card for card in range(52)]
ACCEPTS = [(0b1001 if card & 3 in (1, 2) else 0b0110) << (card & ~3) >> 4 for card in range(52)]
WON = 15 << 52


class Column:
    __slots__ = ("accepts", "below", "bit", "card", "cards", "code", "key", "link", "lowest", "run", "value")
    accepts: int
    below: "Column"
    bit: int
    card: int
    cards: int
    code: int
    key: int
    link: int
    lowest: int
    run: int
    value: int


EMPTY = Column()
EMPTY.accepts = EMPTY.bit = EMPTY.cards = EMPTY.key = EMPTY.link = EMPTY.run = EMPTY.value = 0
EMPTY.card, EMPTY.code, EMPTY.lowest = FLOOR, 2, 13

# key, columns, cells, wanted, parent, card, onto
Node = tuple[int, list[Column], int, int, "Node | None", int, int]
Step = tuple[int, int, int, Column | None, int]


class Table:
    def __init__(self, position: Position) -> None:
        self.cell_count = len(position.cells)
        self.known: dict[int, Column] = {}
        self.safe: dict[int, int] = {}
        columns = []
        for cards in position.columns:
            column = EMPTY
            for card in cards:
                column = self.stack(column, card.rank * 4 - 4 + card.suit)
            columns.append(column)
        held = [card.rank * 4 - 4 + card.suit for card in position.cells if card]
        wanted = sum(1 << rank * 4 + suit for suit, rank in enumerate(position.foundations))
        key = sum(column.key for column in columns) + sum(UNIT[card] for card in held)
        self.start: Node = (key, columns, sum(BIT[card] for card in held), wanted, None, 0, HOME)

    def stack(self, below: Column, card: int) -> Column:
        bit = BIT[card]
        fits = below.accepts & bit
        link = UNIT[card] * (below.code if fits or below is EMPTY else 5)
        key = below.key + link
        column = self.known.get(key)
        if column is None:
            column = self.known[key] = Column()
            column.below, column.card, column.bit, column.link, column.key = below, card, bit, link, key
            column.accepts = ACCEPTS[card]
            column.code = 3 + (card >> 1 & 1)
            column.cards = below.cards | bit
            column.run = below.run | bit if fits else bit
            rank = card >> 2
            column.lowest = min(rank, below.lowest)
            blocks = bool(below.cards & (bit - 1) & (0x1111111111111 << (card & 3)))
            over = rank > below.lowest
            value = 2 + (2 * over + blocks if fits else 2 + 5 * over + 5 * blocks)
            if below is EMPTY:
                value += 8 - rank // 2
            column.value = below.value + value + (13 - below.lowest) // 5
        return column

    def safe_cards(self, wanted: int) -> int:
        safe = self.safe.get(wanted)
        if safe is None:
            ranks = [(wanted >> suit & 0x11111111111111).bit_length() >> 2 for suit in range(4)]
            safe = 0
            for suit, rank in enumerate(ranks):
                opposite = min(ranks[suit ^ 1], ranks[suit ^ 2])
                if rank <= 1 or opposite >= rank or (opposite >= rank - 1 and ranks[suit ^ 3] >= rank - 2):
                    safe |= 1 << rank * 4 + suit
            self.safe[wanted] = safe
        return safe

    def settle(self, node: Node, eager: bool) -> Node:
        key, columns, cells, wanted, parent, card, onto = node
        columns = columns.copy()
        while True:
            before = wanted
            going = wanted if eager else self.safe_cards(wanted)
            for index, column in enumerate(columns):
                if column.bit & going:
                    key -= column.link
                    wanted += column.bit * 15
                    columns[index] = column.below
            while held := cells & going:
                sent = held.bit_length() - 1
                key -= UNIT[sent]
                cells -= BIT[sent]
                wanted += BIT[sent] * 15
            if wanted == before:
                return key, columns, cells, wanted, parent, card, onto

    def steps(self, node: Node) -> list[Step]:
        key, columns, cells, wanted, _, _, _ = node
        steps: list[Step] = []
        free = self.cell_count - cells.bit_count()
        empties = columns.count(EMPTY)
        limit = (free + 1) << empties
        space = columns.index(EMPTY) if empties else 0
        accepted = 0
        for column in columns:
            accepted |= column.accepts
        for source, column in enumerate(columns):
            if column is EMPTY:
                continue
            if column.bit & wanted:
                steps.append((key - column.link, column.card, source, column, HOME))
            if free:
                steps.append((key - column.link + UNIT[column.card], column.card, source, column, CELL))
            if empties or column.run & accepted:
                part, count = column, 1
                while part.bit & column.run and count <= limit:
                    card = part.card
                    if part.bit & accepted:
                        for target, other in enumerate(columns):
                            if other.accepts & part.bit:
                                steps.append(
                                    (key - part.link + UNIT[card] * other.code, card, source, part, target)
                                )
                    if empties and count * 2 <= limit and part.below is not EMPTY:
                        steps.append((key - part.link + UNIT[card] * 2, card, source, part, space))
                    part, count = part.below, count + 1
        while cells:
            card = cells.bit_length() - 1
            bit = BIT[card]
            cells -= bit
            if bit & wanted:
                steps.append((key - UNIT[card], card, CELL, None, HOME))
            if bit & accepted:
                for target, other in enumerate(columns):
                    if other.accepts & bit:
                        steps.append((key + UNIT[card] * (other.code - 1), card, CELL, None, target))
            if empties:
                steps.append((key + UNIT[card], card, CELL, None, space))
        return steps

    def play(self, node: Node, step: Step, eager: bool) -> Node:
        _, columns, cells, wanted, _, _, _ = node
        key, card, source, part, target = step
        columns = columns.copy()
        moved = [card]
        if part is None:
            cells -= BIT[card]
        else:
            column, moved = columns[source], []
            while column is not part.below:
                moved.append(column.card)
                column = column.below
            columns[source] = column
        onto = target
        if target == CELL:
            cells += BIT[card]
        elif target == HOME:
            wanted += BIT[card] * 15
        else:
            onto = columns[target].card
            for each in reversed(moved):
                columns[target] = self.stack(columns[target], each)
        child = key, columns, cells, wanted, node, card, onto
        if target == HOME or (part and part.below.bit & wanted):
            return self.settle(child, eager)
        return child


def value(node: Node) -> int:
    return sum([column.value for column in node[1]]) + 7 * node[2].bit_count()
