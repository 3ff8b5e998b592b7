"""A class, a live round, a paper and a learner's own pages, all under three-player rules."""

import pytest
from django.urls import reverse

from scoring import RULE_SETS
from tests import web
from tests.classes.cast import assign
from tests.exams.sitting import hand_in, new_paper
from tests.live.room import arrive, move, send
from trainer.live import flow
from trainer.rounds.models import Attempt, Round
from trainer.teaching.sources.drill import Drill

RULES = RULE_SETS["mahjong-soul-3p"]


@pytest.fixture
def club(classroom):
    classroom.rules_data = RULES.spelled_out()
    classroom.save()
    return classroom


@pytest.mark.parametrize("route", ["assignment_sheet", "assignment_key", "projector"])
def test_homework_is_printed_and_projected_with_three_seats(club, teacher, route):
    homework = assign(club, drill=f"mix=real&rules={RULES.base}")
    page = teacher.get(reverse(route, args=[homework.id]))
    assert "three-seats" in page.text
    assert "North pays" not in web.text(page)


def test_a_live_hand_is_answered_with_two_payments(club):
    live = flow.start(club, Drill(rules=club.rules))
    aki = arrive(live, "Aki")
    move(live)
    page = aki.get(live.get_absolute_url())
    assert page.text.count('name="pay_') == 2
    send(aki, live, web.right_answer(page))
    assert Attempt.objects.get().marks.right


def test_a_whole_mock_answered_rightly_has_full_marks(client):
    address = web.submit(client, new_paper(client, "mock", RULES.base)).url
    for stored in Round.objects.get().questions.all():
        assert stored.question.rules == RULES
        typed = web.typed_for(stored.question)
        web.submit(client, address, {"number": stored.position + 1, **typed})
    assert "100 / 100" in web.text(hand_in(client, address))
    for attempt in {attempt.question.kind: attempt for attempt in Attempt.objects.all()}.values():
        assert web.verdict(client.get(f"/attempts/{attempt.id}/")) == "right"


def test_a_learners_house_rules_reach_their_hands_and_pages(client):
    web.submit(client, "/accounts/", {"rules": RULES.base, "tsumo_loss": "false"})
    page = client.get("/practice/", {"tsumo": 1}, follow=True)
    assert "half of North's share" in web.text(web.solve(client, page))
    for address in ("/today/", "/progress/", "/learn/", "/learn/steps/dora/"):
        assert client.get(address, follow=True).status_code == 200
    assert "North's share" in web.text(client.get("/learn/who-pays/"))
