"""One page's state: the table, the coach, and the background work that follows from them."""

from typing import NamedTuple

from freecell import solver
from freecell.bridge.agenda import Agenda, Job, Reply, Task
from freecell.play.coach import Coach
from freecell.play.round import Round, Turn
from freecell.play.table import Table
from freecell.position import MAX_CELLS, Move, Position


class Options(NamedTuple):
    """What the page's settings mean to the engine."""

    autoplay: bool = True
    verdict: bool = False
    coach: bool = True
    hidden: bool = False


class Session:
    def __init__(self, table: Table, options: Options) -> None:
        self.table = table
        self.options = options
        self.agenda = Agenda()
        self.coach = Coach()
        self.difficulty: str | None = None
        self.par_line: tuple[Move, ...] | None = None
        self.hint: Move | None = None
        self.asked_verdict = False
        self.reviewed: list[Turn] = []
        self._followed: tuple[str, Position] | None = None

    @property
    def round(self) -> Round:
        return self.table.round

    @property
    def live_verdict(self) -> bool:
        return self.options.verdict and self.options.coach and self.round.in_progress

    def follow_table(self, *, hinted: bool = False) -> None:
        """Drops work and answers that were about an earlier position, and sets the coach to this one."""
        round_ = self.round
        if self.live_verdict:
            self.table.mark_aided()
        if round_.result:
            self.hint, self.asked_verdict = None, False
            self.agenda.drop(Task.REQUEST, Task.POSITION)
        if self._followed == (round_.id, round_.position):
            return
        if not self._followed or self._followed[0] != round_.id:
            self._meet_round()
        self._followed = round_.id, round_.position
        self.hint, self.asked_verdict, self.reviewed = None, False, []
        self.agenda.drop(Task.DEAL, Task.REQUEST, Task.REVIEW, Task.POSITION)
        previous = round_.turns[round_.cursor - 1].position if round_.cursor else None
        self.coach.arrive(round_.position, previous, hinted=hinted)
        if self.options.coach and not round_.result:
            self.agenda.start(Task.POSITION, self._think_ahead(round_.position))

    def request(self, task: Task, job: Job) -> Reply:
        """Answers at once what is known already; anything else is answered from the background."""
        self.agenda.start(task, job)
        return self.agenda.step(task) or {}

    def find_par(self) -> solver.Search[tuple[Move, ...]]:
        """Waits for the par line, lending its turns to the search for it."""
        while self.par_line is None:
            if Task.PAR not in self.agenda:
                self.agenda.start_in_spare_time(Task.PAR, self._search_par)
            self.agenda.step(Task.PAR)
            yield
        return self.par_line

    def _meet_round(self) -> None:
        round_ = self.round
        self.coach, self.difficulty, self.par_line = Coach(), None, None
        self.agenda.drop(*Task)
        if round_.opening.deal and round_.opening.cells == MAX_CELLS:
            self.agenda.start_in_spare_time(Task.DIFFICULTY, self._rate)
        if not (round_.result and round_.par):
            self.agenda.start_in_spare_time(Task.PAR, self._search_par)

    def _think_ahead(self, position: Position) -> Job:
        yield from self.coach.decide(position)
        if self.live_verdict:
            yield {}
        yield from self.coach.shorten(position)
        return None

    def _rate(self) -> Job:
        self.difficulty = yield from solver.difficulty(self.round.opening.position)
        return {}

    def _search_par(self) -> Job:
        self.par_line = yield from self.coach.find_par(self.round.opening.position)
        if self.par_line:
            self.table.set_par(len(self.par_line))
        return {} if self.round.result else None
