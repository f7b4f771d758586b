"""Reads a command, runs its handler, and completes the reply with the view and what to store."""

import json
from collections.abc import Callable

from freecell import messages
from freecell.bridge import coaching, dealing, figures, moving, reviewing, storing
from freecell.bridge.agenda import Reply
from freecell.bridge.session import Options, Session
from freecell.bridge.view import view
from freecell.errors import FreeCellError, UnreadableError, excerpt
from freecell.play.daily import read_date
from freecell.play.dice import Dice
from freecell.play.fields import Fields
from freecell.play.store import Store
from freecell.play.table import SAVE, Event, Moment, RoundInProgressError, Table

COMMANDS: dict[str, Callable[[Session, Fields], Reply]] = {
    "open": dealing.first_link,
    "go": dealing.follow_link,
    "new": dealing.new_deal,
    "again": dealing.play_again,
    "next": dealing.next_number,
    "resume": dealing.resume_free_play,
    "move": moving.move,
    "undo": moving.undo,
    "redo": moving.redo,
    "restart": moving.restart,
    "finish": moving.finish,
    "give-up": moving.give_up,
    "hint": coaching.hint,
    "auto": coaching.auto_move,
    "rescue": coaching.rescue,
    "review": reviewing.review,
    "review-step": reviewing.step,
    "review-end": reviewing.end,
    "result": figures.result,
    "statistics": figures.statistics,
    "calendar": figures.calendar,
    "look-up": figures.look_up,
    "texts": storing.texts,
    "export": storing.export,
    "import": storing.import_file,
    "reset": storing.reset,
    "sync": lambda _session, _command: {},
}


class Bridge:
    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, text: str) -> str:
        """Every command gets one reply. A refused one changes nothing, and its reply has `error`."""
        reply: Reply = {}
        try:
            command = Fields(text, "The command")
            session = self._session_for(command)
            reply |= _take_context(session, command)
            name = command.need("do", str)
            if name not in COMMANDS:
                raise UnreadableError(f"There is no command {excerpt(name)}.")
            reply |= COMMANDS[name](session, command)
            self._session = session
        except RoundInProgressError as question:
            reply |= dealing.ask(session, question, command.values)
        except FreeCellError as refusal:
            reply["error"] = str(refusal)
        return self._complete(reply)

    def work(self) -> str | None:
        """One short step of background work: `None` at rest, a reply if there is news, else ""."""
        session = self._session
        if not session or not session.agenda or session.options.hidden:
            return None
        try:
            reply = session.agenda.work()
        except FreeCellError as refusal:
            reply = {"error": str(refusal)}
        return "" if reply is None else self._complete(reply)

    def _session_for(self, command: Fields) -> Session:
        if command.values.get("do") == "open":
            moment = Moment(read_date(command.need("today", str)), command.need("now", int))
            table = Table(Store(), Dice(command.need("seed", int)), moment)
            return Session(table, Options())
        if not self._session:
            raise UnreadableError("The first command must be “open”.")
        return self._session

    def _complete(self, reply: Reply) -> str:
        if session := self._session:
            table = session.table
            session.follow_table()
            reply["view"] = view(session)
            extras = {
                "store": table.store.take_writes(),
                "events": [_event(event) for event in table.events],
                "warning": table.set_aside and messages.set_aside(table.set_aside[-1]),
            }
            reply |= {name: value for name, value in extras.items() if value}
            table.events, table.set_aside = [], []
        return json.dumps(reply, separators=(",", ":"))


def _take_context(session: Session, command: Fields) -> Reply:
    """What any command may carry: the date, the settings, what changed in storage, and the clock."""
    table, reply = session.table, {}
    today = read_date(text) if (text := command.get("today", str)) else table.moment.today
    moment = Moment(today, command.get("now", int) or table.moment.now)
    options = {name: command.flag(name) for name in Options._fields if name in command.values}
    stored, seconds = command.texts("stored"), command.get("seconds", int)

    past_midnight = today > table.moment.today
    table.moment = moment
    session.options = session.options._replace(**options)
    table.store.absorb(stored)
    if not table.slot:
        return {}
    if SAVE + table.slot in stored:
        before = table.round
        if table.reconcile() and (before.id, before.position) != (table.round.id, table.round.position):
            reply["say"] = messages.OTHER_TAB
    if seconds and command.values.get("round") == table.round.id:
        table.round.tick(seconds)
    session.follow_table()
    return reply | (dealing.offer_daily(session) if past_midnight else {})


def _event(event: Event) -> Reply:
    """What an embedding page is told."""
    round_, opening = event.round, event.round.opening
    ending = {"result": round_.result, "aided": round_.aided} if event.kind == "ended" else {}
    daily = opening.daily and str(opening.daily)
    facts = {"deal": opening.deal, "daily": daily, "moves": round_.score, "seconds": round_.seconds}
    return {"type": event.kind, **facts, **ending}
