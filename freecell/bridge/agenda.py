"""Background work: named generators, advanced a step at a time, the most urgent first."""

from collections.abc import Generator
from enum import IntEnum, auto
from typing import Any

Reply = dict[str, Any]
# A job speaks to the page by yielding or returning a reply.
Job = Generator[Reply | None, None, Reply | None]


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

    def __contains__(self, task: Task) -> bool:
        return task in self._jobs

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def start(self, task: Task, job: Job) -> None:
        self._jobs[task] = job

    def drop(self, *tasks: Task) -> None:
        for task in tasks:
            self._jobs.pop(task, None)

    def step(self, task: Task | None = None) -> Reply | None:
        task = task or min(self._jobs)
        job = self._jobs[task]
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
