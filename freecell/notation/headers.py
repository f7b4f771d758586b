"""The cells and foundations of a board."""

from freecell.cards import SUITS, Card
from freecell.errors import UnreadableError, excerpt
from freecell.notation.spelling import is_gap, spelled_card
from freecell.position import empty_cells

_RANK_NUMBERS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def is_foundation(word: str) -> bool:
    return _is_empty(word) or _top(word) is not None


def read_foundations(words: list[str], line: int) -> list[Card]:
    """The top cards, written as `H-2`, `H2` or `2H`. `H-0` is an empty foundation."""
    for word in words:
        if not is_foundation(word):
            raise UnreadableError(
                f"Line {line}: {excerpt(word)} is not a foundation. Write the suit, then its top rank: H-A."
            )
    return [card for word in words if not _is_empty(word) and (card := _top(word))]


def foundations_of(tops: list[Card]) -> tuple[int, ...]:
    ranks = [0] * len(SUITS)
    for card in tops:
        if ranks[card.suit]:
            raise UnreadableError(f"The foundations list the suit of {card} twice.")
        ranks[card.suit] = card.rank
    return tuple(ranks)


def cells_of(slots: list[Card | None], count: int) -> tuple[Card | None, ...]:
    """Cards keep their cells where the game has those cells, and otherwise close up to the left."""
    empty = empty_cells(count)
    if any(slots[count:]):
        slots = [card for card in slots if card]
        if len(slots) > count:
            held = f"{len(slots)} card{'s' if len(slots) > 1 else ''}"
            raise UnreadableError(f"The board has {held} in free cells, but this game has {count or 'none'}.")
    return (*slots, *empty)[:count]


def _is_empty(word: str) -> bool:
    return is_gap(word) or (_rank(word) in ("0", "") and spelled_card("A" + word[0]) is not None)


def _top(word: str) -> Card | None:
    return spelled_card(word) or spelled_card(_RANK_NUMBERS.get(_rank(word), _rank(word)) + word[0])


def _rank(word: str) -> str:
    return word[1:].lstrip("-=:")
