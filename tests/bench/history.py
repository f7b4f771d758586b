"""What a devoted player has stored: a very long round in progress, and years of ended ones."""

from freecell.play.dice import Dice
from freecell.play.ledger import Ledger
from freecell.play.records import Record
from freecell.play.store import Store
from tests.tab import Tab

LONG_LINE = 2_000
PAST_ROUNDS = 20_000


def long_history(moves=LONG_LINE, rounds=PAST_ROUNDS):
    """Deal 1 is on the table, with one card passed between cells A and B."""
    tab = Tab(link={"deal": "1"}, seed=1)
    tab.play(" ".join(["1a", *["ab", "ba"] * moves][:moves]))
    store, dice = Store(), Dice(1)
    Ledger(store, dice).merge([_record(index, dice.identity()) for index in range(rounds)])
    return tab.storage | store.take_writes()


def _record(index, identity):
    ended_at = 1_700_000_000_000 + index * 3_600_000
    return Record(ended_at, identity, index + 1, 4, "won", False, False, False, 95, 240, 80, None)
