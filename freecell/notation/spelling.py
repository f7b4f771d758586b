"""The ways that people spell a card, or the lack of one."""

from functools import cache

from freecell.cards import DECK, Card
from freecell.errors import UnreadableError, excerpt

_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}


def spelled_card(word: str) -> Card | None:
    return _spellings().get(word.upper())


def is_gap(word: str) -> bool:
    return not word.strip("-_.*") or word.lower() in ("empty", "none")


def read_slots(words: list[str], line: int) -> list[Card | None]:
    """Each word's card, or None for a gap."""
    for word in words:
        if not spelled_card(word) and not is_gap(word):
            raise UnreadableError(f"Line {line}: {excerpt(word)} is not a card.")
    return [spelled_card(word) for word in words]


@cache
def _spellings() -> dict[str, Card]:
    spellings = {}
    for card in DECK:
        for rank in ("T", "10", "0") if card[0] == "T" else card[0]:
            spellings[rank + card[1]] = card
            for symbol in _SYMBOLS[card[1]]:
                spellings[rank + symbol] = spellings[symbol + rank] = card
    return spellings
