"""Every picture, sum and table in the help pages is true by the rules."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from freecell import rules
from freecell.cards import DECK, KING, RANKS, SUITS, Card
from freecell.deals import deal
from freecell.position import COLUMNS, MAX_CELLS, Move, Position

HELP = Path(__file__).parent.parent / "site" / "help"
FIGURE = re.compile(r"<pre data-picture(.*?)>(.*?)</pre>\s*<figcaption>(.*?)</figcaption>", re.DOTALL)
# Stands for whatever fills the columns and cells that a picture leaves out.
UNSEEN = Card("KC")


class Picture(NamedTuple):
    page: str
    claims: dict
    text: str
    caption: str

    def rows(self, label):
        lines = self.text.replace("*", "").splitlines()
        return [line.split()[1:] for line in lines if line.startswith(label)]

    def position(self):
        columns = [tuple(map(Card, row)) for row in self.rows(":")]
        columns += [(UNSEEN,)] * (len(COLUMNS) - len(columns))
        [cells] = self.rows("Freecells:") or [[UNSEEN] * MAX_CELLS]
        tops = dict(top.split("-") for row in self.rows("Foundations:") for top in row)
        return Position(
            tuple(columns),
            tuple(None if cell == "-" else Card(cell) for cell in cells),
            tuple(("0" + RANKS).index(tops.get(suit, "0")) for suit in SUITS),
        )

    def starred_run(self):
        """Its pile and its length."""
        [card] = re.findall(r"\*(..)", self.text)
        position = self.position()
        source = next(name for name in position.pile_names() if card in position.pile(name))
        return source, len(position.pile(source)) - position.pile(source).index(card)


PICTURES = [
    Picture(page.stem, dict(re.findall(r'data-([\w-]+)(?:="(.*?)")?', attributes)), text, caption)
    for page in sorted(HELP.glob("*.html"))
    for attributes, text, caption in FIGURE.findall(page.read_text(encoding="utf-8"))
]


def each(pictures):
    assert pictures
    return pytest.mark.parametrize("picture", pictures, ids=lambda it: f"{it.page}-{PICTURES.index(it)}")


def claiming(claim):
    return each([picture for picture in PICTURES if claim in picture.claims])


def moves(text):
    return [Move(*move) for move in text.split()]


def test_no_picture_is_overlooked():
    sources = "".join(page.read_text(encoding="utf-8") for page in HELP.glob("*.html"))
    assert sources.count("data-picture") == len(PICTURES)


@each(PICTURES)
def test_a_picture_shows_no_card_twice_and_none_that_is_home(picture):
    rows = picture.rows(":") + picture.rows("Freecells:")
    cards = [Card(card) for row in rows for card in row if card != "-"]
    assert len(set(cards)) == len(cards)
    assert all(card.rank > picture.position().foundations[card.suit] for card in cards)


@claiming("deal")
def test_a_pictured_deal_is_that_deal(picture):
    assert picture.position() == deal(int(picture.claims["deal"]))


@claiming("to")
def test_a_marked_move_is_allowed_or_refused_as_shown(picture):
    allowed = picture.claims["to"] in rules.targets(picture.position(), *picture.starred_run())
    assert allowed == ("refused" not in picture.claims)


@claiming("after")
def test_a_step_follows_from_the_picture_before(picture):
    before = PICTURES[PICTURES.index(picture) - 1]
    assert rules.replay(before.position(), moves(picture.claims["after"])) == picture.position()


@claiming("auto-play")
def test_auto_play_takes_what_the_picture_says(picture):
    assert "h" in rules.targets(picture.position(), *picture.starred_run())
    assert rules.safe_moves(picture.position()) == moves(picture.claims["auto-play"])


@each([picture for picture in PICTURES if " = " in picture.caption])
def test_a_worked_sum_uses_the_pictures_numbers(picture):
    position = picture.position()
    cells, factor, limit = re.search(r"(\d) \+ 1(?:\) × (\d))? = (\d+)", picture.caption).groups("1")
    source, length = picture.starred_run()
    assert int(cells) == len(position.empty_cells())
    assert (int(cells) + 1) * int(factor) == int(limit) == rules.run_limit(position, picture.claims["to"])
    assert f"run of {length} " in picture.caption
    assert rules.run_length(position.pile(source)) >= length


def test_the_table_of_run_limits():
    table = re.search(r'id="run-limits".*?</table>', (HELP / "index.html").read_text("utf-8"), re.DOTALL)[0]
    rows = [list(map(int, re.findall(r">(\d+)<", row))) for row in re.findall('scope="row".*', table)]

    def longest(cells, empty_columns):
        columns = ((UNSEEN,),) * (len(COLUMNS) - empty_columns) + ((),) * empty_columns
        return min(KING, rules.run_limit(Position(columns, (None,) * cells + DECK[cells:MAX_CELLS]), "1"))

    assert rows == [[cells, *(longest(cells, empty) for empty in range(3))] for cells in range(MAX_CELLS + 1)]
