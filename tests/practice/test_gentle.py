from random import Random

import pytest
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from trainer.rounds.models import Attempt, SummaryPart
from trainer.rounds.recording import history_of
from trainer.teaching import coach
from trainer.teaching.history import History
from trainer.teaching.mixes import deal_within
from trainer.teaching.path import STEPS
from trainer.teaching.skills import SKILLS, skills_of
from trainer.teaching.sources.drill import Drill
from trainer.teaching.widths import GENTLE, WIDEST, barred_at, order_at, width_of

COMMON = {
    *("riichi", "menzen_tsumo", "tanyao", "pinfu", "haku", "hatsu", "chun", "seat_wind"),
    *("round_wind", "iipeikou", "sanshoku", "ittsu", "toitoi", "honitsu", "dora", "aka_dora"),
    "nuki_dora",
}


def has_kan(score):
    return any(len(meld.tiles) == 4 for meld in score.win.melds)


def is_gentle(score):
    win = score.win
    has_extras = win.honba or win.deposits or win.ura or win.flags - {"riichi"} or has_kan(score)
    return not has_extras and score.best.fu in (20, 30, 40) and set(score.yaku) <= COMMON


def play(client, answers, address="/practice/"):
    """The hands that were dealt, and the last explanation."""
    scores = []
    for right in answers:
        page = client.get(address)
        assert web.asked(page).asks == ("han", "fu", "pay")
        scores.append(web.asked(page).score)
        explanation = web.solve(client, page, right)
    return scores, explanation


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_a_newcomers_hands_are_gentle_under_every_rule_set(rules):
    rng = Random(1)
    dealt = [
        coach.deal(Drill(rules=rules), History(), timezone.localdate(), rng) for _ in range(60)
    ]
    assert all(is_gentle(question.score) for question, _ in dealt)
    assert {question.score.fu for question, _ in dealt} >= {30, 40}


@pytest.mark.parametrize("width", range(WIDEST))
def test_every_skill_of_a_width_can_be_dealt_within_it(width):
    rules, rng = RULE_SETS["tenhou"], Random(1)
    for skill in (key for key in coach.course_under(rules) if width_of(key) == width):
        score = deal_within(order_at(width), barred_at(width), skill, rules, rng)
        assert skill in skills_of(score)
        assert barred_at(width).isdisjoint(skills_of(score))
        assert width > GENTLE or is_gentle(score)


def test_whoever_keeps_missing_stays_on_gentle_hands_and_is_offered_a_step(client):
    assert web.attribute(play(client, [False])[1], "data-step-offered") is None
    scores, explanation = play(client, [False] * 10)
    assert all(map(is_gentle, scores))
    step = web.attribute(explanation, "data-step-offered")
    blamed = Attempt.objects.latest("answered_at").marks.blame
    assert blamed.keys() & set(STEPS[step].teaches)
    assert f'href="/learn/steps/{step}/"' in explanation.text
    assert client.get(f"/learn/steps/{step}/").status_code == 200


def test_a_good_scorer_soon_meets_hard_hands_and_misses_ease_them(client):
    scores, _ = play(client, [True] * 30)
    assert all(map(is_gentle, scores[:3]))
    assert not all(map(is_gentle, scores[:10]))
    assert any(map(has_kan, scores))
    assert any((score.fu or 0) >= 50 for score in scores)
    assert any(SKILLS[key].topic == "rare_yaku" for score in scores for key in score.yaku)
    scores, _ = play(client, [False] * 12)
    assert all(map(is_gentle, scores[-3:]))
    learner = Attempt.objects.first().learner
    kept = history_of(learner)
    SummaryPart.objects.update(text="0")
    assert history_of(learner) == kept


def test_the_table_alone_does_not_widen_the_hands(client):
    for _ in range(7):
        web.solve(client, client.get("/practice/?drill=table"))
    assert all(map(is_gentle, play(client, [True] * 3)[0]))


def test_the_real_mix_is_not_made_gentle(client):
    scores = [web.asked(client.get("/practice/?mix=real")).score for _ in range(20)]
    assert sum(map(is_gentle, scores)) < 10
