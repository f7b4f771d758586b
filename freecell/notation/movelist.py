"""The moves in a solution's text, picked out from its title, remarks and boards."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from freecell.errors import UnreadableError, excerpt
from freecell.notation.numbers import read_deal_number
from freecell.notation.text import lines_of, words_of
from freecell.position import MAX_LINE, Move

MAX_SOLUTION_BYTES = 256 * 1024
_MOVES_A_LINE = 10

_MOVE = r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?"
_TITLE = r"(?:#|\b(?:game|deal)(?: number| no\.?)?:? ?#?) ?(\d{1,3}(?:,\d{3})+|\d+)(?!\w)"
# fc-solve can print a board between moves, and cards such as 4C look like moves.
_BOARD_LINE = r"\s*(?::|foundations:|freecells:)"
# A count or a heading before moves: `12. 3a`, `12) 3a`, `Move: 3a`.
_LABEL = r"(?<![\w(])(?:\d+[.):]\s+|move(?: \d+)?:\s*|solution:\s*)(?=\w)"


class MoveList(NamedTuple):
    """`moves` are as written, in lower case; `deal` is the number in the title."""

    moves: list[str]
    deal: int | None


def write_line(moves: Iterable[Move]) -> str:
    """Standard notation, ten moves a line."""
    words = [str(move) for move in moves]
    starts = range(0, len(words), _MOVES_A_LINE)
    return "\n".join(" ".join(words[start : start + _MOVES_A_LINE]) for start in starts)


def read_move_list(text: str) -> MoveList:
    moves: list[str] = []
    deal = None
    # A remark that seems to hold moves is passed over only before the first move and after the last.
    doubt = None
    for number, line in enumerate(lines_of(text, "solution", MAX_SOLUTION_BYTES), 1):
        line = line.lower()
        if re.match(_BOARD_LINE, line):
            continue
        title, line = _split_title(line, is_first=not moves and deal is None)
        if title and moves and line.strip() == "":
            doubt = UnreadableError(f"Line {number} starts a second solution. Give one at a time.")
        elif title and not moves and deal is None:
            deal = read_deal_number(title)
        found, others = _split_moves(line)
        if others:
            refusal = UnreadableError(f"Line {number}: {excerpt(others[0])} is not a move.")
            if not _is_remark(found, others):
                raise refusal
            doubt = doubt or (refusal if moves and (found or title) else None)
        elif found:
            if doubt:
                raise doubt
            moves += found
            check_length(len(moves))
    if not moves and deal is None and words_of(text.lstrip("\ufeff")):
        raise UnreadableError("There are no moves in that text. Write them as in “3a 32 7b 3h”.")
    return MoveList(moves, deal)


def check_length(moves: int) -> None:
    if moves > MAX_LINE:
        raise UnreadableError(f"That is too long for a solution: the limit is {MAX_LINE:,} moves.")


def _split_title(line: str, is_first: bool) -> tuple[str | None, str]:
    """The deal number that `line` names, and what follows it."""
    if is_first and re.fullmatch(r"\s*\d+\s*", line) and not _moves_in(line.strip()):
        return line, ""
    title = re.search(_TITLE, line)
    if title and not any(map(_moves_in, words_of(line[: title.start()]))):
        return title[1], line[title.end() :]
    return None, line


def _split_moves(line: str) -> tuple[list[str], list[str]]:
    """The moves in `line`, and its other words."""
    words = words_of(re.sub(_LABEL, " ", line.partition("#")[0].partition("//")[0]))
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    moves, others = [], []
    for word in words:
        if found := _moves_in(word.strip(".:-")):
            moves += found
        elif any(map(str.isalnum, word)):
            others.append(word)
    return moves, others


def _moves_in(word: str) -> list[str]:
    """The moves that make up the whole of `word`, which need no spaces between them."""
    moves = re.findall(_MOVE, word)
    return moves if sum(map(len, moves)) == len(word) else []


def _is_remark(moves: list[str], others: list[str]) -> bool:
    """A sentence or a date, rather than moves with a slip among them."""
    has_words = any(re.search(r"[^\W\d]{3}|\d[-/.:]\d\d", word) for word in others)
    return has_words and len(moves) <= len(others) + 1
