"""A player at the page: real pointer, touch and key input, and what can be seen of the table."""

from urllib.parse import quote

from playwright.sync_api import expect

from freecell import rules
from freecell.position import HOME
from tests.browser.visits import PATIENCE, visit, wait_for_rest
from tests.tab import position_of

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PILE_KEYS = dict(zip("12345678abcdh", "12345678qwerf", strict=True))
# Past this, two taps on one spot are not a double tap.
DOUBLE_TAP_MS = 360

# Where cards are or will land, which is what input goes by.
PILES = """() => {
  const piles = {};
  for (const pile of document.querySelectorAll("[data-pile]:not([hidden])")) piles[pile.dataset.pile] = [];
  const cards = [...document.querySelectorAll("[data-card]")].sort((a, b) => a.style.zIndex - b.style.zIndex);
  for (const {dataset: {card, at}} of cards) piles[at === "h" ? at + card[1] : at].push(card);
  return piles;
}"""
STORE = "(values) => { for (const key in values) localStorage.setItem(`freecell:${key}`, values[key]) }"
_SPOT = """(element) => {
  const [x, y = 0] = element.style.translate.split(" ").map(parseFloat);
  const board = element.parentElement.getBoundingClientRect();
  return [board.x + x + element.offsetWidth / 2, board.y + y + Math.min(8, element.offsetWidth / 8)];
}"""


def board_link(text, query=""):
    return f"{query}#board={quote(str(text))}"


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self._touch = None
        self._last_tap = (-100, -100)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def open(self, link=""):
        self.page.goto("about:blank")
        visit(self.page, self.url + link)
        self.wait_for_rest()
        return self

    def reload(self):
        self.page.reload()
        self.expect_root("engine", "ready")

    def expect_root(self, name, value):
        expect(self.page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=PATIENCE)

    def expect_at(self, card, pile):
        expect(self.card(card)).to_have_attribute("data-at", pile)

    def expect_score(self, score):
        expect(self.page.locator("#moves")).to_have_text(str(score))

    def wait_for_rest(self):
        wait_for_rest(self.page)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def press(self, name):
        """A button of the open dialog."""
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def menu(self, name):
        self.page.locator('#tools [data-do="menu"]').click()
        self.press(name)

    @property
    def position(self):
        return position_of(self.page.evaluate(PILES))

    @property
    def score(self):
        return int(self.page.locator("#moves").inner_text())

    @property
    def won(self):
        return self.page.locator("html").get_attribute("data-status") == "won"

    @property
    def celebrating(self):
        return self.page.locator("html").get_attribute("data-celebrating") is not None

    def marked(self, name):
        return self.page.eval_on_selector_all(
            f"#board .{name}", "(all) => all.map(({dataset}) => dataset.card ?? dataset.pile).sort()"
        )

    def stored(self):
        return self.page.evaluate("() => ({...localStorage})")

    def store(self, values):
        """Leaves the game, and writes to its storage."""
        self.page.goto(self.url + "help/faq.html")
        self.page.evaluate(STORE, values)

    def spot(self, name):
        """A point on the index line of a card, or of a pile's first place."""
        is_card = len(name) == 2 and not name.startswith(HOME)
        return tuple((self.card(name) if is_card else self.pile(name)).evaluate(_SPOT))

    def drag(self, card, target, *, release=True):
        """By mouse. `target` is a pile, a card or a point."""
        mouse = self.page.mouse
        mouse.move(*self.spot(card))
        mouse.down()
        mouse.move(*(self.spot(target) if isinstance(target, str) else target), steps=2)
        if release:
            mouse.up()

    def touch(self, kind, *points):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def swipe(self, card, target):
        (x, y), (to_x, to_y) = self.spot(card), self.spot(target)
        self.touch("Start", (x, y))
        self.touch("Move", ((x + to_x) / 2, (y + to_y) / 2))
        self.touch("Move", (to_x, to_y))
        self.touch("End")

    def tap(self, name):
        x, y = self.spot(name)
        if abs(x - self._last_tap[0]) < 25 and abs(y - self._last_tap[1]) < 25:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_tap = x, y
        self.page.touchscreen.tap(x, y)

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type_moves(self, line):
        """Moves of whole runs, in standard notation."""
        self.keys(" ".join(PILE_KEYS[pile] for pile in line.replace(" ", "")))

    def make(self, move, how):
        """Makes one move by "drag", "swipe", "taps" (in the selecting mode) or "keys"."""
        position, score = self.position, self.score
        cards = rules.carried(position, move)
        target = HOME + cards[0][1] if move.target == HOME else move.target
        if how == "keys":
            fewer = rules.run_length(position.pile(move.source)) - len(cards)
            self.keys(f"{PILE_KEYS[move.source]} {'ArrowDown ' * fewer} {PILE_KEYS[move.target]}")
        elif how == "taps":
            self.tap(cards[0])
            self.tap(target)
        else:
            getattr(self, how)(cards[0], target)
        expect(self.page.locator("#moves")).not_to_have_text(str(score))

    def follow(self, position, moves, how):
        """Plays a line from `position`, leaving out what the game has played by itself."""
        for index, move in enumerate(moves):
            if self.score == index and not self.won:
                assert self.position == position
                self.make(move, how)
            position = rules.play(position, move)
