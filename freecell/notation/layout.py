"""Lines of cards become eight columns, whether they were written as columns or as rows."""

import re
from itertools import dropwhile, pairwise
from operator import not_
from typing import NamedTuple

from freecell.cards import Card
from freecell.errors import UnreadableError
from freecell.position import COLUMNS, Cards

WIDTH = len(COLUMNS)
_DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4]
_DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_ADVICE = "Start each column with “:”, also an empty one, or fill the gaps in rows with “--”."


class CardLine(NamedTuple):
    """`label` is what stood before the cards: `":"`, `"row"`, a column's number or letter, or nothing."""

    number: int
    label: str
    slots: list[Card | None]
    text: str = ""

    def cards(self) -> Cards:
        return tuple(filter(None, self.slots))

    def could_be_row(self) -> bool:
        """A number with no word or colon may count rows as well as columns."""
        is_counted = self.label.isdigit() and re.match(r"\W*\d+(?![\d\s]*:)", self.text)
        return not self.label or bool(is_counted)

    def has_card_after_gap(self) -> bool:
        return any(card and not before for before, card in pairwise(self.slots))


def are_rows(lines: list[CardLine]) -> bool:
    """Rows are never guessed: they have gaps, labels that say so, or the shape of a fresh deal."""
    labels = {line.label for line in lines}
    if labels & {":", "row"}:
        return ":" not in labels
    if len(lines) == WIDTH and "" not in labels:
        return any(line.has_card_after_gap() for line in lines)
    filled = [line for line in lines if line.slots]
    is_dealt = [len(line.slots) for line in filled] == _DEALT_ROWS
    return _have_gaps(lines) or (is_dealt and not _have_blank_gaps(filled))


def columns_from_rows(rows: list[CardLine]) -> tuple[Cards, ...]:
    columns: list[Cards] = [()] * WIDTH
    rows = [row for row in rows if row.slots]
    for depth, row in enumerate(rows):
        may_stop_short = row is rows[-1] and (_have_gaps([row]) or not _have_blank_gaps(rows))
        if len(row.slots) > WIDTH or (len(row.slots) < WIDTH and not may_stop_short):
            raise UnreadableError(
                f"Line {row.number}: a row has eight places, with “--” for a gap, not {len(row.slots)}."
            )
        for index, card in enumerate(row.slots):
            if card and len(columns[index]) < depth:
                raise UnreadableError(f"Line {row.number}: {card} lies below a gap in column {index + 1}.")
            columns[index] += (card,) if card else ()
    return tuple(columns)


def columns_from_lines(lines: list[CardLine], blanks: set[int]) -> tuple[Cards, ...]:
    """`blanks` holds the numbers of the text's blank lines, which may stand for empty columns."""
    between = [CardLine(blank, "", []) for blank in blanks if lines[0].number < blank < lines[-1].number]
    if len(lines) + len(between) == WIDTH:
        lines = sorted(lines + between)
    if len(lines) != WIDTH:
        found = f"{len(lines)} line{'s' if len(lines) > 1 else ''}"
        raise UnreadableError(f"A board has 8 columns, but this has {found} of cards. {_ADVICE}")
    if _could_be_rows(lines):
        raise UnreadableError(f"These eight lines could be columns or rows. {_ADVICE}")
    for line in lines:
        if line.has_card_after_gap():
            raise UnreadableError(f"Line {line.number}: a column can’t have a gap in it.")
    return tuple(line.cards() for line in _in_label_order(lines))


def _have_gaps(lines: list[CardLine]) -> bool:
    return any(None in line.slots for line in lines)


def _have_blank_gaps(lines: list[CardLine]) -> bool:
    """Whether the last line is spaced out as if cards were missing from it."""

    def spacing(line: CardLine) -> tuple[int, int]:
        spaced = re.sub(r"[\t,;|]", "   ", line.text).rstrip()
        indent, *between = map(len, re.split(r"\S+", spaced))
        return indent, max(between, default=0)

    *others, (indent, widest) = map(spacing, lines)
    return all(indent >= other[0] + 2 for other in others) or all(widest >= other[1] + 2 for other in others)


def _could_be_rows(lines: list[CardLine]) -> bool:
    """Rows get no longer down the page. A lone dash above or below them may be only a ruled line."""
    labels = {line.label for line in lines}
    is_spaced_out = any(_have_blank_gaps([lines[0], line]) for line in lines if line.slots)
    if ":" in labels or not (any(map(CardLine.could_be_row, lines)) or _have_gaps(lines) or is_spaced_out):
        return False
    lengths = list(dropwhile(not_, (len(line.cards()) for line in lines)))
    return (
        lengths == sorted(lengths, reverse=True)
        and 0 < sum(lengths[:1]) <= WIDTH
        and lengths != _DEALT_COLUMNS
    )


def _in_label_order(lines: list[CardLine]) -> list[CardLine]:
    labels = [line.label for line in lines]
    if "".join(sorted(labels)) in ("12345678", "01234567", "abcdefgh"):
        return sorted(lines, key=lambda line: line.label)
    for line, name in zip(lines, COLUMNS, strict=True):
        if line.label not in ("", ":", name):
            raise UnreadableError(
                f"Line {line.number}: this is column {name}, but its label is {line.label}."
            )
    return lines
