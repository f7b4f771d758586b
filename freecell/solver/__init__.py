"""The solver: verdicts, short solutions and difficulty, as searches that can be paused and dropped."""

from freecell.solver.answers import BUDGET, NARROW_WIDTH, PAR_WIDTH, decide, difficulty, distance, shortest
from freecell.solver.search import Answer, Difficulty, Search, Verdict, abandon, finish

__all__ = [
    "BUDGET",
    "NARROW_WIDTH",
    "PAR_WIDTH",
    "Answer",
    "Difficulty",
    "Search",
    "Verdict",
    "abandon",
    "decide",
    "difficulty",
    "distance",
    "finish",
    "shortest",
]
