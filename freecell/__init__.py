"""FreeCell: deals, rules, notation and a solver."""

from typing import TYPE_CHECKING

__all__ = [
    "Answer",
    "Card",
    "FreeCellError",
    "IllegalMoveError",
    "Move",
    "Position",
    "Solution",
    "UnreadableError",
    "check",
    "deal",
    "difficulty",
    "is_stuck",
    "is_won",
    "legal_moves",
    "play_moves",
    "read_board",
    "read_deal_number",
    "read_move",
    "read_solution",
    "safe_moves",
    "solve",
    "write_line",
]

if TYPE_CHECKING:
    from freecell.api import check, difficulty, play_moves, solve
    from freecell.cards import Card
    from freecell.deals import deal
    from freecell.errors import FreeCellError, IllegalMoveError, UnreadableError
    from freecell.notation import Solution, read_board, read_deal_number, read_move, read_solution, write_line
    from freecell.position import Move, Position
    from freecell.rules import is_stuck, is_won, legal_moves, safe_moves
    from freecell.solver import Answer
else:
    # The page and the command import this package too, so a name loads only when it is asked for.
    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = ("errors", "cards", "position", "deals", "rules", "notation", "api")
        spaces = (vars(import_module(f"{__name__}.{module}")) for module in modules)
        globals()[name] = next(space[name] for space in spaces if name in space)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
