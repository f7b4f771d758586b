from tests.browser.shake import Shaker


def test_a_random_player_breaks_nothing(new_player):
    first = new_player(has_touch=True)
    shaker = Shaker([first, new_player(beside=first)], seed=1)
    for _ in range(400):
        shaker.step()
    shaker.check_statistics()
