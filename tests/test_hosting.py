import socket

import pytest

from freecell import hosting
from freecell.errors import FreeCellError
from tests.checkout import contents


def folder(path, files):
    path.mkdir(exist_ok=True)
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


@pytest.fixture
def built(tmp_path, monkeypatch):
    site = folder(tmp_path / "built", {"index.html": b"A", "assets/a.js": b"a", ".nojekyll": b""})
    monkeypatch.setattr(hosting, "built_site", lambda: site)
    return site


def exported(target):
    return {name: content for name, content in contents(target).items() if name != hosting.FILE_LIST}


def test_export_makes_the_folder(built, tmp_path):
    hosting.export(tmp_path / "new" / "game")
    assert exported(tmp_path / "new" / "game") == contents(built)


def test_a_second_export_replaces_ours_and_keeps_theirs(built, tmp_path):
    theirs = {"CNAME": b"example.org", "assets/logo.png": b"logo", ".nojekyll": b""}
    target = folder(tmp_path / "pages", theirs)
    hosting.export(target)
    (built / "assets/a.js").unlink()
    folder(built, {"index.html": b"B", "assets/b.js": b"b"})
    hosting.export(target)
    assert exported(target) == theirs | {"index.html": b"B", "assets/b.js": b"b"}


def test_export_overwrites_nothing_of_theirs(built, tmp_path):
    target = folder(tmp_path / "blog", {"index.html": b"my blog"})
    with pytest.raises(FreeCellError, match=r"index\.html would be overwritten"):
        hosting.export(target)
    assert contents(target) == {"index.html": b"my blog"}


def test_a_file_list_cannot_delete_outside_its_folder(built, tmp_path):
    diary = folder(tmp_path, {"diary": b"mine"}) / "diary"
    hosting.export(folder(tmp_path / "pages", {hosting.FILE_LIST: f"../diary\n{diary}\n\n".encode()}))
    assert diary.read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("name", "cause"), [("file", "Cannot write"), ("built", "built site"), ("built/copy", "built site")]
)
def test_an_unfit_target_is_refused(built, tmp_path, name, cause):
    before = contents(folder(tmp_path, {"file": b"text"}))
    with pytest.raises(FreeCellError, match=cause):
        hosting.export(tmp_path / name)
    assert contents(tmp_path) == before


def test_a_busy_port_is_named(built):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(FreeCellError, match=f"Cannot listen on port {port}"):
            hosting.serve(port)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_refused(built, port):
    with pytest.raises(FreeCellError, match="0 to 65535"):
        hosting.serve(port)
