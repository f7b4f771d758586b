import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import freecell
import freecell.rules

DOCS = Path(__file__).parent.parent / "docs"


@pytest.mark.parametrize("name", ["python.md", "notation.md", "solver.md"])
def test_the_manuals_examples_run(name):
    text = (DOCS / name).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("name", freecell.__all__)
def test_every_public_name_loads_and_is_in_the_manual(name):
    assert getattr(freecell, name).__name__ == name
    assert name in dir(freecell)
    assert f"`{name}" in (DOCS / "python.md").read_text(encoding="utf-8")


def test_no_public_name_is_also_a_module():
    """Importing the module would replace the function."""
    modules = {path.stem for path in Path(freecell.__file__).parent.iterdir()}
    assert not modules & set(freecell.__all__)


def test_other_names_are_missing():
    assert not hasattr(freecell, "excerpt")


def test_importing_the_package_loads_none_of_its_modules():
    code = "import sys, freecell; print([name for name in sys.modules if name.startswith('freecell.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_moves_may_be_text_or_values():
    start = freecell.deal(1)
    first, second = freecell.Move("1", "a"), freecell.Move("2", "b")
    expected = freecell.play_moves(freecell.play_moves(start, first), second)
    assert expected.cells == ("6S", "9C", None, None)
    for moves in ("1a\n2B", ["1a", second], (first, second)):
        assert freecell.play_moves(start, moves) == expected
        assert freecell.check(start, moves).moves == (first, second)


def test_a_short_solution_wins_in_fewer_moves():
    start = freecell.deal(617)
    short = freecell.solve(start, short=True)
    assert freecell.check(start, short.moves).won
    assert len(short.moves) < len(freecell.solve(start).moves)
