"""A stand-in for the page: it sends commands to a bridge, and keeps what the replies ask it to store."""

import json
from itertools import count

from freecell import rules
from freecell.bridge import Bridge
from freecell.notation import read_board, read_move

TODAY = "2027-01-04"
_seeds = count(1)


class Tab:
    def __init__(self, storage=None, *, today=TODAY, link=None, seed=None, **options):
        """Tabs that are given one `storage` share it, as those of a browser do."""
        self.storage = {} if storage is None else storage
        self.today = today
        self.options = options
        self.sent = []
        self.events = []
        self._bridge = Bridge()
        self._known = {}
        self._seed = seed or next(_seeds)
        self._now = 1_800_000_000_000 if seed else 1_800_000_000_000 + self._seed * 1_000_000
        self.opened = self.do("open", seed=self._seed, link=link or {})

    def do(self, name, **fields):
        keys = self.storage.keys() | self._known.keys()
        changed = {
            key: self.storage.get(key)
            for key in sorted(keys)
            if self.storage.get(key) != self._known.get(key)
        }
        self._known = dict(self.storage)
        self._now += 1000
        context = {"today": self.today, "now": self._now, "stored": changed, **self.options}
        return self.send(json.dumps({"do": name, **context, **fields}))

    def send(self, text):
        self.sent.append(text)
        return self._take(self._bridge.handle(text))

    def work(self):
        """One step of background work: its reply, which may be empty, or None at rest."""
        text = self._bridge.work()
        return self._take(text) if text else None if text is None else {}

    def settle(self):
        """Runs all background work, and returns its replies."""
        return [reply for reply in iter(self.work, None) if reply]

    def ask(self, name, **fields):
        """A command whose answer may come from the background. Gives every reply up to it, merged."""
        reply = self.do(name, **fields)
        while self.view["busy"]:
            reply |= self.work()
        return reply

    def play(self, line):
        """Makes the moves of `line`, given in standard notation, as a player would."""
        for move in map(read_move, line.split()):
            card = rules.carried(self.position, move)[0]
            reply = self.do("move", card=card, to=move.target, **{"from": move.source})
            assert "error" not in reply, reply["error"]
        return reply

    def start(self):
        """Makes a first move: the end of column 1 goes to a free cell."""
        return self.do("move", card=self.view["piles"]["1"][-1], to="cell", **{"from": "1"})

    def figures(self, **fields):
        return self.do("statistics", **fields)["statistics"]["figures"]

    def win(self):
        while not self.view["result"]:
            reply = self.ask("auto")
            assert "steps" in reply, reply
        return reply

    @property
    def position(self):
        return position_of(self.view["piles"])

    def _take(self, text):
        reply = json.loads(text)
        for key, value in reply.get("store", {}).items():
            for values in (self.storage, self._known):
                if value is None:
                    values.pop(key, None)
                else:
                    values[key] = value
        self.events += reply.get("events", [])
        self.view = reply.get("view")
        return reply


def position_of(piles):
    """Reading the piles as a board also checks that they hold the 52 cards, once each."""
    cells = [piles[name][0] if piles[name] else "-" for name in "abcd" if name in piles]
    tops = [f"{suit}-{piles['h' + suit][-1][0] if piles['h' + suit] else 0}" for suit in "HCDS"]
    for suit in "HCDS":
        assert piles["h" + suit] == [rank + suit for rank in "A23456789TJQK"][: len(piles["h" + suit])]
    columns = [": " + " ".join(piles[name]) for name in "12345678"]
    header = ["Foundations: " + " ".join(tops), "Freecells: " + " ".join(cells)]
    return read_board("\n".join(header + columns), len(cells))
