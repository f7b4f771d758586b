"""The files of opening layouts, from which a first visit draws its cards before Python is up."""

import calendar
import datetime
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from freecell.bridge.opening import opening_text
from freecell.deals import CLASSIC_DEALS
from freecell.play.daily import daily_deal
from tools.cache import cached, sources

DEALS_IN_A_FILE = 50
DAILY_YEARS = range(2026, 2041)


def build_openings() -> Path:
    def openings(out: Path) -> None:
        lines = {number: f"{number} {opening_text(number)}\n" for number in range(1, CLASSIC_DEALS + 1)}

        def write(name: object, numbers: Iterable[int]) -> None:
            (out / f"{name}.txt").write_bytes("".join(lines[number] for number in numbers).encode())

        for shard, first in enumerate(range(1, CLASSIC_DEALS + 1, DEALS_IN_A_FILE)):
            write(shard, range(first, first + DEALS_IN_A_FILE))
        for year, month in product(DAILY_YEARS, range(1, 13)):
            days = range(1, calendar.monthrange(year, month)[1] + 1)
            write(f"{year}-{month:02}", (daily_deal(datetime.date(year, month, day)) for day in days))

    return cached(openings, *sources("freecell"))
