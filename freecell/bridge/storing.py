"""Commands that hand text out or take it in: copying, export, import and reset."""

from freecell import messages
from freecell.bridge.agenda import Reply
from freecell.bridge.session import Session
from freecell.bridge.view import link
from freecell.notation import write_line
from freecell.play.backup import erase_all, export_all, import_all
from freecell.play.fields import Fields
from freecell.play.opening import Opening


def texts(session: Session, _command: Fields) -> Reply:
    """The position, a link to it, and the moves so far."""
    round_ = session.round
    heading = f"#{round_.opening.deal}\n" if round_.opening.deal else ""
    return {
        "texts": {
            "board": str(round_.position),
            "link": link(Opening(round_.position)),
            "moves": heading + write_line(round_.line(), round_.opening.position) if round_.cursor else None,
        }
    }


def export(session: Session, _command: Fields) -> Reply:
    return {
        "file": {"name": f"freecell-{session.table.moment.today}.json", "text": export_all(session.table)}
    }


def import_file(session: Session, command: Fields) -> Reply:
    return {"note": messages.imported(import_all(session.table, command.need("text", str)))}


def reset(session: Session, _command: Fields) -> Reply:
    erase_all(session.table)
    return {"dealt": True, "notice": messages.ERASED}
