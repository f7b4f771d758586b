"""Serving and exporting the built site, which an installed package holds and a checkout keeps in dist/."""

import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from freecell.errors import FreeCellError

# Saves belong to an address, so the port is the same each time if it can be.
USUAL_PORTS = range(8052, 8072)
# Names the files of an export, so that the next one replaces those and no others.
FILE_LIST = "freecell-files.txt"


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table of types may lack these or have them wrong, and browsers insist.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


class SiteServer(ThreadingHTTPServer):
    # The service worker asks for all its files at once.
    request_queue_size = 64


def serve(port: int | None) -> None:
    """Serves the game on loopback until interrupted. Port 0 means any free one."""
    with _listen(built_site(), USUAL_PORTS if port is None else range(port, port + 1)) as server:
        print(f"FreeCell is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def export(directory: Path) -> None:
    """Writes the static site into `directory`."""
    copy_site(built_site(), directory)


def built_site() -> Path:
    package = Path(__file__).resolve().parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / FILE_LIST).exists():
            return folder
    raise FreeCellError("The site is not built: run `python3 build.py` first.")


def copy_site(site: Path, target: Path) -> None:
    """Replaces an earlier copy in `target`, and leaves every other file there alone."""
    if target.resolve().is_relative_to(site.resolve()):
        raise FreeCellError(f"{target} is in the built site itself; choose another folder.")
    names = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()} - {FILE_LIST}
    try:
        earlier = _listed_files(target)
        # An empty file, as .nojekyll is, has nothing to lose.
        taken = [name for name in sorted(names - earlier) if _has_content(target / name)]
        if taken:
            raise FreeCellError(
                f"{target / taken[0]} would be overwritten; move it, or choose another folder."
            )
        target.mkdir(parents=True, exist_ok=True)
        # Listed before they are written, so that an export that was cut short can be repeated.
        _write_list(target, names | earlier)
        for name in names:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(site / name, target / name)
        for name in earlier - names:
            (target / name).unlink(missing_ok=True)
        _write_list(target, names)
    except OSError as error:
        raise FreeCellError(f"Cannot write to {target}: {error.strerror}.") from error


def _listen(site: Path, ports: range) -> SiteServer:
    for port in ports:
        if not 0 <= port <= 65535:
            raise FreeCellError("A port is a number from 0 to 65535.")
        try:
            return SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))
        except OSError as error:
            reason = error.strerror
    raise FreeCellError(f"Cannot listen on port {port}: {reason}. Choose another with --port.")


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _listed_files(folder: Path) -> set[str]:
    listing = folder / FILE_LIST
    names = listing.read_text("utf-8", "replace").splitlines() if listing.exists() else []
    inside = folder.resolve()
    return {name for name in names if name and (folder / name).resolve().is_relative_to(inside)}


def _write_list(folder: Path, names: set[str]) -> None:
    (folder / FILE_LIST).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())
