import pytest
from playwright.sync_api import expect

from tests.browser.visits import PATIENCE, auto_move, downloads, install, table, visit, wait_for
from tests.checkout import build_with_changes, contents

UPDATE = '[data-do="update"]:visible'
CHANGES = {
    "site/js/early.js": '\ndocument.documentElement.dataset.page = "B";',
    "site/js/main.js": '\ndocument.documentElement.dataset.script = "B";',
    "site/help/faq.html": "<p>New in B</p>",
    "freecell/cards.py": 'VERSION = "B"\n',
}
CACHED = """async () => {
  const cache = await caches.open(`freecell:${location.pathname}`);
  return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(location.pathname.length));
}"""


@pytest.fixture(scope="module")
def site_b(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("b")
    build = build_with_changes(folder, CHANGES)
    assert build.returncode == 0, build.stderr
    return folder / "dist"


def version(page):
    """Fails if the page and its script are of different versions."""
    wait_for(page, engine="ready")
    (mark,) = {page.locator("html").get_attribute(name) for name in ("data-page", "data-script")}
    return mark or "A"


def take_update(page):
    with page.expect_navigation():
        page.locator(UPDATE).click(timeout=PATIENCE)


def test_an_update_is_offered_keeps_the_round_and_downloads_only_changes(page, server, site, site_b):
    install(page, server.url + "?deal=617")
    auto_move(page)
    before = table(page)
    server.folder = site_b
    server.sent.clear()

    for _ in range(2):
        page.reload()
        expect(page.locator(UPDATE)).to_be_visible(timeout=PATIENCE)
        assert version(page) == "A"
    take_update(page)
    assert version(page) == "B"
    assert table(page) == before

    a, b = contents(site), contents(site_b)
    changed = {name for name in b if a.get(name) != b[name]} - {"freecell-files.txt"}
    assert set(downloads(server, "")) == changed
    assert not downloads(server, "assets/pyodide-")
    cached = page.evaluate(CACHED)
    assert len(cached) == len(set(cached))
    assert set(cached) <= set(b)

    server.stop()
    page.reload()
    assert version(page) == "B"
    page.goto(server.url + "help/faq.html")
    expect(page.get_by_text("New in B")).to_be_visible()


@pytest.mark.parametrize("fault", ["cut", "stale"])
def test_a_broken_update_leaves_the_old_version_working_offline(page, server, site, site_b, tmp_path, fault):
    install(page, server.url + "?deal=617")
    if fault == "cut":
        server.folder, server.faults = site_b, {".zip": "cut"}
    else:
        # A network of caches may hand out the new list of files while it still has the old page.
        for name, content in (contents(site_b) | {"index.html": contents(site)["index.html"]}).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
        server.folder = tmp_path
    state = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    }""")
    assert state == "redundant"

    server.stop()
    page.reload()
    assert version(page) == "A"
    auto_move(page)
    expect(page.locator(UPDATE)).to_have_count(0)

    server.folder, server.faults = site_b, {}
    server.start()
    page.reload()
    take_update(page)
    assert version(page) == "B"


def test_an_open_tab_hears_of_an_update_and_is_not_forced(page, server, site_b):
    install(page, server.url + "?deal=617")
    other = page.context.new_page()
    install(other, server.url + "?daily")
    server.folder = site_b
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    take_update(page)
    assert version(page) == "B"

    auto_move(other)
    assert version(other) == "A"
    take_update(other)
    assert version(other) == "B"


def test_neighbours_on_the_origin_are_untouched(page, server, site_b):
    page.goto(server.url + "help/")
    page.evaluate("""async () => {
      localStorage.setItem("neighbour", "kept");
      for (const name of ["blog", "freecell:/another-copy/"])
        await (await caches.open(name)).put("/theirs", new Response("kept"));
    }""")
    install(page, server.url + "?deal=617")
    auto_move(page)
    server.folder = site_b
    visit(page, server.url)
    take_update(page)
    wait_for(page, script="B", offline="ready")

    kept = page.evaluate("""async () => [
      localStorage.getItem("neighbour"),
      ...await Promise.all(["blog", "freecell:/another-copy/"].map(
        async (cacheName) => (await caches.match("/theirs", { cacheName }))?.text())),
    ]""")
    assert kept == ["kept"] * 3
    names = page.evaluate("async () => [...Object.keys(localStorage), ...await caches.keys()]")
    assert {name for name in names if not name.startswith("freecell")} == {"neighbour", "blog"}
