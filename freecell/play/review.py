"""Looking back: a line cut into steps, and how many moves each of its positions still needed."""

from collections.abc import Iterable, Sequence

from freecell import rules
from freecell.play.coach import Coach
from freecell.play.round import Turn
from freecell.position import HOME, Move, Position
from freecell.solver import Search


def as_turns(position: Position, moves: Iterable[Move]) -> list[Turn]:
    """A line as a player with auto-play would see it: safe moves home go with the move before."""
    turns = [Turn((), position, 0)]
    for move in moves:
        automatic = (
            move.target == HOME and len(turns) > 1 and rules.is_safe(position, position.pile(move.source)[-1])
        )
        score = turns[-1].score + 1
        earlier = turns.pop().moves if automatic else ()
        position = rules.play(position, move)
        turns.append(Turn((*earlier, move), position, score))
    return turns


class Analysis:
    """Filled in from the last turn backwards, so that it can be drawn as it goes."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = turns
        # The shortest win found after each turn; `None` where there is none, or none yet.
        self.needed: list[int | None] = [None] * len(turns)
        # The turn after which the round was proved lost; 0 if the deal itself was.
        self.lost_at: int | None = None
        self.known = 0
        self.done = False

    def wasted(self, index: int) -> int:
        """By how many moves a line found before turn `index` beats every line found through it."""
        before, after = self.needed[index - 1], self.needed[index]
        if index == 0 or before is None or after is None:
            return 0
        return after + len(self._turns[index].moves) - before

    def run(self, coach: Coach) -> Search[None]:
        positions = [turn.position for turn in self._turns]
        last = yield from coach.last_winnable(positions)
        unwon = 0 if last is None else last + 1
        if unwon < len(positions) and coach.verdict(positions[unwon]) == "lost":
            self.lost_at = unwon
        through_next = None
        for index in reversed(range(unwon)):
            yield from coach.shorten(positions[index])
            needed = min(
                count for count in (coach.to_go(positions[index]), through_next) if count is not None
            )
            self.needed[index] = needed
            self.known += 1
            through_next = needed + len(self._turns[index].moves)
            yield
        self.done = True
