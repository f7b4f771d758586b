"""The interpreter and the zip that ship, driven without the game's page."""

from tools.commands import ROOT

_REPLAY = """async ([commands, script, wasm, zip]) => {
  const { startPython } = await import("./python.js");
  const bridge = await startPython(
    fetch(script).then((response) => response.blob()),
    WebAssembly.compileStreaming(fetch(wasm)),
    fetch(zip).then((response) => response.arrayBuffer()),
  );
  return commands.map((command) => {
    const start = performance.now();
    const replies = [bridge.handle(command)];
    const took = performance.now() - start;
    for (let reply = bridge.work(); reply !== null; reply = bridge.work()) replies.push(reply);
    return [replies, took];
  });
}"""


def asset(site, pattern):
    return next((site / "assets").glob(pattern))


def replay(page, site, url, commands):
    """For each command: its reply and those of the work that follows, and the first one's milliseconds."""
    page.route("**/python.js", lambda route: route.fulfill(path=ROOT / "site/js/worker/python.js"))
    page.route(url, lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(url)
    files = [f"assets/{asset(site, name).name}" for name in ("pyodide-*.js", "*.wasm", "*.zip")]
    return page.evaluate(_REPLAY, [commands, *files])
