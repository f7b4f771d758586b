"""The rules: what is legal, what goes home by itself, and where a card can go."""

from freecell.rules.autoplay import finishing_moves, is_safe, safe_moves
from freecell.rules.choices import best_spot, changes_position, is_stuck, legal_moves, move_of, targets
from freecell.rules.legality import carried, fits, is_won, play, replay, run_length, run_limit

__all__ = [
    "best_spot",
    "carried",
    "changes_position",
    "finishing_moves",
    "fits",
    "is_safe",
    "is_stuck",
    "is_won",
    "legal_moves",
    "move_of",
    "play",
    "replay",
    "run_length",
    "run_limit",
    "safe_moves",
    "targets",
]
