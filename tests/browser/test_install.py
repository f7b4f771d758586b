"""Installs the package as people do, into clean environments outside the checkout."""

import os
import re
import subprocess
import sys
import venv

from tests.browser.visits import auto_move, install
from tests.checkout import contents, copy_sources
from tools.commands import ROOT
from tools.install import PYTHON, SCRIPTS

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, **options):
    subprocess.run(command, check=True, timeout=400, **options)


def check_installed(requirement, folder, site, page):
    """`export` must give the bytes of the checkout's own build, and `serve` a game, both without Node."""
    venv.create(folder / "env", symlinks=os.name != "nt")
    scripts = folder / "env" / SCRIPTS.name
    run(*PIP, "--python", scripts / PYTHON.name, "install", "--no-cache-dir", requirement, cwd=folder)
    alone = {"cwd": folder, "env": os.environ | {"PATH": str(scripts)}}

    run(scripts / "freecell", "export", "exported", **alone)
    exported, built = contents(folder / "exported"), contents(site)
    assert [name for name in exported | built if exported.get(name) != built.get(name)] == []

    command = [scripts / "freecell", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **alone) as server:
        try:
            install(page, re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0])
            auto_move(page)
        finally:
            server.terminate()


def test_a_wheel_built_here(site, page, tmp_path):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    check_installed(next(tmp_path.glob("*.whl")), tmp_path, site, page)


def test_a_git_address_which_builds_the_same_bytes_from_nothing(site, page, tmp_path):
    repository = copy_sources(tmp_path / "repository")
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (("init", "-q"), ("add", "."), ("commit", "-q", "-m", "All")):
        run(*git, *step, cwd=repository)
    check_installed(f"git+{repository.as_uri()}", tmp_path, site, page)
