"""Background work: named generators, advanced a step at a time, the most urgent first."""

from collections.abc import Callable, Generator
from enum import IntEnum, auto
from typing import Any

from freecell.solver import Search, abandon

Reply = dict[str, Any]
# A job speaks to the page by yielding or returning a reply.
Job = Generator[Reply | None, None, Reply | None]

# After so many steps of more urgent work, two large searches might soon be in memory at once.
LONG_WAIT = 250


class Task(IntEnum):
    DEAL = auto()
    REQUEST = auto()
    REVIEW = auto()
    POSITION = auto()
    DIFFICULTY = auto()
    PAR = auto()


class Agenda:
    def __init__(self) -> None:
        self._jobs: dict[Task, Job] = {}
        # What dropped jobs held is freed alongside later work, so that no move waits for it.
        self._dropped: list[Search[None]] = []
        self._spare_time: dict[Task, Callable[[], Job]] = {}
        self._waited = 0

    def __contains__(self, task: Task) -> bool:
        return task in self._jobs

    def __bool__(self) -> bool:
        return bool(self._jobs or self._dropped)

    def start(self, task: Task, job: Job) -> None:
        self.drop(task)
        self._jobs[task] = job

    def start_in_spare_time(self, task: Task, begin: Callable[[], Job]) -> None:
        """If it is kept waiting for long, the job gives its memory back and begins again."""
        self._spare_time[task] = begin
        self.start(task, begin())

    def drop(self, *tasks: Task) -> None:
        self._dropped += [abandon(self._jobs.pop(task)) for task in tasks if task in self._jobs]

    def work(self) -> Reply | None:
        while self._dropped:
            try:
                next(self._dropped[-1])
                break
            except StopIteration:
                self._dropped.pop()
        self._waited += 1
        if self._waited == LONG_WAIT:
            for task in sorted(self._spare_time.keys() & self._jobs.keys()):
                self.start(task, self._spare_time[task]())
        return self.step(min(self._jobs)) if self._jobs else None

    def step(self, task: Task) -> Reply | None:
        job = self._jobs[task]
        if task in self._spare_time:
            self._waited = 0
        try:
            return next(job)
        except BaseException as end:
            # A job that moved a card may have made way for a successor.
            if self._jobs.get(task) is job:
                del self._jobs[task]
            if not isinstance(end, StopIteration):
                raise
            reply: Reply | None = end.value
            return reply
