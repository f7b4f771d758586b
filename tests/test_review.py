from itertools import pairwise

from freecell import solver
from freecell.deals import deal
from freecell.notation import write_line
from tests.boards import STUCK_617
from tests.tab import Tab, position_of


def review(tab, line, **fields):
    replies = [tab.do("review", line=line, **fields), *tab.settle()]
    charts = [reply["chart"] for reply in replies if "chart" in reply]
    return next(reply["review"] for reply in replies if "review" in reply), charts


def test_waste_is_marked_where_it_was_and_reviewing_changes_no_result():
    tab = Tab(link={"deal": "2"})
    tab.settle()
    while not any(tab.position.cells):
        assert "error" not in tab.ask("auto")
    wasteful = tab.view["score"] + 1
    cell = next(name for name in "abcd" if tab.view["piles"][name])
    other = next(name for name in "abcd" if not tab.view["piles"][name])
    tab.play(cell + other)
    tab.settle()
    tab.win()
    result = tab.do("result")["result"]
    opened, charts = review(tab, "mine")
    chart = charts[-1]
    turn = opened["scores"].index(wasteful)
    assert chart["wasted"][turn] == 1
    assert (chart["notes"], chart["summary"]) == ({str(turn): "Cost 1 move"}, "1 move could have been saved.")
    for (score, needed), (next_score, next_needed) in pairwise(
        zip(opened["scores"], chart["needed"], strict=True)
    ):
        assert needed <= next_needed + next_score - score
    assert tab.do("result")["result"] == result


def test_the_chart_is_drawn_backwards_as_it_goes():
    tab = Tab(link={"deal": "3"})
    tab.win()
    _, charts = review(tab, "mine")
    assert (charts[0]["needed"][0], charts[0]["needed"][-1], charts[0]["summary"]) == (None, 0, None)
    assert None not in charts[-1]["needed"]


def test_a_lost_round_shows_where_it_was_lost():
    tab = Tab(link={"deal": "617"})
    tab.play(STUCK_617)
    tab.do("give-up")
    lost_at = review(tab, "mine")[1][-1]["lostAt"]
    frames = [tab.do("review-step", index=index)["frame"] for index in (lost_at - 1, lost_at)]
    verdicts = [solver.finish(solver.decide(position_of(frame["piles"]))).verdict for frame in frames]
    assert verdicts == ["winnable", "lost"]


def test_review_waits_for_the_end_of_the_round():
    tab = Tab(link={"deal": "617"})
    for line in ("mine", "par", "friend"):
        assert "once the round has ended" in tab.do("review", line=line)["error"]


def test_a_pasted_solution_is_stepped_through_and_leaves_the_round_alone():
    tab = Tab(link={"deal": "3"})
    text = "#3\n" + write_line(solver.finish(solver.decide(deal(3))).moves).upper()
    opened = tab.do("review", line="pasted", text=text)["review"]
    frame = tab.do("review-step", index=len(opened["scores"]) - 1)["frame"]
    assert position_of(frame["piles"]).cards_out() == 0
    assert (tab.position, tab.view["result"]) == (deal(3), None)
    assert "deal #4" in tab.do("review", line="pasted", text=text.replace("#3", "#4"))["error"]
    assert "12" in tab.do("review", line="pasted", text="1a 12")["review"]["note"]
