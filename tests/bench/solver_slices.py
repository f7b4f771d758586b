"""Times each slice of the solver's largest searches. It runs natively and in Pyodide."""

from freecell import solver
from freecell.deals import UNWINNABLE_CLASSIC, deal
from freecell.notation import read_board

# With no cells, this makes far more different columns than a deal does.
TALL_COLUMNS = """:
: JC 6C 2H 7S 8S AH AS TC 9C 3D
:
: 5C KD QC QD 9D 8C 7H AD 6D
: JS 3S 9S 6H 3H 5H KC 8D 7C KS
: 2C KH QS JD 4D 3C 4H 2S JH TS 8H 9H 4C 5D
:
: 4S 5S AC 2D TH QH 6S 7D TD"""

SEARCHES = {
    "a win": lambda: solver.decide(deal(1)),
    "a narrow search": lambda: solver.shortest(deal(1), solver.NARROW_WIDTH),
    "par": lambda: solver.shortest(deal(1)),
    "11982": lambda: solver.decide(deal(UNWINNABLE_CLASSIC)),
    "the whole budget, four cells": lambda: solver.decide(deal(2_852_003)),
    "the whole budget, tall columns": lambda: solver.decide(read_board(TALL_COLUMNS)._replace(cells=())),
    "a whole sweep": lambda: solver.difficulty(deal(10_023)),
    "a whole sweep, with many waiting": lambda: solver.difficulty(deal(11_416)),
}


def measure(clock):
    """By search: its answer as text, and the seconds that each slice took."""
    return {name: _sliced(start, clock) for name, start in SEARCHES.items()}


def _sliced(start, clock):
    times, search = [], start()
    while True:
        before = clock()
        try:
            next(search)
        except StopIteration as end:
            return repr(end.value), times
        finally:
            times.append(clock() - before)
