"""Takes the README's pictures of the site in dist/. Usage: python -m tools.screenshots"""

import threading
from functools import partial

from playwright.sync_api import Page, sync_playwright

from freecell.hosting import SiteHandler, SiteServer, built_site
from tools.commands import ROOT
from tools.install import find_chrome

# Each picture's width, height, pixels to a point, and link.
PICTURES = {"desktop": (1180, 760, 1, "?deal=24"), "phone": (390, 700, 2, "?deal=617&theme=dark")}
MOVES = 16


def main() -> None:
    server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=built_site()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chrome())
        for name, (width, height, scale, link) in PICTURES.items():
            page = browser.new_page(
                viewport={"width": width, "height": height},
                device_scale_factor=scale,
                service_workers="block",
            )
            page.goto(f"http://127.0.0.1:{server.server_port}/{link}")
            _play_to_a_hint(page)
            page.screenshot(path=ROOT / "docs" / f"{name}.jpg", quality=88)


def _play_to_a_hint(page: Page) -> None:
    page.wait_for_selector("html[data-engine=ready]")
    for key in "a" * MOVES + "h":
        page.keyboard.press(key)
        page.wait_for_timeout(700)


if __name__ == "__main__":
    main()
