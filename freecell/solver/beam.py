"""Short solutions, by a beam search.

Every win sends the same cards home, so only the other moves count. Each level of the beam is one
more of those, and keeps the positions with the best estimates.
"""

from operator import itemgetter

from freecell.solver.network import FOLD
from freecell.solver.search import Search, Store
from freecell.solver.state import ANY_CARD, Candidate, Node, Table

# The moves tried between pauses.
SLICE = 400

_ESTIMATE = itemgetter(0)


class Beam:
    def __init__(self, table: Table, width: int) -> None:
        self._table = table
        self._width = width
        # Best first.
        self.level = [table.candidate(table.send_home(table.start, ANY_CARD))]
        self._seen = {self.level[0][1]}

    def run(self, most_steps: int) -> Search[Node | None]:
        """The won node, if the beam reaches it within `most_steps` moves that do not go home."""
        for _ in range(most_steps):
            if not self.level or self.won():
                break
            yield from self.advance()
        return self.won()

    def stores(self) -> list[Store]:
        return [self.level, self._seen, self._table.known]

    def won(self) -> Node | None:
        return next((node for _, key, node, _ in self.level[:1] if not key), None)

    def advance(self) -> Search[None]:
        table, seen, width = self._table, self._seen, self._width
        found: list[Candidate] = []
        cutoff = FOLD
        work = 0
        waiting = self.level[::-1]
        self.level = found
        while waiting and 0 not in seen:
            _, _, node, step = waiting.pop()
            if step:
                node = table.play(node, step)
            steps = table.steps(node, seen)
            for candidate in table.candidates(node, steps, cutoff):
                if (key := candidate[1]) not in seen:
                    seen.add(key)
                    found.append(candidate)
            if len(found) > width + width // 4:
                cutoff = _keep_best(found, width)[-1][0]
                work += width // 10
            work += len(steps) + 3
            if work > SLICE:
                work = 0
                yield
        _keep_best(found, width)
        yield


def _keep_best(found: list[Candidate], width: int) -> list[Candidate]:
    found.sort(key=_ESTIMATE)
    del found[width:]
    return found
