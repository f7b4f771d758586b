import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
