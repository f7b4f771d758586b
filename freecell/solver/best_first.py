"""The search behind every verdict: quick where a win is near, and complete where there is none.

At first it sends home every card that can go, which wins nearly every game that can be won. What that
passes over is set aside and visited later, so "lost" means that no position is left to see.
"""

from collections import deque

from freecell.solver.frontier import Frontier
from freecell.solver.search import Search, Store, Verdict
from freecell.solver.state import ANY_CARD, KEY, PART, WANTED, Candidate, Node, Step, Table

# How many visits pass before each look at what was set aside.
PATIENCE = 1000
# Where estimates have led nowhere it is quicker to do without them: a visit takes in one more
# neighbour for each so many visits that positions with the same foundations have had.
VISITS_PER_NEIGHBOUR = 40
MOST_NEIGHBOURS = 80
# The work between pauses, counting one for each new position and two for each visit.
SLICE = 160

Outcome = tuple[Verdict, Node | None]


class BestFirst:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._frontier = Frontier()
        self._seen: set[int] = set()
        # Nodes that keep out a card which could go home, and the moves made to reach them.
        self._set_aside = [(table.start, 0)]
        self._add([table.candidate(table.send_home(table.start, ANY_CARD))], 0)

    def stores(self) -> list[Store]:
        return [self._set_aside, *self._frontier.heaps.values(), self._seen, self._table.known]

    def run(self, budget: int) -> Search[Outcome]:
        """The verdict, and the won node if there is one. After "unknown", a larger `budget` goes on."""
        table, frontier, seen = self._table, self._frontier, self._seen
        visits, pause_at = 0, len(seen) + SLICE
        while True:
            if entry := frontier.pop():
                _, key, depth, node, step = entry
                if not key:
                    return "winnable", node
                self._visit(table.play(node, step) if step else node, depth + 1)
                if len(seen) > budget:
                    return "unknown", None
                visits += 1
            elif not self._set_aside:
                return "lost", None
            if not entry or visits % PATIENCE == 0:
                yield from self._take_up_set_aside()
            if (work := len(seen) + 2 * visits) > pause_at:
                pause_at = work + SLICE
                yield

    def _visit(self, node: Node, depth: int) -> None:
        homeward = self._table.moves_home(node)
        neighbours = self._frontier.visits[node[WANTED]] // VISITS_PER_NEIGHBOUR
        if neighbours and not homeward:
            self._flood(node, depth, min(neighbours, MOST_NEIGHBOURS))
            return
        for child in homeward:
            self._set_aside.append((child, depth))
        self._offer(node, self._table.steps(node, self._seen), depth)

    def _offer(self, node: Node, steps: list[Step], depth: int) -> None:
        self._add(self._table.candidates(node, steps), depth)
        wanted = node[WANTED]
        for step in steps:
            if step[PART].below.bit & wanted:
                self._set_aside.append((self._table.play(node, step), depth))

    def _flood(self, first: Node, depth: int, neighbours: int) -> None:
        """Visits `first`, from which no card can go home, and its nearest such `neighbours`."""
        table, seen, wanted = self._table, self._seen, first[WANTED]
        waiting = deque([first])
        visited = 0
        while waiting and visited <= neighbours:
            node = waiting.popleft()
            visited += 1
            for step in table.steps(node, seen):
                if step[PART].below.bit & wanted:
                    self._offer(node, [step], depth)
                else:
                    seen.add(step[KEY])
                    waiting.append(table.play(node, step))
        self._frontier.visits[wanted] += visited - 1
        for node in waiting:
            self._frontier.push(table.candidate(node), depth)

    def _take_up_set_aside(self) -> Search[None]:
        while self._set_aside:
            node, depth = self._set_aside.pop()
            self._add([self._table.candidate(self._table.send_safe(node))], depth)
            if len(self._set_aside) % 80 == 79:
                yield

    def _add(self, candidates: list[Candidate], depth: int) -> None:
        seen, push = self._seen, self._frontier.push
        for candidate in candidates:
            if (key := candidate[1]) not in seen:
                seen.add(key)
                push(candidate, depth)
