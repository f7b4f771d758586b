"""The solver's packed positions, and the rules restated on them for speed."""

from collections.abc import Container
from functools import lru_cache
from typing import Final, TypeAlias

from freecell.cards import Card
from freecell.position import Position
from freecell.solver.columns import BIT, EMPTY, IN_CELL, KEY_UNIT, ON_FLOOR, ONE_SUIT, Column, Columns
from freecell.solver.network import FOLD, OFFERS_AT, SIGNS, WANTED_AT, Network

# A move that does not go home: the key after it, the card, the column that it leaves and the part of
# that column which the card tops (both EMPTY from a cell), and the target column (None for a cell).
Step = tuple[int, int, Column, Column, Column | None]
# A position: its key (0 once won), its columns, the cards in cells, the next card of each foundation,
# the network's total, the node before, and the step from there (None if cards only went home).
# Searches make millions, and a plain tuple is several times quicker to make than a named one.
Node: TypeAlias = tuple[int, list[Column], int, int, int, "Node | None", Step | None]
# A position that may be worth a visit: its estimate, its key, and a node with a step still to play, or none.
Candidate = tuple[int, int, Node, Step | None]

# Places in a node. A step also starts with its key.
KEY: Final = 0
WANTED: Final = 3
TOTAL: Final = 4
PARENT: Final = 5
# A place in a step.
PART: Final = 3

ANY_CARD = -1


def index_of(card: Card) -> int:
    return (card.rank - 1) * 4 + card.suit


def foundations(wanted: int) -> list[int]:
    return [(wanted >> suit & ONE_SUIT).bit_length() >> 2 for suit in range(4)]


@lru_cache(maxsize=1024)
def safe_cards(wanted: int) -> int:
    """The wanted cards that no winning line needs to keep out.

    This goes a rank past auto-play: a card is not needed if whatever could lie on it can go home instead,
    and so can whatever could lie on that.
    """
    home = foundations(wanted)
    safe = 0
    for suit, rank in enumerate(home):
        opposite = min(home[suit ^ 1], home[suit ^ 2])
        if opposite >= rank or (opposite >= rank - 1 and home[suit ^ 3] >= rank - 2):
            safe |= 1 << rank * 4 + suit
    return safe


class Table(Columns):
    """The positions that can follow from `start`."""

    def __init__(self, position: Position, network: Network) -> None:
        super().__init__(network)
        self.cell_count = len(position.cells)
        columns = [EMPTY] * len(position.columns)
        for place, cards in enumerate(position.columns):
            for card in cards:
                columns[place] = self.stack(columns[place], index_of(card))
        held = [index_of(card) for card in position.cells if card]
        wanted = sum(1 << rank * 4 + suit for suit, rank in enumerate(position.foundations))
        key = sum(column.key for column in columns) + sum(KEY_UNIT[card] * IN_CELL for card in held)
        total = SIGNS + (wanted << WANTED_AT) + network.cells[self.cell_count]
        total += sum(column.total for column in columns) + sum(network.cell[card >> 2] for card in held)
        self.start: Node = (key, columns, sum(BIT[card] for card in held), wanted, total, None, None)

    def steps(self, node: Node, seen: Container[int]) -> list[Step]:
        """Every move that changes the position, does not go home, and leads to a key not `seen`."""
        key, columns, cells, _, _, _, _ = node
        steps: list[Step] = []
        free = self.cell_count - cells.bit_count()
        spaces = columns.count(EMPTY)
        limit = free + 1 << spaces
        a, b, c, d, e, f, g, h = columns
        accepted = (
            a.accepts | b.accepts | c.accepts | d.accepts | e.accepts | f.accepts | g.accepts | h.accepts
        )
        for column in columns:
            if free and column is not EMPTY and (after := key + column.park_key) not in seen:
                steps.append((after, column.card, column, column, None))
            if fitting := column.run & accepted:
                part, count = column, 1
                while fitting and count <= limit:
                    if bit := part.bit & fitting:
                        fitting -= bit
                        for target in columns:
                            if target.accepts & bit:
                                after = key - part.link + KEY_UNIT[part.card] * target.landing
                                if after not in seen:
                                    steps.append((after, part.card, column, part, target))
                    part, count = part.below, count + 1
            if spaces:
                part, count = column, 1
                while part.bit & column.run and count * 2 <= limit and part.below is not EMPTY:
                    if (after := key - part.link + KEY_UNIT[part.card] * ON_FLOOR) not in seen:
                        steps.append((after, part.card, column, part, EMPTY))
                    part, count = part.below, count + 1
        leaving = cells if spaces else cells & accepted
        while leaving:
            card = leaving.bit_length() - 1
            bit = BIT[card]
            leaving -= bit
            targets = [EMPTY] if spaces else []
            if bit & accepted:
                for target in columns:
                    if target.accepts & bit:
                        targets.append(target)
            for target in targets:
                if (after := key + KEY_UNIT[card] * (target.landing - IN_CELL)) not in seen:
                    steps.append((after, card, EMPTY, EMPTY, target))
        return steps

    def play(self, node: Node, step: Step) -> Node:
        _, columns, cells, wanted, total, _, _ = node
        key, card, source, part, target = step
        columns = columns.copy()
        if target is None:
            columns[columns.index(source)] = source.below
            return key, columns, cells + source.bit, wanted, total + source.park_total, node, step
        if source is EMPTY:
            columns[columns.index(target)] = grown = self.stack(target, card)
            return key, columns, cells - grown.bit, wanted, total - grown.park_total, node, step
        columns[columns.index(target)] = grown = self.carry(source, part, target)
        columns[columns.index(source)] = part.below
        total += grown.total - target.total + part.below.total - source.total
        return key, columns, cells, wanted, total, node, step

    def send_home(self, node: Node, allowed: int) -> Node:
        """`node` after every card that is `allowed` has gone home, as far as each can."""
        key, columns, cells, wanted, total, parent, step = node
        columns = columns.copy()
        before, first_wanted = 0, wanted
        while wanted != before:
            before, going = wanted, wanted & allowed
            for column in columns:
                if column.bit & going:
                    columns[columns.index(column)] = column.below
                    key -= column.link
                    total += column.below.total - column.total
                    wanted += column.bit * 15
            while held := cells & going:
                card = held.bit_length() - 1
                cells -= BIT[card]
                key -= KEY_UNIT[card]
                total -= self.network.cell[card >> 2]
                wanted += BIT[card] * 15
        return key, columns, cells, wanted, total + (wanted - first_wanted << WANTED_AT), parent, step

    def send_safe(self, node: Node) -> Node:
        """`node` after every move home that cannot lose the game."""
        while (after := self.send_home(node, safe_cards(node[WANTED])))[KEY] != node[KEY]:
            node = after
        return node

    def moves_home(self, node: Node) -> list[Node]:
        """What each single move home leads to."""
        key, columns, cells, wanted, total, _, _ = node
        a, b, c, d, e, f, g, h = columns
        ready = wanted & (cells | a.bit | b.bit | c.bit | d.bit | e.bit | f.bit | g.bit | h.bit)
        children = []
        while ready:
            bit = ready & -ready
            ready -= bit
            children.append(self.send_home((key, columns, cells, wanted, total, node, None), bit))
        return children

    def candidate(self, node: Node) -> Candidate:
        return node[KEY] and self.network.estimate(node[TOTAL]), node[KEY], node, None

    def candidates(self, node: Node, steps: list[Step], cutoff: int = FOLD) -> list[Candidate]:
        """What `steps` lead to, where that is estimated below `cutoff`.

        When a step uncovers a wanted card, every card that can go home does.
        This is the inner loop: it builds no node that it can avoid, and has `Network.estimate` inlined.
        """
        found: list[Candidate] = []
        _, _, _, wanted, before, _, _ = node
        chances = self.network.chances
        for step in steps:
            key, card, source, part, target = step
            if part.below.bit & wanted:
                candidate = self.candidate(self.send_home(self.play(node, step), ANY_CARD))
                if candidate[0] < cutoff:
                    found.append(candidate)
                continue
            if target is None:
                total = before + source.park_total
            elif source is EMPTY:
                total = before - self.stack(target, card).park_total
            elif source is part:
                total = before + source.park_total - self.stack(target, card).park_total
            else:
                grown = self.carry(source, part, target)
                total = before + grown.total - target.total + part.below.total - source.total
            total += chances[(total >> OFFERS_AT & total).bit_count()]
            signs = total & SIGNS
            estimate = (total & signs - (signs >> 15)) % FOLD
            if estimate < cutoff:
                found.append((estimate, key, node, step))
        return found
