"""The daily deal: a function of the calendar date alone."""

import re
from datetime import date

from freecell.deals import CLASSIC_DEALS, winnable_classic
from freecell.errors import UnreadableError, excerpt


def daily_deal(day: date) -> int:
    """Never change this: links and records rely on it.

    31,999 is 11 × 2909, and 7 shares no factor with 10 or 2908, so the seventh power shuffles its residues.
    """
    return winnable_classic(pow(day.toordinal(), 7, CLASSIC_DEALS - 1))


def read_date(text: str) -> date:
    parts = re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", text)
    try:
        year, month, day = map(int, parts.groups() if parts else ())
        return date(year, month, day)
    except ValueError:
        raise UnreadableError(f"{excerpt(text)} is not a date. Write one as 2027-01-31.") from None
