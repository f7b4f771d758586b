"""Positions and moves: immutable values that print as standard notation."""

from typing import NamedTuple

from freecell.cards import KING, RANKS, SUITS, Card
from freecell.errors import UnreadableError, excerpt

# Piles go by their names in standard notation.
COLUMNS = tuple("12345678")
CELLS = tuple("abcd")
HOME = "h"
MAX_CELLS = len(CELLS)
MAX_LINE = 10_000

Cards = tuple[Card, ...]


class Move(NamedTuple):
    """`run` counts the cards that go to an empty column. Onto a card, the run is whatever fits."""

    source: str
    target: str
    run: int = 1

    def __str__(self) -> str:
        return self.source + self.target + (f"v{self.run:x}" if self.run > 1 else "")


class Position(NamedTuple):
    """Columns list their buried card first. Foundations hold each suit's top rank, in `SUITS` order."""

    columns: tuple[Cards, ...]
    cells: tuple[Card | None, ...] = (None,) * MAX_CELLS
    foundations: tuple[int, ...] = (0, 0, 0, 0)

    def pile(self, name: str) -> Cards:
        """The cards of a column or a cell."""
        if name in COLUMNS:
            return self.columns[COLUMNS.index(name)]
        card = self.cells[CELLS.index(name)]
        return (card,) if card else ()

    def cell_names(self) -> tuple[str, ...]:
        return CELLS[: len(self.cells)]

    def pile_names(self) -> tuple[str, ...]:
        """Every pile that a card can leave."""
        return COLUMNS + self.cell_names()

    def empty_cells(self) -> list[str]:
        return [name for name, card in zip(CELLS, self.cells, strict=False) if card is None]

    def empty_columns(self) -> list[str]:
        return [name for name, column in zip(COLUMNS, self.columns, strict=True) if not column]

    def cards_out(self) -> int:
        """How many cards are not home yet."""
        return KING * len(SUITS) - sum(self.foundations)

    def __str__(self) -> str:
        lines = [" ".join((":", *column)) for column in self.columns]
        if any(self.cells):
            lines.insert(0, "Freecells: " + " ".join(card or "-" for card in self.cells))
        if any(self.foundations):
            tops = (f"{suit}-{('0' + RANKS)[self.foundations[SUITS.index(suit)]]}" for suit in "HCDS")
            lines.insert(0, "Foundations: " + " ".join(tops))
        return "\n".join(lines)


def empty_cells(count: int) -> tuple[None, ...]:
    """The cells of a game played with `count` of them."""
    if type(count) is not int or not 0 <= count <= MAX_CELLS:
        raise UnreadableError(f"A game has 0 to {MAX_CELLS} free cells, not {excerpt(count)}.")
    return (None,) * count


def pile_title(name: str) -> str:
    """A pile as a sentence names it."""
    if name == HOME:
        return "the foundation"
    return f"column {name}" if name in COLUMNS else f"cell {name.upper()}"
