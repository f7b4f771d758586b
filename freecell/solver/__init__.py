"""The solver: verdicts, short solutions and difficulty, as searches that can be paused and dropped."""

from freecell.solver.beam import NARROW_WIDTH, PAR_WIDTH, shortest
from freecell.solver.search import Answer, Difficulty, Search, Verdict, finish
from freecell.solver.verdicts import BUDGET, decide, difficulty, distance

__all__ = [
    "BUDGET",
    "NARROW_WIDTH",
    "PAR_WIDTH",
    "Answer",
    "Difficulty",
    "Search",
    "Verdict",
    "decide",
    "difficulty",
    "distance",
    "finish",
    "shortest",
]
