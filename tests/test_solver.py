import gc
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from itertools import chain, islice, pairwise

import pytest
from hypothesis import assume, given

from freecell import rules
from freecell.deals import deal
from freecell.errors import UnreadableError
from freecell.notation import read_board, read_move
from freecell.position import HOME, Position
from freecell.solver import NARROW_WIDTH, Answer, abandon, decide, difficulty, distance, finish, shortest
from freecell.solver.network import tuned_network
from freecell.solver.state import Table
from freecell.solver.sweep import Sweep
from tests.bench import solver_cases as cases
from tests.boards import LAST_MOVE, STUCK_617
from tests.samples import positions, scattered
from tests.test_solver_state import shape

WON = Position(((),) * 8, foundations=(13,) * 4)


def check_line(position, moves):
    """It wins, makes auto-play's moves first wherever there are any, and repeats no position."""
    seen, due = {shape(position)}, []
    for move in moves:
        due = due or rules.safe_moves(position)
        assert not due or move == due.pop(0)
        position = rules.play(position, move)
        assert shape(position) not in seen
        seen.add(shape(position))
    assert rules.is_won(position)


def reachable(position, most):
    """Every position that legal moves lead to, by `rules` alone; None if there are more than `most`."""
    found, seen = [position], {shape(position)}
    for each in found:
        for move in rules.legal_moves(each):
            if shape(after := rules.play(each, move)) not in seen:
                seen.add(shape(after))
                found.append(after)
        if len(found) > most:
            return None
    return found


@given(positions())
def test_any_position_gets_lines_in_normal_form(position):
    quick = finish(decide(position, 5000))
    # Some scattered positions would take the whole default budget.
    assume(quick.verdict != "unknown")
    short = finish(shortest(position, 8))
    assert short.verdict == quick.verdict
    assert len(short.moves) <= len(quick.moves)
    for answer in (quick, short):
        if answer.verdict == "winnable":
            check_line(position, answer.moves)
        else:
            assert not answer.moves


@pytest.mark.parametrize(("number", "cells"), [(1, 4), (617, 4), (1, 3), (3, 2), (2, 1), (164, 0)])
def test_deals_are_won_with_any_number_of_cells(number, cells):
    for search in (decide(deal(number, cells)), shortest(deal(number, cells), NARROW_WIDTH)):
        check_line(deal(number, cells), finish(search).moves)


@pytest.mark.parametrize(("number", "cells"), [(9, 2), (1103, 2), (1579, 1)])
def test_a_beam_finds_wins_that_the_best_first_search_misses(number, cells):
    check_line(deal(number, cells), finish(decide(deal(number, cells))).moves)


@pytest.mark.parametrize("number", [1941, 98714])
def test_deals_that_need_a_card_kept_from_home_are_won(number):
    position = deal(number)
    moves = finish(shortest(position, NARROW_WIDTH)).moves
    check_line(position, moves)
    kept_out = False
    for move in moves:
        kept_out |= move.target != HOME and any(each.target == HOME for each in rules.legal_moves(position))
        position = rules.play(position, move)
    assert kept_out


def test_won_nearly_won_and_stuck_positions():
    stuck = rules.replay(deal(617), map(read_move, STUCK_617.split()))
    for search in (decide, shortest):
        assert finish(search(WON)) == Answer("winnable", ())
        assert finish(search(stuck)) == Answer("lost", ())
        assert len(finish(search(read_board(LAST_MOVE))).moves) == 5


def test_11982_is_proved_lost_but_never_guessed_to_be():
    assert finish(decide(deal(11982))) == Answer("lost", ())
    assert finish(decide(deal(11982), 60_000)) == Answer("unknown", ())


def test_lost_means_that_the_rules_reach_no_win():
    dice = random.Random(2)
    closed = [found for _ in range(25) if (found := reachable(cases.edge(dice)[1], 300))]
    assert len(closed) >= 10
    assert not any(rules.is_won(position) for found in closed for position in found)


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")
def test_verdicts_agree_with_fc_solve():
    dice = random.Random(3)
    sample = [position for _ in range(15) for position in (*cases.edge(dice), cases.mistaken(dice))]
    sample += [deal(number, cells) for number in range(1, 9) for cells in (0, 1)]
    ours = [finish(decide(position)).verdict for position in sample]
    assert ours == [cases.reference_verdict(position)[0] for position in sample]
    assert set(ours) == {"winnable", "lost"}


def test_difficulty_is_the_fewest_cells_or_unproved():
    assert [finish(difficulty(deal(number))) for number in (2, 3, 1)] == ["easy", "medium", "hard"]
    assert finish(difficulty(deal(1), 10)) is None
    with pytest.raises(UnreadableError, match="empty cells"):
        finish(difficulty(rules.play(deal(1), read_move("1a"))))


def sweep(position, budget):
    return finish(Sweep(Table(position, tuned_network())).run(budget))


def test_a_sweep_agrees_with_the_best_first_search_and_never_guesses():
    dice = random.Random(4)
    sample = [position for _ in range(25) for position in cases.edge(dice)]
    sample += [WON, *(deal(number, cells) for number in range(1, 21) for cells in (0, 1))]
    sample += [each for cells in [0, 1] * 60 if (each := scattered(dice, cells)).cards_out() < 36]
    pairs = Counter((sweep(position, 10_000), finish(decide(position)).verdict) for position in sample)
    assert all(swept in ("unknown", decided) for swept, decided in pairs)
    assert min(pairs["lost", "lost"], pairs["winnable", "winnable"]) >= 10
    assert (sweep(deal(11982), 30_000), sweep(deal(11982), 100_000)) == ("unknown", "lost")


def test_a_deal_too_large_for_the_best_first_search_is_still_rated():
    assert finish(difficulty(deal(11142))) == "medium"


def test_distance_falls_along_a_win():
    position = deal(1)
    moves = finish(decide(position)).moves
    distances = [distance(rules.replay(position, moves[:count])) for count in range(0, len(moves), 20)]
    assert distances == sorted(set(distances), reverse=True)
    assert distances[-1] > distance(WON) == 0


def test_searches_can_be_interleaved_and_dropped():
    def start():
        return [decide(deal(1941)), shortest(deal(5), 30), difficulty(deal(1)), decide(deal(617, 3))]

    expected = list(map(finish, start()))
    running, results, pauses = dict(enumerate(start())), {}, 0
    while running:
        next(decide(deal(11982)))
        for index, search in list(running.items()):
            try:
                next(search)
                pauses += 1
            except StopIteration as end:
                results[index] = end.value
                del running[index]
    assert [results[index] for index in range(4)] == expected
    assert pauses > 40


def test_a_dropped_search_leaves_nothing_behind():
    finish(decide(deal(1)))
    gc.collect()
    search = decide(deal(11982))
    assert len(list(islice(search, 100))) == 100
    assert gc.isenabled()
    del search
    assert gc.get_freeze_count() == 0
    assert gc.collect() == 0


@pytest.mark.parametrize("slices", [0, 1, 40, 100, 400])
def test_an_abandoned_search_is_freed_in_small_steps(slices):
    finish(decide(deal(1)))
    gc.collect()
    search = decide(deal(11982))
    before = sys.getallocatedblocks()
    assert len(list(islice(search, slices))) == slices
    blocks = [sys.getallocatedblocks() for _ in chain([None], abandon(search), [None])]
    assert list(search) == []
    assert max(held - left for held, left in pairwise(blocks)) < 20_000
    assert blocks[-1] - before < 5_000
    assert gc.get_freeze_count() == 0


def test_answers_do_not_depend_on_the_process():
    script = (
        "from freecell.deals import deal; from freecell.solver import *;"
        "print(*finish(decide(deal(1941))).moves, *finish(shortest(deal(7), 30)).moves)"
    )
    here = (*finish(decide(deal(1941))).moves, *finish(shortest(deal(7), 30)).moves)
    for seed in "12":
        there = subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        assert there.decode().split() == list(map(str, here))


def test_published_unwinnable_deals_are_lost(data):
    for number in (data / "unwinnable-deals.txt").read_text().split()[1:6]:
        assert finish(decide(deal(int(number)))).verdict == "lost"


def test_a_win_that_is_hard_to_see_is_found(data):
    position = read_board((data / "boards" / "winnable-but-hard-to-see.txt").read_text())
    check_line(position, finish(decide(position)).moves)


def test_difficulty_agrees_with_the_published_fewest_cells(data):
    fewest = cases.numbers_by_deal(data / "fewest-cells.txt")
    rated = {number: finish(difficulty(deal(number))) for number in range(1, 21)}
    assert rated == {number: cases.rating(fewest[number]) for number in rated}


def test_par_is_near_the_best_known(data):
    best = cases.numbers_by_deal(data / "best-known-scores.txt")
    gaps = [len(finish(shortest(deal(number))).moves) - best[number] for number in range(1, 6)]
    assert sum(gaps) / len(gaps) <= 0.6
