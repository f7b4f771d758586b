"""Opening layouts, which the build writes out so that the page can draw cards before Python is up."""

from freecell.deals import deal


def opening_text(number: int) -> str:
    """A word for each column, two letters for each card."""
    return " ".join("".join(column) for column in deal(number).columns)
