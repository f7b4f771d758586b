"""The sprites, icons and help pages that tools/art writes."""

import gzip
import re
import struct
import subprocess
from pathlib import Path

import pytest

from freecell.cards import DECK

ROOT = Path(__file__).parent.parent
FACES = """import { face } from "./site/js/board/face.js";
for (const card of process.argv.slice(1)) console.log(face(card));"""


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, encoding="utf-8").stdout


@pytest.fixture(scope="module")
def art(tmp_path_factory):
    folder = tmp_path_factory.mktemp("art")
    run("node", "tools/art/index.mjs", folder)
    run("node", "tools/art/help.mjs", folder, folder / "help")
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def pages(art):
    return {name[5:]: content.decode() for name, content in art.items() if name.startswith("help/")}


@pytest.fixture(scope="module")
def faces():
    printed = run("node", "--input-type=module", "--eval", FACES, *DECK)
    return dict(zip(DECK, printed.splitlines(), strict=True))


def ids(markup):
    return re.findall(r' id="([^"]+)"', markup)


def used(markup):
    return set(re.findall(r'<use [^>]*?href="#([^"]+)"', markup))


def zipped(content):
    return len(gzip.compress(content))


def test_the_sprites_hold_all_that_the_cards_use_once(art, faces):
    sprites = (art["sprite.svg"] + art["late.svg"]).decode()
    assert used("".join(faces.values()) + sprites) <= set(ids(sprites))
    assert len(set(ids(sprites))) == len(ids(sprites))


def test_a_large_number_card_has_as_many_pips_as_its_rank(faces):
    for card in DECK:
        outlines = "".join(re.findall(r'<path class="large"[^>]* d="([^"]*)"', faces[card]))
        assert outlines.count("M") == (card.rank if card.rank <= 10 else 1), card


def test_the_art_keeps_to_its_share_of_the_download(art):
    sources = ["site/js/board/face.js", "site/styles/cards.css"]
    minified = [run(ROOT / "node_modules/.bin/esbuild", "--minify", source).encode() for source in sources]
    assert sum(map(zipped, [art["sprite.svg"], *minified])) <= 4_500
    assert zipped(art["late.svg"]) <= 60_000
    assert zipped(art["help/guide.html"]) <= 1_300


def test_the_pictures_have_their_sizes(art):
    sizes = {name: struct.unpack(">II", png[16:24]) for name, png in art.items() if name.endswith(".png")}
    assert sizes == {
        "icon-180.png": (180, 180),
        "icon-192.png": (192, 192),
        "icon-512.png": (512, 512),
        "icon-maskable-512.png": (512, 512),
        "preview.png": (1200, 630),
    }


def test_nothing_needs_an_inline_style(art, faces, pages):
    for markup in [art["sprite.svg"].decode(), art["late.svg"].decode(), *faces.values(), *pages.values()]:
        assert not re.search(r"<style|<[^<>]* style=", markup)


def test_a_help_page_carries_the_art_that_it_shows(pages):
    for name, page in pages.items():
        assert used(page) <= set(ids(page)), name


def test_links_among_the_help_pages_lead_somewhere(pages):
    for name, page in pages.items():
        links = re.findall(r'<a [^>]*?href="(?:help/)?(?!https:|\.\./)([^"#]*)#?([^"]*)"', page)
        assert links
        for file, anchor in links:
            assert anchor in ["", *ids(pages[file or name])], (name, file, anchor)


def test_the_credits_page_carries_the_notices(pages):
    for notice in ["SIL OPEN FONT LICENSE", "Lucide Icons and Contributors", "Python Software Foundation"]:
        assert notice in pages["credits.html"]
