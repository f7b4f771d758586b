import zipfile

from freecell.bridge import Bridge
from tests.browser.runtime import asset, replay
from tests.browser.server import Pages
from tests.browser.visits import wait_for
from tests.checkout import build_with_changes
from tests.transcript import transcript


def test_the_shipped_zip_replies_as_cpython_does(page, site, url):
    commands = transcript()
    bridge = Bridge()
    expected = [[bridge.handle(command), *iter(bridge.work, None)] for command in commands]
    replies = replay(page, site, url, commands)
    for command, (ours, _), cpythons in zip(commands, replies, expected, strict=True):
        assert ours == cpythons, command


def test_a_python_exception_reaches_the_page_as_a_failure(page, tmp_path):
    broken = {"freecell/bridge/__init__.py": "def handle(command):\n    return bytes(2**28)[2**28]\n"}
    assert build_with_changes(tmp_path, broken).returncode == 0
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    with Pages(tmp_path / "dist") as server:
        page.goto(server.url)
        wait_for(page, engine="failed")
    # Not MemoryError, so the interpreter's memory grew to hold the bytes.
    assert "IndexError: index out of range" in logged


def test_the_zip_holds_only_bytecode_and_not_the_command(site):
    with zipfile.ZipFile(asset(site, "*.zip")) as archive:
        names = archive.namelist()
    assert "freecell/bridge/__init__.pyc" in names
    assert all(name.endswith(".pyc") for name in names)
    assert not [name for name in names if name.startswith(("freecell/cli", "freecell/hosting", "argparse"))]
