"""What is known about one round's positions, and the hints that follow from it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from freecell import rules, solver
from freecell.cards import Card
from freecell.play.round import following_moves
from freecell.position import Cards, Move, Position
from freecell.solver import Search, Verdict

# A position, whatever the order of its columns and cells.
Shape = tuple[tuple[Cards, ...], tuple[Card, ...]]

# A few megabytes; only a round of very many moves gets near it.
_MOST_KNOWN = 20_000


class Advice(NamedTuple):
    verdict: Verdict
    move: Move | None


class _Step(NamedTuple):
    to_go: int
    then: Shape


def shape(position: Position) -> Shape:
    return tuple(sorted(position.columns)), tuple(sorted(filter(None, position.cells)))


class Coach:
    """Each known step leads to a position with fewer moves to go, so following them can't circle."""

    def __init__(self) -> None:
        self._steps: dict[Shape, _Step] = {}
        self._unwon: dict[Shape, Verdict] = {}
        self._shortened: set[Shape] = set()
        self._visited: set[Shape] = set()
        # The positions that hints have led through. Their steps are frozen: a shorter line found
        # later might lead back through one of them, or differ from the hint on screen.
        self._trail: set[Shape] = set()

    def verdict(self, position: Position) -> Verdict | None:
        """What is known already, without a search."""
        key = shape(position)
        return "winnable" if key in self._steps or rules.is_won(position) else self._unwon.get(key)

    def to_go(self, position: Position) -> int | None:
        """The length of the shortest known win."""
        if rules.is_won(position):
            return 0
        step = self._steps.get(shape(position))
        return step.to_go if step else None

    def arrive(self, position: Position, previous: Position | None, *, hinted: bool) -> None:
        """Call whenever the table changes. `previous` is the turn before `position`."""
        if not hinted:
            self._trail.clear()
            if len(self._steps) + len(self._visited) > _MOST_KNOWN:
                for known in (self._steps, self._unwon, self._shortened, self._visited):
                    known.clear()
        self._visited.add(key := shape(position))
        if previous and self._unwon.get(shape(previous)) == "lost":
            self._unwon[key] = "lost"

    def decide(self, position: Position) -> Search[Verdict]:
        if known := self.verdict(position):
            return known
        answer = yield from solver.decide(position)
        yield from self._learn(position, answer)
        return answer.verdict

    def shorten(self, position: Position) -> Search[None]:
        """Looks for a shorter win than the known one, with a narrow search."""
        if shape(position) not in self._shortened and (yield from self.decide(position)) == "winnable":
            answer = yield from solver.shortest(position, solver.NARROW_WIDTH)
            yield from self._learn(position, answer)
            self._shortened.add(shape(position))

    def find_par(self, opening: Position) -> Search[tuple[Move, ...]]:
        """The par line; empty if no win was found."""
        if (yield from self.decide(opening)) != "winnable":
            return ()
        answer = yield from solver.shortest(opening)
        # A narrow search won't beat any part of this line.
        self._shortened.update((yield from self._learn(opening, answer)))
        return answer.moves

    def advise(self, line: Sequence[Position], autoplay: bool) -> Search[Advice]:
        """A hint for the last position of `line`, which runs from the deal."""
        position = line[-1]
        verdict = yield from self.decide(position)
        if verdict != "winnable":
            return Advice(verdict, self._most_promising(line, autoplay))
        self._trail.add(key := shape(position))
        then = self._steps[key].then
        moves = rules.legal_moves(position)
        return Advice(verdict, next(move for move in moves if shape(rules.play(position, move)) == then))

    def last_winnable(self, line: Sequence[Position]) -> Search[int | None]:
        """The last index in `line` that is proved winnable. Whatever precedes a winnable position is too."""
        if (yield from self.decide(line[-1])) == "winnable":
            return len(line) - 1
        winnable, unwon = -1, len(line) - 1
        while unwon - winnable > 1:
            middle = (winnable + unwon) // 2
            if (yield from self.decide(line[middle])) == "winnable":
                winnable = middle
            else:
                unwon = middle
        return None if winnable < 0 else winnable

    def _learn(self, position: Position, answer: solver.Answer) -> Search[list[Shape]]:
        shapes = [shape(position)]
        for count, move in enumerate(answer.moves, 1):
            position = rules.play(position, move)
            shapes.append(shape(position))
            if count % 40 == 0:
                yield
        if answer.verdict != "winnable":
            self._unwon[shapes[0]] = answer.verdict
        for to_go in range(1, len(shapes)):
            key = shapes[-1 - to_go]
            known = self._steps.get(key)
            if not known or to_go < known.to_go:
                if key in self._trail:
                    break
                self._steps[key] = _Step(to_go, shapes[-to_go])
        return shapes

    def _most_promising(self, line: Iterable[Position], autoplay: bool) -> Move | None:
        *_, position = line
        seen = self._visited.union(map(shape, line))
        fresh = {}
        for move in rules.legal_moves(position):
            after = rules.play(position, move)
            after = rules.replay(after, following_moves(after, autoplay))
            if shape(after) not in seen:
                fresh[move] = solver.distance(after)
        return min(fresh, key=fresh.__getitem__, default=None)
