import pytest

from tests.privacy.moving import live_a_little


@pytest.fixture
def learner(client):
    """A guest's browser, with something of every kind that a file holds."""
    live_a_little(client)
    return client
