"""Runs the scripts that draw the sprites, the icons and the help pages."""

from pathlib import Path

from tools.cache import cached, sources
from tools.commands import run

DRAWING = sources("tools/art", "site/js/board/face.js", "site/styles/cards.css", "package-lock.json")


def build_art() -> Path:
    def art(out: Path) -> None:
        run("node", "tools/art/index.mjs", out)

    return cached(art, *DRAWING)


def build_help(art: Path) -> Path:
    def help_pages(out: Path) -> None:
        run("node", "tools/art/help.mjs", art, out)

    return cached(help_pages, *DRAWING, *sources("site/help", "LICENSE"))
