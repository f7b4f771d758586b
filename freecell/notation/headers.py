"""The cells and foundations of a board."""

from freecell.cards import SUITS, Card
from freecell.errors import UnreadableError, excerpt
from freecell.notation.spelling import is_gap, spelled_card
from freecell.position import empty_cells


def read_foundations(words: list[str], line: int) -> list[Card]:
    """The top cards, written as `H-2` or as `2H`. `H-0` is an empty foundation."""
    tops = []
    for word in words:
        suit, dash, rank = word.partition("-")
        if is_gap(word) or (dash and rank in ("0", "") and spelled_card("A" + suit)):
            continue
        card = spelled_card({"1": "A", "11": "J", "12": "Q", "13": "K"}.get(rank, rank) + suit)
        if not card:
            raise UnreadableError(
                f"Line {line}: {excerpt(word)} is not a foundation. Write the suit, then its top rank: H-A."
            )
        tops.append(card)
    return tops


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
