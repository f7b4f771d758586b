"""From the solver's nodes to moves that a player can make."""

from freecell import rules
from freecell.cards import DECK, Card, card_of
from freecell.position import COLUMNS, HOME, Move, Position
from freecell.solver.columns import EMPTY
from freecell.solver.search import Search
from freecell.solver.state import Node, Step, foundations


def line_to(won: Node, position: Position) -> Search[tuple[Move, ...]]:
    """The moves from `position` to `won`, each one played by `rules`. Auto-play's moves always come first."""
    stages = []
    node: Node | None = won
    while node:
        _, _, _, wanted, _, node, step = node
        stages.append((step, wanted))

    line = _Line(position)
    reached = 0
    for count, (step, wanted) in enumerate(reversed(stages)):
        if count % 50 == 0:
            yield
        if step:
            line.take(step)
        if wanted != reached:
            line.send_home(foundations(wanted))
            reached = wanted
    return tuple(line.moves)


class _Line:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves: list[Move] = []
        self.pile_of = {card: name for name in position.pile_names() for card in position.pile(name)}

    def take(self, step: Step) -> None:
        _, index, source, part, target = step
        count = len(source.marks) - len(part.marks) + 1
        start = self.pile_of[DECK[index]]
        if target is None:
            move = Move(start, self.position.empty_cells()[0])
        elif target is EMPTY:
            move = Move(start, COLUMNS[self.position.columns.index(())], count)
        else:
            move = Move(start, self.pile_of[DECK[target.card]])
        for card in self.position.pile(start)[-count:]:
            self.pile_of[card] = move.target
        self._play(move)

    def send_home(self, goal: list[int]) -> None:
        for _ in range(sum(goal) - sum(self.position.foundations)):
            ready = []
            for suit, rank in enumerate(self.position.foundations):
                if rank < goal[suit] and self._exposed(card := card_of(rank + 1, suit)):
                    ready.append((not rules.is_safe(self.position, card), rank, self.pile_of[card]))
            self._play(Move(min(ready)[2], HOME))

    def _exposed(self, card: Card) -> bool:
        return self.position.pile(self.pile_of[card])[-1] == card

    def _play(self, move: Move) -> None:
        self.position = rules.play(self.position, move)
        self.moves.append(move)
