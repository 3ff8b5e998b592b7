import re
from dataclasses import fields

import pytest
from django.urls import reverse
from django.utils.translation import override

from scoring import RULE_SETS
from scoring.game_rules import GameRules
from scoring.rules import SWITCHES
from tests import web
from tests.exams.sitting import build, hand_in, write
from trainer.reference.sheet_lines import lines_by_part
from trainer.teaching.exam.statements import TOPICS, Statement, topics_under
from trainer.words.statements import statement_words


def rules_on_sheet(rules):
    return {line.rule for lines in lines_by_part(rules).values() for line in lines}


def line(client, rules, rule):
    page = client.get("/rules/", {"rules": rules})
    (words,) = web.texts(page, rf'(?s)<div id="rule-{rule}">(.*?)</div>')
    return words


def test_every_switch_and_rule_of_the_game_has_a_line():
    of_game = {each.name for each in fields(GameRules)} - {"unconfirmed", "floating_uma"}
    assert set().union(*map(rules_on_sheet, RULE_SETS.values())) == {*SWITCHES, *of_game, "oka"}


def test_every_statement_has_its_line():
    for rules in RULE_SETS.values():
        assert {TOPICS[topic].rule for topic in topics_under(rules)} <= rules_on_sheet(rules)


@pytest.mark.parametrize(
    ("rules", "rule", "words"),
    [
        ("saikouisen", "kiriage", "Kiriage mangan Yes No Tenhou · Mahjong Soul · JPML"),
        ("saikouisen", "renhou", "Renhou No Unconfirmed Yes WRC 2025 · EMA 2025"),
        ("jpml", "kiriage", "Kiriage mangan No Yes WRC 2025 · EMA 2025 · M.League · Kyokai? · "),
        ("jpml", "uma", "If 2 players end with 30,000 or more: +8,000/+4,000/−4,000/−8,000"),
        ("kyokai", "ends_at_a_bust", "No Unconfirmed"),
        ("tenhou-3p", "oka", "Oka +15,000 None Mahjong Soul (3 players)"),
        ("tenhou,start:27000", "start", "Starting score 27,000 House rule"),
        ("kyokai,kiriage:false", "kiriage", "Kiriage mangan No House rule Yes"),
    ],
)
def test_a_line_has_its_value_and_those_that_differ(client, rules, rule, words):
    assert words in line(client, rules, rule)


def test_japanese_writes_amounts_as_the_leagues_do(client):
    client.cookies["django_language"] = "ja"
    assert "順位点 10-30" in line(client, "saikouisen", "uma")
    assert "▲20.0" in line(client, "m-league", "chombo_penalty")
    with override("ja"):
        assert "+30.0" in statement_words(Statement("first_uma", 30_000))


def test_an_explanation_links_to_its_line_under_its_own_rules(client):
    asked = client.get("/practice/?drill=true_false&rules=jpml&kiriage=true", follow=True)
    assert "/rules/" not in asked.text
    explained = web.reply(client, asked, web.typed_for(web.asked(asked)), follow=True)
    address, anchor = re.search(r'href="(/rules/[^"#]*)#([^"]+)"', explained.text).groups()
    sheet = client.get(address).text
    assert anchor == f"rule-{web.asked(asked).rule}"
    assert f'id="{anchor}"' in sheet
    assert "Rules sheet: JPML, house rules" in sheet


def test_nothing_in_the_exam_room_links_to_it_until_the_paper_is_handed_in(client):
    rooms = ("/exam/", "/exam/mocks/jpml/")
    address = web.submit(client, build(client, true_false=2).url).url
    write(client, address, 1)
    assert not any("/rules/" in client.get(page).text for page in (address, *rooms))
    hand_in(client, address)
    for page in (*rooms, reverse("more"), reverse("settings")):
        assert "/rules/" in client.get(page).text
