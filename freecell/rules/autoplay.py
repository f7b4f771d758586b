"""Moves home that the game makes for the player."""

from collections.abc import Callable

from freecell.cards import Card
from freecell.position import HOME, Move, Position
from freecell.rules.legality import can_go_home, play


def is_safe(position: Position, card: Card) -> bool:
    """Nothing that is still out could need `card` to lie on."""
    clubs, diamonds, hearts, spades = position.foundations
    opposite = min(clubs, spades) if card.red else min(diamonds, hearts)
    return card.rank <= 2 or opposite >= card.rank - 1


def safe_moves(position: Position) -> list[Move]:
    """What auto-play does from `position`, until nothing more is safe."""
    return _send_home(position, is_safe)


def finishing_moves(position: Position) -> list[Move]:
    """The moves that win, if moves home alone can; otherwise none."""
    moves = _send_home(position, lambda _position, _card: True)
    return moves if len(moves) == position.cards_out() else []


def _send_home(position: Position, wanted: Callable[[Position, Card], bool]) -> list[Move]:
    moves: list[Move] = []
    names = position.pile_names()
    while True:
        tops = [column[-1] if column else None for column in position.columns] + list(position.cells)
        ready = [
            (card.rank, name)
            for name, card in zip(names, tops, strict=True)
            if card and can_go_home(position, card) and wanted(position, card)
        ]
        if not ready:
            return moves
        # Lowest rank first, so that the foundations rise together.
        moves.append(Move(min(ready)[1], HOME))
        position = play(position, moves[-1])
