"""The questions that the solver answers about a position."""

from freecell.errors import UnreadableError
from freecell.position import Position, empty_cells
from freecell.solver.beam import Beam
from freecell.solver.best_first import BestFirst, Outcome
from freecell.solver.lines import line_to
from freecell.solver.network import MOVE, tuned_network
from freecell.solver.search import Answer, Difficulty, Search, Verdict, sheltered
from freecell.solver.state import ANY_CARD, Node, Table
from freecell.solver.sweep import Sweep

# In positions. It keeps a search within the page's share of memory.
BUDGET = 400_000
# Changing this changes par.
PAR_WIDTH = 2300
NARROW_WIDTH = 40
# The beam's depth where no win is known to compare with.
_MOST_STEPS = 100
# A win that the best-first search is slow to find is often easy for a beam. These are the sizes at
# which that search pauses for one, each with the beam's width.
_DETOURS = ((1_600, 8), (8_000, 60), (70_000, 300), (160_000, 1200))
# For difficulty, the best-first search makes way for a sweep at this size.
_BEFORE_A_SWEEP = 200_000
# A sweep holds so many positions in the memory that the best-first search needs for one.
_SWEPT_FOR_EACH = 3


def decide(position: Position, budget: int = BUDGET) -> Search[Answer]:
    """A win, a proof that there is none, or "unknown" once `budget` positions have given neither."""
    verdict, won = yield from _explore(position, budget)
    return Answer(verdict, (yield from line_to(won, position)) if won else ())


def shortest(position: Position, width: int = PAR_WIDTH) -> Search[Answer]:
    """The shortest win that a beam of `width` positions finds, or else what `decide` answers."""
    answer = yield from decide(position)
    if answer.verdict == "lost":
        return answer
    most_steps = len(answer.moves) - position.cards_out() - 1 if answer.moves else _MOST_STEPS
    won = yield from _beam(position, width, most_steps)
    return Answer("winnable", (yield from line_to(won, position))) if won else answer


def difficulty(position: Position, budget: int = BUDGET) -> Search[Difficulty | None]:
    """Whether an opening `position` needs at most one cell, two, or more; None if that was not proved."""
    if any(position.cells):
        raise UnreadableError("Only a position with empty cells has a difficulty.")
    with_one = yield from _verdict(position._replace(cells=empty_cells(1)), budget)
    if with_one != "lost":
        return "easy" if with_one == "winnable" else None
    with_two = yield from _verdict(position._replace(cells=empty_cells(2)), budget)
    if with_two != "lost":
        return "medium" if with_two == "winnable" else None
    return "hard"


def distance(position: Position) -> float:
    """An estimate of the moves still needed, plus a constant. Lower is more promising, and a win is 0."""
    table = _table(position)
    estimate = table.candidate(table.send_home(table.start, ANY_CARD))[0]
    return position.cards_out() + estimate / MOVE


def _verdict(position: Position, budget: int) -> Search[Verdict]:
    """Where no line is needed, a sweep settles much of what is too large for the best-first search."""
    verdict, _ = yield from _explore(position, min(budget, _BEFORE_A_SWEEP))
    if verdict != "unknown" or budget <= _BEFORE_A_SWEEP:
        return verdict
    sweep = Sweep(_table(position))
    return (yield from sheltered(sweep.run(budget * _SWEPT_FOR_EACH), sweep.stores))


def _explore(position: Position, budget: int) -> Search[Outcome]:
    search = BestFirst(_table(position))
    return sheltered(_with_detours(search, position, budget), search.stores)


def _beam(position: Position, width: int, most_steps: int) -> Search[Node | None]:
    beam = Beam(_table(position), width)
    return sheltered(beam.run(most_steps), beam.stores)


def _with_detours(search: BestFirst, position: Position, budget: int) -> Search[Outcome]:
    for size, width in [*((size, width) for size, width in _DETOURS if size < budget), (budget, 0)]:
        verdict, won = yield from search.run(size)
        if verdict == "unknown" and width:
            won = yield from _beam(position, width, _MOST_STEPS)
        if won or verdict == "lost":
            break
    return "winnable" if won else verdict, won


def _table(position: Position) -> Table:
    return Table(position, tuned_network())
