"""`freecell solve`: answers in the order asked, from one process or several."""

import json
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import NamedTuple

from freecell.api import solve
from freecell.cli.sources import Board, Source, position_of
from freecell.notation import write_line
from freecell.solver import Answer

# A batch outweighs the cost of sending it. Enough wait their turn that one slow deal idles no process.
_LARGEST_BATCH = 25
_BATCHES_A_JOB = 32


class Settings(NamedTuple):
    cells: int
    short: bool
    as_json: bool


class _Report(NamedTuple):
    winnable: bool
    text: str


def print_answers(groups: list[Sequence[Source]], settings: Settings, jobs: int) -> bool:
    """True if every source is winnable."""
    total = sum(map(len, groups))
    all_winnable = True
    reports = _reports(chain.from_iterable(groups), total, settings, min(jobs, total, os.cpu_count() or 1))
    with closing(reports), _printer(total) as show:
        for index, report in enumerate(reports):
            show("\n" + report.text if index and not settings.as_json else report.text)
            all_winnable &= report.winnable
    return all_winnable


@contextmanager
def _printer(total: int) -> Iterator[Callable[[str], None]]:
    """Prints answers, above a progress bar if there are several and a terminal to show it."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda text: print(text, flush=True)
        return
    from tqdm import tqdm

    # Its monitor is a thread, and a process with threads cannot be forked safely.
    tqdm.monitor_interval = 0
    with tqdm(total=total, unit=" deals", miniters=1) as bar:

        def show(text: str) -> None:
            if sys.stdout.isatty():
                bar.write(text)
            else:
                print(text, flush=True)
            bar.update()

        yield show


def _reports(
    sources: Iterator[Source], total: int, settings: Settings, jobs: int
) -> Generator[_Report, None, None]:
    if jobs == 1:
        yield from (_report(source, settings) for source in sources)
        return
    from multiprocessing import Pool

    is_slow = settings.short or settings.cells < 3
    size = 1 if is_slow else min(_LARGEST_BATCH, total // (jobs * _BATCHES_A_JOB) + 1)
    batches = iter(lambda: list(islice(sources, size)), [])
    # Ctrl-C is for this process, which ends the others. `imap` would run ahead of a slow reader for ever.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        started = (pool.apply_async(_report_batch, (batch, settings)) for batch in batches)
        waiting = deque(islice(started, jobs * _BATCHES_A_JOB))
        while waiting:
            yield from waiting.popleft().get()
            waiting.extend(islice(started, 1))


def _report_batch(sources: list[Source], settings: Settings) -> list[_Report]:
    return [_report(source, settings) for source in sources]


def _report(source: Source, settings: Settings) -> _Report:
    position = position_of(source, settings.cells)
    start = time.process_time()
    answer = solve(position, short=settings.short)
    seconds = time.process_time() - start
    text = _as_json(source, answer, seconds) if settings.as_json else _as_text(source, answer)
    return _Report(answer.verdict == "winnable", text)


def _as_json(source: Source, answer: Answer, seconds: float) -> str:
    number = None if isinstance(source, Board) else source
    moves = [str(move) for move in answer.moves]
    return json.dumps(
        {"deal": number, "verdict": answer.verdict, "moves": moves, "seconds": round(seconds, 6)}
    )


def _as_text(source: Source, answer: Answer) -> str:
    """A title and the moves, which `freecell check` reads as they are."""
    title = f"{source.name}:" if isinstance(source, Board) else f"#{source}"
    if answer.verdict != "winnable":
        return f"{title} {answer.verdict}"
    return f"{title} winnable with a score of {len(answer.moves)}\n{write_line(answer.moves)}".rstrip()
