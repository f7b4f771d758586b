"""Builds the whole site. Usage: python -m tools.site OUT_DIR"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from freecell.errors import FreeCellError
from freecell.hosting import copy_site
from tools import pages
from tools.artwork import build_art, build_help
from tools.cache import files_in
from tools.commands import ROOT, run
from tools.openings import build_openings
from tools.runtime import build_runtime

# What offline play can do without: the engine deals, and only crawlers want the preview.
ONLINE_ONLY = ("deals/", "preview.png", ".nojekyll", "sw.js")


def build_site(target: Path) -> None:
    art = build_art()
    help_pages = build_help(art)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        run("node", "tools/bundle.mjs", art, build_runtime(), site)
        parts = json.loads((site / "parts.json").read_bytes())
        (site / "parts.json").unlink()

        _write_pages(site, parts, art, help_pages)
        for file in (*art.glob("icon*"), art / "preview.png", ROOT / "site/manifest.webmanifest"):
            shutil.copyfile(file, site / file.name)
        shutil.copytree(build_openings(), site / "deals")
        (site / ".nojekyll").touch()
        write_service_worker(site, parts["serviceWorker"])
        copy_site(site, target)


def write_service_worker(site: Path, code: str) -> None:
    paths = (file.relative_to(site).as_posix() for file in files_in(site))
    offline = (path for path in paths if not path.startswith(ONLINE_ONLY))
    files = {path: pages.integrity((site / path).read_bytes()) for path in offline}
    (site / "sw.js").write_bytes(f"const FILES = {json.dumps(files, sort_keys=True)};\n{code}".encode())


def _write_pages(site: Path, parts: dict[str, str], art: Path, help_pages: Path) -> None:
    templates = {file.name: file.read_text("utf-8") for file in help_pages.iterdir()}
    guide = templates.pop("guide.html")
    template = (ROOT / "site/index.html").read_text("utf-8")
    sprite = (art / "sprite.svg").read_text("utf-8")
    (site / "index.html").write_bytes(pages.game_page(template, parts, sprite, guide).encode())
    (site / "help").mkdir()
    for name, template in templates.items():
        fill = pages.embed_page if name == "embed.html" else pages.help_page
        (site / "help" / name).write_bytes(fill(template, parts).encode())


if __name__ == "__main__":
    try:
        build_site(Path(sys.argv[1]))
    except FreeCellError as error:
        sys.exit(str(error))
    print(f"Built {sys.argv[1]}")
