"""A result to beat, and the text that carries it in a link."""

import re
from functools import lru_cache
from typing import NamedTuple

from freecell import rules
from freecell.errors import FreeCellError, UnreadableError
from freecell.notation import read_board, read_move
from freecell.play.daily import read_date
from freecell.play.fields import check_version
from freecell.play.opening import Opening, numbered, of_day
from freecell.position import MAX_LINE, Move

VERSION = 1
MAX_FRAGMENT = 64 * 1024
MAX_SECONDS = 999_999_999
# An unsolved line is legal wherever it is cut, so only a last letter can show that a link is whole.
_END = "z"
_FORM = r"\d+\.([^.]+)\.([0-4])\.(\d{1,9})\.(a?r?)-([0-9a-hv]*)" + _END


class Challenge(NamedTuple):
    """The moves prove `solved` and the score. The rest is the sender's word."""

    opening: Opening
    moves: tuple[Move, ...]
    solved: bool
    seconds: int
    aided: bool
    replay: bool

    def standing(self) -> tuple[bool, int, int]:
        """Lower is better: solved, then fewer moves, then less time. Unsolved rounds tie."""
        return (False, len(self.moves), self.seconds) if self.solved else (True, 0, 0)

    def __str__(self) -> str:
        opening = self.opening
        start = opening.daily or opening.deal or str(opening.position).replace(" ", "_").replace("\n", "/")
        marks = "a" * self.aided + "r" * self.replay
        return f"{VERSION}.{start}.{opening.cells}.{self.seconds}.{marks}-{_joined(self.moves)}{_END}"


@lru_cache(maxsize=1)
def _joined(moves: tuple[Move, ...]) -> str:
    """Kept, since a friend's line is in the save and the address after every move."""
    return "".join(map(str, moves))


def read_challenge(text: str) -> Challenge:
    if len(text) > MAX_FRAGMENT:
        raise UnreadableError("This challenge link is too long: the limit is 64 KB.")
    if version := re.match(r"(\d{1,6})\.", text):
        check_version(int(version[1]), VERSION, "This challenge link")
    # Pasting often brings along the punctuation of the sentence around a link.
    parts = re.fullmatch(_FORM, text.rstrip(" .,;:!?)>\"'"), re.ASCII)
    if not parts or not version:
        raise UnreadableError("This challenge link is cut short or damaged. Ask for the whole link.")
    start, cells, seconds, marks, line = parts.groups()
    words = re.findall(r"..?(?:v.)?", line)
    if len(words) > MAX_LINE:
        raise UnreadableError(f"This challenge link holds more than {MAX_LINE:,} moves.")
    try:
        opening = _read_opening(start, int(cells))
        moves = tuple(map(read_move, words))
        solved = rules.is_won(rules.replay(opening.position, moves))
    except FreeCellError as cause:
        raise UnreadableError(f"This challenge link can’t be replayed. {cause}") from None
    return Challenge(opening, moves, solved, int(seconds), "a" in marks, "r" in marks)


def _read_opening(start: str, cells: int) -> Opening:
    if ":" in start:
        return Opening(read_board(start.replace("_", " ").replace("/", "\n"), cells))
    if start.isdecimal() and len(start) <= 10:
        return numbered(int(start), cells)
    return of_day(read_date(start))
