"""Each feature through the command and the Python API, on usual inputs and on ten times as much."""

import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import freecell
from freecell.notation import MAX_BOARD_BYTES, MAX_SOLUTION_BYTES

# The solver is tuned on no classic deal.
FIRST = 20_001
COMMAND = [sys.executable, "-m", "freecell"]
USUAL_AND_TENFOLD = (1, 10)


def main(arguments: list[str]) -> None:
    print(f"{'Processor time, ms':44}{'usual':>10}{'tenfold':>10}{'ratio':>8}")
    with TemporaryDirectory() as folder:
        for name, measure in (api_features() | command_features(Path(folder))).items():
            usual, tenfold = map(measure, USUAL_AND_TENFOLD)
            print(f"{name:44}{usual:10.3f}{tenfold:10.3f}{tenfold / usual:8.1f}", flush=True)
    print()
    for name, measure in (baselines() | limits()).items():
        print(f"{name:44}{measure():10.3f}", flush=True)
    serial, parallel = (wall_ms("solve", numbers(1000), "--json", "--jobs", jobs) for jobs in "12")
    print(f"1,000 deals by the clock: {serial:.0f} ms, or {parallel:.0f} ms with --jobs 2")


def api_features():
    start = freecell.deal(FIRST)

    def each(count, function, repeats=3):
        def measure(scale):
            deals = [freecell.deal(FIRST + index) for index in range(count * scale)]
            return call_ms(lambda: list(map(function, deals)), repeats)

        return measure

    def on(make, function):
        return lambda scale: call_ms(partial(function, make(scale)))

    return {
        "API: deal, 100 deals": on(
            lambda scale: range(1, 100 * scale + 1), lambda all_: list(map(freecell.deal, all_))
        ),
        "API: read_board": on(board_text, freecell.read_board),
        "API: play_moves": on(solution_text, lambda text: freecell.play_moves(start, text)),
        "API: check, a win": on(solution_text, lambda text: freecell.check(start, text)),
        "API: check, failing late": on(
            lambda scale: detour(scale) + "2a", lambda text: freecell.check(start, text)
        ),
        "API: solve, 20 deals": each(20, freecell.solve),
        "API: solve short, 1 deal": each(1, lambda position: freecell.solve(position, short=True), 1),
        "API: difficulty, 5 deals": each(5, freecell.difficulty, 1),
    }


def command_features(folder):
    def saved(text):
        path = folder / "input.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return {
        "Command: deal, a board file": lambda scale: command_ms("deal", saved(board_text(scale))),
        "Command: check": lambda scale: command_ms("check", FIRST, saved(solution_text(scale))),
        "Command: solve, 20 deals": lambda scale: command_ms("solve", numbers(20 * scale), repeats=3),
        "Command: solve --short, 1 deal": lambda scale: command_ms(
            "solve", numbers(scale), "--short", repeats=1
        ),
    }


def baselines():
    return {
        "Baseline: Python that does nothing": lambda: process_ms([sys.executable, "-c", "pass"]),
        "Start: import freecell": lambda: process_ms([sys.executable, "-c", "import freecell"]),
        "Start: freecell deal": lambda: command_ms("deal", FIRST),
        "Start: freecell solve": lambda: command_ms("solve", FIRST),
    }


def limits():
    def reading(reader, text, *more):
        def read():
            with suppress(freecell.UnreadableError):
                reader(text, *more)

        return lambda: call_ms(read, 3)

    start, huge = freecell.deal(FIRST), "1a " * 30_000_000
    return {
        "Limit: a board of 64 KB of short lines": reading(
            freecell.read_board, "x\n" * (MAX_BOARD_BYTES // 2)
        ),
        "Limit: a solution of 256 KB of short lines": reading(
            freecell.read_solution, "abc\n" * (MAX_SOLUTION_BYTES // 4), start
        ),
        "Limit: 10,000 moves that do not win": reading(freecell.read_solution, detour(100), start),
        "Refusal: 10,100 moves": reading(freecell.read_solution, detour(101), start),
        "Refusal: a board of 90 MB": reading(freecell.read_board, huge),
        "Refusal: a solution of 90 MB": reading(freecell.read_solution, huge, start),
    }


def numbers(count):
    return f"{FIRST}-{FIRST + count - 1}"


def board_text(scale):
    """A board, and as many lines of remarks as make it `scale` times as long."""
    return "I am stuck in this game\n" * 8 * (scale - 1) + str(freecell.deal(FIRST))


def detour(scale):
    """Hundreds of legal moves that leave one card in cell A."""
    return "1b " + "ba ab " * (50 * scale - 1) + "ba "


def solution_text(scale):
    """A win that first spends about `scale - 1` times its length passing a card between cells."""
    start = freecell.deal(FIRST)
    moves = list(map(str, freecell.solve(start).moves))
    parked = next(index for index, move in enumerate(moves) if move[1] in "abcd") + 1
    cell, free = moves[parked - 1][1], freecell.play_moves(start, moves[:parked]).empty_cells()[0]
    return " ".join(
        moves[:parked] + [cell + free, free + cell] * (len(moves) * (scale - 1) // 2) + moves[parked:]
    )


def call_ms(function, repeats=15):
    return median_ms(function, time.process_time, repeats)


def command_ms(*arguments, repeats=9):
    return process_ms([*COMMAND, *map(str, arguments)], repeats)


def process_ms(command, repeats=9):
    return median_ms(
        lambda: run(command), lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), repeats
    )


def wall_ms(*arguments):
    return median_ms(lambda: run([*COMMAND, *arguments]), time.perf_counter, 1)


def run(command):
    """With bytecode kept between runs, as it is for an installed package."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, env=environment)


def median_ms(function, clock, repeats):
    times = []
    for _ in range(repeats):
        before = clock()
        function()
        times.append(clock() - before)
    return median(times) * 1000
