"""Boards, moves and deal numbers, read from text. `str` writes positions and moves."""

from freecell.notation.moves import read_move

__all__ = ["read_move"]
