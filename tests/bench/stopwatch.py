"""A player at the built site, with a stopwatch that runs in the page from an input to a painted frame."""

import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.launch import launch_options
from tests.browser.player import PHONE, Player
from tests.browser.server import Pages
from tools.site import build_site

STOPWATCH = """
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
window.one = (selector) => document.querySelector(selector);
window.says = (selector, text) => one(selector)?.textContent.includes(text);
window.arm = (input, watch) => {
  window.timing = new Promise((resolve, reject) => {
    setTimeout(reject, 30_000, `No ${input}, or never: ${watch}`);
    addEventListener(input, ({ timeStamp }) => {
      const isDone = watch();
      requestAnimationFrame(function look() {
        // A task that is queued from a frame's callback runs once that frame is painted.
        if (!isDone()) requestAnimationFrame(look);
        else scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: "user-blocking" });
      });
    }, { capture: true, once: true });
  });
};
"""


class TimedPlayer(Player):
    def __init__(self, page, url, site):
        super().__init__(page, url)
        self.site = site
        page.add_init_script(STOPWATCH)

    def time(self, act, event, condition, setup=""):
        """Milliseconds from the `event` that `act` causes to the first frame in which `condition` holds."""
        self.page.evaluate(f"() => arm('{event}', () => {{ {setup}; return () => {condition} }})")
        act()
        return self.page.evaluate("() => timing")


@contextmanager
def players():
    """Gives a function that makes a player on a phone-sized screen, each in a fresh profile."""
    with ExitStack() as stack:
        site = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "site"
        build_site(site)
        url = stack.enter_context(Pages(site)).url
        browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
        print(f"Chromium {browser.version}")

        def new_player(beside=None, **options):
            context = beside.page.context if beside else browser.new_context(**PHONE | options)
            return TimedPlayer(context.new_page(), url, site)

        yield new_player
        browser.close()


def percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


def spread(times, percent):
    tail = f"p{percent} {percentile(times, percent):.1f} ms"
    return f"median {median(times):.1f} ms, {tail}, worst {max(times):.1f} ms, of {len(times):,}"
