"""Bytes and time until the cards show and until the engine is ready, each beside its baseline."""

import argparse
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.history import LONG_LINE, long_history
from tests.bench.startup_baselines import write_static_page, write_stock_recipe
from tests.browser.launch import launch_options
from tests.browser.player import STORE
from tests.browser.server import Pages
from tools.site import build_site

BITS_PER_SECOND = 10_000_000
LATENCY = 0.02
PHONE = {"width": 390, "height": 844}
# A browser stores compiled code during the first two visits to any site, if they last a few seconds.
VISITS = ("first", "second", "return", "return", "return")
STAY_MS = 6000

STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") times.engine ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
requestAnimationFrame(function look() {
  // A task that is queued from a frame's callback runs once that frame is painted.
  if (document.querySelectorAll("[data-card][data-at]").length < 52) requestAnimationFrame(look);
  else scheduler.postTask(() => (times.cards = performance.now()), { priority: "user-blocking" });
});
"""
MOMENTS = {"ours": ("cards", "engine"), "stock": ("engine",), "static": ("cards",), "history": ("engine",)}


def main(arguments):
    parser = argparse.ArgumentParser(prog="build.py bench startup", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="fresh browser profiles for each site")
    runs = parser.parse_args(arguments).runs
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chromium = stack.enter_context(sync_playwright()).chromium
        servers = {name: stack.enter_context(Pages(scratch / name)) for name in MOMENTS}
        build_site(scratch / "ours")
        servers["history"].folder = scratch / "ours"
        write_stock_recipe(scratch / "stock")
        version, drawn_page, card_bytes = draw_without_assets(chromium, servers["ours"])
        write_static_page(scratch / "static", drawn_page)

        samples = defaultdict(list)
        for run in range(runs):
            for name, server in servers.items():
                for figure, value in measure(chromium, scratch / f"{name}-{run}", server, name):
                    samples[name, figure].append(value)
    print(f"Chromium {version}; 10 Mbit/s and 20 ms a request; medians over {runs} fresh profiles")
    report(card_bytes, {key: median(values) for key, values in samples.items()})


def draw_without_assets(chromium, server):
    """The cards must show with all of assets/ refused; what was sent by then is what they wait for."""
    server.faults = {"assets/": "missing", "icon": "missing", "manifest": "missing"}
    with chromium.launch(**launch_options()) as browser:
        page = browser.new_page(viewport=PHONE)
        page.add_init_script(STOPWATCH)
        page.goto(server.url)
        page.wait_for_function("() => times.cards")
        found = browser.version, page.content(), sum(size for _, size in server.sent)
    server.faults = {}
    return found


def measure(chromium, profile, server, name):
    """Yields (figure, value) for each of one profile's visits."""
    server.bits_per_second, server.latency = BITS_PER_SECOND, LATENCY
    with chromium.launch_persistent_context(profile, viewport=PHONE, **launch_options()) as context:
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1500)  # The browser's own start is not ours to time.
        for visit in VISITS:
            server.sent.clear()
            page = context.new_page()
            page.wait_for_timeout(300)  # Nor is the new tab's.
            page.goto(server.url, wait_until="commit")
            page.wait_for_timeout(600)  # Asking the page anything would run a script of ours in it.
            for moment in MOMENTS[name]:
                page.wait_for_function("(moment) => window.times?.[moment]", arg=moment, polling=100)
            if name in ("ours", "history"):
                page.wait_for_selector("html[data-offline=ready]", state="attached")
            if name == "history" and visit == "first":
                page.evaluate(STORE, long_history())
            elif name == "history":
                assert page.locator("#moves").inner_text() == str(LONG_LINE)
            times = page.evaluate("times")
            page.wait_for_timeout(0 if visit == "return" or name == "static" else STAY_MS)
            page.close()
            if visit == "first":
                yield "bytes", bytes_before_offline(server.sent)
                yield "all bytes", sum(size for _, size in server.sent)
            for moment in MOMENTS[name]:
                yield f"{moment}, {visit} visit", times[moment]


def bytes_before_offline(sent):
    """The service worker is asked for once the engine is ready, so it marks that moment."""
    names = [name for name, _ in sent]
    return sum(size for _, size in sent[: names.index("sw.js") if "sw.js" in names else None])


def report(card_bytes, figures):
    def row(label, ours, baseline, target):
        print(f"{label:<34}{ours:>10}   {baseline:<32}{target}")

    row("", "ours", "baseline", "target")
    row("Bytes that the cards wait for", f"{card_bytes / 1e3:.1f} KB", "", "25 KB")
    stock = f"stock recipe {figures['stock', 'bytes'] / 1e6:.2f} MB"
    row("Bytes until the engine is ready", f"{figures['ours', 'bytes'] / 1e6:.2f} MB", stock, "4.0 MB")
    row("Bytes until it plays offline", f"{figures['ours', 'all bytes'] / 1e6:.2f} MB", "", "")
    for figure, baseline, label, target in (
        ("cards, first visit", "static", "static page", 1.5),
        ("cards, return visit", "static", "static page", 1.5),
        ("engine, first visit", "stock", "stock recipe", 0.55),
        ("engine, second visit", "stock", "stock recipe", 0.33),
        ("engine, return visit", "stock", "stock recipe", 0.33),
    ):
        ours, theirs = figures["ours", figure], figures[baseline, figure]
        row(
            figure.capitalize(),
            f"{ours:.0f} ms",
            f"{label} {theirs:.0f} ms: {ours / theirs:.2f}×",
            f"{target}×",
        )
    ours, empty = figures["history", "engine, return visit"], figures["ours", "engine, return visit"]
    row(
        "The same, with a long history",
        f"{ours:.0f} ms",
        f"with none {empty:.0f} ms: {ours / empty:.2f}×",
        "1.5×",
    )
