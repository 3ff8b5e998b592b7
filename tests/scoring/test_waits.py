import pytest

from scoring import InvalidError, score
from scoring.shapes.waits import waits, won_on
from tests.scoring.helpers import read, ron


def listed(hand, *melds, **fields):
    return {wait.tile.name: wait.left for wait in waits(*read(ron(hand, "1m", *melds, **fields)))}


def test_nine_gates_and_thirteen_orphans_wait_on_all_their_tiles():
    assert list(listed("1112345678999p")) == [f"{rank}p" for rank in range(1, 10)]
    assert len(listed("19m19p19s1234567z")) == 13


def test_a_hand_that_is_not_ready_has_no_waits():
    assert listed("147m147p147s1234z") == {}


def test_melds_and_indicators_use_up_copies():
    assert listed("13m456p789s11z", "pon 222m", dora=["2m"]) == {"2m": 0}
    assert listed("1111m234p567s777z") == {"1m": 0}


def test_a_red_five_is_listed_while_it_can_still_come():
    assert listed("46m123456p789s11z", rules="tenhou") == {"5m": 3, "0m": 1}
    assert listed("46m123456p789s11z", rules="tenhou", dora=["0m"]) == {"5m": 3}
    assert listed("46m456p789s11z", "pon 555m", rules="tenhou") == {"0m": 1}


def test_a_wrong_count_is_refused():
    with pytest.raises(InvalidError):
        listed("123m")


def test_a_flag_counts_only_for_its_own_way_of_winning():
    ready, rules = read(ron("123456m22345p67s", "8s", flags="houtei"))
    assert "houtei" in score(won_on(ready, ready.tile, ready.discarder), rules).yaku
    assert "houtei" not in score(won_on(ready, ready.tile, None), rules).yaku
