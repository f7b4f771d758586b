"""What a SOURCE names: a deal, a range of deals, or a board in a file."""

import errno
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from freecell.deals import LAST_DEAL, deal
from freecell.errors import UnreadableError, excerpt
from freecell.notation import MAX_BOARD_BYTES, read_board, read_deal_number
from freecell.position import Position

T = TypeVar("T")
_STDIN = "-"


class Board(NamedTuple):
    name: str
    position: Position


Source = int | Board


def read_source(word: str, cells: int) -> Source:
    """A number is a deal even where a file has that name."""
    with suppress(UnreadableError):
        return read_deal_number(word)
    try:
        return Board(_name(word), read_file(word, MAX_BOARD_BYTES, lambda text: read_board(text, cells)))
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENAMETOOLONG):
            raise
        raise UnreadableError(
            f"{excerpt(word, 200)} is neither a deal number from 1 to {LAST_DEAL:,} nor a file."
        ) from None


def read_sources(word: str, cells: int) -> Sequence[Source]:
    """As `read_source`, but `1-32000` is a range."""
    ends = re.fullmatch(r"(#?\d[\d,]*) ?[-–] ?(#?\d[\d,]*)", word)
    if not ends:
        return [read_source(word, cells)]
    first, last = map(read_deal_number, ends.groups())
    if first > last:
        raise UnreadableError(f"The range {word} runs backwards.")
    return range(first, last + 1)


def position_of(source: Source, cells: int) -> Position:
    return source.position if isinstance(source, Board) else deal(source, cells)


def check_stdin_once(words: Sequence[str]) -> None:
    if words.count(_STDIN) > 1:
        raise UnreadableError("Standard input (-) can be read only once.")


def read_file(path: str, limit: int, read: Callable[[str], T]) -> T:
    """Hands `read` the file's text, or just enough to show that it is over `limit` bytes."""
    if path == _STDIN:
        content = sys.stdin.buffer.read(limit + 1)
    else:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            content = file.read(limit + 1)
    try:
        return read(content.decode(errors="replace"))
    except UnreadableError as error:
        raise UnreadableError(f"{_name(path)}: {error}") from None


def _name(path: str) -> str:
    return "standard input" if path == _STDIN else path
