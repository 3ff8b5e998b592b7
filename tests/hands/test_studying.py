"""Answering a saved hand again, its return in Today, its variations and hands like it."""

from dataclasses import replace
from random import Random

import pytest
from django.utils import timezone

from scoring import RULE_SETS, Win, score
from tests import web
from tests.classes.working import THIRTY_FU
from tests.hands.keeping import DRAGONS, PINFU, TANYAO, save
from trainer.accounts.models import User
from trainer.hands.missed import returning_hands
from trainer.hands.saving import save_hand
from trainer.rounds.models import Attempt
from trainer.teaching.examples import EXAMPLES, VARIATIONS
from trainer.teaching.sources.drill import Drill
from trainer.teaching.variations import drill_like, variations_of

_SOUTH = {"seat": "S", "round": "E", "tsumo": False, "discarder": "E"}
ORPHANS = score(Win.from_dict({"hand": "19m19p19s1234566z", "win": "7z", **_SOUTH}), PINFU.rules)


def returning():
    return [each.win for each in returning_hands(User.objects.get(), timezone.localdate())]


def test_a_saved_hand_is_answered_again_and_leads_back(client):
    address = save(client)
    verdict = web.answer(client, f"{address}answer/", web.EXAMPLE_1)
    assert (web.verdict(verdict), web.link(verdict, "data-next")) == ("right", address)
    assert "data-save" not in verdict.text
    assert Attempt.objects.get().question.round.origin_key == "saved"
    assert "Right last time" in web.text(client.get(address))


def test_a_missed_hand_returns_on_later_days_until_it_is_right(client, wait):
    address = save(client)
    save(client, TANYAO)
    web.answer(client, f"{address}answer/", THIRTY_FU)
    assert "Wrong last time" in web.text(client.get("/hands/"))
    assert returning() == []
    for is_right in (False, True):
        wait(days=1)
        assert returning() == [PINFU.win]
        assert "Review what you have learnt" in web.text(client.get("/"))
        first = client.get("/today/", follow=True)
        assert web.asked(first).win == PINFU.win
        web.solve(client, first, is_right)
        assert returning() == []
    wait(days=1)
    assert returning() == []


def test_a_review_of_a_hand_under_other_rules_ends_in_its_recap(client, wait):
    save(client, score(ORPHANS.win, RULE_SETS["tenhou"]), missed=1)
    wait(days=1)
    page = client.get("/today/", follow=True)
    assert web.asked(page).rules == RULE_SETS["tenhou"]
    recap = client.get(web.link(web.solve(client, page), "data-next"), follow=True)
    assert "1 / 1" in web.text(recap)


def test_a_right_answer_clears_a_miss_only_for_that_very_hand(client, wait):
    with_honba = score(replace(PINFU.win, honba=1), PINFU.rules)
    save(client, with_honba, missed=1)
    web.answer(client, f"{save(client, missed=1)}answer/")
    save(client, missed=1)  # the old verdict, still open in another tab
    wait(days=1)
    assert returning() == [with_honba.win]


def test_the_three_oldest_misses_return_first(account, wait):
    for honba in range(5):
        save_hand(account, score(replace(PINFU.win, honba=honba), PINFU.rules), is_missed=True)
    wait(days=1)
    assert [win.honba for win in returning()] == [0, 1, 2]


@pytest.mark.parametrize("example", EXAMPLES.values())
@pytest.mark.parametrize("change", ["win", "dealer", "honba", "deposit"])
def test_an_example_changes_as_its_own_page_has_it(example, change):
    assert variations_of(example.score)[change].win == example.varied(change).win


def test_the_changes_that_depend_on_the_tiles():
    assert tuple(varied := variations_of(DRAGONS)) == VARIATIONS
    assert varied["dora"].yaku == {**DRAGONS.yaku, "dora": 1}
    assert (varied["call"].han, len(varied["call"].win.melds)) == (1, 1)  # no menzen tsumo
    assert varied["wait"].best.reading.wait != DRAGONS.best.reading.wait


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_dealt_hands_keep_their_tiles_through_every_change(rules):
    rng = Random(0)
    for _ in range(20):
        hand = Drill(rules=rules).hand(rng)
        varied = variations_of(hand)
        assert {"win", "dealer"} <= varied.keys()
        for each in varied.values():
            assert sorted(map(str, each.win.tiles)) == sorted(map(str, hand.win.tiles))


def test_the_page_of_changes_shows_both_scores(client):
    page = web.text(client.get(f"{save(client)}vary/?change=honba"))
    assert "The winner receives 1,500 Changed: 2,100" in page


def test_a_yakuman_is_compared_without_han_or_fu(client):
    page = client.get(f"{save(client, ORPHANS)}vary/?change=dealer")
    assert list(page.context["page"].variations) == ["win", "dealer", "honba", "deposit", "wait"]
    assert "The winner receives 32,000 Changed: 48,000" in web.text(page)


def test_similar_hands_share_the_rarest_skill_and_the_way_of_winning(client):
    dealt = web.asked(client.get(f"{save(client, ORPHANS)}similar/", follow=True))
    assert (dealt.score.yaku, dealt.rules) == (ORPHANS.yaku, ORPHANS.rules)
    drill = drill_like(DRAGONS)
    assert (drill.dealer, drill.tsumo, drill.closed) == (True, True, True)


def test_a_hand_prints_with_a_key(client):
    sheet = client.get(f"{save(client)}sheet/")
    assert [question.win for question in web.on_sheet(sheet)] == [PINFU.win]
    key = client.get(web.link_named(sheet, "Answer key"))
    assert ("700" in web.text(sheet), "700" in web.text(key)) == (False, True)
