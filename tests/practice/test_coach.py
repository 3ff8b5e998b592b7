from tests import web
from trainer.rounds.models import Attempt

PINFU_AS_30 = {"han": 2, "fu": 30, "pay_E": 1000, "pay_W": 500, "pay_N": 500}


def test_a_missed_skill_comes_back_and_says_why_only_afterwards(client):
    for _ in range(12):
        web.solve(client, client.get("/practice/"))
    for _ in range(2):
        page = client.get("/practice/?skill=honba&tsumo=0")
        right = web.right_answer(page)
        payer = next(name for name in right if name.startswith("pay_"))
        web.reply(client, page, right | {payer: right[payer] - 300 * web.record(page)["honba"]})
    said = []
    for _ in range(5):
        page = client.get("/practice/")
        assert "because" not in web.text(page)
        said.append(web.text(web.solve(client, page)))
    assert any("because of a recent mistake in: Honba" in text for text in said)


def test_a_repeated_guess_is_called_a_guess(client):
    for _ in range(4):
        said = web.text(web.answer(client, "/examples/1/", PINFU_AS_30))
        assert "This is only a guess." in said


def test_repeated_failure_names_the_skill(client):
    said = [web.text(web.answer(client, "/examples/1/", PINFU_AS_30)) for _ in range(3)]
    assert "seems to be hard" not in said[0]
    assert "This seems to be hard for you: Pinfu tsumo is 20 fu." in said[-1]


def test_only_mixed_closed_book_hands_count_in_full(client):
    for query in ("", "?mix=real", "?book=1", "?skill=pinfu", "?drill=table"):
        web.solve(client, client.get(f"/practice/{query}"))
    weights = [attempt.evidence.weight for attempt in Attempt.objects.order_by("answered_at")]
    assert weights[:2] == [1, 1]
    assert all(0 < weight < 1 for weight in weights[2:])


def test_the_count_opens_the_same_hand_item_by_item(client, stranger):
    web.answer(client, "/examples/3/", {"han": 2, "fu": 30})
    address = f"/attempts/{Attempt.objects.get().id}/count/"
    page = client.get(address)
    assert web.record(page)["hand"] == "123m22456p35s555z"
    web.reply(client, page, {"fu_1": 2, "fu_5": 8, "fu": 30})
    assert Attempt.objects.latest("answered_at").marks.slips == ["wait_missed"]
    assert stranger.get(address).status_code == 404
