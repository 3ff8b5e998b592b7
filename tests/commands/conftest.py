import os

import pytest

from tests.postgres import INITDB, cluster


@pytest.fixture(scope="session")
def postgres():
    if INITDB is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need PostgreSQL")
    with cluster() as running:
        yield running


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()
