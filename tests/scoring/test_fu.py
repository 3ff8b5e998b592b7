import pytest

from tests.scoring.helpers import PINFU, ron, scored, tsumo

REST = "567m22345p68s"


def items(record):
    return {item.reason: item.fu for item in scored(record).best.fu_items}


def last_tile(*tiles, **fields):
    """A ron that has a yaku whatever its shape."""
    return ron(*tiles, flags="houtei", **fields)


@pytest.mark.parametrize(
    ("meld", "reason", "fu"),
    [
        ("chi 123m", "run", 0),
        ("pon 222m", "open_triplet", 2),
        ("pon 111m", "open_triplet", 4),
        ("pon 333z", "open_triplet", 4),
        ("open_kan 2222m", "open_kan", 8),
        ("open_kan 9999m", "open_kan", 16),
        ("closed_kan 2222m", "closed_kan", 16),
        ("closed_kan 3333z", "closed_kan", 32),
    ],
)
def test_a_meld_has_its_fu(meld, reason, fu):
    assert items(last_tile(REST, "7s", meld))[reason] == fu


@pytest.mark.parametrize(("triplet", "fu"), [("222m", 4), ("999m", 8), ("444z", 8)])
def test_a_concealed_triplet_is_worth_double(triplet, fu):
    assert items(last_tile(REST + triplet, "7s"))["concealed_triplet"] == fu


def test_a_triplet_completed_by_ron_is_open_but_the_hand_stays_closed():
    found = items(ron("345m678p234s5566z", "5z"))
    assert (found["ron_triplet"], found["closed_ron"]) == (4, 10)


def test_a_closed_kan_keeps_the_hand_closed():
    assert items(last_tile(REST, "7s", "closed_kan 2222m"))["closed_ron"] == 10


@pytest.mark.parametrize(
    ("pair", "round_wind", "reason", "fu"),
    [
        ("99p", "E", "plain_pair", 0),
        ("33z", "E", "guest_wind_pair", 0),
        ("11z", "E", "round_wind_pair", 2),
        ("22z", "E", "seat_wind_pair", 2),
        ("22z", "S", "double_wind_pair", 2),
        ("77z", "E", "dragon_pair", 2),
    ],
)
def test_a_pair_has_its_fu(pair, round_wind, reason, fu):
    assert items(last_tile("123567m345p68s" + pair, "7s", round=round_wind))[reason] == fu


@pytest.mark.parametrize(
    ("waiting", "tile", "reason", "fu"),
    [
        ("99p23s", "1s", "two_sided_wait", 0),
        ("99p22s", "2s", "two_pair_wait", 0),
        ("99p12s", "3s", "edge_wait", 2),
        ("99p89s", "7s", "edge_wait", 2),
        ("99p13s", "2s", "closed_wait", 2),
        ("9p234s", "9p", "pair_wait", 2),
    ],
)
def test_a_wait_has_its_fu(waiting, tile, reason, fu):
    assert items(last_tile("123567m345p" + waiting, tile))[reason] == fu


def test_rinshan_has_the_tsumo_fu():
    assert items(tsumo(REST, "7s", "open_kan 1111m", flags="rinshan"))["tsumo"] == 2


def test_pinfu_tsumo_stays_at_20():
    assert scored(tsumo(*PINFU)).fu == 20


def test_seven_pairs_is_25_with_nothing_added():
    assert scored(tsumo("1144m2277p3388s7z", "7z")).fu == 25


def test_an_open_hand_without_fu_is_raised_to_30():
    record = ron("567m22345p67s", "8s", "chi 234m")
    assert (items(record)["open_top_up"], scored(record).fu) == (10, 30)


def test_the_sum_is_rounded_up_to_a_ten():
    best = scored(ron("222345m45688p46s", "5s")).best
    assert (best.fu_sum, best.fu) == (36, 40)
