from itertools import product

import pytest
from hypothesis import given, settings

from freecell.cards import DECK, Card, suit_up_to
from freecell.errors import IllegalMoveError
from freecell.notation import read_move
from freecell.position import CELLS, COLUMNS, Move, Position
from freecell.rules import (
    best_spot,
    carried,
    finishing_moves,
    is_stuck,
    is_won,
    legal_moves,
    move_of,
    play,
    replay,
    run_limit,
    safe_moves,
    targets,
)
from tests.pictures import picture
from tests.samples import positions, sources, wander

RUN = tuple(map(Card, ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]))
# Nothing in RUN can lie on it, and it cannot go home.
BLOCKER = Card("AC")
NO_ROOM = "Freecells: KC KD KH KS"


def text_of(moves):
    return " ".join(map(str, moves))


def all_cards(position):
    home = [card for suit, rank in enumerate(position.foundations) for card in suit_up_to(rank, suit)]
    return sorted([*home, *filter(None, position.cells), *sum(position.columns, ())])


# Runs


def run_to_move(length, free_cells, spare_columns, onto_card):
    """A run in column 1, and a place for it in column 2."""
    target = (RUN[-length - 1],) if onto_card else ()
    others = ((),) * spare_columns + ((BLOCKER,),) * (6 - spare_columns)
    cells = (None,) * free_cells + (BLOCKER,) * (4 - free_cells)
    return Position(((BLOCKER, *RUN[-length:]), target, *others), cells)


def single_moves(length, source, target, cells, spares):
    """A run's move, card by card: half of it waits in a spare column while the rest goes ahead."""
    if length <= len(cells) + 1:
        used = cells[: length - 1]
        parked = [Move(source, cell) for cell in used]
        return [*parked, Move(source, target), *(Move(cell, target) for cell in reversed(used))]
    spare, *rest = spares
    return [
        *single_moves(length // 2, source, spare, cells, rest),
        *single_moves(length - length // 2, source, target, cells, rest),
        *single_moves(length // 2, spare, target, cells, rest),
    ]


@pytest.mark.parametrize("onto_card", [True, False])
def test_for_any_free_space_the_limit_moves_and_one_more_does_not(onto_card):
    for cells, spares, length in product(range(5), range(7), range(1, 13 if onto_card else 14)):
        position = run_to_move(length, cells, spares, onto_card)
        move = Move("1", "2", 1 if onto_card else length)
        limit = (cells + 1) * 2**spares
        assert run_limit(position, "2") == limit
        assert ("2" in targets(position, "1", length)) == (length <= limit)
        if length > limit:
            for attempt in ((play, move), (move_of, "1", length, "2")):
                with pytest.raises(IllegalMoveError, match=f"{length} cards long.* only {limit} can move"):
                    attempt[0](position, *attempt[1:])
            continue
        assert move_of(position, "1", length, "2") == move
        stepped = position
        for step in single_moves(length, "1", "2", CELLS[:cells], COLUMNS[2 : 2 + spares]):
            assert len(carried(stepped, step)) == 1
            stepped = play(stepped, step)
        assert stepped == play(position, move)


def test_onto_a_card_the_run_is_whatever_fits():
    position = picture("9S 8H 7S 6H / 9C / 7C")
    assert carried(position, Move("1", "2")) == ("8H", "7S", "6H")
    assert carried(position, Move("1", "3")) == ("6H",)
    assert carried(position, Move("1", "4")) == ("6H",)


# Moves


def test_cards_move_between_columns_cells_and_home():
    moves = map(read_move, ["1b", "1h", "bd", "d2", "23v2"])
    assert replay(picture("KD AS 8H / 9C"), moves) == picture("Foundations: S-A / KD / : / 9C 8H")


@pytest.mark.parametrize(
    ("board", "move", "sentence"),
    [
        ("8H / 9D", "12", "The 9 of diamonds takes a black 8, not the 8 of hearts."),
        ("8H / KC", "12", "The king of clubs takes a red queen, not the 8 of hearts."),
        ("KH / AC", "12", "Nothing goes on the ace of clubs."),
        ("Foundations: H-2 / 5H", "1h", "The 5 of hearts can’t go home before the 3 of hearts."),
        ("Freecells: KC / 8H", "1a", "Cell A is full."),
        (f"{NO_ROOM} / 8H", "1a", "Every free cell is full."),
        ("8H", "21", "There is no card in column 2."),
        ("8H", "b1", "There is no card in cell B."),
        ("8H", "11", "A card can’t move to the pile that it is on."),
        ("8H", "12v2", "There is no run of 2 in column 1."),
        ("2C 8H", "12v2", "The 2 of clubs is covered by cards that are not in sequence with it."),
        ("2C AH", "1av2", "Only one card at a time can go to a free cell."),
        ("2C AH", "1hv2", "Only one card at a time can go to a foundation."),
        (
            "Freecells: KC KD KH / 8H 7S 6H / 9C / QC / QD / QH / QS / JC / JD",
            "12",
            "That run is 3 cards long, but with 1 free cell and no empty column only 2 can move.",
        ),
        (
            f"{NO_ROOM} / TH 9S 8H 7S 6H / : / : / : / QH / QS / JC / JD",
            "12v5",
            "That run is 5 cards long, but with no free cell and 2 other empty columns only 4 can move.",
        ),
    ],
)
def test_a_refusal_says_why(board, move, sentence):
    with pytest.raises(IllegalMoveError) as caught:
        play(picture(board), read_move(move))
    assert str(caught.value) == sentence


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        (Move("h", "2"), "Cards never leave a foundation."),
        (Move("1", "c"), "This game has no cell C."),
        (Move("c", "1"), "This game has no cell C."),
        (Move("1", "9"), "This game has no pile “9”."),
        (Move("", "1"), "This game has no pile “”."),
        (Move("1", "2", 0), "There is no run of 0 in column 1."),
    ],
)
def test_a_move_that_names_no_pile_or_run_is_refused(move, sentence):
    with pytest.raises(IllegalMoveError) as caught:
        play(picture("Foundations: S-A / 8H", cells=2), move)
    assert str(caught.value) == sentence


def test_a_replay_names_the_move_that_fails():
    with pytest.raises(IllegalMoveError, match=r"^Move 2 \(1a\) is illegal\. Cell A is full\.$"):
        replay(picture("8H 2C"), [Move("1", "a")] * 2)


@given(positions())
def test_the_moves_that_are_offered_are_those_that_play(position):
    played = set()
    for source, target, run in product(COLUMNS + CELLS, (*COLUMNS, *CELLS, "h"), range(1, 14)):
        try:
            count = len(carried(position, Move(source, target, run)))
        except IllegalMoveError:
            continue
        assert target in targets(position, source, count)
        played.add(move_of(position, source, count, target))
    assert sorted(legal_moves(position)) == sorted(played)


@given(positions(), sources())
def test_every_move_keeps_52_cards(position, source):
    for move in wander(source, position, 40):
        position = play(position, move)
        assert all_cards(position) == sorted(DECK)


# Auto-play


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ("2H AH / 3H", "1h 1h"),
        ("Foundations: H-2 C-2 S-A / 3H", ""),
        ("Foundations: H-2 C-A S-2 / 3H", ""),
        ("Foundations: H-2 C-2 S-2 / 3H", "1h"),
        ("Foundations: H-4 D-3 S-4 / 5S", ""),
        ("Foundations: H-4 D-4 S-4 / Freecells: - 5S", "bh"),
        ("Foundations: H-2 C-2 S-A / 3H / 2S", "2h 1h"),
        ("AH 9C", ""),
    ],
)
def test_auto_play_takes_aces_twos_and_cards_that_nothing_needs(board, moves):
    assert text_of(safe_moves(picture(board))) == moves


@settings(max_examples=200)
@given(positions())
def test_auto_play_runs_until_nothing_more_is_safe(position):
    def is_safe(position, move):
        card = position.pile(move.source)[-1]
        needing = [other for other in DECK if other.red != card.red and other.rank == card.rank - 1]
        return card.rank <= 2 or all(position.foundations[other.suit] >= other.rank for other in needing)

    for move in safe_moves(position):
        assert move.target == "h"
        assert is_safe(position, move)
        position = play(position, move)
    assert not any(is_safe(position, move) for move in legal_moves(position) if move.target == "h")


def test_a_round_finishes_once_moves_home_alone_would_win():
    position = picture("Foundations: H-T C-K D-K S-Q / KH QH JH KS")
    assert safe_moves(position) == []
    assert not is_won(position)
    assert is_won(replay(position, finishing_moves(position)))
    assert finishing_moves(picture("Foundations: H-T C-K D-K S-Q / KH JH QH KS")) == []


# Dead ends

BLOCKED = "3C / 3D / 3H / 3S / 5C / 5D / 5H / 9D"


@pytest.mark.parametrize(
    ("board", "cells", "stuck"),
    [
        (f"{NO_ROOM} / {BLOCKED}", 4, True),
        (BLOCKED, 0, True),
        (BLOCKED, 1, False),
        (f"Foundations: C-2 / {BLOCKED}", 0, False),
        (f"Freecells: 8S / {BLOCKED}", 1, False),
        # Whole columns could go to the empty one, which changes nothing.
        ("3C / 3D / 3H / 3S / 5C / 5D / 5H", 0, True),
        ("KD 3C / 3D / 3H / 3S / 5C / 5D / 5H", 0, False),
        # Back and forth is still a move; only a search can call it lost.
        ("3C / 3D / 3H / 3S / 5C / 5D / 9H 8S / 9D", 0, False),
        ("Foundations: H-K C-K D-K S-K", 4, False),
    ],
)
def test_no_moves_left_means_that_no_move_changes_anything(board, cells, stuck):
    assert is_stuck(picture(board, cells)) == stuck


@settings(max_examples=200)
@given(positions(), sources())
def test_a_free_cell_and_a_card_are_never_a_dead_end(position, source):
    def shape(position):
        return sorted(position.columns), sorted(filter(None, position.cells))

    position = replay(position, wander(source, position, 10))
    can_change = any(shape(play(position, move)) != shape(position) for move in legal_moves(position))
    assert is_stuck(position) == (not can_change and not is_won(position))
    if position.empty_cells() and any(position.columns):
        assert not is_stuck(position)


# Best spot


@pytest.mark.parametrize(
    ("board", "source", "count", "spot"),
    [
        ("Foundations: H-7 / 2C 8H / 9S", "1", 1, "h"),
        ("2C 8H / : / 9S", "1", 1, "3"),
        ("Freecells: 4D / 2C 8H", "1", 1, "b"),
        ("2C KH", "1", 1, "2"),
        ("2C KH / 3C / 3D / 3H / 3S / 5C / 5D / 5H", "1", 1, "a"),
        ("KH", "1", 1, "a"),
        (f"{NO_ROOM} / 2C 8H", "1", 1, "2"),
        (f"{NO_ROOM} / 8H", "1", 1, None),
        ("2C 8H 7S / : / 9S", "1", 2, "3"),
        ("2C 8H 7S", "1", 2, "2"),
        ("8H 7S", "1", 2, None),
        ("2C 8H 7S", "1", 3, None),
        ("Freecells: 8H / 2C / : / 9S", "a", 1, "3"),
        ("Freecells: 8H / 2C", "a", 1, "2"),
        (f"Freecells: 8H / {BLOCKED}", "a", 1, None),
    ],
)
def test_a_tap_prefers_home_then_a_card_then_a_cell_then_a_space(board, source, count, spot):
    assert best_spot(picture(board), source, count) == spot
