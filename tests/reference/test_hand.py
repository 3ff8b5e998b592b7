from scoring import Rules, Win
from tests import web
from tests.scoring.helpers import PAYING_TRAPS
from trainer.teaching.links import hand_query, read_hand, read_rules


def test_every_trap_has_a_link_that_explains_its_payments(client):
    for trap in PAYING_TRAPS:
        query = hand_query(Win.from_dict(trap), Rules.from_value(trap["rules"]))
        page = web.text(client.get("/hand/", query))
        assert all(f"−{amount:,}" in page for amount in trap["meta"]["expect"]["pays"].values()), (
            trap
        )
        assert "Sum 0" in page


def test_a_link_carries_house_rules():
    rules = Rules.from_value(
        {"base": "tenhou", "kiriage": True, "liability": [], "double_wind_fu": 2}
    )
    win = Win.from_dict(PAYING_TRAPS[-1])
    query = hand_query(win, rules)
    assert (read_hand(query), read_rules(query, None)) == (win, rules)


def test_a_closed_kan_never_hides_a_red_five(client):
    query = "hand=234m67p22678s&win=8p&melds=closed_kan-0555m&seat=S&round=E&tsumo=1&rules=tenhou"
    felt = client.get(f"/hand/?{query}").text.split('class="working"')[0]
    assert (felt.count("#tback"), felt.count("#t0m")) == (2, 1)


def test_an_impossible_hand_gets_its_reason(client):
    response = client.get("/hand/?hand=123m&win=1m&seat=S&round=E&tsumo=1")
    assert "must be 13, not 3" in web.text(response)
