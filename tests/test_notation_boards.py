import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell import play_moves
from freecell.cards import DECK
from freecell.deals import deal
from freecell.errors import UnreadableError
from freecell.notation import MAX_BOARD_BYTES, read_board
from tests.pictures import picture
from tests.samples import positions, scattered

FRESH = deal(617)
MID_GAME = picture("""
    Foundations: H-T C-7 D-A S-J
    Freecells: 3D - 7D -
    : KH QC JD
    : KC QH
    :
    : KS QD JC TD 9C 8D
    : 2D KD QS JH TC 9D 8C
    : 5D
    : 4D
    : 6D
""")
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


def headers(position):
    return [line for line in str(position).splitlines() if not line.startswith(":")]


def as_columns(position, label="", empty=""):
    lines = [
        label.format(n=index + 1, zero=index, letter="ABCDEFGH"[index]) + (" ".join(column) or empty)
        for index, column in enumerate(position.columns)
    ]
    return "\n".join(headers(position) + lines)


def as_rows(position, gap="--", label="", top=None):
    depth = max(map(len, position.columns))
    rows = [
        label.format(n=row + 1)
        + " ".join(column[row] if row < len(column) else gap for column in position.columns)
        for row in range(depth)
    ]
    return "\n".join((headers(position) if top is None else [top]) + rows)


def respell(text, spell):
    return re.sub(r"\b[A2-9TJQK][CDHS]\b", lambda card: spell(card[0]), text)


def refusal(text, cells=4):
    with pytest.raises(UnreadableError) as caught:
        read_board(text, cells)
    return str(caught.value)


LAYOUTS = {
    "ours": str,
    "bare columns": as_columns,
    "dash for an empty column": lambda position: as_columns(position, empty="--"),
    "word for an empty column": lambda position: as_columns(position, empty="(empty)"),
    "colon for an empty column": lambda position: as_columns(position, empty=":"),
    **{
        f"label {label}": lambda position, label=label: as_columns(position, label)
        for label in (
            "{n}: ",
            "{n}. ",
            "{n}) ",
            "{n} ",
            "Column {n}: ",
            "Stack {zero}: ",
            "C{n}:",
            "{letter}: ",
        )
    },
    "rows": as_rows,
    "rows with dots": lambda position: as_rows(position, gap=".."),
    "rows with dashes from a word processor": lambda position: as_rows(position, gap="–"),
    "numbered rows": lambda position: as_rows(position, label="{n} "),
    "named rows": lambda position: as_rows(position, label="Row {n}: "),
}
HABITS = {
    "lower case": str.lower,
    "10": lambda text: respell(text, lambda card: card.replace("T", "10")),
    "0": lambda text: respell(text, lambda card: card.replace("T", "0")),
    "symbols": lambda text: respell(text, lambda card: card.translate(SYMBOLS)),
    "emoji": lambda text: respell(text, lambda card: card.translate(SYMBOLS) + "\ufe0f"),
    "symbol first": lambda text: respell(text, lambda card: card.translate(SYMBOLS)[::-1]),
    "terminal colours": lambda text: respell(text, lambda card: f"\x1b[1;31m{card}\x1b[0m"),
    "quoted cards": lambda text: respell(text, lambda card: f'"{card}"'),
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "old Mac": lambda text: text.replace("\n", "\r"),
    "quoted mail": lambda text: "> " + text.replace("\n", "\n> "),
    "code fence": lambda text: f"```text\n{text}\n```",
    "blank lines around": lambda text: f"\n \n{text}\n\n\n",
    "ruler": lambda text: f"1 2 3 4 5 6 7 8\n{'-' * 23}\n{text}\n{'=' * 23}",
    "comments": lambda text: re.sub(r"(.)\n", r"\1 # as dealt\n", text) + "\n# 2S 3S",
    **{
        f"title {title}": lambda text, title=title: f"{title}\n{text}\nThanks for any help!"
        for title in (
            "#617",
            "617",
            "Game #617",
            "FreeCell game as I left it",
            "FreeCell: deal 617",
            "Home run",
        )
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_habit_in_every_layout_gives_the_same_position(layout):
    for position in (FRESH, MID_GAME):
        text = LAYOUTS[layout](position)
        assert read_board(text) == position
        for name, habit in HABITS.items():
            assert read_board(habit(text)) == position, name


@pytest.mark.parametrize("frame", ["{}", "1\n{}", "--\n{}", "{}\n--", "{}\n1  2  3  4  5  6  7  8"])
def test_a_fresh_deal_in_rows_needs_no_gaps(frame):
    assert read_board(frame.format(as_rows(deal(1), gap=""))) == deal(1)


@pytest.mark.parametrize(("between", "gap"), [(" ", "  "), ("\t", ""), (",", "")])
@pytest.mark.parametrize("place", [0, 2])
def test_blank_gaps_are_not_taken_for_a_fresh_deal(between, gap, place):
    rows = [row.split() for row in as_rows(FRESH, gap="").splitlines()]
    rows[-1].insert(place, gap)
    assert "fill the gaps in rows" in refusal("\n".join(map(between.join, rows)))


def test_numbered_rows_with_blank_gaps_are_not_taken_for_columns():
    position = play_moves(FRESH, "6a 1b 7c 7d 82")
    assert "could be columns or rows" in refusal(as_rows(position, gap="  ", label="{n} "))


def test_a_last_row_with_blank_gaps_is_not_closed_up():
    position = play_moves(FRESH, "1a")
    assert refusal(as_rows(position, gap="  ", label="Row {n}: ")).startswith(
        "Line 8: a row has eight places"
    )
    assert read_board(as_rows(FRESH, gap="  ", label="Row {n}: ")) == FRESH


def test_numbers_alone_do_not_say_that_eight_lines_are_columns():
    lengths = [8, 8, 8, 8, 8, 6, 4, 2]

    def labelled(label):
        return "\n".join(
            label.format(n) + line for n, line in enumerate(with_lengths(*lengths).split("\n"), 1)
        )

    for label in ("{} ", "{}. ", "{}) ", "| {} | ", "{},", "{}\t"):
        assert "could be columns or rows" in refusal(labelled(label)), label
    for label in ("{}: ", "{} : ", "C{}. ", "Column {} "):
        assert list(map(len, read_board(labelled(label)).columns)) == lengths, label


def test_a_markdown_table_is_rows():
    rows = [f"| {row.replace(' ', ' | ')} |" for row in as_rows(FRESH).splitlines()]
    assert read_board("\n".join(["|1|2|3|4|5|6|7|8|", "|---" * 8 + "|", *rows])) == FRESH


def test_rows_may_start_with_the_cells_and_foundations():
    assert read_board(as_rows(MID_GAME, top="3D -- 7D --   TH 7C AD JS\n")) == MID_GAME


def test_labels_put_columns_in_order():
    assert read_board("\n".join(reversed(as_columns(FRESH, "{n}: ").splitlines()))) == FRESH


def test_a_label_that_is_out_of_place_is_refused():
    text = as_columns(FRESH, "{n}: ").replace("3:", "2:")
    assert refusal(text) == "Line 3: this is column 3, but its label is 2."


@pytest.mark.parametrize(
    "lines",
    [
        "Founds: H-10 C-7 D-1 S-11\nFC: 3D - 7D",
        "Free cells: 3D -- 7D --\nHome: 10H 7C AD JS",
        "cells 3D * 7D\nfoundations HT C7 DA SJ",
        "Foundation: ♥=10 ♣=7 ♦=A ♠=J\nFreecells: 3♦ empty 7♦ empty",
        "Freecells: 3D - 7D -   Foundations: H-T C-7 D-A S-J",
    ],
)
def test_headers_have_many_spellings_and_any_place(lines):
    columns = "\n".join(str(MID_GAME).splitlines()[2:])
    assert read_board(f"{lines}\n{columns}") == read_board(f"{columns}\n{lines}") == MID_GAME


def test_empty_headers_change_nothing():
    assert read_board(f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{FRESH}") == FRESH
    assert read_board(f"Foundations: none\nFreecells: - - - -\n{FRESH}", cells=0) == deal(617, 0)


def test_cards_close_up_where_the_game_has_fewer_cells():
    assert read_board(str(MID_GAME), cells=3).cells == ("3D", None, "7D")
    assert read_board(str(MID_GAME), cells=2).cells == ("3D", "7D")
    assert refusal(str(MID_GAME), cells=1) == "The board has 2 cards in free cells, but this game has 1."
    assert "0 to 4 free cells" in refusal(str(FRESH), cells=5)


def with_lengths(*lengths):
    cards = iter(DECK)
    return "\n".join(" ".join(next(cards) for _ in range(length)) for length in lengths)


def test_eight_lines_that_could_be_rows_are_refused():
    message = refusal(with_lengths(8, 8, 7, 7, 6, 6, 5, 5))
    assert "could be columns or rows" in message
    assert "“:”" in message
    assert "“--”" in message
    assert "could be columns or rows" in refusal("--\n" + with_lengths(8, 8, 8, 7, 7, 7, 7))


def test_a_line_too_long_for_a_row_is_a_column():
    lengths = [9, 8, 7, 6, 6, 6, 5, 5]
    assert list(map(len, read_board(with_lengths(*lengths)).columns)) == lengths


def test_blank_lines_are_empty_columns_only_where_that_makes_eight():
    assert read_board(str(MID_GAME).replace("\n", "\n\n")) == MID_GAME
    assert "has 7 lines" in refusal(with_lengths(7, 8, 0, 0, 7, 8, 7, 8, 7))


def test_no_rendering_is_read_as_another_position():
    """Without marks a board may be refused, but it is never misread."""
    source = random.Random(1)
    for _ in range(1000):
        position = scattered(source)
        assert read_board(as_columns(position, "{n}: ")) == position
        if "--" in as_rows(position):
            assert read_board(as_rows(position)) == position
        rows = [as_rows(position, gap, label) for gap in ("--", "  ") for label in ("", "{n} ", "Row {n}: ")]
        for text in (*rows, as_columns(position), as_columns(position, "{n} ")):
            try:
                found = read_board(text)
            except UnreadableError:
                continue
            assert found == position, text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("7D", "AD", "A board holds each card once, but AD is repeated, and 7D is missing."),
        (" 7D TD TH", "", "A board holds each card once, but 7D, TD and TH are missing."),
        (": 7D", "Foundations: S-2\n: 7D", "A board holds each card once, but AS and 2S are repeated."),
        (": 7D", "Freecells: KH\n: 7D", "A board holds each card once, but KH is repeated."),
        ("QC", "QX", "Line 2: “QX” is not a card."),
        ("QC", "1C", "Line 2: “1C” is not a card."),
        ("QC", "-- QC", "Line 2: a column can’t have a gap in it."),
        (": AD", "and then\n: AD", "Line 2: “and” is not a card."),
        (": 7D TD TH KD 4C", "7X TX TY KX 4X", "Line 1: “7X” is not a card."),
        (": 7D", "Foundations: AS 2S\n: 7D", "The foundations list the suit of 2S twice."),
    ],
)
def test_a_refusal_names_its_cause(old, new, message):
    assert refusal(str(FRESH).replace(old, new)) == message


def test_faults_in_rows_are_named():
    rows = as_rows(FRESH)
    assert refusal(rows.replace("QC ", "")) == "Line 3: a row has eight places, with “--” for a gap, not 7."
    assert refusal(rows.replace("QC", "--")) == "Line 4: 5H lies below a gap in column 2."


def test_many_missing_cards_still_make_a_short_message():
    assert refusal(":\n" * 8).endswith("3H, 3S and 40 more are missing.")


@pytest.mark.parametrize("text", ["", " \n", "#617", "hello"])
def test_text_without_cards_says_so(text):
    assert refusal(text).startswith("There are no cards")


def test_utf_16_is_named_as_the_cause():
    assert "UTF-8" in refusal(str(FRESH).encode("utf-16").decode(errors="replace"))


def test_the_limit_is_64_kb():
    assert read_board(str(FRESH).ljust(MAX_BOARD_BYTES)) == FRESH
    assert "64 KB" in refusal(str(FRESH).ljust(MAX_BOARD_BYTES + 1))
    assert "64 KB" in refusal("♠" * (MAX_BOARD_BYTES // 2))


@settings(max_examples=200)
@given(positions())
def test_printing_then_reading_gives_back_any_position(position):
    assert read_board(str(position), len(position.cells)) == position


PIECES = [
    *DECK[:8],
    "\n",
    " ",
    ":",
    "--",
    "1",
    "Row 1",
    "Column 9",
    "Freecells:",
    "Home",
    "H-",
    "0",
    "#",
    "²",
    "ß",
]


@settings(max_examples=300)
@given(
    st.sampled_from(["", str(MID_GAME), as_rows(FRESH)]),
    st.integers(0, 200),
    st.integers(0, 20),
    st.text() | st.lists(st.sampled_from(PIECES)).map("".join),
)
def test_any_text_is_a_whole_board_or_one_clear_line(board, start, length, noise):
    try:
        position = read_board(board[:start] + noise + board[start + length :])
    except UnreadableError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 250
    else:
        assert read_board(str(position)) == position


def test_the_public_boards_load(data):
    known = {"617": deal(617), "24-with-no": deal(24), "ms24": deal(24), "338741497": deal(338741497)}
    known |= {"rows-dashes-11982": deal(11982), "24-mid.": MID_GAME._replace(cells=("3D", "7D", None, None))}
    files = [path for path in (data / "boards").iterdir() if path.is_file()]
    assert len(files) >= 13
    for path in files:
        text = path.read_bytes().decode()
        expected = [position for prefix, position in known.items() if path.name.startswith(prefix)]
        # The rest are in the format of pictures, but for a blank line as an empty column.
        assert [read_board(text)] == (expected or [picture(text.strip().replace("\n\n", "\n:\n"))]), path


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("24-with-7-cols.board", "has 7 lines"),
        ("24-with-stray-d-char.board", "Line 8: “d”"),
        ("384243.board", "Line 1: “A-H”"),
        ("617-repeated-card.txt", "AD is repeated, and 7D is missing"),
    ],
)
def test_the_public_bad_boards_are_refused(data, name, cause):
    assert cause in refusal((data / "boards" / "refused" / name).read_text())
