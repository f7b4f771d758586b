"""What a devoted player has stored: a very long round in progress, and years of ended ones."""

from freecell.play.dice import Dice, base36
from freecell.play.ledger import Ledger
from freecell.play.records import Record
from freecell.play.store import Store
from tests.tab import Tab

LONG_LINE = 2_000
PAST_ROUNDS = 20_000


def long_history():
    tab = Tab(link={"deal": "1"}, seed=1)
    tab.play(" ".join(["1a", *["ab", "ba"] * LONG_LINE][:LONG_LINE]))
    store = Store()
    Ledger(store, Dice(1)).merge(map(_record, range(PAST_ROUNDS)))
    return tab.storage | store.take_writes()


def _record(index):
    ended_at = 1_700_000_000_000 + index * 3_600_000
    identity = base36(ended_at)
    return Record(ended_at, identity, index + 1, 4, "won", False, False, False, 95, 240, 80, None)
