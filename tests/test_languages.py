from datetime import date
from pathlib import Path

import pytest
from django.utils.translation import override

from tests import web
from tests.catalogues import TRANSLATED, forms, messages, placeholders
from trainer.words.numbers import day

_LISTS_OF_NAMES = ("term", "not a term")


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_is_missing_or_fuzzy(code):
    assert len(messages(code)) > 500
    assert [m.id for m in messages(code) if m.fuzzy or not all(forms(m.string))] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders(code):
    for message in messages(code):
        for text in forms(message.string):
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id


@pytest.mark.parametrize(
    ("accepted", "language", "word"),
    [
        ("ja", "ja", "符"),
        ("ja-JP,en;q=0.5", "ja", "符"),
        *(
            (code, "zh-hant", "莊家")
            for code in ("zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-TW", "zh-TW,zh;q=0.9")
        ),
        *((code, "zh-hans", "庄家") for code in ("zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh")),
        ("ko-KR,en;q=0.5", "ko", "쯔모"),
        ("de", "en", "non-dealer"),
    ],
)
def test_the_browsers_language_is_the_default(client, accepted, language, word):
    page = client.get(
        "/examples/3/" if language.startswith("zh") else "/examples/1/",
        headers={"Accept-Language": accepted},
    )
    assert (web.attribute(page, "<html lang"), word in web.text(page)) == (language, True)


def test_the_switch_is_remembered_and_returns_to_the_page(client):
    assert web.submit(client, "/language/", {"language": "ja", "next": "/table/"}).url == "/table/"
    assert web.attribute(client.get("/", headers={"Accept-Language": "en"}), "<html lang") == "ja"
    assert client.cookies["django_language"]["max-age"] > 300 * 24 * 3600


@pytest.mark.parametrize(
    ("language", "written"), [("zh-hans", "9月5日"), ("zh-hant", "9月5日"), ("ko", "9월 5일")]
)
def test_a_day_is_written_as_its_readers_write_it(language, written):
    with override(language):
        assert day(date(2026, 9, 5)) == written


@pytest.mark.django_db
@pytest.mark.parametrize(
    "typed",
    [("이판", "이십부", "칠백 점", "4백", "400점"), ("两番", "二十符", "七百点", "4百", "400分")],
)
def test_an_answer_in_korean_or_chinese_is_marked(client, typed):
    boxes = dict(zip(("han", "fu", "pay_E", "pay_W", "pay_N"), typed, strict=True))
    refused = web.answer(client, "/examples/1/", boxes | {"pay_E": "만관"})
    assert "“만관” cannot be read" in web.text(refused)
    assert web.verdict(web.answer(client, "/examples/1/", boxes)) == "right"


def rejected_spellings():
    """The last column of the table of Japanese terms in the manual."""
    manual = (Path(__file__).parents[1] / "docs/languages.md").read_text(encoding="utf-8")
    table = manual.partition("| Write | Not |\n|---|---|\n")[2].partition("\n\n")[0]
    return [word for row in table.splitlines() for word in row.split("|")[2].strip().split(", ")]


def test_japanese_has_one_spelling_for_each_term():
    """The glossary's lists of names are left out, since it finds a term by any spelling."""
    rejected = rejected_spellings()
    assert {"立直", "模擬試験"} < set(rejected)
    sentences = [forms(m.string)[0] for m in messages("ja") if m.context not in _LISTS_OF_NAMES]
    assert [(word, said) for said in sentences for word in rejected if word in said] == []
