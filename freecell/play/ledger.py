"""Every ended round, in storage. Nothing is updated in place, so two tabs can't lose each other's rounds."""

from collections.abc import Iterable
from datetime import date

from freecell.errors import UnreadableError
from freecell.play.dice import Dice
from freecell.play.records import Record, better, day_text, read_records, write_records
from freecell.play.store import Store

LOOSE, PACKED = "record:", "records:"
PACK_SIZE = 100


class Ledger:
    def __init__(self, store: Store, dice: Dice) -> None:
        self._store = store
        self._dice = dice
        self._read: dict[str, str] = {}
        self._by_id: dict[str, Record] = {}
        self._in_order: list[Record] = []
        self._unreadable: set[str] = set()

    def add(self, record: Record) -> None:
        self._store.put(LOOSE + record.id, write_records([record]))
        if len(loose := self._store.under(LOOSE)) >= PACK_SIZE:
            readable = {key: records for key, text in loose.items() if (records := _readable(text))}
            self._pack([record for records in readable.values() for record in records])
            for key in readable:
                self._store.put(key, None)

    def merge(self, records: Iterable[Record]) -> int:
        """Union by id. Returns how many rounds were new."""
        known = len(self.records())
        self._pack(self._absorb(records))
        return len(self.records()) - known

    def records(self) -> list[Record]:
        """Oldest first. Each stored value is read once, the first time a figure is wanted."""
        stored = self._store.under(LOOSE, PACKED)
        if stored != self._read:
            if not self._read.items() <= stored.items():
                self._read, self._by_id, self._unreadable = {}, {}, set()
            for key in stored.keys() - self._read.keys():
                if (records := _readable(stored[key])) is None:
                    self._unreadable.add(key)
                self._absorb(records or ())
            self._read = stored
            self._in_order = sorted(self._by_id.values())
        return self._in_order

    def rounds_of(self, day: date) -> set[str]:
        """The ids of that daily's rounds. A winning move asks, so only values that name the day are read."""
        stamp = day_text(day)
        texts = [text for text in self._store.under(LOOSE, PACKED).values() if stamp in text]
        return {record.id for text in texts for record in _readable(text) or () if record.daily == day}

    def holds(self, identity: str) -> bool:
        self.records()
        return identity in self._by_id

    def unreadable(self) -> dict[str, str]:
        """Values that are left untouched where they are."""
        self.records()
        return {key: self._read[key] for key in sorted(self._unreadable)}

    def _absorb(self, records: Iterable[Record]) -> list[Record]:
        """Returns those that changed what is known."""
        changed = []
        for record in records:
            known = self._by_id.get(record.id)
            if known is None or (known != record and better(known, record) is record):
                self._by_id[record.id] = record
                changed.append(record)
        return changed

    def _pack(self, records: list[Record]) -> None:
        for first in range(0, len(records), PACK_SIZE):
            self._store.put(PACKED + self._dice.identity(), write_records(records[first : first + PACK_SIZE]))


def _readable(text: str) -> list[Record] | None:
    try:
        return read_records(text)
    except UnreadableError:
        return None
