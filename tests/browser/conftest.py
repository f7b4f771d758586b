import os

import pytest
from filelock import FileLock

from tests.browser.launch import launch_options
from tests.browser.player import DESKTOP, PHONE, Player
from tests.browser.server import Pages
from tools.site import build_site


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, shared by all of a run's workers. Tests must not change it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build_site(folder)
    return folder


@pytest.fixture(scope="session")
def url(site):
    """The site's address, under a sub-path; it ends in a slash."""
    with Pages(site) as pages:
        yield pages.url


@pytest.fixture
def server(site):
    """A server of the test's own, to stop, break or deploy to."""
    with Pages(site) as pages:
        yield pages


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
