import pytest

from freecell.errors import UnreadableError
from freecell.position import Move, empty_cells
from tests.pictures import picture

POSITION = picture("Foundations: H-2 D-A S-T / Freecells: 6S - 2C / KD QS / : / 9H", cells=3)


def test_a_position_prints_as_fc_solve_writes_boards():
    assert str(POSITION).split("\n") == [
        "Foundations: H-2 C-0 D-A S-T",
        "Freecells: 6S - 2C",
        ": KD QS",
        ":",
        ": 9H",
        *[":"] * 5,
    ]


def test_headers_are_printed_only_where_they_hold_cards():
    assert str(picture("KD")).startswith(": KD\n")
    assert str(picture("Freecells: - 6S / KD")).startswith("Freecells: - 6S - -\n: KD\n")
    assert str(picture("Foundations: C-A / KD")).startswith("Foundations: H-0 C-A D-0 S-0\n: KD\n")


def test_piles_go_by_their_names():
    assert "".join(POSITION.pile_names()) == "12345678abc"
    assert [POSITION.pile(name) for name in "12ab"] == [("KD", "QS"), (), ("6S",), ()]
    assert POSITION.empty_cells() == ["b"]
    assert POSITION.empty_columns() == list("245678")
    assert POSITION.cards_out() == 39


def test_equal_positions_are_one_key():
    assert len({picture("KD / QS"), picture("KD / QS"), picture("QS / KD")}) == 2


def test_a_run_prints_its_length_in_hexadecimal():
    assert [str(Move("3", "8", run)) for run in (1, 3, 10, 13)] == ["38", "38v3", "38va", "38vd"]


@pytest.mark.parametrize("count", [-1, 5, 2.0, "2", True, None])
def test_a_game_has_0_to_4_cells(count):
    with pytest.raises(UnreadableError, match="0 to 4 free cells"):
        empty_cells(count)
