"""Figures, all derived from the record of ended rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from freecell.play.records import Record


class Bests(NamedTuple):
    moves: int | None
    seconds: int | None


class Statistics(NamedTuple):
    played: int
    won: int
    lost: int
    abandoned: int
    streak: int
    longest_streak: int
    best: Bests
    best_unaided: Bests


def summarise(records: Sequence[Record]) -> Statistics:
    """`records` come oldest first."""
    results = Counter(record.result for record in records)
    streaks = [len(list(run)) * won for won, run in groupby(record.result == "won" for record in records)]
    return Statistics(
        played=len(records),
        won=results["won"],
        lost=results["lost"],
        abandoned=results["abandoned"],
        streak=streaks[-1] if streaks else 0,
        longest_streak=max(streaks, default=0),
        best=bests(records),
        best_unaided=bests(record for record in records if not record.aided),
    )


def bests(records: Iterable[Record]) -> Bests:
    wins = [record for record in records if record.result == "won"]
    return Bests(
        min((win.moves for win in wins), default=None), min((win.seconds for win in wins), default=None)
    )


def daily_streak(records: Iterable[Record], today: date) -> int:
    """Days in a row won in a round begun on the day. Today's deal keeps it open until midnight."""
    won = {one.daily.toordinal() for one in records if one.daily and one.on_time and one.result == "won"}
    last = today.toordinal() - (today.toordinal() not in won)
    length = 0
    while last - length in won:
        length += 1
    return length


def daily_results(records: Iterable[Record]) -> dict[date, Record]:
    """Each day's best round: a win on the day, else any win, with the fewest moves."""
    dailies = [record for record in records if record.daily]
    dailies.sort(key=lambda record: (record.result == "won", record.on_time, -record.moves))
    return {record.daily: record for record in dailies if record.daily}
