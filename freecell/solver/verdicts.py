"""Whether a position can be won."""

from heapq import heappop, heappush

from freecell.position import Position
from freecell.solver.lines import line_to
from freecell.solver.search import Answer, Difficulty, Search
from freecell.solver.state import WON, Node, Table, value

BUDGET = 200_000


def decide(position: Position, budget: int = BUDGET) -> Search[Answer]:
    table = Table(position)
    for eager in (True, False):
        start = table.settle(table.start, eager)
        seen = {start[0]}
        heap: list[tuple[int, int, Node]] = [(0, 0, start)]
        visits: dict[int, int] = {}
        count = 0
        while heap and len(seen) < (budget // 8 if eager else budget):
            node = heappop(heap)[2]
            if node[3] == WON:
                return Answer("winnable", line_to(node, position))
            count += 1
            if count % 12 == 0:
                yield
            visits[node[3]] = visits.get(node[3], 0) + 1
            for step in table.steps(node):
                if step[0] not in seen:
                    child = table.play(node, step, eager)
                    if child[0] not in seen:
                        seen.add(child[0])
                        heappush(heap, (value(child) + visits.get(child[3], 0) // 8, len(seen), child))
    return Answer("unknown" if heap else "lost")


def difficulty(position: Position, budget: int = BUDGET) -> Search[Difficulty | None]:
    two = yield from decide(position._replace(cells=(None,) * 2), budget)
    if two.verdict != "winnable":
        return "hard" if two.verdict == "lost" else None
    one = yield from decide(position._replace(cells=(None,)), budget)
    return None if one.verdict == "unknown" else "easy" if one.verdict == "winnable" else "medium"


def distance(position: Position) -> float:
    return value(Table(position).start)
