"""Commands that put another round on the table."""

import re
from typing import Any

from freecell import messages, rules
from freecell.bridge.agenda import Job, Reply, Task
from freecell.bridge.session import Session
from freecell.deals import LAST_DEAL, UNWINNABLE_CLASSIC
from freecell.errors import FreeCellError, UnreadableError, excerpt
from freecell.notation import read_board, read_deal_number
from freecell.play.challenge import read_challenge
from freecell.play.daily import read_date
from freecell.play.dealer import DIFFICULTIES, any_deal, find_deal
from freecell.play.fields import Fields
from freecell.play.opening import Opening, numbered, of_day
from freecell.play.table import FREE, LAST, SAVE, RoundInProgressError, daily_slot
from freecell.position import MAX_CELLS, empty_cells

_STARTS = ("challenge", "board", "deal", "daily")


def first_link(session: Session, command: Fields) -> Reply:
    """Whatever is wrong with the link, a playable game is left on the table."""
    table, link = session.table, command.texts("link")
    try:
        if (slot := link.get("slot")) is not None:
            if not re.fullmatch(r"[^\x00-\x1f]{1,64}", slot):
                raise UnreadableError(f"A slot’s name has 1 to 64 characters, unlike {excerpt(slot)}.")
            table.keep_to_slot(slot)
            if table.resume(table.free_slot):
                return offer_daily(session) if link.get("daily") == "" else {}
        if any(link.get(start) is not None for start in _STARTS):
            left = table.store.get(LAST) if link.get("daily") == "" else None
            reply = follow_link(session, command)
            return reply | (offer_daily(session) if table.round.in_progress else _offer_left(session, left))
        if link.get("cells") is not None:
            _read_cells(link["cells"])
        table.resume_last()
        return offer_daily(session)
    except RoundInProgressError as question:
        table.resume(table.free_slot)
        return ask(session, question, {"do": "go", "link": link})
    except FreeCellError as cause:
        table.resume_last()
        return {"error": f"That link did not open. {cause}"}


def follow_link(session: Session, command: Fields) -> Reply:
    """`fresh` is for a choice made in the game: an ended round of the same cards makes way for a new one."""
    table, link, fresh = session.table, command.texts("link"), command.flag("fresh")
    challenge = None if (text := link.get("challenge")) is None else read_challenge(text)
    opening = challenge.opening if challenge else _read_opening(session, link)
    table.open(opening, _confirmed(session, command) if fresh else command.get("confirmed", str))
    if challenge:
        table.take_challenge(challenge)
    if fresh and table.round.result:
        table.begin(opening)
    return _dealt(session) | ({"challenged": True} if challenge else {})


def new_deal(session: Session, command: Fields) -> Reply:
    """Keeps the number of cells of the round on the table, unless `cells` says otherwise."""
    table, difficulty = session.table, command.get("difficulty", str)
    cells = command.get("cells", int)
    cells = table.round.opening.cells if cells is None else len(empty_cells(cells))
    if difficulty not in (None, *DIFFICULTIES):
        raise command.refusal("difficulty")
    confirmed = _confirmed(session, command)
    table.check_free_to_deal(confirmed)

    def search() -> Job:
        if cells == MAX_CELLS and not difficulty:
            opening = any_deal(table.dice)
        else:
            opening = yield from find_deal(table.dice, cells, difficulty)
        table.begin(opening, confirmed)
        return _dealt(session)

    return session.request(Task.DEAL, search())


def play_again(session: Session, command: Fields) -> Reply:
    session.table.begin(session.round.opening, _confirmed(session, command))
    return _dealt(session)


def next_number(session: Session, command: Fields) -> Reply:
    opening = session.round.opening
    if not opening.deal:
        raise UnreadableError("A pasted board has no number, so it has no next one.")
    following = numbered(opening.deal % LAST_DEAL + 1, opening.cells)
    session.table.begin(following, _confirmed(session, command))
    return _dealt(session)


def resume_free_play(session: Session, _command: Fields) -> Reply:
    if not session.table.resume(session.table.free_slot):
        raise UnreadableError("There is no free-play round to go back to.")
    return _dealt(session)


def ask(session: Session, question: RoundInProgressError, command: dict[str, Any]) -> Reply:
    """The question, with the command that the page sends back if the player agrees."""
    table, round_ = session.table, question.round
    again = {
        name: command[name] for name in ("do", "link", "fresh", "cells", "difficulty") if name in command
    }
    return {
        "ask": {
            "text": messages.give_up_question(round_, table.moment.today),
            "command": again | {"confirmed": round_.id},
            "elsewhere": round_ is not table.round and not round_.opening.daily,
        }
    }


def offer_daily(session: Session) -> Reply:
    """Midnight replaces nothing: a player who is on an earlier daily is offered today's."""
    table, daily = session.table, session.round.opening.daily
    today = table.moment.today
    has_opened = table.free_slot == FREE and table.store.get(SAVE + daily_slot(today)) is not None
    if daily and daily < today and not has_opened:
        return {"offer": {"text": messages.NEW_DAILY, "label": "Play it", "link": {"daily": ""}}}
    return {}


def _offer_left(session: Session, slot: str | None) -> Reply:
    """A tab that was left on `?daily` opens a new deal the next day, so it shows the way back."""
    table = session.table
    left = table.saved(slot) if slot and table.free_slot == FREE else None
    if not (left and left.in_progress and left.opening.daily):
        return {}
    text = f"{messages.full_title(left.opening, table.moment.today)} is unfinished."
    return {"offer": {"text": text, "label": "Go back", "link": {"daily": str(left.opening.daily)}}}


def _confirmed(session: Session, command: Fields) -> str | None:
    """The round that may be given up. One in plain view with no moves left needs no question."""
    stuck = session.round.id if rules.is_stuck(session.round.position) else None
    return command.get("confirmed", str) or stuck


def _dealt(session: Session) -> Reply:
    session.agenda.drop(Task.DEAL)
    opening = session.round.opening
    reply = {"dealt": True, "say": messages.full_title(opening, session.table.moment.today) + "."}
    return reply | ({"notice": messages.UNWINNABLE} if opening.deal == UNWINNABLE_CLASSIC else {})


def _read_opening(session: Session, link: dict[str, str | None]) -> Opening:
    cells = _read_cells(link.get("cells"))
    if (board := link.get("board")) is not None:
        return Opening(read_board(board, cells))
    if (number := link.get("deal")) is not None:
        return numbered(read_deal_number(number), cells)
    if (day := link.get("daily")) is not None:
        return of_day(read_date(day) if day else session.table.moment.today)
    raise UnreadableError("The link names no deal.")


def _read_cells(text: str | None) -> int:
    if text is None:
        return MAX_CELLS
    if text.strip() not in tuple("01234"):
        raise UnreadableError(f"A game has 0 to {MAX_CELLS} free cells, not {excerpt(text)}.")
    return int(text)
