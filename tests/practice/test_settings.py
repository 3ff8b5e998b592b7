"""A setting that a drill does not use is not offered, shown or accepted."""

import html
import re

import pytest

from scoring import RULE_SETS
from tests import web
from trainer.rounds.models import Attempt, Round
from trainer.rounds.recording import outdate_histories
from trainer.teaching.sources.drill import Drill

UNUSED = "This drill does not use this setting."


def way_back(refusal):
    return html.unescape(re.search(r'href="([^"]*)">Change the settings', refusal.text)[1])


@pytest.mark.parametrize("page", ["/practice/", "/worksheet/"])
@pytest.mark.parametrize(
    ("query", "label"),
    [
        ("drill=draw&han=3&honba=1", "Han"),
        ("drill=final_result&fu=40", "Fu"),
        ("drill=puzzle&honba=1", "Honba"),
        ("drill=call&ask=han", "Ask for"),
        ("drill=table&skill=pinfu", "Only these skills"),
        ("range=110", "Range"),
        ("drill=change&book=1", "Show the score table while I answer"),
        ("step=mangan-ron&han=5", "Han"),
    ],
)
def test_an_address_with_an_unused_setting_is_refused_by_its_name(client, page, query, label):
    refusal = client.get(f"{page}?{query}")
    assert refusal.status_code == 400
    assert f"{label}: {UNUSED}" in web.text(refusal)
    assert web.text(refusal).count(UNUSED) == 1


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("/practice/?play=placement&han=3", f"Han: {UNUSED}"),
        ("/practice/?drill=table&range=limits&han=2", "contradict"),
        ("/worksheet/?book=1", "cannot show the score table"),
    ],
)
def test_a_setting_that_something_else_overrules_is_refused(client, address, reason):
    assert reason in web.text(client.get(address))


def test_what_the_form_had_hidden_is_left_out(client):
    sent = "from_form=1&drill=draw&han=3&fu=40&honba=1"
    assert client.get(f"/practice/?{sent}").url == "/practice/?drill=draw&honba=1"
    (title,) = web.texts(client.get(f"/worksheet/?{sent}", follow=True), "<h1>.*?</h1>")
    assert title == "Draws and the next hand · Honba: Always"


@pytest.mark.parametrize("page", ["/practice/", "/worksheet/"])
def test_a_refusal_leads_back_to_the_form_as_it_was(client, page):
    form = client.get(way_back(client.get(f"{page}?fu=20&tsumo=0&rules=tenhou&kiriage=true")))
    chosen = re.findall(r'<option value="(\w+)" selected>', form.text)
    assert chosen == ["tenhou", "20", "0", "true"]
    assert "Only pinfu" in web.text(form)


def test_a_round_that_was_stored_with_an_unused_setting_can_be_played_again(client):
    web.solve(client, client.get("/practice/?drill=draw&play=streak"))
    web.solve(client, client.get(Round.objects.get().get_absolute_url()), right=False)
    Round.objects.update(source=Drill(rules=RULE_SETS["tenhou"], drill="draw", han=3))
    outdate_histories([Attempt.objects.first().learner_id])
    again = 'href="/practice/?drill=draw&amp;rules=tenhou&amp;play=streak"'
    for address in (Round.objects.get().get_absolute_url(), "/practice/drills/"):
        page = client.get(address)
        assert again in page.text
        assert "· 3 han" not in web.text(page)
