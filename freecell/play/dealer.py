"""Choosing a random deal that can be won."""

from freecell import solver
from freecell.deals import winnable_classic
from freecell.play.dice import Dice
from freecell.play.opening import Opening, numbered
from freecell.position import MAX_CELLS

DIFFICULTIES = ("easy", "medium", "hard")
# Only 69 classic deals can be won without a cell.
_NO_CELL_RANGE = 1_000_000
# Candidates are plentiful, so one that resists this many positions is skipped.
_SMALL_SEARCH = 3_000


def any_deal(dice: Dice) -> Opening:
    return numbered(winnable_classic(dice.roll()))


def find_deal(dice: Dice, cells: int, difficulty: str | None) -> solver.Search[Opening]:
    """A deal proved winnable with `cells`; with all four, one proved to be of `difficulty`."""
    while True:
        number = winnable_classic(dice.roll()) if cells else dice.roll() % _NO_CELL_RANGE + 1
        opening = numbered(number, cells)
        if cells == MAX_CELLS:
            if (yield from solver.difficulty(opening.position, _SMALL_SEARCH)) == difficulty:
                return opening
        elif (yield from solver.decide(opening.position, _SMALL_SEARCH)).verdict == "winnable":
            return opening
        yield
