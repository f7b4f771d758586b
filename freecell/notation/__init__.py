"""Boards, solutions and deal numbers, read from text. `str` writes positions and moves."""

from freecell.notation.boards import MAX_BOARD_BYTES, read_board
from freecell.notation.movelist import MAX_SOLUTION_BYTES
from freecell.notation.moves import read_move
from freecell.notation.numbers import read_deal_number
from freecell.notation.solutions import Solution, read_solution, write_line

__all__ = [
    "MAX_BOARD_BYTES",
    "MAX_SOLUTION_BYTES",
    "Solution",
    "read_board",
    "read_deal_number",
    "read_move",
    "read_solution",
    "write_line",
]
