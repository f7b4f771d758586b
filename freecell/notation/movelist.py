"""The moves in a solution's text, picked out from its title, remarks and boards."""

import re
from typing import NamedTuple

from freecell.errors import UnreadableError, excerpt
from freecell.notation.numbers import read_deal_number
from freecell.notation.text import lines_of, words_of
from freecell.position import MAX_LINE

MAX_SOLUTION_BYTES = 256 * 1024
# A remark which says that every move is written.
EXACT_MARK = "(no auto-play)"

_MOVE = r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?"
_TITLE = r"(?:#|#\s(?=[\d,]+\s*$)|\b(?:game|deal)(?: number| no\.?)?:?\s?#?\s?)(\d{1,3}(?:,\d{3})+|\d+)(?!\w)"
# fc-solve can print a board between moves, and cards such as 4C look like moves.
_BOARD_LINE = r"\s*(?::|foundations:|freecells:)"
# A count or a heading before moves: `12. 3a`, `12) 3a`, `Move: 3a`.
_LABEL = r"(?<![\w(])(?:\d+[.):]\s+|move(?: \d+)?:\s*|solution:\s*|moves:\s*(?=\w+\W+\w))(?=\w)"
_PROSE = r"[^\W\d]{3}|\d[-/.:]\d\d"


class MoveList(NamedTuple):
    """`moves` are as written, in lower case; `deal` is the number in the title."""

    moves: list[str]
    deal: int | None
    is_exact: bool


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
        if title and moves:
            doubt = UnreadableError(f"Line {number} starts a second solution. Give one at a time.")
        elif title and deal is None:
            deal = read_deal_number(title)
        words = _words_in(line)
        found = [move for word in words for move in _moves_in(word)]
        if stray := next((word for word in words if not _moves_in(word)), None):
            refusal = UnreadableError(f"Line {number}: {excerpt(stray)} is not a move.")
            if not _is_remark(words):
                raise refusal
            if moves and found:
                doubt = doubt or refusal
        elif found:
            if doubt:
                raise doubt
            moves += found
            check_length(len(moves))
    if not moves and deal is None and words_of(text.lstrip("\ufeff")):
        raise UnreadableError("There are no moves in that text. Write them as in “3a 32 7b 3h”.")
    return MoveList(moves, deal, EXACT_MARK in text.lower())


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


def _words_in(line: str) -> list[str]:
    """The words of `line`, without comments, labels and punctuation."""
    words = words_of(re.sub(_LABEL, " ", line.partition("#")[0].partition("//")[0]))
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    return [word.strip(".:-*!") for word in words if any(map(str.isalnum, word))]


def _moves_in(word: str) -> list[str]:
    """The moves that make up the whole of `word`, which need no spaces between them."""
    moves = re.findall(_MOVE, word)
    return moves if sum(map(len, moves)) == len(word) else []


def _is_remark(words: list[str]) -> bool:
    """A sentence or a date, rather than moves with a slip among them."""
    moves = [word for word in words if _moves_in(word)]
    if moves[:1] == words[:1] and not (len(moves) == 1 and moves[0].isdigit()):
        return False
    others = [word for word in words if not _moves_in(word)]
    return len(moves) <= len(others) and any(re.search(_PROSE, word) for word in others)
