"""The names that Mahjong Soul and the rulebooks use."""

import re

import pytest
from django.urls import reverse
from django.utils.translation import gettext, ngettext, override

from scoring import RULE_SETS
from tests import web
from tests.catalogues import TRANSLATED, forms, messages, placeholders
from tests.web import term_links
from trainer.web.terms import terms
from trainer.words.glossary import glossary
from trainer.words.other_names import OTHER_NAMES
from trainer.words.renaming import in_mahjong_soul, names_of
from trainer.words.yaku import YAKU_NAMES

pytestmark = pytest.mark.django_db
HALF_FLUSH = "/calculator/?hand=123456789p1122z+2z&tsumo=1&flags=riichi"


def soul():
    return names_of(lambda: RULE_SETS["mahjong-soul"])


def choose(client, rules):
    web.submit(client, reverse("settings"), {"rules": rules})


@pytest.mark.parametrize("rules", ["mahjong-soul", "mahjong-soul-3p"])
def test_a_mahjong_soul_player_sees_its_names_with_ours_beside_them(client, rules):
    choose(client, rules)
    page = client.get(HALF_FLUSH)
    for names in ("Half Flush honitsu", "Pure Straight ittsu", "Fully Concealed Hand menzen tsumo"):
        assert names in web.text(page)
    assert {("honitsu", "Half Flush"), ("ittsu", "Pure Straight")} <= set(term_links(page.text))
    assert "Tenhou" in web.text(page)
    assert "Blessing of Heaven" in web.text(page)


def test_the_names_follow_the_learners_rules_and_nobody_elses(client):
    choose(client, "mahjong-soul")
    assert "Half Flush" in web.text(client.get(HALF_FLUSH + "&rules=wrc-2025"))
    choose(client, "tenhou")
    assert "Honitsu one suit with honours" in web.text(client.get(HALF_FLUSH))
    assert "Half Flush" not in web.text(client.get(HALF_FLUSH + "&rules=mahjong-soul"))


@pytest.mark.parametrize("address", ["/learn/yaku/", "/progress/", "/practice/"])
def test_pages_use_one_name_for_a_yaku(client, address):
    choose(client, "mahjong-soul")
    web.answer(client)
    page = client.get(address)
    assert page.status_code == 200
    without_glosses = re.sub(r"<small>.*?</small>|<[^>]*>", " ", page.text)
    assert not re.findall(r"(?i)\b(?:tanyao|honitsu|iipeikou|menzen tsumo)\b", without_glosses)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Tanyao and sanshoku doukou", "All Simples and Triple Triplets"),
        ("A run, two runs. Runs", "A sequence, two sequences. Sequences"),
        ("Round-wind pair of the round wind", "Prevalent-wind pair of the prevalent wind"),
        ("On Tenhou, the dealer wins tenhou", "On Tenhou, the dealer wins Blessing of Heaven"),
        ("%(run)s is running", "%(run)s is running"),
    ],
)
def test_a_sentence_is_renamed_word_by_word(ours, theirs):
    with override("en"), soul():
        assert gettext(ours) == ngettext("", ours, 2) == theirs


def test_every_yaku_has_its_mahjong_soul_name():
    with override("en"), soul():
        for key, name in YAKU_NAMES.items():
            if key in OTHER_NAMES and OTHER_NAMES[key].soul:
                assert str(name) == OTHER_NAMES[key].soul


def test_a_run_is_renamed_only_where_it_is_a_set():
    """The translations tell the set from the verb. Reword a message that says "time runs out"."""
    sets = {
        forms(message.id)[0]
        for code in TRANSLATED
        for message in messages(code)
        if re.search("[順顺]子|슌쯔|三色|[盃杯]口|辺張", forms(message.string)[0])
    }
    for message in messages("ja"):
        ours = forms(message.id)[0]
        assert placeholders(in_mahjong_soul(ours)) == placeholders(ours)
        if message.context != "not a term" and re.search(r"(?i)(?<!%\()\bruns?\b", ours):
            assert ours in sets


def test_what_a_user_wrote_is_not_renamed(client):
    web.sign_up(client, "tanyao")
    choose(client, "mahjong-soul")
    assert "tanyao" in web.text(client.get(reverse("settings")))


def test_other_languages_keep_their_names(client):
    choose(client, "mahjong-soul")
    said = web.text(client.get(HALF_FLUSH, headers={"Accept-Language": "ja"}))
    assert "混一色 ホンイツ" in said


def test_a_saved_copy_has_the_names_of_its_edition_whoever_fetches_it(client):
    choose(client, "mahjong-soul")
    contents = web.attribute(client.get("/learn/"), "data-edition")
    client.cookies.clear()
    copies = client.get(contents).json()["copies"]
    copy = next(address for address, kept_at in copies if kept_at == ["/learn/glossary/"])
    assert "<dfn>Half Flush</dfn>" in client.get(copy).text


def test_every_other_name_is_searched_and_links_to_its_entry(client):
    page = client.get("/learn/glossary/").text
    searched = dict(re.findall(r'id="(\w+)" data-spellings="([^"]*)"', page))
    for key, names in OTHER_NAMES.items():
        for name in names.every:
            assert name in searched[key].split("|")
            assert term_links(terms(name)) == [(key, name)]


def test_every_renamed_term_is_still_linked():
    with soul():
        for key, term in glossary().items():
            assert term_links(terms(term.name)) == [(key, term.name)]


def test_a_definition_says_who_uses_each_name(client):
    said = web.text(client.get("/learn/glossary/honitsu/", **web.HTMX))
    assert "Mahjong Soul, EMA 2025 Half Flush WRC 2025 Common Flush" in said
