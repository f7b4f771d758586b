"""A solution is replayed under each convention for what standard notation leaves unsaid."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from freecell.errors import IllegalMoveError
from freecell.notation.movelist import EXACT_MARK, check_length, read_move_list
from freecell.notation.moves import read_move
from freecell.position import COLUMNS, Move, Position
from freecell.rules import is_won, play, run_length, run_limit, safe_moves


class Solution(NamedTuple):
    """`moves` lists every legal move up to the win, those that the text left to auto-play included.

    `problem` says why they do not win. `deal` is the number in the text's title.
    """

    moves: tuple[Move, ...]
    won: bool
    problem: str | None
    deal: int | None


class _Convention(NamedTuple):
    """Whether safe moves home are left out, and the most that a bare move takes to an empty column."""

    autoplay: bool
    longest_run: Callable[[Position, str], int]


class _Attempt(NamedTuple):
    """`played` counts moves as written."""

    won: bool
    played: int
    moves: list[Move]
    problem: str | None


_MOVES_A_LINE = 10
_CONVENTIONS = (
    _Convention(False, lambda _position, _target: 1),  # Ours, and fc-solve's
    _Convention(True, lambda position, _target: len(position.empty_cells()) + 1),  # Microsoft's game
    _Convention(True, run_limit),  # Games with full supermoves
    _Convention(True, lambda _position, _target: 1),  # FreeCell Pro
)


def read_solution(text: str, position: Position) -> Solution:
    """Plays `text` from `position`, by the convention that wins or else gets furthest."""
    written, deal, is_exact = read_move_list(text)
    best = _best_attempt(position, written, _CONVENTIONS[:1] if is_exact else _CONVENTIONS)
    check_length(len(best.moves))
    return Solution(tuple(best.moves), best.won, best.problem, deal)


def write_line(moves: Iterable[Move], position: Position | None = None) -> str:
    """Standard notation, ten moves a line.

    Near the win, an unfinished line can look like a solution that leaves the rest to auto-play.
    Given the `position` that it starts from, such a line is marked, so that it too reads back exactly.
    """
    words = [str(move) for move in moves]
    starts = range(0, len(words), _MOVES_A_LINE)
    lines = [" ".join(words[start : start + _MOVES_A_LINE]) for start in starts]
    if position and _best_attempt(position, words, _CONVENTIONS).moves != list(map(read_move, words)):
        lines.append(EXACT_MARK)
    return "\n".join(lines)


def _best_attempt(position: Position, written: list[str], conventions: Iterable[_Convention]) -> _Attempt:
    attempts = []
    for convention in conventions:
        attempts.append(_attempt(position, written, convention))
        if attempts[-1].won and attempts[-1].played == len(written):
            break
    # A line that is legal just as it stands is not cut short by reading auto-play into it.
    if attempts[0].played == len(written):
        attempts = [attempt for attempt in attempts if attempt.played == len(written)]
    return max(attempts, key=lambda attempt: (attempt.won, attempt.played))


def _attempt(position: Position, written: list[str], convention: _Convention) -> _Attempt:
    moves: list[Move] = []
    for played, word in enumerate(written):
        if is_won(position):
            return _Attempt(True, played, moves, None)
        move = _meant(position, word, convention)
        try:
            after = play(position, move)
        except IllegalMoveError as refusal:
            return _Attempt(False, played, moves, f"Move {played + 1} ({word}) is illegal. {refusal}")
        onto_card = move.run > 1 and position.pile(move.target)
        moves.append(move._replace(run=1) if onto_card else move)
        position = after
        for move in safe_moves(position) if convention.autoplay else ():
            moves.append(move)
            position = play(position, move)
    if is_won(position):
        return _Attempt(True, len(written), moves, None)
    left = position.cards_out()
    problem = f"The moves end before the win, with {left} card{'s' if left > 1 else ''} still out."
    return _Attempt(False, len(written), moves, problem)


def _meant(position: Position, word: str, convention: _Convention) -> Move:
    move = read_move(word)
    if "v" in word or move.source not in COLUMNS or move.target not in COLUMNS or position.pile(move.target):
        return move
    longest = min(run_length(position.pile(move.source)), convention.longest_run(position, move.target))
    return move._replace(run=max(longest, 1))
