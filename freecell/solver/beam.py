"""Short solutions."""

from freecell.position import Position
from freecell.solver.lines import line_to
from freecell.solver.search import Answer, Search
from freecell.solver.state import WON, Node, Table, value
from freecell.solver.verdicts import decide

PAR_WIDTH = 300
NARROW_WIDTH = 10


def shortest(position: Position, width: int = PAR_WIDTH) -> Search[Answer]:
    answer = yield from decide(position)
    table = Table(position)
    level = [table.settle(table.start, True)]
    seen = {level[0][0]}
    for _ in range(len(answer.moves) - position.cards_out() - 1):
        children: list[tuple[int, int, Node]] = []
        for count, node in enumerate(level):
            if count % 10 == 0:
                yield
            for step in table.steps(node):
                child = table.play(node, step, True)
                if child[3] == WON:
                    return Answer("winnable", line_to(child, position))
                if child[0] not in seen:
                    seen.add(child[0])
                    children.append((value(child), len(seen), child))
        level = [child for _, _, child in sorted(children)[:width]]
    return answer
