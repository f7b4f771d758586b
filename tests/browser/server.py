"""A server that behaves as GitHub Pages does, and misbehaves on request."""

import gzip
import hashlib
import threading
import time
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from freecell.hosting import SiteHandler, SiteServer

UNCOMPRESSED = (".png", ".whl", ".zip")
CHUNK = 16_384


class Pages:
    """Serves `folder` on loopback under `prefix`, with gzip, ETags and max-age=600. A context manager.

    Assign to `folder` to deploy. `faults` maps a part of a path to "missing", "cut" or "stall".
    `sent` lists (path, bytes of body) for each 200. `bits_per_second` limits all connections together.
    """

    def __init__(self, folder, prefix="/games/freecell/", cache_control="max-age=600"):
        self.folder = Path(folder)
        self.prefix = prefix
        self.headers = {"Cache-Control": cache_control}
        self.faults = {}
        self.sent = []
        self.bits_per_second = None
        self.latency = 0
        self.port = 0
        self._line = threading.Lock()
        self._line_free_at = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self):
        """After `stop`, comes back at the same address."""
        self.stopped = threading.Event()
        self._server = SiteServer(("127.0.0.1", self.port), _Handler)
        self._server.pages = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def wait_for_line(self, size):
        if self.bits_per_second:
            with self._line:
                # A little credit for the time just past makes up for sleeping too long.
                start = max(self._line_free_at, time.monotonic() - 0.005)
                self._line_free_at = done = start + size * 8 / self.bits_per_second
            time.sleep(max(0, done - time.monotonic()))


@lru_cache(maxsize=256)
def _encoded(file, _modified):
    content = file.read_bytes()
    is_zipped = file.suffix not in UNCOMPRESSED
    body = gzip.compress(content, 6, mtime=0) if is_zipped else content
    return body, is_zipped, f'"{hashlib.sha256(content).hexdigest()[:16]}"'


class _Handler(SiteHandler):
    disable_nagle_algorithm = True

    def do_GET(self):  # noqa: N802
        pages = self.server.pages
        time.sleep(pages.latency)
        path = unquote(urlsplit(self.path).path)
        name = (path + "index.html" if path.endswith("/") else path).removeprefix(pages.prefix)
        file = pages.folder / name
        fault = next((fault for part, fault in pages.faults.items() if part in name), None)
        if fault == "missing" or name.startswith("/") or ".." in name or not file.is_file():
            self.send_error(404)
            return
        body, is_zipped, tag = _encoded(file, file.stat().st_mtime_ns)
        is_known = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_known else 200)
        headers = pages.headers | {"ETag": tag, "Vary": "Accept-Encoding"}
        if not is_known:
            headers |= {"Content-Type": self.guess_type(file), "Content-Length": str(len(body))}
            headers |= {"Content-Encoding": "gzip"} if is_zipped else {}
            pages.sent.append((name, len(body)))
        for header in headers.items():
            self.send_header(*header)
        super(SiteHandler, self).end_headers()
        if not is_known:
            self._send(body[: len(body) // 2] if fault else body)
        if fault == "stall":
            pages.stopped.wait()

    def _send(self, body):
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.pages.wait_for_line(len(chunk))
            self.wfile.write(chunk)
