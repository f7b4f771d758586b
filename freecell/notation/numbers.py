"""Deal numbers as people type them."""

import re

from freecell.deals import LAST_DEAL, check_deal_number
from freecell.errors import UnreadableError, excerpt
from freecell.notation.text import clean

# Thousands are set off in threes, by one kind of mark, so 61.7 and 1,2 are not numbers.
_NUMBER = r"(?:(?:game|deal)\s*)?(?:#|no\.?|№)?\s*(\d+|[1-9]\d{0,2}([,.'’_\s])\d{3}(?:\2\d{3})*)"
_LONGEST = 100


def read_deal_number(text: str) -> int:
    """Reads `617`, `#617`, `Game 617`, `11,982` or `11 982`."""
    text = text.strip()
    found = len(text) <= _LONGEST and re.fullmatch(_NUMBER, clean(text).strip().lower())
    if not found:
        cause = f"{excerpt(text)} is not a deal number." if text else "The deal number is missing."
        raise UnreadableError(f"{cause} Deals run from 1 to {LAST_DEAL:,}.")
    return check_deal_number(int(re.sub(r"\D", "", found[1])))
