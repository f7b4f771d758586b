import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest

import freecell
from freecell.cli import main

COMMAND = [sys.executable, "-m", "freecell"]
ENDLESS = "1-8589934591"
LAST_CARD = "Foundations: H-K C-K D-K S-Q\nFreecells: KS - - -" + "\n:" * 8
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(shlex.split(arguments)), *capsys.readouterr()

    return run


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def start(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen([*COMMAND, *arguments], start_new_session=True, **streams)


def test_deal_prints_a_number_a_file_or_standard_input(run):
    board = f"{freecell.deal(11982)}\n"
    Path("my board").write_text("\ufeffDéjà vu\n" + board.lower(), encoding="utf-8", newline="\r\n")
    Path("11982").write_text("not this")
    for source in ("11982", "'#11,982'", "'my board'", "-"):
        assert run(f"deal {source}", board) == (0, board, "")


def test_what_solve_prints_is_a_solution_that_check_reads(run):
    Path("board.txt").write_text(str(freecell.deal(3)))
    for source, title in (("3", "#3"), ("board.txt", "board.txt:")):
        status, output, errors = run(f"solve {source} --cells 3")
        score = len(output.split("\n", 1)[1].split())
        assert (status, errors) == (0, "")
        assert output.startswith(f"{title} winnable with a score of {score}\n")
        assert run(f"check {source} - --cells 3", output) == (0, f"Won with a score of {score}.\n", "")


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_answers_come_in_order(run, jobs):
    status, output, errors = run(f"solve 5 - --json 100-169 '#1-2' --jobs {jobs}", LAST_CARD)
    assert (status, errors) == (0, "")
    assert [answer["deal"] for answer in answers(output)] == [5, None, *range(100, 170), 1, 2]
    for answer in answers(output):
        position = freecell.deal(answer["deal"]) if answer["deal"] else freecell.read_board(LAST_CARD)
        assert list(answer) == ["deal", "verdict", "moves", "seconds"]
        assert answer["verdict"] == "winnable"
        assert answer["moves"] == list(map(str, freecell.solve(position).moves))
        assert isinstance(answer["seconds"], float)


def test_one_lost_deal_is_a_no(run):
    assert run("solve 1 2 --cells 0") == (1, "#1 lost\n\n#2 lost\n", "")
    status, output, _ = run("solve 11982 1 --json")
    assert status == 1
    assert [(answer["verdict"], bool(answer["moves"])) for answer in answers(output)] == [
        ("lost", False),
        ("winnable", True),
    ]


def test_short_gives_par(run):
    [answer] = answers(run("solve 5 --short --json")[1])
    assert answer["moves"] == list(map(str, freecell.solve(freecell.deal(5), short=True).moves))


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ("1a 2a", "Move 2 (2a) is illegal. Cell A is full."),
        ("#1\n1a", "The moves end before the win, with 52 cards still out."),
        (
            "#2\n1a 2a",
            "Move 2 (2a) is illegal. Cell A is full. The solution’s title says that it is for deal 2.",
        ),
    ],
)
def test_check_says_why_a_solution_fails(run, moves, sentence):
    assert run("check 1 -", moves) == (1, sentence + "\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: COMMAND"),
        ("shuffle", "invalid choice"),
        ("deal 1 2", "unrecognized arguments: 2"),
        ("deal 0", "“0” is neither a deal number from 1 to 8,589,934,591 nor a file"),
        ("deal -5", "“-5” is neither"),
        ("deal 1-5", "“1-5” is neither"),
        ("deal 'no\nfile'", "“no file” is neither"),
        ("deal " + "9" * 5000, "is neither"),
        ("deal .", "directory"),
        ("deal bad.txt", "bad.txt: Line 1: “XX” is not a card"),
        ("deal huge.txt", "64 KB"),
        ("deal binary", "not plain text"),
        ("solve 1 bad.txt", "bad.txt: Line 1"),
        ("solve 5-1", "runs backwards"),
        ("solve 0-5", "from 1 to 8,589,934,591"),
        ("solve 1 --cells 5", "“5” is not a whole number from 0 to 4"),
        ("solve 1 --jobs 0", "--jobs"),
        ("solve 1 --fast", "unrecognized arguments: --fast"),
        ("solve - --cells 0", "standard input: The board has 1 card in free cells, but this game has none"),
        ("solve - -", "only once"),
        ("check - -", "only once"),
        ("check 1 none.txt", "none.txt: No such file"),
        ("check 1 huge.txt", "256 KB"),
        ("serve --port 65536", "from 0 to 65535"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_status_2_and_one_line(run, arguments, cause):
    Path("bad.txt").write_text(": XX")
    Path("huge.txt").write_text("1a " * 100_000)
    Path("binary").write_bytes(bytes(range(256)))
    status, output, errors = run(arguments, LAST_CARD)
    assert (status, output) == (2, "")
    assert re.fullmatch(r"freecell: .{1,300}\n", errors)
    assert cause in errors


def test_serve_and_export_hand_over_to_hosting(run, monkeypatch):
    calls = []
    monkeypatch.setattr("freecell.hosting.serve", calls.append)
    monkeypatch.setattr("freecell.hosting.export", calls.append)
    assert [run(line)[0] for line in ("serve", "serve --port 8123", "export out")] == [0, 0, 0]
    assert calls == [None, 8123, Path("out")]


def test_the_version_is_the_packages():
    assert subprocess.check_output([*COMMAND, "--version"], text=True) == f"freecell {version('freecell')}\n"


def test_deal_starts_without_the_solver():
    code = "import sys, freecell.cli; freecell.cli.main(['deal', '1']); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "freecell.deals" in modules
    assert not modules & {"freecell.solver", "freecell.hosting", "tqdm", "multiprocessing"}


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("ending", ["closed pipe", "Ctrl-C"])
def test_an_endless_range_starts_at_once_and_ends_quietly(ending, jobs):
    with start("solve", ENDLESS, "--json", "--jobs", jobs) as process:
        try:
            assert json.loads(process.stdout.readline())["deal"] == 1
            if ending == "Ctrl-C":
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.stdout.close()
            # This returns only when the workers, which share the stream, have ended too.
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == (130 if ending == "Ctrl-C" else 141, b"")


@posix_only
def test_a_terminal_gets_a_progress_bar():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("solve", "1-20", "--json", stderr=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert b"20/20" in shown
    assert len(answers(process.communicate()[0])) == 20


@posix_only
def test_the_manuals_examples_run(tmp_path):
    """In a `console` block, `…` stands for any text."""
    page = (Path(__file__).parent.parent / "docs" / "command.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    assert len(examples) > 4
    for line, shown in examples:
        script = f'freecell() {{ {shlex.join(COMMAND)} "$@"; }}; exec 2>&1; {line}'
        output = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True).stdout
        assert re.fullmatch(".*".join(map(re.escape, shown.split("…"))), output, re.DOTALL), line
