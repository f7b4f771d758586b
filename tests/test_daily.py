from datetime import date, timedelta

from freecell.play.daily import daily_deal
from tests.tab import Tab


def test_the_mapping_never_changes():
    days = [date(2027, 1, 4), date(2027, 1, 5), date(2028, 2, 29), date(2040, 12, 31)]
    assert [daily_deal(day) for day in days] == [3196, 1500, 4330, 17326]


def test_no_repeat_in_31999_days_and_never_the_unwinnable_deal():
    numbers = {daily_deal(date(2027, 1, 1) + timedelta(days)) for days in range(31_999)}
    assert numbers == set(range(1, 32_001)) - {11_982}


def test_a_first_visit_opens_today_and_its_address_is_plain():
    view = Tab(today="2027-03-14").view
    assert (view["deal"], view["link"]) == (daily_deal(date(2027, 3, 14)), {"daily": ""})


def test_switching_between_days_and_free_play_loses_nothing():
    tab, links, views = Tab(), [{"daily": ""}, {"daily": "2027-01-01"}, {"deal": "617"}], []
    for link in links:
        assert "ask" not in tab.do("go", link=link)
        views.append(tab.start()["view"]["piles"])
    assert [tab.do("go", link=link)["view"]["piles"] for link in links] == views
    tab.do("go", link=links[0])
    assert tab.do("new")["ask"]["elsewhere"]
    assert tab.do("resume")["view"]["deal"] == 617
    assert tab.figures()["Rounds played"] == "0"


def test_midnight_offers_the_new_daily_and_replaces_nothing():
    tab = Tab()
    piles = tab.start()["view"]["piles"]
    tab.today = "2027-01-05"
    assert "offer" in tab.do("sync")
    assert (tab.view["piles"], tab.view["link"]) == (piles, {"daily": "2027-01-04"})
    assert "offer" not in tab.do("sync")
    assert "offer" in Tab(tab.storage, today="2027-01-05").opened


def test_the_streak_counts_days_won_in_a_round_begun_on_the_day():
    tab = Tab(today="2027-01-02")
    tab.win()
    tab = Tab(tab.storage, today="2027-01-03", link={"daily": ""})
    tab.start()
    tab.today = "2027-01-04"
    tab.win()
    assert tab.figures()["Daily streak"] == "2"
    tab.do("go", link={"daily": "2027-01-01"})
    tab.win()
    assert tab.figures()["Daily streak"] == "2"
    states = [day["state"] for day in tab.do("calendar")["calendar"]["days"][:5]]
    assert states == ["late", "won", "won", "open", "future"]
    tab.today = "2027-01-05"
    assert tab.figures()["Daily streak"] == "0"


def test_a_later_round_of_a_daily_is_a_replay_in_shares_too():
    tab = Tab()
    for replay in (False, True, True):
        assert ("Replay" in tab.view["marks"]) == replay
        tab.start()
        tab.do("give-up")
        assert ("replay" in tab.do("result")["result"]["share"]["text"]) == replay
        tab.do("again")


def test_the_calendar_turns_by_months_and_stops_at_today():
    tab = Tab(today="2028-03-10")
    march = tab.do("calendar")["calendar"]
    february = tab.do("calendar", month=march["previous"])["calendar"]
    assert (march["next"], february["next"]) == (None, "2028-03-01")
    assert (february["title"], len(february["days"]), february["weekday"]) == ("February 2028", 29, 1)


def test_a_tab_restored_the_next_day_shows_the_way_to_the_other_daily():
    tab = Tab()
    piles = tab.start()["view"]["piles"]
    dated = Tab(dict(tab.storage), today="2027-01-05", link={"daily": "2027-01-04"})
    assert dated.opened["offer"]["link"] == {"daily": ""}
    plain = Tab(tab.storage, today="2027-01-05", link={"daily": ""})
    assert plain.view["daily"] == "2027-01-05"
    assert plain.do("go", link=plain.opened["offer"]["link"])["view"]["piles"] == piles


def test_an_embeds_daily_and_the_games_own_know_of_each_other():
    link = {"daily": "", "slot": "blog"}
    embed = Tab(link=link)
    embed.start()
    embed.do("give-up")
    tab = Tab(embed.storage)
    tab.win()
    assert "replay" in tab.do("result")["result"]["share"]["text"]
    Tab(tab.storage, today="2027-01-05", link={"daily": ""})
    assert "offer" in Tab(tab.storage, today="2027-01-05", link=link).opened


def test_only_a_round_of_the_same_day_makes_a_daily_a_replay():
    tab = Tab(today="2027-01-04", link={"deal": "20270104"})
    for link in ({"daily": "2027-01-03"}, {"daily": ""}, {"deal": "1"}):
        tab.start()
        tab.do("give-up")
        assert "Replay" not in tab.view["marks"]
        tab.do("go", link=link)


def test_an_old_result_keeps_the_streak_of_its_day():
    tab = Tab(today="2027-01-02")
    for tab.today in ("2027-01-02", "2027-01-03"):
        tab.do("go", link={"daily": ""})
        tab.win()
    tab.do("go", link={"daily": "2027-01-02"})
    assert tab.do("result")["result"]["notes"] == ["Your first win", "Daily streak: 1 day"]
