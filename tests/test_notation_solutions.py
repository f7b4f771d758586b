import random
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.deals import LAST_DEAL, deal
from freecell.errors import UnreadableError
from freecell.notation import MAX_SOLUTION_BYTES, read_deal_number, read_move, read_solution, write_line
from freecell.position import MAX_LINE, Move
from freecell.rules import is_won, replay
from freecell.solver import decide, finish
from tests.pictures import picture
from tests.samples import positions, scattered, sources, wander

START = deal(617)
needs_fc_solve = pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")


@pytest.fixture(scope="module")
def line():
    return finish(decide(START)).moves


def written(solution):
    return " ".join(map(str, solution.moves))


def refusal(text):
    with pytest.raises(UnreadableError) as caught:
        read_solution(text, START)
    return str(caught.value)


def fc_solve(position, *options):
    command = ["fc-solve", "--freecells-num", str(len(position.cells)), "-mi", "200000", *options]
    return subprocess.run(command, input=f"{position}\n", capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    "text",
    ["617", "#617", " 617\n", "# 617", "0617", "Game #617", "deal 617", "\ufeff617", "\uff16\uff11\uff17"],
)
def test_a_deal_number_has_many_spellings(text):
    assert read_deal_number(text) == 617


@pytest.mark.parametrize("mark", [",", ".", " ", "\u202f", "'", "_", ""])
def test_thousands_may_be_set_off(mark):
    assert read_deal_number(f"11{mark}982") == 11982
    assert read_deal_number(f"{LAST_DEAL:,}".replace(",", mark)) == LAST_DEAL


@pytest.mark.parametrize(
    "text",
    ["", "#", "0", "-5", "1.5", "0.617", "1,2", "6 17", "1,234.567", "1e3", "²", "abc", str(LAST_DEAL + 1)],
)
def test_what_is_no_deal_number_is_refused_with_the_range(text):
    with pytest.raises(UnreadableError, match="1 to 8,589,934,591"):
        read_deal_number(text)


def test_a_huge_number_gets_a_short_refusal():
    with pytest.raises(UnreadableError, match=r"^“9{24}…” is not a deal number"):
        read_deal_number("9" * 1_000_000)


def test_one_move_is_read_strictly():
    assert read_move("3a") == Move("3", "a")
    assert read_move("38vc") == Move("3", "8", 12)
    for text in ("", "3", "3A", "h3", "39", "3e", "38v", "38v0", "38ve", "3a ", "3a4b"):
        with pytest.raises(UnreadableError, match="is not a move"):
            read_move(text)


def test_a_line_is_written_ten_moves_to_the_line():
    assert write_line([Move("1", "a")] * 10 + [Move("3", "8", 11)]) == "1a " * 9 + "1a\n38vb"


def numbered(text, mark, between):
    return between.join(f"{number}{mark} {word}" for number, word in enumerate(text.split(), 1))


HABITS = {
    "upper case": str.upper,
    "one line": lambda text: text.replace("\n", " "),
    "a move a line": lambda text: text.replace(" ", "\n"),
    "no spaces": lambda text: text.replace(" ", ""),
    "spaces inside moves": " ".join,
    "commas": lambda text: text.replace(" ", ", ") + ".",
    "tabs": lambda text: text.replace(" ", "\t"),
    "Windows": lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n"),
    "a list": lambda text: str(text.split()),
    "numbered": lambda text: numbered(text, ".", " "),
    "numbered lines": lambda text: numbered(text, ")", "\n"),
    "labelled": lambda text: "Solution: " + text,
    "counted": lambda text: f"Moves: 82\n{text}\n82 moves",
    "dated": lambda text: f"2024-01-05\nSolved by me in 12 minutes\n{text}\nCheers",
    "comments": lambda text: "# 2 tries\n" + text.replace("\n", " # 3 cells left\nNow the hard part\n"),
    "left over": lambda text: text + " 1h 2h",
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_solution_reads_the_same_however_it_is_typed(line, habit):
    assert read_solution(HABITS[habit](write_line(line)), START) == (line, True, None, None)


@pytest.mark.parametrize(
    "title",
    [
        "#617\n",
        "#617 ",
        "# 617\n",
        "617\n",
        "Game 617:\n",
        "FreeCell deal #617, in 82 moves\n\n",
        "Deal: 617\n",
    ],
)
def test_a_title_gives_the_deal(line, title):
    assert read_solution(title + write_line(line), START) == (line, True, None, 617)


def test_a_title_may_set_off_thousands():
    assert read_solution("#11,982\n1a", START).deal == 11982


def test_moves_home_may_be_left_to_auto_play_but_not_before_the_first_move():
    position = picture("Foundations: H-K C-K D-J S-Q / KS QD / KD")
    assert written(read_solution("2a", position)) == "2a 1h 1h ah"
    assert not read_solution("", position).won


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("12 13", "12 13"),  # 5C alone, which uncovers 6D for 7S
        ("12 1h", "12v2 1h"),  # One more than the empty cells
        ("12 15", "12v4 15"),  # The longest legal run
        ("12v3 16", "12v3 16"),
    ],
)
def test_a_bare_move_to_an_empty_column_takes_what_lets_the_line_go_on(text, meant):
    position = picture("Foundations: C-6 / QH 8H 7C 6D 5C / : / 7S / 8D / KS / 9S / KD", cells=1)
    solution = read_solution(text, position)
    assert written(solution) == meant
    assert solution.problem.startswith("The moves end before the win")


def test_a_run_length_is_dropped_where_it_says_nothing():
    assert read_solution("12v2", picture("7C 6D / 8H")).moves == (Move("1", "2"),)


def test_the_first_move_that_fails_is_named_as_written():
    solution = read_solution("1a 2B 3a 4c", START)
    assert (written(solution), solution.won) == ("1a 2b", False)
    assert solution.problem == "Move 3 (3a) is illegal. Cell A is full."


def test_moves_are_counted_without_those_of_auto_play():
    solution = read_solution("1a 12 1a", picture("KC 9S AH 5D / TD"))
    assert written(solution) == "1a 1h 12"
    assert solution.problem == "Move 3 (1a) is illegal. Cell A is full."


def test_a_line_that_stops_short_says_so(line):
    solution = read_solution(write_line(line[:-1]), START)
    assert solution == (line[:-1], False, "The moves end before the win, with 1 card still out.", None)


def test_a_cell_that_the_game_lacks_is_named():
    assert read_solution("1c", deal(617, 2)).problem == "Move 1 (1c) is illegal. This game has no cell C."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1a 2b\n3c 9z 4d", "Line 2: “9z” is not a move."),
        ("1a oops", "Line 1: “oops” is not a move."),
        ("1a\n3", "Line 2: “3” is not a move."),
        ("1a\nand then 2b\n3c", "Line 2: “and” is not a move."),
        ("#617\n1a\n#618\n2b", "Line 3 starts a second solution. Give one at a time."),
        ("#617 1a\n#618 2b", "Line 2 starts a second solution. Give one at a time."),
        ("hello there", "There are no moves in that text. Write them as in “3a 32 7b 3h”."),
        (str(START), "There are no moves in that text. Write them as in “3a 32 7b 3h”."),
    ],
)
def test_what_is_no_solution_is_refused_with_its_cause(text, message):
    assert refusal(text) == message


def test_the_limits_are_10000_moves_and_256_kb():
    longest = "1a " + "ab ba " * (MAX_LINE // 2 - 1) + "ab"
    assert len(read_solution(longest, START).moves) == MAX_LINE
    assert "10,000 moves" in refusal(longest + " ba")
    assert "256 KB" in refusal("1a".ljust(MAX_SOLUTION_BYTES + 1))


@settings(max_examples=150)
@given(st.integers(1, LAST_DEAL), st.integers(0, 4), sources(), st.integers(0, 80))
def test_printing_then_reading_gives_back_any_line_of_a_deal(number, cells, source, length):
    position = deal(number, cells)
    moves = wander(source, position, length)
    assert read_solution(write_line(moves), position).moves == tuple(moves)


@settings(max_examples=200)
@given(positions(), sources(), st.integers(0, 40))
def test_printing_then_reading_gives_back_any_line_of_a_board(position, source, length):
    moves = wander(source, position, length)
    solution = read_solution(write_line(moves, position), position)
    assert solution.moves == tuple(moves)
    assert solution.won == is_won(replay(position, moves))


def test_only_a_line_that_would_be_taken_for_a_win_is_marked():
    position = picture("Foundations: H-K C-K D-K S-J / QS KS")
    moves = (Move("1", "a"), Move("1", "h"), Move("a", "h"))
    assert [write_line(moves[:count], position) for count in (1, 2, 3)] == [
        "1a\n(no auto-play)",
        "1a 1h",
        "1a 1h ah",
    ]
    assert read_solution("1a", position).moves == moves
    assert read_solution("1a\n(no auto-play)", position).moves == moves[:1]


PIECES = ["1a", "38", "v3", "h", "\n", " ", "#", "617", "game ", "1.", ":", "move: ", ",", "²", "İ", "//"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_a_legal_line_or_one_clear_refusal(text):
    try:
        solution = read_solution(text, START)
    except UnreadableError as error:
        assert str(error).isprintable()
    else:
        assert not is_won(replay(START, solution.moves))
        assert solution.problem.isprintable()


def test_the_public_solutions_win(data):
    texts = (data / "human-solutions.txt").read_text().split("#")[1:]
    assert len(texts) == 211
    for text in texts:
        number = int(text.split()[0])
        solution = read_solution("#" + text, deal(number))
        assert (solution.won, solution.deal) == (True, number)
        assert is_won(replay(deal(number), solution.moves))


@needs_fc_solve
def test_what_fc_solve_prints_wins():
    for number in range(1, 201):
        output = fc_solve(deal(number), "-l", "as", "-m", "-snx")
        solution = read_solution(output, deal(number))
        assert solution.won, number
        assert written(solution) in " ".join(output.split())


@needs_fc_solve
def test_fc_solve_may_print_boards_between_its_moves():
    assert read_solution(fc_solve(START, "-l", "as", "-m", "-snx", "-sam", "-p", "-t"), START).won


@needs_fc_solve
def test_fc_solve_reads_the_boards_that_we_write():
    source = random.Random(2)
    boards = [scattered(source, cells) for cells in (1, 2, 3, 4) * 10]
    solved = 0
    for position in boards:
        output = fc_solve(position, "-m", "-snx")
        assert "Total number of states checked" in output
        if "is solveable" in output and not is_won(position):
            assert read_solution(output, position).won, position
            solved += 1
    assert solved >= 20
