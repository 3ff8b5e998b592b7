import pytest

from tests.live.room import pinfu_round


@pytest.fixture
def live(classroom):
    return pinfu_round(classroom)
