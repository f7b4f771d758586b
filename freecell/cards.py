"""The 52 cards."""

from freecell.errors import UnreadableError, excerpt

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Card(str):
    """A card is its own notation: `Card("TD") == "TD"`. `rank` is 1–13; `suit` indexes `SUITS`."""

    __slots__ = ("name", "rank", "red", "suit")
    name: str
    rank: int
    red: bool
    suit: int

    def __new__(cls, text: str) -> "Card":
        if len(text) != 2 or text[0] not in RANKS or text[1] not in SUITS:
            raise UnreadableError(f"{excerpt(text)} is not a card.")
        card = super().__new__(cls, text)
        card.rank = RANKS.index(text[0]) + 1
        card.suit = SUITS.index(text[1])
        card.red = text[1] in "DH"
        card.name = f"{RANK_NAMES[card.rank - 1]} of {SUIT_NAMES[card.suit]}"
        return card


DECK = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * len(SUITS) + suit]


def suit_up_to(rank: int, suit: int) -> tuple[Card, ...]:
    """A foundation's cards, from the ace up to `rank`."""
    return DECK[suit : rank * len(SUITS) : len(SUITS)]
