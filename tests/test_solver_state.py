"""The solver's packed state, held against `rules`."""

from hypothesis import given, settings

from freecell import rules
from freecell.cards import DECK
from freecell.position import HOME, Position
from freecell.solver.network import FOLD, MOVE, tuned_network
from freecell.solver.state import ANY_CARD, KEY, TOTAL, Table, foundations
from tests.samples import positions, sources


def shape(position):
    return tuple(sorted(position.columns)), frozenset(filter(None, position.cells)), position.foundations


def unpacked(table, node):
    _, columns, cells, wanted, *_ = node
    held = [card for index, card in enumerate(DECK) if cells >> index & 1]
    return Position(
        tuple(tuple(DECK[mark % 52] for mark in column.marks) for column in columns),
        (*held, *[None] * (table.cell_count - len(held))),
        tuple(foundations(wanted)),
    )


def children(table, node):
    return [table.play(node, step) for step in table.steps(node, ())] + table.moves_home(node)


def walk(source, table, length=12):
    node = table.start
    yield node
    while length and (choices := children(table, node)):
        node, length = source.choice(choices), length - 1
        yield node


@settings(max_examples=150)
@given(positions(), sources())
def test_packed_moves_lead_exactly_where_legal_moves_do(start, source):
    table = Table(start, tuned_network())
    assert shape(unpacked(table, table.start)) == shape(start)
    for node in walk(source, table):
        position = unpacked(table, node)
        legal = [move for move in rules.legal_moves(position) if rules.changes_position(position, move)]
        expected = {shape(rules.play(position, move)) for move in legal}
        assert {shape(unpacked(table, child)) for child in children(table, node)} == expected


@given(positions(), sources())
def test_keys_are_equal_exactly_where_positions_are(start, source):
    table = Table(start, tuned_network())
    nodes = [child for node in walk(source, table) for child in [node, *children(table, node)]]
    pairs = {(node[KEY], shape(unpacked(table, node))) for node in nodes}
    assert len(pairs) == len({key for key, _ in pairs}) == len({each for _, each in pairs})
    assert all((node[KEY] == 0) == rules.is_won(unpacked(table, node)) for node in nodes)


@given(positions(), sources())
def test_totals_kept_move_by_move_equal_those_made_afresh(start, source):
    table = Table(start, tuned_network())
    for node in walk(source, table):
        for each in (node, table.send_home(node, ANY_CARD)):
            assert each[TOTAL] == Table(unpacked(table, each), tuned_network()).start[TOTAL]


@given(positions())
def test_the_inner_loop_estimates_what_playing_each_step_gives(start):
    table = Table(start, tuned_network())
    node = table.send_home(table.start, ANY_CARD)
    steps = table.steps(node, ())
    played = [table.candidate(table.send_home(table.play(node, step), ANY_CARD))[:2] for step in steps]
    assert [candidate[:2] for candidate in table.candidates(node, steps)] == played
    # An estimate below zero would wrap round to near FOLD.
    assert all(MOVE < estimate < FOLD // 2 for estimate, key in played if key)


@given(positions())
def test_safe_moves_include_all_of_auto_play(start):
    table = Table(start, tuned_network())
    settled = unpacked(table, table.send_safe(table.start))
    assert not rules.safe_moves(settled)
    eager = unpacked(table, table.send_home(table.start, ANY_CARD))
    assert all(move.target != HOME for move in rules.legal_moves(eager))
