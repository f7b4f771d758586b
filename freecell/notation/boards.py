"""A board, as people and programs write it."""

import re
from collections import Counter
from collections.abc import Sequence

from freecell.cards import DECK, Card, suit_up_to
from freecell.errors import UnreadableError
from freecell.notation.headers import cells_of, foundations_of, is_foundation, read_foundations
from freecell.notation.layout import WIDTH, CardLine, are_rows, columns_from_lines, columns_from_rows
from freecell.notation.spelling import is_gap, read_slots, spelled_card
from freecell.notation.text import lines_of, words_of
from freecell.position import MAX_CELLS, Position

MAX_BOARD_BYTES = 64 * 1024

_HEADER = r"(?i)\b(?:(foundations?|founds?|homes?(?: ?cells?)?)|free[ -]?cells?|cells?|fc)\b ?(:?)"
_LABEL = (
    r"(?i)(?:(row) ?\d+ ?[:.]?"
    r"|(?:column|col\.?|cascade|stack|pile|tableau) ?#?(\d|[a-h])(?: ?[:.]| |$)"
    r"|[ct]?(\d\d?|[a-h]) ?[:.]"
    r"|(\d\d?)(?= |$)"
    r"|:)"
)
_NAMED_CARDS = 12


def read_board(text: str, cells: int = MAX_CELLS) -> Position:
    """The one position that `text` can mean, in a game with `cells` free cells."""
    sheet = _Sheet(lines_of(text, "board", MAX_BOARD_BYTES))
    try:
        return sheet.position(cells)
    except UnreadableError:
        if position := sheet.position_with_top_row(cells):
            return position
        # A line that was taken for a title may be the real cause.
        for number, words in sheet.prose:
            if any(map(spelled_card, words)):
                read_slots(words, number)
        raise


class _Sheet:
    """A board's lines, sorted by what they hold."""

    def __init__(self, lines: list[str]) -> None:
        self.held: list[Card | None] = []
        self.tops: list[Card] = []
        self.lines: list[CardLine] = []
        self.blanks: set[int] = set()
        self.prose: list[tuple[int, list[str]]] = []
        for number, line in enumerate(lines, 1):
            content = re.split(r"#(?:\s|$)", line, maxsplit=1)[0]
            words = words_of(content)
            if not words_of(line):
                self.blanks.add(number)
            elif words and not self._take_headers(" ".join(words), number):
                self._take_cards(words, number, content)
        # A number alone on top is a title, unless the other lines are numbered too.
        numbered = [line for line in self.lines if line.label.isdigit()]
        if numbered and numbered == self.lines[:1] and not numbered[0].slots:
            del self.lines[0]

    def position(self, cells: int) -> Position:
        if not self.lines:
            raise UnreadableError(
                "There are no cards in that text. Write a column a line, as in “: JD KD 2S”."
            )
        for number, words in self.prose:
            if self.lines[0].number < number < self.lines[-1].number:
                read_slots(words, number)
        rows = are_rows(self.lines)
        columns = columns_from_rows(self.lines) if rows else columns_from_lines(self.lines, self.blanks)
        return _whole(Position(columns, cells_of(self.held, cells), foundations_of(self.tops)))

    def position_with_top_row(self, cells: int) -> Position | None:
        """Rows may start as the screen does, with four cells and then four foundations."""
        if self.tops or any(self.held) or not are_rows(self.lines) or len(self.lines[0].slots) != WIDTH:
            return None
        top, *rows = self.lines
        try:
            held = cells_of(top.slots[:MAX_CELLS], cells)
            foundations = foundations_of([card for card in top.slots[MAX_CELLS:] if card])
            return _whole(Position(columns_from_rows(rows), held, foundations))
        except UnreadableError:
            return None

    def _take_headers(self, text: str, number: int) -> bool:
        """One line may give both the cells and the foundations."""
        before, *parts = re.split(_HEADER, text)
        if before:
            return False
        for is_home, colon, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            words = rest.split()
            if is_home and (colon or all(map(is_foundation, words))):
                self.tops += read_foundations(words, number)
            elif not is_home and _mostly_cards(words):
                self.held += read_slots(words, number)
            elif not all(map(is_gap, words)):
                self.prose.append((number, words))
        return True

    def _take_cards(self, words: list[str], number: int, content: str) -> None:
        text = " ".join(words)
        label = ""
        if found := re.match(_LABEL, text):
            label = found[found.lastindex or 0].lower()
            words = text[found.end() :].split()
        if label == ":" or _mostly_cards(words):
            self.lines.append(CardLine(number, label, read_slots(words, number), content))
        elif all(map(is_gap, words)):
            if _is_empty_column(label, words):
                self.lines.append(CardLine(number, label, []))
        elif not all(map(str.isdigit, words)):
            self.prose.append((number, words))


def _mostly_cards(words: list[str]) -> bool:
    """Cards, perhaps with a slip among them, rather than a title with a word such as “as”."""
    cards = sum(1 for word in words if spelled_card(word))
    return cards > 0 and 2 * cards >= sum(1 for word in words if not is_gap(word))


def _is_empty_column(label: str, gaps: list[str]) -> bool:
    """Not a ruled line, a row of empty places or a deal's number."""
    if label:
        return len(label) == 1
    return len(gaps) == 1 and (len(gaps[0]) <= 2 or gaps[0].isalpha())


def _whole(position: Position) -> Position:
    """`position`, if it holds each card once."""
    counts = Counter(card for pile in (*position.columns, position.cells) for card in pile)
    for suit, rank in enumerate(position.foundations):
        counts.update(suit_up_to(rank, suit))
    faults = [
        f"{_listed(cards)} {'is' if len(cards) == 1 else 'are'} {fault}"
        for fault, cards in (
            ("repeated", [card for card in DECK if counts[card] > 1]),
            ("missing", [card for card in DECK if not counts[card]]),
        )
        if cards
    ]
    if faults:
        raise UnreadableError(f"A board holds each card once, but {', and '.join(faults)}.")
    return position


def _listed(cards: Sequence[str]) -> str:
    if len(cards) > _NAMED_CARDS + 1:
        cards = [*cards[:_NAMED_CARDS], f"{len(cards) - _NAMED_CARDS} more"]
    return " and ".join(filter(None, (", ".join(cards[:-1]), cards[-1])))
