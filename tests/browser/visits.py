"""What the tests of loading, offline play and hosting do on the page."""

from playwright.sync_api import expect

PATIENCE = 60_000
# The files that take long to download.
RUNTIME = ("assets/pyodide-", "assets/engine-")
# Notes the worker's progress and last view, and counts the commands that it has not answered yet.
LISTEN = """
window.fractions = [];
window.unanswered = 0;
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "progress") fractions.push(data.fraction);
      if (data.type !== "reply") return;
      window.engineView = JSON.parse(data.json).view;
      unanswered -= data.isAnswer;
      dispatchEvent(new Event("answered"));
    });
  }
  postMessage(message) {
    unanswered++;
    super.postMessage(message);
  }
};
"""


def wait_for(page, **states):
    for name, value in states.items():
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=PATIENCE)


def wait_for_rest(page):
    """Input goes by where cards will land, so one in flight can be neither measured nor clicked."""
    page.wait_for_function("() => !document.getAnimations().length")


def visit(page, address):
    page.goto(address)
    wait_for(page, engine="ready")


def install(page, address):
    visit(page, address)
    wait_for(page, offline="ready")


def auto_move(page):
    before = page.locator("#moves").inner_text()
    page.keyboard.press("a")
    expect(page.locator("#moves")).not_to_have_text(before, timeout=PATIENCE)


def win_by_hints(page):
    for _ in range(200):
        if page.locator("html").get_attribute("data-status") == "won":
            return
        auto_move(page)
    raise AssertionError("200 hints did not win")


def table(page):
    """Where each card is, and the score."""
    places = page.eval_on_selector_all(
        "[data-card]", "(cards) => Object.fromEntries(cards.map(({dataset}) => [dataset.card, dataset.at]))"
    )
    assert len(places) == 52
    return places, page.locator("#moves").inner_text()


def downloads(server, *prefixes):
    return sorted(name for name, _ in server.sent if name.startswith(prefixes))
