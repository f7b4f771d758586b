"""From the solver's nodes to moves that a player can make."""

from freecell import rules
from freecell.cards import DECK
from freecell.position import COLUMNS, HOME, Move, Position
from freecell.solver import state
from freecell.solver.state import Node


def line_to(won: Node, position: Position) -> tuple[Move, ...]:
    path = []
    node: Node | None = won
    while node:
        path.append(node)
        node = node[4]
    moves: list[Move] = []

    def make(move: Move) -> None:
        nonlocal position
        moves.append(move)
        position = rules.play(position, move)

    for _, _, _, wanted, _, index, onto in reversed(path):
        if onto != state.HOME:
            card = DECK[index]
            source = next(name for name in position.pile_names() if card in position.pile(name))
            if onto == state.CELL:
                make(Move(source, position.empty_cells()[0]))
            elif onto == state.FLOOR:
                pile = position.pile(source)
                make(Move(source, position.empty_columns()[0], len(pile) - pile.index(card)))
            else:
                make(Move(source, next(name for name in COLUMNS if DECK[onto] in position.pile(name))))
        while True:
            for move in rules.safe_moves(position):
                make(move)
            for name in position.pile_names():
                if pile := position.pile(name):
                    card = pile[-1]
                    if position.foundations[card.suit] == card.rank - 1 and (
                        wanted >> card.rank * 4 + card.suit & 0x11111111111111
                    ):
                        make(Move(name, HOME))
                        break
            else:
                break
    return tuple(moves)
