"""Microsoft's deal numbers, continued past 32,000 as FreeCell Pro does."""

from collections.abc import Iterator

from freecell.cards import DECK
from freecell.errors import UnreadableError
from freecell.position import COLUMNS, MAX_CELLS, Position, empty_cells

CLASSIC_DEALS = 32_000
LAST_DEAL = 2**33 - 1
# The one classic deal that four cells cannot win.
UNWINNABLE_CLASSIC = 11_982


def deal(number: int, cells: int = MAX_CELLS) -> Position:
    """The opening position of deal `number`, played with `cells` free cells."""
    check_deal_number(number)
    deck = list(DECK)
    dealt = []
    for value in _random_values(number):
        index = value % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        dealt.append(deck.pop())
        if not deck:
            break
    columns = tuple(tuple(dealt[first :: len(COLUMNS)]) for first in range(len(COLUMNS)))
    return Position(columns, empty_cells(cells))


def check_deal_number(number: int) -> int:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise UnreadableError(f"Deal numbers are whole numbers from 1 to {LAST_DEAL:,}.")
    return number


def winnable_classic(index: int) -> int:
    """Maps any integer onto the 31,999 classic deals that can be won."""
    number = index % (CLASSIC_DEALS - 1) + 1
    return number + (number >= UNWINNABLE_CLASSIC)


def _random_values(number: int) -> Iterator[int]:
    state = number % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        high = state >> 16
        if number < 2**31:
            yield high & 0x7FFF
        elif number < 2**32:
            yield high | 0x8000
        else:
            yield high + 1
