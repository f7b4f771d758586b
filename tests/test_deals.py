import random

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from freecell.cards import DECK
from freecell.deals import CLASSIC_DEALS, LAST_DEAL, deal, winnable_classic
from freecell.errors import UnreadableError
from tests.pictures import picture


def test_deal_1_is_microsofts():
    position = deal(1)
    assert " ".join(column[0] for column in position.columns) == "JD 2D 9H JC 5D 7H 7C 5H"
    assert [len(column) for column in position.columns] == [7, 7, 7, 7, 6, 6, 6, 6]
    assert sorted(sum(position.columns, ())) == sorted(DECK)


def test_the_public_layouts_match(data):
    layouts = (data / "layouts.txt").read_text().split("#")[1:]
    assert len(layouts) == 484
    for layout in layouts:
        number, columns = layout.split("\n", 1)
        assert deal(int(number)) == picture(columns), number


@pytest.mark.parametrize(("first", "last"), [(1, 2**31 - 1), (2**31, 2**32 - 1), (2**32, LAST_DEAL)])
def test_pysol_deals_the_same(first, last):
    for number in (first, last, *random.Random(first).sample(range(first, last), 200)):
        game = Game("freecell", number, RandomBase.DEALS_MS)
        assert deal(number) == picture(game.calc_layout_string(CardRenderer(print_ts=True))), number


@pytest.mark.parametrize("cells", range(5))
def test_the_number_of_cells_changes_no_card(cells):
    assert deal(617, cells) == deal(617)._replace(cells=(None,) * cells)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 1.0, "1", True, None])
def test_other_numbers_are_refused(number):
    with pytest.raises(UnreadableError, match="from 1 to 8,589,934,591"):
        deal(number)


@pytest.mark.parametrize("start", [0, -5, 10**12])
def test_winnable_classics_are_all_but_11982(start):
    numbers = {winnable_classic(start + index) for index in range(CLASSIC_DEALS - 1)}
    assert numbers == set(range(1, CLASSIC_DEALS + 1)) - {11982}
