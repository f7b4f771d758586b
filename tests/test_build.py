import pytest

from tests.checkout import build_with_changes
from tools import cache
from tools.runtime.tables import without_unread_tables
from tools.wheels import PYODIDE


@pytest.fixture
def step(tmp_path, monkeypatch):
    """A cached step that copies one source file, and counts its runs."""
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source = tmp_path / "source"

    def copy(out):
        run.count += 1
        (out / "half").touch()
        (out / "result").write_text(str(int(source.read_text())))

    def run(text):
        source.write_text(text)
        return (cache.cached(copy, source) / "result").read_text()

    run.count = 0
    return run


def test_a_step_runs_again_only_for_new_sources(step):
    assert [step(text) for text in "1121"] == list("1121")
    assert step.count == 2


def test_a_failed_step_leaves_nothing_behind(step):
    with pytest.raises(ValueError, match="invalid literal"):
        step("x")
    assert not list(cache.CACHE.iterdir())


def test_another_build_of_pyodide_is_refused():
    with pytest.raises(SystemExit, match="another build of Pyodide"):
        without_unread_tables((PYODIDE / "pyodide.asm.wasm").read_bytes() + b"\0")


def test_the_engine_may_not_use_a_blanked_table(tmp_path):
    build = build_with_changes(tmp_path, {"freecell/cards.py": "def later():\n    import unicodedata\n"})
    assert build.returncode
    assert "import of unicodedata halted" in build.stderr
