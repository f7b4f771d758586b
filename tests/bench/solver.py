"""The solver beside fc-solve, in processor time.

The comparisons with published results need FREECELL_TEST_DATA.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

from freecell import rules, solver
from freecell.deals import CLASSIC_DEALS, UNWINNABLE_CLASSIC, deal
from freecell.notation import read_solution
from tests.bench import solver_cases as cases
from tests.bench import solver_slices

DATA = os.environ.get("FREECELL_TEST_DATA")
ROOT = Path(__file__).parents[2]
# The widths of the beams were chosen on earlier deals.
FIRST_PAR, FIRST_RATED = 501, 5_001


def main(arguments: list[str]) -> None:
    parts = {part.__name__: part for part in (deals, lost, verdicts, par, difficulty, slices)}
    parser = argparse.ArgumentParser(prog="bench solver", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--deals", type=int, default=CLASSIC_DEALS, help="how many to solve")
    parser.add_argument("--positions", type=int, default=1000, help="how many of each kind to judge")
    parser.add_argument("--pars", type=int, default=200, help="how many deals to find par for")
    parser.add_argument("--ratings", type=int, default=1000, help="how many deals to rate")
    sizes = parser.parse_args(arguments)
    if unknown := set(sizes.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in sizes.parts or parts:
        print(f"\n{parts[name].__doc__}", flush=True)
        parts[name](sizes)


def deals(sizes):
    """A solution for each deal"""
    numbers = [number for number in range(1, sizes.deals + 1) if number != UNWINNABLE_CLASSIC]
    results = {number: win(solver.decide, deal(number)) for number in numbers}
    scores, times = zip(*results.values(), strict=True)
    slowest = max(numbers, key=lambda number: results[number][1])
    print(f"  ours, {len(numbers):,} won and replayed: mean score {mean(scores):.2f}")
    print(f"    {spread(times)} (deal {slowest})")
    sample = numbers[:: max(1, len(numbers) // 200)]
    ours = [results[number] for number in sample]
    print(f"  ours on a sample of {len(sample)}: {summary(ours)}")
    for preset in ("ve", "lg"):
        theirs = [reference_win(deal(number), preset) for number in sample]
        ratio = mean(seconds for _, seconds in theirs) / mean(seconds for _, seconds in ours)
        print(f"  fc-solve -l {preset} on it, with its start-up: {summary(theirs)}; {ratio:.1f}× our time")


def lost(_):
    """Deals that cannot be won"""
    position = deal(UNWINNABLE_CLASSIC)
    answer, seconds = timed(solver.decide, position)
    verdict, their_seconds = cases.reference_verdict(position)
    print(f"  11982: ours {answer.verdict} in {seconds:.2f} s; fc-solve {verdict} in {their_seconds:.2f} s")
    if DATA:
        numbers = Path(DATA, "unwinnable-deals.txt").read_text().split()
        judge(f"the first {len(numbers)} such deals", [deal(int(number)) for number in numbers])


def verdicts(sizes):
    """Verdicts in mid-game"""
    dice = random.Random(1)
    judge("one or two mistakes off a win", [cases.mistaken(dice) for _ in range(sizes.positions)])
    judge("at the edge of losing", [each for _ in range(sizes.positions // 2) for each in cases.edge(dice)])


def par(sizes):
    """Short solutions"""
    numbers = range(FIRST_PAR, FIRST_PAR + sizes.pars)
    best = cases.numbers_by_deal(Path(DATA, "best-known-scores.txt")) if DATA else {}
    for name, width in (("narrow", solver.NARROW_WIDTH), ("par", solver.PAR_WIDTH)):
        results = {number: win(solver.shortest, deal(number), width) for number in numbers}
        print(f"  {name}, width {width}, {span(numbers)}: {summary(results.values())}")
        if gaps := [score - best[number] for number, (score, _) in results.items() if number in best]:
            better, equal = sum(gap < 0 for gap in gaps), gaps.count(0)
            print(f"    {mean(gaps):+.3f} on best known: {better} better, {equal} equal, worst {max(gaps):+}")
    sample = [reference_win(deal(number), "ve") for number in numbers[:100]]
    print(f"  fc-solve -l ve, {span(numbers[:100])}: {summary(sample)}")


def difficulty(sizes):
    """Difficulty"""
    numbers = range(FIRST_RATED, FIRST_RATED + sizes.ratings)
    results = {number: timed(solver.difficulty, deal(number)) for number in numbers}
    rated = {number: rating for number, (rating, _) in results.items() if rating}
    print(f"  {span(numbers)}: {len(rated) / len(results):.1%} rated, {counted(rated.values())}")
    print(f"    {spread([seconds for _, seconds in results.values()])}")
    if DATA:
        fewest = cases.numbers_by_deal(Path(DATA, "fewest-cells.txt"))
        wrong = [number for number in rated.keys() & fewest if rated[number] != cases.rating(fewest[number])]
        print(f"    contradicting the published fewest cells: {len(wrong)}", *wrong)


def slices(_):
    """Time between pauses, and memory"""
    native = solver_slices.measure(time.process_time)
    script = Path(solver_slices.__file__).with_suffix(".mjs")
    in_pyodide = json.loads(subprocess.check_output(["node", script, ROOT], cwd=ROOT))
    for runtime, results in (
        ("native", native),
        ("Pyodide under Node, by the clock", in_pyodide["searches"]),
    ):
        print(f"  {runtime}")
        for name, (_, times) in results.items():
            print(f"    {name}: {sum(times):.2f} s in {len(times):,} slices; {spread(times)}")
    same = all(answer == in_pyodide["searches"][name][0] for name, (answer, _) in native.items())
    print(f"  the same answers in both: {'yes' if same else 'NO'}")
    before, after = (size / 1e6 for size in in_pyodide["memory"])
    print(f"  Pyodide's whole memory: {before:.0f} MB before, {after:.0f} MB at its peak")


def judge(title, positions):
    ours = [timed(solver.decide, position) for position in positions]
    theirs = [cases.reference_verdict(position) for position in positions]
    said = [answer.verdict for answer, _ in ours]
    pairs = zip(said, theirs, strict=True)
    contradictions = sum({verdict, other} == {"winnable", "lost"} for verdict, (other, _) in pairs)
    quick = sum(seconds <= 0.1 for _, seconds in ours) / len(ours)
    print(f"  {title}: {contradictions} contradictions in {len(positions):,}")
    print(f"    ours: {counted(said)}; {quick:.1%} within 100 ms; {spread([each for _, each in ours])}")
    print(f"    fc-solve: {counted(each for each, _ in theirs)}; {spread([each for _, each in theirs])}")


def timed(search, *arguments):
    start = time.process_time()
    result = solver.finish(search(*arguments))
    return result, time.process_time() - start


def win(search, position, *arguments):
    answer, seconds = timed(search, position, *arguments)
    assert rules.is_won(rules.replay(position, answer.moves)), position
    return len(answer.moves), seconds


def reference_win(position, preset):
    """fc-solve's score by our count (None if it gave up), and its time."""
    printed, seconds = cases.fc_solve(position, "-l", preset, "-m", "-snx")
    solved = "This game is solveable" in printed
    return len(read_solution(printed, position).moves) if solved else None, seconds


def summary(results):
    scores, times = zip(*results, strict=True)
    unsolved = f" ({scores.count(None)} unsolved)" if None in scores else ""
    return f"mean score {mean(filter(None, scores)):.2f}{unsolved}, mean {mean(times) * 1000:.1f} ms"


def spread(times):
    ordered = sorted(seconds * 1000 for seconds in times)
    p99 = ordered[len(ordered) * 99 // 100]
    return f"median {median(ordered):.2f} ms, p99 {p99:.1f} ms, worst {ordered[-1]:.1f} ms"


def span(numbers):
    return f"deals {numbers[0]:,}–{numbers[-1]:,}"


def counted(values):
    return ", ".join(f"{count:,} {value}" for value, count in Counter(values).most_common())


if __name__ == "__main__":
    main(sys.argv[1:])
