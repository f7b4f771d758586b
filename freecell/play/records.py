"""The record of an ended round, and its text: about 40 characters."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from freecell.deals import check_deal_number
from freecell.errors import UnreadableError
from freecell.play.dice import base36
from freecell.play.fields import check_version
from freecell.play.round import RESULTS, Result, Round

VERSION = 1
_RESULT_LETTERS = {result[0]: result for result in RESULTS}
_FORM = (
    r"([0-9a-z]{1,16}),([0-9a-z]{1,11}),(\d{1,10}),([0-4])([wla])(h?)(r?)(t?),"
    r"(\d{1,5}),(\d{1,16}),(\d{0,16}),(\d{8}|)"
)


class Record(NamedTuple):
    # First, so that records sort in the order in which they ended.
    ended_at: int
    id: str
    deal: int
    cells: int
    result: Result
    aided: bool
    replay: bool
    # A daily round that began on its own day.
    on_time: bool
    moves: int
    seconds: int
    par: int | None
    daily: date | None

    def __str__(self) -> str:
        marks = f"{self.cells}{self.result[0]}" + "h" * self.aided + "r" * self.replay + "t" * self.on_time
        fields = (self.id, base36(self.ended_at), self.deal, marks, self.moves, self.seconds, self.par or "")
        return ",".join((*map(str, fields), day_text(self.daily) if self.daily else ""))


def day_text(day: date) -> str:
    return str(day).replace("-", "")


def record_of(round_: Round) -> Record | None:
    """Only an ended round of a numbered deal, with a move made, counts."""
    opening = round_.opening
    if not (opening.deal and round_.began and round_.result):
        return None
    return Record(
        ended_at=round_.ended_at,
        id=round_.id,
        deal=opening.deal,
        cells=opening.cells,
        result=round_.result,
        aided=round_.aided,
        replay=round_.replay,
        on_time=round_.began == opening.daily,
        moves=round_.score,
        seconds=round_.seconds,
        par=round_.par,
        daily=opening.daily,
    )


def better(first: Record, second: Record) -> Record:
    """Which of two records of one round stands. The order of asking makes no difference."""
    return min(first, second, key=lambda one: (one.result != "won", one.ended_at, not one.par, str(one)))


def write_records(records: Iterable[Record]) -> str:
    return " ".join((str(VERSION), *map(str, records)))


def read_records(text: str) -> list[Record]:
    version, *words = text.split(" ")
    if re.fullmatch(r"\d{1,6}", version):
        check_version(int(version), VERSION, "A record of past rounds")
    try:
        if version != str(VERSION):
            raise ValueError(version)
        form = re.compile(_FORM, re.ASCII)
        return [_read_record(form.fullmatch(word)) for word in words]
    except ValueError:
        raise UnreadableError("A record of past rounds is damaged.") from None


def _read_record(match: re.Match[str] | None) -> Record:
    if not match:
        raise ValueError("not a record")
    identity, ended_at, deal, cells, result, aided, replay, on_time, moves, seconds, par, daily = (
        match.groups()
    )
    return Record(
        int(ended_at, 36),
        identity,
        check_deal_number(int(deal)),
        int(cells),
        _RESULT_LETTERS[result],
        bool(aided),
        bool(replay),
        bool(on_time),
        int(moves),
        int(seconds),
        int(par) if par else None,
        date.fromisoformat(daily) if daily else None,
    )
