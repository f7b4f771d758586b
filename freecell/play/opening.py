"""Where a round begins: a numbered deal, a day's deal or a pasted board."""

from datetime import date
from typing import NamedTuple

from freecell.deals import deal
from freecell.play.daily import daily_deal
from freecell.position import MAX_CELLS, Position


class Opening(NamedTuple):
    position: Position
    deal: int | None = None
    daily: date | None = None

    @property
    def cells(self) -> int:
        return len(self.position.cells)


def numbered(number: int, cells: int = MAX_CELLS) -> Opening:
    return Opening(deal(number, cells), number)


def of_day(day: date) -> Opening:
    return numbered(daily_deal(day))._replace(daily=day)
