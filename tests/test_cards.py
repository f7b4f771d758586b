import pickle

import pytest

from freecell.cards import DECK, Card, card_of, suit_up_to
from freecell.errors import UnreadableError, excerpt


def test_the_deck_runs_by_rank_and_then_by_suit():
    assert DECK[:5] == ("AC", "AD", "AH", "AS", "2C")
    assert DECK[-1] == "KS"
    assert len(set(DECK)) == 52


@pytest.mark.parametrize(
    ("text", "rank", "red", "name"),
    [
        ("AC", 1, False, "ace of clubs"),
        ("TD", 10, True, "10 of diamonds"),
        ("QH", 12, True, "queen of hearts"),
        ("KS", 13, False, "king of spades"),
    ],
)
def test_a_card_knows_its_rank_colour_and_name(text, rank, red, name):
    card = Card(text)
    assert (card, card.rank, card.red, card.name) == (text, rank, red, name)


def test_cards_are_found_by_rank_and_suit():
    assert tuple(card_of(card.rank, card.suit) for card in DECK) == DECK
    assert suit_up_to(3, Card("AH").suit) == ("AH", "2H", "3H")
    assert suit_up_to(0, 3) == ()


@pytest.mark.parametrize("text", ["", "A", "1C", "10C", "ac", "CA", "AX", "AC "])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(UnreadableError, match="is not a card"):
        Card(text)


def test_a_card_crosses_to_another_process_whole():
    assert pickle.loads(pickle.dumps(Card("TD"))).name == "10 of diamonds"


def test_input_is_quoted_short_and_on_one_line():
    assert excerpt("a\nb\x1b") == "“a b ”"
    assert excerpt("x" * 24) == f"“{'x' * 24}”"
    assert excerpt("x" * 25) == f"“{'x' * 24}…”"
