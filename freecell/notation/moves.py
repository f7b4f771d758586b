"""One move in standard notation."""

from functools import cache

from freecell.errors import UnreadableError, excerpt
from freecell.position import CELLS, COLUMNS, HOME, Move

_RUNS = {"": 1} | {f"v{length:x}": length for length in range(1, 14)}


@cache
def read_move(text: str) -> Move:
    """The inverse of `str(move)`."""
    source, target, run = text[:1], text[1:2], text[2:]
    if source not in COLUMNS + CELLS or target not in (*COLUMNS, *CELLS, HOME) or run not in _RUNS:
        raise UnreadableError(f"{excerpt(text)} is not a move.")
    return Move(source, target, _RUNS[run])
