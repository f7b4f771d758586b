"""The functions that `freecell` adds for scripts, over those that it exports as they are."""

from collections.abc import Iterable

from freecell import solver
from freecell.notation import Solution, read_move, read_solution, write_line
from freecell.position import Move, Position
from freecell.rules import replay
from freecell.solver import Answer, Difficulty

Moves = str | Move | Iterable[Move | str]


def play_moves(position: Position, moves: Moves) -> Position:
    """The position after exactly these moves, with no auto-play. Raises `IllegalMoveError`."""
    return replay(position, _listed(moves))


def solve(position: Position, *, short: bool = False) -> Answer:
    """A verdict, with a winning line if there is one. `short` works longer, for the line that sets par."""
    return solver.finish(solver.shortest(position) if short else solver.decide(position))


def difficulty(position: Position) -> Difficulty | None:
    """How a deal rates by the fewest cells that win it, or None if the search could not tell."""
    return solver.finish(solver.difficulty(position))


def check(position: Position, moves: Moves) -> Solution:
    """Replays a solution, given as text or as moves. If it wins, its score is `len(result.moves)`."""
    return read_solution(moves if isinstance(moves, str) else write_line(_listed(moves)), position)


def _listed(moves: Moves) -> list[Move]:
    if isinstance(moves, Move):
        return [moves]
    words = moves.split() if isinstance(moves, str) else moves
    return [move if isinstance(move, Move) else read_move(move.lower()) for move in words]
