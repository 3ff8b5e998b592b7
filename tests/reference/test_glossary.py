import re
from collections import Counter

import pytest
from django.conf import settings
from django.template import engines
from django.utils.translation import override
from markupsafe import Markup, escape

from scoring import RULE_SETS
from tests import web
from tests.web import term_links
from trainer.teaching.lessons import LESSONS
from trainer.web.terms import terms, yaku_term
from trainer.words.glossary import LOOKALIKES, glossary
from trainer.words.names import LIMITS, MELDS
from trainer.words.rules import RULE_SET_NAMES
from trainer.words.yaku import YAKU_NAMES

LANGUAGES = [code for code, _ in settings.LANGUAGES]


@pytest.mark.parametrize(
    ("language", "text", "linked"),
    [
        ("en", "Ron, ron and tsumo.", "ron=Ron tsumo=tsumo"),
        ("en", "A strong hand, a full chin, an upset, señor Hané", ""),
        ("en", "Two runs and a run; 2han", "run=runs han=han"),
        ("en", "A non-dealer pays the dealer's share", "non_dealer=non-dealer dealer=dealer"),
        ("en", "Seat-wind pair", "seat_wind=Seat-wind pair=pair"),
        ("en", "Two-pair wait, two-pair wait", "two_pair_wait=Two-pair wait"),
        ("en", "Seven pairs under this rule set", "chiitoitsu=Seven pairs rule_set=rule set"),
        ("en", "The time limit on Tenhou", ""),
        (
            "ja",
            "子の七対子は裏ドラとドラ",
            "non_dealer=子 chiitoitsu=七対子 ura_dora=裏ドラ dora=ドラ",
        ),
        ("ja", "役満は役に立つ役", "yakuman=役満 yaku=役"),
        ("ja", "途中でチームの萬子をカンマで", ""),
        ("ja", "カンチャンをロンして30符", "middle_wait=カンチャン ron=ロン fu=符"),
        ("zh-hant", "符合三倍滿，翻開寶牌指示牌", "sanbaiman=三倍滿 indicator=寶牌指示牌"),
        ("zh-hant", "雙碰聽2翻40符", "two_pair_wait=雙碰聽 han=翻 fu=符"),
        ("zh-hans", "符合三倍满，2番40符", "sanbaiman=三倍满 han=番 fu=符"),
        ("ko", "친이 론으로는 2판 30부입니다", "dealer=친 ron=론 han=판 fu=부"),
        ("ko", "쯔모하면 역만에도 도라가", "tsumo=쯔모 yakuman=역만 dora=도라"),
        ("ko", "물론 친구의 위치는 전부 자동 판정, 역할과 역전", ""),
    ],
)
def test_the_first_use_of_each_whole_term_is_linked(language, text, linked):
    with override(language):
        markup = terms(text)
    assert " ".join(f"{key}={words}" for key, words in term_links(markup)) == linked
    assert web.without_terms(markup) == escape(text)


@pytest.mark.parametrize(
    "sealed",
    [
        *(f"<{tag}><b>ron</b></{tag}>" for tag in ("a", "button", "label", "summary", "bdi")),
        '<svg aria-label="ron"><text>ron</text></svg>',
        '<textarea name="x">\nron</textarea>',
        '<span class="unseen">ron</span>',
        "<input value=\"a > ron\" title='b > ron'>",
        "<!-- a > ron -->",
    ],
)
def test_controls_attributes_and_unseen_words_are_left_alone(sealed):
    link = '<term-text><a data-term href="/learn/glossary/#ron">ron</a></term-text>'
    assert terms(Markup(f"{sealed}<article>ron</article>")) == f"{sealed}<article>{link}</article>"


@pytest.mark.parametrize("use", ["{{ x|terms }}", "{% filter terms %}{{ x }}{% endfilter %}"])
def test_a_users_text_stays_text(use):
    typed = '<img src=x alt="ron"> &amp; <a data-term href="#fu">'
    markup = engines["jinja2"].env.from_string(use).render(x=typed)
    assert term_links(markup)
    assert web.without_terms(markup) == escape(typed)


def test_a_term_that_is_linked_already_is_not_linked_again():
    assert term_links(terms(Markup("ron and fu, ") + terms("ron"))) == [
        ("fu", "fu"),
        ("ron", "ron"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_spelling_leads_to_its_own_term(language):
    with override(language):
        for key, term in glossary().items():
            for spelling in set(term.spellings) - set(LOOKALIKES.split("|")):
                assert term_links(terms(spelling)) == [(key, spelling)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_on_other_pages_lead_to_their_terms(language):
    with override(language):
        for key, name in (LIMITS | MELDS | YAKU_NAMES).items():
            if str(name) not in LOOKALIKES.split("|"):
                assert term_links(terms(name)) == [(key, str(name))]
        for key, name in YAKU_NAMES.items():
            assert term_links(yaku_term(key)) == [(key, str(name))]
        assert not [key for key in RULE_SETS if term_links(terms(RULE_SET_NAMES[key]))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_anchors_every_term_once(client, language):
    page = client.get("/learn/glossary/", headers={"Accept-Language": language})
    anchors = Counter(re.findall(r' id="([^"]+)"', page.text))
    assert {anchors[key] for key in (*glossary(), *YAKU_NAMES)} == {1}
    assert all(name in page.text for name in ("嵌張待ち", "嵌張聽", "kanchan", "Middle wait"))


def test_one_definition_is_served_alone(client):
    page = client.get("/learn/glossary/middle_wait/", **web.HTMX)
    assert web.text(page).startswith("Middle wait kanchan A wait for the middle tile of a run.")
    assert web.text(page).endswith(
        "WRC 2025 Closed Wait "
        "Japanese 嵌張待ち Simplified Chinese 坎张听 Traditional Chinese 嵌張聽 Korean 간짱 대기"
    )
    assert re.findall(r"#t(\d\w)", page.text) == ["4s", "6s", "5s"]
    assert client.get("/learn/glossary/ron/").url == "/learn/glossary/#ron"
    assert client.get("/learn/glossary/nothing/", **web.HTMX).status_code == 404


def test_the_course_leads_to_the_glossary_and_each_part_of_a_lesson_links_a_term_once(client):
    assert 'href="/learn/glossary/"' in client.get("/learn/").text
    for key in LESSONS:
        parts = re.split(r'<section class="stack(?: more"|" id)', client.get(f"/learn/{key}/").text)
        uses = Counter((at, term) for at, part in enumerate(parts) for term, _ in term_links(part))
        assert {count for (_, term), count in uses.items() if term not in YAKU_NAMES} == {1}, key


def test_an_explanation_links_its_yaku_and_its_fu(client):
    linked = dict(term_links(web.answer(client, "/examples/1/").text))
    assert {"pinfu", "menzen_tsumo", "run", "two_sided_wait"} <= linked.keys()
