"""A complete depth-first search that keeps little but keys, so that more positions fit in memory.

It makes no estimates, and any win that it comes upon is far too long to show.
"""

from collections import defaultdict

from freecell.solver.search import Search, Store, Verdict
from freecell.solver.state import KEY, PART, WANTED, Node, Step, Table, safe_cards

# The visits between pauses.
SLICE = 100


class Sweep:
    def __init__(self, table: Table) -> None:
        self._table = table
        # Keys, by the state of the foundations: one vast set would grow in long steps.
        self._seen: defaultdict[int, set[int]] = defaultdict(set)
        # Nodes, each with a step still to play, or none.
        self._waiting: list[tuple[Node, Step | None]] = []
        self._add(table.start)

    def stores(self) -> list[Store]:
        return [self._waiting, *self._seen.values(), self._table.known]

    def run(self, budget: int) -> Search[Verdict]:
        """A waiting position takes more memory than a key, so it counts three times against `budget`."""
        table, waiting = self._table, self._waiting
        visits = 0
        while waiting and visits + 3 * len(waiting) <= budget:
            node, step = waiting.pop()
            key, columns, cells, wanted, total, _, _ = table.play(node, step) if step else node
            if not key:
                return "winnable"
            # Without a parent, a node keeps no others alive.
            node = key, columns, cells, wanted, total, None, None
            seen, safe = self._seen[wanted], safe_cards(wanted)
            for step in table.steps(node, seen):
                if step[PART].below.bit & safe:
                    self._add(table.play(node, step))
                else:
                    seen.add(step[KEY])
                    waiting.append((node, step))
            for child in table.moves_home(node):
                self._add(child)
            visits += 1
            if visits % SLICE == 0:
                yield
        return "unknown" if waiting else "lost"

    def _add(self, node: Node) -> None:
        node = self._table.send_safe(node)
        if node[KEY] not in (seen := self._seen[node[WANTED]]):
            seen.add(node[KEY])
            self._waiting.append((node, None))
