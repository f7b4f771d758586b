"""Export, import and reset: everything that a player has stored, at once."""

import json
from typing import NamedTuple

from freecell.errors import UnreadableError
from freecell.play.fields import Fields, check_version
from freecell.play.ledger import LOOSE, PACKED
from freecell.play.records import read_records, write_records
from freecell.play.round import Round
from freecell.play.saves import read_save, write_save
from freecell.play.table import ASIDE, LAST, SAVE, SEEN, Table

VERSION = 1
MAX_IMPORT = 10 * 1024 * 1024
_KIND = "freecell-export"
# Carried as they are, and taken in only where the key is free. The page checks the settings itself.
_CARRIED = (SEEN, ASIDE, "settings")


class Merged(NamedTuple):
    records: int
    saves: int
    # Unfinished rounds whose slot holds another unfinished round here.
    clashes: int


def export_all(table: Table) -> str:
    unreadable = {ASIDE + key: text for key, text in table.ledger.unreadable().items()}
    saves = {}
    for key, text in sorted(table.store.under(SAVE).items()):
        if round_ := table.saved(key.removeprefix(SAVE)):
            saves[key.removeprefix(SAVE)] = write_save(round_)
        elif text not in table.store.under(ASIDE).values():
            unreadable[ASIDE + key] = text
    fields = {
        "kind": _KIND,
        "version": VERSION,
        "saves": saves,
        "other": dict(sorted((table.store.under(*_CARRIED) | unreadable).items())),
        "records": write_records(table.ledger.records()),
    }
    return json.dumps(fields, indent=1)


def import_all(table: Table, text: str) -> Merged:
    """Reads the whole file before it changes anything."""
    if len(text) > MAX_IMPORT:
        raise UnreadableError("That file is too large to import: the limit is 10 MB.")
    if _KIND not in text:
        raise UnreadableError("That file is not a FreeCell export.")
    fields = Fields(text, "The file")
    check_version(fields.need("version", int), VERSION, "The file")
    records = read_records(fields.need("records", str))
    saves = {slot: read_save(save or "") for slot, save in fields.texts("saves").items()}
    other = fields.texts("other")

    new_records = table.ledger.merge(records)
    for key, value in other.items():
        if key.startswith(_CARRIED) and table.store.get(key) is None:
            table.store.put(key, value)
    taken = [_merge_save(table, slot, round_) for slot, round_ in saves.items()]
    return Merged(new_records, taken.count(True), taken.count(None))


def erase_all(table: Table) -> None:
    """Keeps only the settings, and deals the cards on the table afresh."""
    for key in table.store.under(SAVE, LOOSE, PACKED, SEEN, ASIDE, LAST):
        table.store.put(key, None)
    fresh = Round(table.dice.identity(), table.round.opening)
    # The revision goes on rising, so that other tabs follow.
    fresh.revision = table.round.revision
    table.round = fresh
    table.save()


def _merge_save(table: Table, slot: str, theirs: Round) -> bool | None:
    """Whether `theirs` took the slot; `None` if it had to give way to an unfinished round."""
    ours = table.saved(slot)
    if not theirs.began or (theirs.in_progress and table.ledger.holds(theirs.id)):
        return False
    if ours:
        if not (taken := _is_further_on(ours, theirs) if ours.id == theirs.id else _makes_way(ours, theirs)):
            return taken
        if ours.id == theirs.id:
            theirs.aided |= ours.aided
        elif ours.began and ours.opening == theirs.opening and ours.opening.daily:
            theirs.replay = True
        theirs.revision = max(theirs.revision, ours.revision + 1)
    table.store.put(SAVE + slot, write_save(theirs))
    if slot == table.slot:
        table.round = theirs
    return True


def _is_further_on(ours: Round, theirs: Round) -> bool | None:
    """For one round on two devices. Their revisions count writes, so only the moves can show progress."""
    if ours.result:
        return False
    if theirs.turns[: len(ours.turns)] != ours.turns:
        return False if theirs.result or ours.turns[: len(theirs.turns)] == theirs.turns else None
    return bool(theirs.result) or (theirs.last_turn, theirs.revision) > (ours.last_turn, ours.revision)


def _makes_way(ours: Round, theirs: Round) -> bool | None:
    if (ours.began and theirs.result) or (ours.result == "won" and ours.opening == theirs.opening):
        return False
    return None if ours.in_progress else True
