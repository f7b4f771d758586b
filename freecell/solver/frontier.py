"""The positions that a best-first search has still to visit."""

from heapq import heappop, heappush

from freecell.solver.network import MOVE
from freecell.solver.state import WANTED, Candidate, Node, Step

# What each move made so far adds to a position's priority. More gives shorter lines, found later.
DEPTH_COST = MOVE * 2 // 5
# What each visit adds to the priority of every position with the same foundations.
VISIT_COST = MOVE // 5

# The priority, the key (which breaks ties), the moves made, and a node with a step still to play, or none.
_Entry = tuple[int, int, int, Node, Step | None]


class Frontier:
    """A heap for each state of the foundations.

    A dead end holds thousands of good-looking positions that all have the same cards home. Its heap
    grows less attractive with each visit, so the search soon tries elsewhere.
    """

    def __init__(self) -> None:
        self.heaps: dict[int, list[_Entry]] = {}
        self.visits: dict[int, int] = {}
        # The heaps by priority. An item that differs from `_listed` is out of date.
        self._order: list[tuple[int, int]] = []
        self._listed: dict[int, int] = {}
        # The heap last taken from. It gets most new entries, so it is listed again only when needed.
        self._current = 0

    def push(self, candidate: Candidate, depth: int) -> None:
        estimate, key, node, step = candidate
        wanted = node[WANTED]
        heap = self.heaps.get(wanted)
        if heap is None:
            heap = self.heaps[wanted] = []
            self.visits[wanted] = 0
        # A win goes to the very front.
        entry = (key and estimate + depth * DEPTH_COST, key, depth, node, step)
        heappush(heap, entry)
        if heap[0] is entry and wanted != self._current:
            self._list(wanted)

    def pop(self) -> _Entry | None:
        if self.heaps.get(self._current):
            self._list(self._current)
        while self._order:
            priority, wanted = heappop(self._order)
            if self._listed.get(wanted) == priority:
                del self._listed[wanted]
                self._current = wanted
                self.visits[wanted] += 1
                return heappop(self.heaps[wanted])
        self._current = 0
        return None

    def _list(self, wanted: int) -> None:
        self._listed[wanted] = priority = self.heaps[wanted][0][0] + self.visits[wanted] * VISIT_COST
        heappush(self._order, (priority, wanted))
