import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.browser.player import DESKTOP, PHONE, Player

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public layouts, solutions and verdicts, which is no part of the project."""
    folder = os.environ.get("FREECELL_TEST_DATA")
    if not folder:
        pytest.skip("FREECELL_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture
def new_player(new_context, url):
    """Makes players, each in a browser profile of its own unless it is `beside` another."""
    made = []

    def make(beside=None, **options):
        context = beside.page.context if beside else new_context(service_workers="block", **DESKTOP | options)
        made.append(Player(context.new_page(), url))
        return made[-1]

    yield make
    assert [error for player in made for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)
