"""Commands that only read: the result of a round, statistics and the calendar."""

from datetime import date, timedelta

from freecell import messages
from freecell.bridge.agenda import Reply
from freecell.bridge.session import Session
from freecell.bridge.view import link
from freecell.deals import UNWINNABLE_CLASSIC
from freecell.errors import IllegalMoveError
from freecell.notation import read_deal_number
from freecell.play.challenge import Challenge
from freecell.play.daily import read_date
from freecell.play.fields import Fields
from freecell.play.opening import numbered, of_day
from freecell.play.records import Record
from freecell.play.round import Round
from freecell.play.statistics import Bests, bests, daily_results, daily_streak, summarise
from freecell.play.table import daily_slot
from freecell.position import MAX_CELLS, empty_cells

_CHARTED, _LISTED = 30, 15
_FIRST_MONTH = date(2000, 1, 1)
_NONE = "–"


def result(session: Session, _command: Fields) -> Reply:
    round_, today = session.round, session.table.moment.today
    if not round_.result:
        raise IllegalMoveError("This round has not ended.")
    opening, won, par = round_.opening, round_.result == "won", round_.par
    mine = Challenge(opening, round_.line(), won, round_.seconds, round_.aided, round_.replay)
    theirs = round_.challenge
    return {
        "result": {
            "won": won,
            "heading": "Solved!" if won else "Not solved",
            "title": " · ".join(
                [messages.full_title(opening, today)] + ["replay"] * round_.replay + ["aided"] * round_.aided
            ),
            "figures": {
                "Moves": str(round_.score),
                "Time": messages.duration(round_.seconds),
                "Par": str(par or _NONE),
            },
            "par": messages.against_par(round_.score, par) if won and par else None,
            "underPar": bool(won and par and round_.score < par),
            "notes": _achievements(session, round_) if won and opening.deal else [],
            "comparison": theirs
            and {
                "verdict": messages.comparison(mine, theirs),
                "rows": {"You": messages.outcome_phrase(mine), "Friend": messages.outcome_phrase(theirs)},
            },
            "share": {"text": messages.share_text(mine), "link": link(opening) | {"challenge": str(mine)}},
        }
    }


def statistics(session: Session, command: Fields) -> Reply:
    """Each number of `cells` has figures of its own."""
    table, cells = session.table, _cells(session, command)
    everything, today = table.ledger.records(), table.moment.today
    records = [record for record in everything if record.cells == cells]
    summary = summarise(records)
    wins = [record for record in records if record.result == "won"][-_CHARTED:]
    unreadable = len(table.ledger.unreadable())
    return {
        "statistics": {
            "cells": cells,
            "variants": sorted({MAX_CELLS, cells, *(record.cells for record in everything)}, reverse=True),
            "figures": {
                "Rounds played": f"{summary.played:,}",
                "Won": f"{summary.won:,}",
                "Lost": f"{summary.lost:,}",
                "Abandoned": f"{summary.abandoned:,}",
                # Rounded down, so that 100% means every round.
                "Win rate": f"{100 * summary.won // summary.played}%" if summary.played else _NONE,
                "Winning streak": f"{summary.streak:,}",
                "Longest streak": f"{summary.longest_streak:,}",
                "Daily streak": f"{daily_streak(everything, today):,}",
            },
            "bests": {"All wins": _bests(summary.best), "Unaided wins": _bests(summary.best_unaided)},
            "chart": [{"moves": win.moves, "par": win.par} for win in wins],
            "recent": [_row(record, today) for record in reversed(records[-_LISTED:])],
            "note": f"{messages.counted(unreadable, 'stored record')} could not be read by this version, "
            "and stayed untouched. Everything else is counted."
            if unreadable
            else None,
        }
    }


def calendar(session: Session, command: Fields) -> Reply:
    """The month that holds the date `month`; by default, that of the daily on the table, or of today."""
    table, today = session.table, session.table.moment.today
    shown = read_date(text) if (text := command.get("month", str)) else session.round.opening.daily or today
    first = min(max(shown, _FIRST_MONTH), today).replace(day=1)
    days = [day for count in range(31) if (day := first + timedelta(count)).month == first.month]
    records = table.ledger.records()
    results = daily_results(
        record for record in records if record.daily and days[0] <= record.daily <= days[-1]
    )
    return {
        "calendar": {
            "title": f"{messages.MONTHS[first.month - 1]} {first.year}",
            "previous": str(first - timedelta(1)) if first > _FIRST_MONTH else None,
            "next": str(days[-1] + timedelta(1)) if days[-1] < today else None,
            "weekday": first.weekday(),
            "days": [_day(session, day, results.get(day)) for day in days],
            "streak": messages.counted(daily_streak(records, today), "day"),
        }
    }


def look_up(session: Session, command: Fields) -> Reply:
    """What Deal… says about the number that is being typed."""
    number, cells = read_deal_number(command.need("deal", str)), _cells(session, command)
    if number == UNWINNABLE_CLASSIC:
        return {"note": messages.UNWINNABLE}
    played = [one for one in session.table.ledger.records() if one.deal == number and one.cells == cells]
    if best := bests(played).moves:
        return {"note": f"Your best on #{number}: {messages.counted(best, 'move')}."}
    return {"note": f"You have not {'won' if played else 'played'} #{number} yet."}


def _cells(session: Session, command: Fields) -> int:
    cells = command.get("cells", int)
    return session.round.opening.cells if cells is None else len(empty_cells(cells))


def _achievements(session: Session, round_: Round) -> list[str]:
    """As things stood when the round ended, since its result can be opened again later."""
    opening = round_.opening
    everything = [one for one in session.table.ledger.records() if one.ended_at <= round_.ended_at]
    records = [record for record in everything if record.cells == opening.cells]
    # An unaided win is measured against unaided wins only.
    rivals = [one for one in records if one.id != round_.id and (round_.aided or not one.aided)]
    best, here = bests(rivals), bests(one for one in rivals if one.deal == opening.deal)
    kind = "win" if round_.aided else "unaided win"
    streak = summarise(records).streak
    days = daily_streak(everything, round_.began) if round_.began and round_.began == opening.daily else 0
    notes = {
        f"Your first {kind}": best.moves is None,
        f"Your shortest {kind} yet": round_.score < (best.moves or 0),
        f"Your fastest {kind} yet": round_.seconds < (best.seconds or 0),
        "Your best on this deal": round_.score < (here.moves or 0),
        f"{streak:,} wins in a row": streak > 1,
        f"Daily streak: {messages.counted(days, 'day')}": days > 0,
    }
    return [note for note, earned in notes.items() if earned]


def _bests(best: Bests) -> list[str]:
    return [str(best.moves or _NONE), _NONE if best.seconds is None else messages.duration(best.seconds)]


def _row(record: Record, today: date) -> Reply:
    facts = [messages.counted(record.moves, "move"), messages.duration(record.seconds)]
    marks = messages.cells_mark(record.cells) + ["replay"] * record.replay + ["aided"] * record.aided
    return {
        "title": messages.title(record.deal, record.daily, today),
        "result": messages.RESULT_TITLES[record.result],
        "facts": " · ".join(facts + marks),
        "link": link(of_day(record.daily) if record.daily else numbered(record.deal, record.cells)),
    }


def _day(session: Session, day: date, record: Record | None) -> Reply:
    today = session.table.moment.today
    if record and record.result == "won":
        state = "won" if record.on_time else "late"
        when = "on the day" if record.on_time else "on another day"
        said = f"won {when} in {messages.counted(record.moves, 'move')}"
    elif (saved := session.table.saved(daily_slot(day))) and saved.in_progress:
        state, said = "started", "in progress"
    elif record:
        state, said = "unsolved", "not solved"
    else:
        state, said = ("future", "still to come") if day > today else ("open", "not played")
    label = f"{messages.day_name(day, today)}{', today' * (day == today)}: {said}"
    moves = record.moves if record and record.result == "won" else None
    return {
        "date": str(day),
        "day": day.day,
        "state": state,
        "label": label,
        "today": day == today,
        "moves": moves,
    }
