from datetime import timedelta
from random import Random
from unittest.mock import ANY

import pytest
from django.db.models import F

from scoring import RULE_SETS
from tests import web
from tests.exams.sitting import hand_in, new_paper, run_out_of_time, start, write
from trainer.exams.models import Paper
from trainer.rounds.models import Attempt, Draft, Round
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.exam.papers import FORMATS, set_paper


@pytest.mark.parametrize("key", FORMATS)
def test_each_format_has_its_stated_marks(key):
    paper = set_paper(key, RULE_SETS["kyokai"], Random(1))
    assert (len(paper), sum(q.worth for q in paper)) == (FORMATS[key].length, FORMATS[key].marks)


def test_mocks_can_be_set_under_every_rule_set():
    for seed, rules in enumerate([*RULE_SETS.values()] * 2):
        assert sum(question.worth for question in set_paper("mock", rules, Random(seed))) == 100


def test_the_table_paper_asks_every_row_and_no_cell_twice():
    cells = [question.cell for question in set_paper("cell", RULE_SETS["jpml"], Random(1))]
    assert (len(set(cells)), {cell.fu for cell in cells}) == (40, set(FU_ROWS))


def test_a_whole_mock_answered_rightly_has_full_marks(client):
    address = start(client, "mock")
    for stored in Round.objects.get().questions.all():
        web.submit(
            client, address, {"number": stored.position + 1, **web.typed_for(stored.question)}
        )
    assert "100 / 100" in web.text(hand_in(client, address))
    for attempt in {attempt.question.kind: attempt for attempt in Attempt.objects.all()}.values():
        assert web.verdict(client.get(f"/attempts/{attempt.id}/")) == "right"
    assert "100 / 100" in web.text(client.get("/exam/"))


def test_a_blank_mock_has_no_marks_and_blames_nothing(client):
    assert "0 / 100" in web.text(hand_in(client, start(client, "mock")))
    for attempt in {attempt.question.kind: attempt for attempt in Attempt.objects.all()}.values():
        assert not attempt.marks.blame
        assert web.verdict(client.get(f"/attempts/{attempt.id}/")) == "wrong"


def test_a_reload_returns_to_the_question_with_what_was_typed_and_its_flag(client):
    address = start(client)
    page = client.get(address, {"q": 3})
    box = web.asked(page).boxes[0].name
    web.reply(client, page, {box: "13oo", "flag": "on"})
    again = client.get(address)
    assert "3 / 10" in web.text(again)
    assert 'value="13oo"' in again.text
    assert "3 Flagged cannot be read" in web.text(again)
    assert "0 / 40" in web.text(hand_in(client, address))


def test_nothing_gives_an_answer_away_during_a_sitting(client):
    address = start(client)
    for right in (True, False):
        write(client, address, 1, right)
        reply = web.submit(client, f"{address}changes/", {"changes": '[[1, 1, "", ""]]'})
        assert reply.json()["items"] == {
            "1": {"state": "answered", "problems": {}, "texts": ANY, "versions": ANY}
        }
    assert not Attempt.objects.exists()
    assert client.get(f"{Paper.objects.get().get_absolute_url()}key/").status_code == 302


def test_time_up_hands_the_paper_in_with_the_tab_closed_and_takes_no_more(client):
    address = start(client)
    write(client, address, 1)
    page = client.get(address, {"q": 2})
    run_out_of_time()
    web.reply(client, page, web.typed_for(web.asked(page)))
    assert "Answered 1 " in web.text(client.get("/progress/"))
    assert "4 / 40" in web.text(client.get(address))
    assert not Draft.objects.exists()


def test_handing_in_twice_marks_once(client):
    address = start(client)
    hand_in(client, address)
    hand_in(client, address)
    assert Attempt.objects.count() == 10


def test_a_slip_on_a_paper_is_named_and_drilled(client):
    address = start(client)
    for number in range(1, 11):
        dealer_ron, _, non_dealer_ron, _ = web.asked(client.get(address, {"q": number})).boxes
        write(client, address, number, **{dealer_ron.name: non_dealer_ron.expected[0]})
    result = hand_in(client, address)
    assert "30 / 40" in web.text(result)
    assert "Dealer ron" in web.texts(result, "<li>([^<]*)</li>")
    assert client.get(web.link_named(result, "New hands for these skills")).status_code == 200
    confused = [each for each in Attempt.objects.all() if "dealer_confused" in each.marks.slips]
    assert len(confused) >= 5  # on the others the seat also changes the han or the fu
    assert 'data-slip="dealer_confused"' in client.get(f"/attempts/{confused[0].id}/").text


def test_a_paper_can_be_sat_again_but_not_twice_at_once(client):
    paper = new_paper(client)
    first = web.submit(client, paper).url
    assert web.submit(client, paper).url == first
    asked = web.asked(client.get(first))
    hand_in(client, first)
    second = web.submit(client, paper).url
    assert (second != first, web.asked(client.get(second))) == (True, asked)


def test_only_its_owner_opens_a_paper_and_it_survives_signing_up(client, stranger):
    paper = new_paper(client, "mock")
    sitting = web.submit(client, paper).url
    hand_in(client, sitting)
    web.sign_up(client)
    for address in (paper, f"{paper}print/", f"{paper}key/", sitting):
        assert (client.get(address).status_code, stranger.get(address).status_code) == (200, 404)
    assert web.submit(stranger, sitting, {"hand_in": 1}).status_code == 404


@pytest.mark.parametrize("section", FORMATS["mock"].sections)
def test_each_section_is_also_untimed_practice(client, section):
    page = web.submit(client, "/exam/", {"practise": section, "rules": "kyokai"}, follow=True)
    assert web.asked(page).kind == section
    assert web.verdict(web.solve(client, page)) == "right"


def test_a_review_leads_through_the_answers_and_back_to_the_result(client, stranger):
    address = start(client)
    write(client, address, 2)
    assert web.verdict(client.get(address, {"review": 2})) is None
    hand_in(client, address)
    verdicts, onward = [], f"{address}?review=1"
    while onward != address:
        page = client.get(onward)
        verdicts.append(web.verdict(page))
        onward = web.link(page, "data-next")
    assert verdicts == ["wrong", "right", *["wrong"] * 8]
    assert "4 / 40" in web.text(client.get(address, {"review": "11"}))
    assert stranger.get(address, {"review": 1}).status_code == 404


def test_the_home_page_leads_back_to_an_exam_while_its_clock_runs(client, stranger):
    address = start(client, "cell")
    home = client.get("/")
    assert (web.link(home), client.get("/today/").url) == (address, address)
    assert "Your exam is not finished" in web.text(home)
    assert 0 < web.seconds_left(home) <= 300
    assert web.link(stranger.get("/")) != address
    run_out_of_time()
    assert web.link(client.get("/")) != address


def test_an_exam_that_is_handed_in_or_closes_next_week_leaves_the_home_page_alone(client):
    hand_in(client, start(client, "cell"))
    assert "not finished" not in web.text(client.get("/"))
    start(client, "cell")
    Round.objects.filter(finished_at=None).update(closes_at=F("closes_at") + timedelta(days=7))
    assert "not finished" not in web.text(client.get("/"))
