"""Short questions that share a page of the desk, without JavaScript."""

import pytest

from tests import web
from tests.exams.sitting import build, start
from trainer.rounds.drafts import version_now
from trainer.rounds.models import Draft


def drafts(field):
    found = {each.question.position + 1: getattr(each, field) for each in Draft.objects.all()}
    return {number: value for number, value in found.items() if value}


def test_only_short_questions_of_one_kind_share_a_page(client):
    address = web.submit(client, build(client, true_false=6, cell=2, told=2).url).url
    desk = client.get(address, {"q": 8}).context["page"]
    assert [page.numbers for page in desk.pages] == [[1, 2, 3, 4, 5], [6], [7, 8], [9], [10]]
    assert (desk.item.number, desk.open_page.numbers) == (8, [7, 8])


def test_a_page_saves_its_edits_and_they_share_its_time(client):
    page = client.get(start(client, "cell"), {"q": 1})
    Draft.objects.all().delete()
    page.context["page"].round.questions.update(shown_at=None)
    typed = {"1-call": "1000", "3-call": "3900", "3-flag": "on", "opened": version_now() - 60_000}
    assert web.reply(client, page, {**typed, "go": "next"}).url.endswith("?q=4")
    assert drafts("typed") == {1: {"call": "1000"}, 3: {"call": "3900"}}
    assert drafts("is_flagged") == {3: True}
    first, third = drafts("millis").values()
    assert min(first, third) >= 30_000
    assert first == pytest.approx(third, rel=0.2)


def test_next_after_the_last_row_turns_the_page_or_ends_the_paper(client):
    address = start(client, "cell")
    for opened, last, onward in ((1, 5, "6"), (36, 40, "all")):
        page = client.get(address, {"q": opened})
        sent = web.reply(client, page, {f"{last}-call": "1000", "go": "next"})
        assert sent.url == f"{address}?q={onward}"


def test_a_second_tab_overwrites_no_row_that_it_left_alone(client):
    address = start(client, "cell")
    one, other = client.get(address), client.get(address)
    web.reply(client, one, {"1-call": "1000", "1-flag": "on"})
    web.reply(client, other, {"1-call": "", "2-call": "2000"})
    assert drafts("typed") == {1: {"call": "1000"}, 2: {"call": "2000"}}
    assert drafts("is_flagged") == {1: True}


def test_the_form_of_a_release_that_showed_one_question_is_saved(client):
    form = {"number": 2, "shown_flag": "", "call": "2000", "flag": "on", "go": 3}
    assert web.submit(client, start(client, "cell"), form).url.endswith("?q=3")
    assert (drafts("typed"), drafts("is_flagged")) == ({2: {"call": "2000"}}, {2: True})
