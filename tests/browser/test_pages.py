import json
import re

import pytest

from tests.browser.server import Pages
from tests.browser.visits import auto_move, install
from tools.pages import game_page


@pytest.mark.parametrize("prefix", ["/", "/my games/free.cell/"])
def test_the_site_works_under_any_path_and_keeps_to_it(page, site, prefix):
    requests, complaints = [], []
    page.context.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error.message))
    with Pages(site, prefix) as server:
        install(page, server.url + "?deal=1")
        root = page.url.split("?")[0]
        auto_move(page)
        for file in (site / "help").iterdir():
            page.goto(f"{server.url}help/{file.name}")
    assert complaints == []
    assert [address for address in requests if not address.startswith((root, "blob:"))] == []


def test_every_page_has_a_strict_policy(site):
    for file in site.rglob("*.html"):
        text = file.read_text("utf-8")
        policy = re.search(r'<meta http-equiv="Content-Security-Policy" content="(.*?)">', text)
        assert not re.search("<script|<style|<link", text[: policy.start()]), file
        assert "default-src 'none'" in policy[1]
        allowed = {source for directive in policy[1].split("; ") for source in directive.split()[1:]}
        assert {source for source in allowed if not source.startswith("'sha256-")} <= {"'self'", "'none'"}


def test_injected_markup_does_not_run(page, url):
    page.goto(url)
    blocked = page.evaluate("""() => new Promise((done) => {
      addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    })""")
    assert blocked == "script-src-elem"
    assert page.evaluate("window.ran") is None


def test_it_is_installable(browser_type, browser_type_launch_args, url, tmp_path):
    # Chromium installs nothing from the private windows that the other tests use.
    with browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args) as context:
        page = context.new_page()
        install(page, url)
        tools = context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        for icon in json.loads(manifest["data"])["icons"]:
            assert context.request.get(url + icon["src"]).body().startswith(b"\x89PNG")


def test_links_get_a_preview(page, url):
    page.goto(url + "?deal=1")
    title, description, image = (
        page.locator(f'meta[property="og:{name}"]').get_attribute("content")
        for name in ("title", "description", "image")
    )
    assert "FreeCell" in title
    assert description == page.locator('meta[name="description"]').get_attribute("content")
    assert page.request.get(url + image).body().startswith(b"\x89PNG")


def test_the_preview_takes_the_address_of_a_deploy(monkeypatch):
    monkeypatch.setenv("FREECELL_URL", "https://example.org/freecell")
    marks = "".join(f"<!--{name}-->" for name in ("head", "styles", "early", "script", "sprite", "guide"))
    template = f'<title>T</title><meta name="description" content="D">{marks}'
    filled = game_page(template, dict.fromkeys(("styles", "early", "script"), ""), "", "")
    assert 'content="https://example.org/freecell/preview.png"' in filled
