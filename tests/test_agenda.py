import pytest

from freecell.bridge.agenda import LONG_WAIT, Agenda, Task


def job(log, name, steps):
    log.append(f"{name} began")
    try:
        for _ in range(steps):
            yield None
        log.append(f"{name} ended")
    finally:
        log.append(f"{name} freed")


def run(agenda):
    while agenda:
        agenda.work()


def test_a_dropped_job_is_freed_by_later_work_and_not_by_the_drop():
    agenda, log = Agenda(), []
    agenda.start(Task.POSITION, job(log, "old", 9))
    agenda.work()
    agenda.drop(Task.POSITION)
    assert (log, Task.POSITION in agenda) == (["old began"], False)
    run(agenda)
    assert log == ["old began", "old freed"]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (LONG_WAIT - 10, ["hint ended", "hint freed", "par ended", "par freed"]),
        (LONG_WAIT * 3, ["par freed", "hint ended", "hint freed", "par began", "par ended", "par freed"]),
    ],
)
def test_spare_time_work_gives_way_to_a_long_search_and_still_ends(steps, expected):
    agenda, log = Agenda(), []
    agenda.start_in_spare_time(Task.PAR, lambda: job(log, "par", LONG_WAIT * 2))
    agenda.work()
    agenda.start(Task.REQUEST, job(log, "hint", steps))
    run(agenda)
    assert log == ["par began", "hint began", *expected]
