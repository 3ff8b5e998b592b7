"""Check with nothing typed spends no question."""

from random import Random

import pytest

from scoring import RULE_SETS
from tests import web
from trainer.rounds.models import Attempt, Round
from trainer.teaching.path import STEPS
from trainer.teaching.questions.draw import plain_draw
from trainer.teaching.sources.drill import drill_keys

TENHOU = RULE_SETS["tenhou"]


@pytest.mark.parametrize(
    "address",
    [
        *(f"/practice/?drill={key}" for key in drill_keys()),
        *(f"/examples/1/work/?step={step}" for step in range(1, 7)),
        "/practice/?ask=pay",
        "/practice/?ask=fu&play=sprint",
        "/learn/steps/mangan-ron/round/",
    ],
)
def test_the_question_is_asked_again_with_a_message(client, address):
    page = client.get(address, follow=True)
    again = web.reply(client, page, {})
    assert web.asked(again) == web.asked(page)
    assert web.texts(again, r'<p class="problem[^>]* role="alert">.*?</p>')[0]
    assert not Attempt.objects.exists()


def test_spaces_do_not_end_a_streak(client):
    web.solve(client, client.get("/practice/?drill=pair&play=streak"))
    page = client.get(Round.objects.get().get_absolute_url())
    again = web.reply(client, page, {web.asked(page).boxes[0].name: " \u3000\u200b"})
    assert "Enter your answer first." in web.text(again)
    assert (Attempt.objects.count(), Round.objects.get().finished_at) == (1, None)


def test_only_a_draws_payments_may_all_be_blank():
    rng = Random(1)
    steps = [step for step in STEPS.values() if step.is_under(TENHOU)]
    asked = [step.question(at, TENHOU, rng) for step in steps for at in range(step.length)]
    assert {(each.kind, each.asks) for each in asked if not each.faults({})} == {("draw", ("pay",))}


def test_nothing_typed_is_right_at_a_draw_where_nobody_pays():
    draws = (plain_draw(TENHOU, Random(seed)) for seed in range(100))
    draw = next(each for each in draws if not each.ending.ready and not each.ending.nagashi)
    assert draw.mark(draw.read({})).right
