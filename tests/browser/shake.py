"""A seeded random player who never waits for an animation."""

import json
import random

from freecell.play.records import read_records
from freecell.play.saves import read_save
from freecell.position import COLUMNS
from tests.browser.player import PILES
from tests.browser.screens import SIZES
from tests.browser.visits import LISTEN
from tests.tab import position_of

SNAPSHOT = """async () => {
  do {
    await new Promise((done) => unanswered ? addEventListener("answered", done, {once: true}) : done());
    await new Promise((done) => setTimeout(done));
  } while (unanswered);
  return {
    view: engineView, piles: (PILES)(), score: document.querySelector("#moves").textContent,
    reviewing: "review" in document.documentElement.dataset, dialog: !!document.querySelector("dialog[open]"),
    pulled: document.querySelectorAll(".pulled").length,
  };
}"""
# The middle of each control that a finger could press now, but for those that leave the page.
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("button:enabled:not([data-pile]), input:is([type=radio], [type=checkbox], [type=range])")]
  .filter((control) => !/Import|Export|Erase/.test(control.textContent))
  .map((control) => [control, control.getBoundingClientRect()])
  .map(([control, box]) => [control, box.x + box.width / 2, box.y + box.height / 2])
  .filter(([control, x, y]) => control.contains(document.elementFromPoint(x, y)))
  .map(([, x, y]) => [x, y])"""
KEYS = [*"12345678qwerfcuuyhp?", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


class Shaker:
    def __init__(self, players, seed):
        self.players = players
        self.dice = random.Random(seed)
        self.ended = {}
        for player in players:
            player.page.add_init_script(LISTEN)
            player.open(f"?deal={seed}")
        self.switch()
        self.check()

    def step(self, *, reloads=True):
        weights = {
            self.tap: 14,
            self.drag: 18,
            self.key: 22,
            self.auto: 14,
            self.control: 14,
            self.resize: 2,
            self.switch: 1,
            self.reload: reloads * 0.6,
        }
        if self.seen["dialog"] or self.seen["reviewing"]:
            weights |= {self.control: 120, self.escape: 40}
        self.dice.choices(list(weights), list(weights.values()))[0]()
        self.check()

    def some_card(self):
        free = sorted(self.seen["view"]["moves"])
        anywhere = [card for name in COLUMNS for card in self.seen["piles"][name]] or ["KS"]
        return self.dice.choice(free if free and self.dice.random() < 0.8 else anywhere)

    def tap(self):
        if not self.seen["dialog"]:
            spot = self.player.spot(self.some_card())
            for _ in range(self.dice.choice([1, 1, 2])):
                self.player.page.touchscreen.tap(*spot)

    def drag(self):
        if not self.seen["dialog"]:
            card = self.some_card()
            legal = [name for name in self.seen["view"]["moves"].get(card, {}).get("to", []) if name != "h"]
            getattr(self.player, self.dice.choice(["drag", "swipe"]))(
                card, self.dice.choice([*legal, *legal, "hS", "1", "8"])
            )

    def key(self):
        # In a dialog, Enter could open a file picker or leave the page.
        keys = [key for key in KEYS if key != "Enter"]
        self.player.keys(" ".join(self.dice.choices(keys, k=self.dice.randint(1, 3))))
        if not self.seen["dialog"] and self.player.page.locator("[data-pile]:focus").count():
            self.player.keys("Enter")

    def auto(self):
        self.player.keys("a " * self.dice.choice([1, 3, 12]))

    def escape(self):
        self.player.keys("Escape")

    def control(self):
        if spots := self.player.page.evaluate(CONTROLS):
            self.player.page.mouse.click(*self.dice.choice(spots))

    def resize(self):
        width, height = self.dice.choice(SIZES)
        self.player.page.set_viewport_size({"width": width, "height": height})

    def switch(self):
        self.player = self.dice.choice(self.players)
        self.player.page.bring_to_front()

    def reload(self):
        self.player.reload()

    def check(self):
        """The page shows the engine's 52 cards, no ended round is lost or changed, the console is clean."""
        self.seen = seen = self.player.page.evaluate(SNAPSHOT.replace("PILES", PILES))
        position = position_of(seen["piles"])
        if not seen["reviewing"]:
            assert position == position_of(seen["view"]["piles"])
            assert int(seen["score"]) == seen["view"]["score"]
        assert not seen["pulled"]
        assert [error for player in self.players for error in player.errors] == []
        if seen["view"]["result"] or self.dice.random() < 0.1:
            self.check_records()

    def check_records(self):
        stored = self.player.stored()
        records = {
            one.id: one.result
            for key, text in stored.items()
            if ":record" in key
            for one in read_records(text)
        }
        assert self.ended.items() <= records.items()
        self.ended = records
        for key, text in stored.items():
            if ":round:" in key and (save := json.loads(text)).get("began") and save.get("deal"):
                assert records.get(save["id"]) == save.get("result")
        if text := stored.get(f"freecell:round:{self.seen['view']['slot']}"):
            read_save(text)

    def check_statistics(self):
        """What the Statistics dialog shows adds up to the rounds that ended."""
        player = self.player
        player.reload()
        self.check_records()
        player.page.set_viewport_size({"width": 1280, "height": 720})
        player.keys("Escape")
        player.menu("Statistics")
        player.dialog.get_by_text("Win rate").wait_for()
        total = 0
        for choice in player.dialog.get_by_role("radio").all() or [None]:
            if choice:
                choice.check()
            self.check()
            played, *results = (
                int(text.replace(",", "")) for text in player.dialog.locator("dd").all_text_contents()[:4]
            )
            assert played == sum(results)
            total += played
        assert total == len(self.ended)
