"""Where cards can go, and where a tap sends them."""

from collections.abc import Iterator

from freecell.cards import KING
from freecell.position import CELLS, COLUMNS, HOME, Move, Position
from freecell.rules.legality import can_go_home, check_landing, fits, is_won, run_length, run_limit


def targets(position: Position, source: str, count: int) -> list[str]:
    """Every pile that takes the last `count` cards of `source`: home, then columns, then cells."""
    pile = position.pile(source)
    if not 1 <= count <= run_length(pile):
        return []
    card = pile[-count]
    columns = [
        name
        for name, column in zip(COLUMNS, position.columns, strict=True)
        if (not column or fits(card, column[-1])) and (count == 1 or count <= run_limit(position, name))
    ]
    if count > 1:
        return columns
    return [HOME] * can_go_home(position, card) + columns + position.empty_cells()


def move_of(position: Position, source: str, count: int, target: str) -> Move:
    """The move that takes exactly the last `count` cards of `source`, or `IllegalMoveError`."""
    check_landing(position, position.pile(source)[-count:], target)
    return _move(position, source, count, target)


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move, those that change nothing included."""
    for source in position.pile_names():
        for count in range(1, run_length(position.pile(source)) + 1):
            for target in targets(position, source, count):
                yield _move(position, source, count, target)


def changes_position(position: Position, move: Move) -> bool:
    """False for cell to cell, and for a whole column to an empty column."""
    if move.source in CELLS:
        return move.target not in CELLS
    if move.target in COLUMNS and not position.pile(move.target):
        return move.run < len(position.pile(move.source))
    return True


def is_stuck(position: Position) -> bool:
    """No moves left: the game is not won, and no legal move changes the position."""
    return not is_won(position) and not any(
        changes_position(position, move) for move in legal_moves(position)
    )


def best_spot(position: Position, source: str, count: int) -> str | None:
    """Where a tap sends the last `count` cards of `source`."""

    def preference(target: str) -> int:
        if target == HOME:
            return 0
        if target in CELLS:
            return 3
        if position.pile(target):
            return 1
        return 2 if position.pile(source)[-count].rank == KING else 4

    useful = [
        target
        for target in targets(position, source, count)
        if changes_position(position, _move(position, source, count, target))
    ]
    return min(useful, key=preference, default=None)


def _move(position: Position, source: str, count: int, target: str) -> Move:
    return Move(source, target, 1 if count == 1 or position.pile(target) else count)
