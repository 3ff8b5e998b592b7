import html
import re
from math import ceil

import pytest

from scoring import RULE_SETS, InvalidError
from scoring.yaku import FLAG_HAN, ORDINARY_KEYS, YAKUMAN_KEYS
from tests.teaching.recording import FRIDAY, history_with, missing, showing
from tests.web import answer, asked, submit, text
from trainer.reference.course import DRILLS, lesson_level
from trainer.reference.figures import figures, melds, varied
from trainer.reference.figures import hands as lesson_hands
from trainer.reference.yaku_list import entries
from trainer.teaching.cells import Cell
from trainer.teaching.lessons import LESSON_OF, LESSONS
from trainer.teaching.questions.asks import shortcut_fu
from trainer.teaching.skills import ALL_SKILLS, SKILLS, skills_under


def drill_links(page):
    return [html.unescape(link) for link in re.findall(r'href="(/practice/\?[^"]+)"', page.text)]


def levels(client):
    return client.get("/learn/lessons/").context["page"].levels


def test_every_skill_has_a_lesson():
    assert LESSON_OF.keys() == {key for key, skill in ALL_SKILLS.items() if skill.topic != "exam"}


def test_next_links_walk_the_course_and_each_lesson_has_tiles_and_a_drill(client):
    address, seen = "/learn/yaku-and-dora/", []
    while address:
        page = client.get(address)
        assert 'class="tile' in page.text
        assert drill_links(page)
        assert ('rel="prev"' in page.text) == bool(seen)
        seen.append(address.split("/")[2])
        following = re.search(r'rel="next" href="([^"]+)"', page.text)
        address = following and following[1]
    assert seen == list(LESSONS)


@pytest.mark.parametrize("key", ["nothing", "lesson", "index"])
def test_an_unknown_lesson_is_not_found(client, key):
    assert client.get(f"/learn/{key}/").status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_drill_that_a_lesson_offers_deals(client, rules):
    submit(client, "/accounts/", {"rules": rules})
    left_out = []
    for key, queries in DRILLS.items():
        offered = [query for _, query in client.get(f"/learn/{key}/").context["page"].drills]
        left_out += [query for query in queries if query not in offered]
        for query in offered:
            assert asked(client.get(f"/practice/?{query}", follow=True)), query
    assert left_out == []


def test_the_hands_show_what_the_lessons_say_of_them():
    hands = lesson_hands()
    assert hands["dora"].yaku == {"pinfu": 1, "menzen_tsumo": 1, "dora": 1}
    assert not hands["no_yaku"].pays
    assert (hands["closed"].yaku["sanshoku"], hands["opened"].yaku["sanshoku"]) == (2, 1)
    assert (hands["haneman"].yaku["dora"], hands["haneman"].han) == (3, 6)
    assert shortcut_fu(hands["two"].best) == hands["two"].fu
    assert shortcut_fu(hands["three"].best) < hands["three"].fu
    assert "ron_triplet" in [item.reason for item in hands["ron_triplet"].best.fu_items]
    assert [hands[key].fu for key in ("one", "seven_pairs", "open_30", "kan")] == [20, 25, 30, 70]
    assert hands["one"].best.points.base == hands["two"].best.points.base
    assert (hands["kiriage"].pays, hands["no_kiriage"].pays) == ({"W": 8000}, {"W": 7700})
    assert [(value.han, value.fu) for value in hands["for_pinfu"].values] == [(2, 30), (1, 40)]
    assert [(value.han, value.fu) for value in hands["for_fu"].values] == [(2, 40), (2, 30)]


def test_the_numbers_that_the_lessons_quote_are_the_engines():
    hands = lesson_hands()
    assert hands["one"].best.points.base == 320
    assert hands["one"].pays == {"E": 700, "W": 400, "N": 400}
    assert 8 in [item.fu for item in hands["three"].best.fu_items]
    for key, totals in {"three": [32], "for_fu": [32, 30]}.items():
        assert [sum(item.fu for item in value.fu_items) for value in hands[key].values] == totals


@pytest.mark.parametrize(
    ("han", "fu", "dealer", "plain", "lifted"),
    [(4, 30, False, 7700, 8000), (4, 30, True, 11600, 12000), (3, 40, True, 7700, 7700)],
)
def test_kiriage_lifts_what_the_lesson_says(han, fu, dealer, plain, lifted):
    cell = Cell(han, fu, dealer=dealer, tsumo=False)
    assert cell.call(RULE_SETS["tenhou"]) == [plain]
    assert cell.call(RULE_SETS["wrc-2025"]) == [lifted]


@pytest.mark.parametrize("fu", [20, 25, *range(30, 111, 10)])
@pytest.mark.parametrize("han", [2, 3, 4])
def test_halving_the_non_dealer_ron_gives_the_tsumo(han, fu):
    rules = RULE_SETS["wrc-2025"]
    row = (han - 1, 40) if fu == 20 else (han, fu)
    (ron,) = Cell(*row, dealer=False, tsumo=False).call(rules)
    larger = ceil(ron / 200) * 100
    smaller = ceil(larger / 200) * 100
    assert Cell(han, fu, dealer=False, tsumo=True).call(rules) == [smaller, larger]
    assert Cell(han, fu, dealer=True, tsumo=True).call(rules) == [larger]


def test_the_set_tables_double_as_taught():
    specimens = figures().triplets + figures().kans
    assert [item.fu for _, item in specimens] == [2, 4, 4, 8, 8, 16, 16, 32]


def test_the_course_follows_the_learners_answers(client):
    assert set(levels(client).values()) == {"new"}
    answer(client, "/examples/1/")
    assert levels(client)["fixed-fu"] == "learning"
    assert levels(client)["high-fu"] == "new"


def test_a_lesson_is_known_without_rare_yaku_and_shaken_by_misses():
    in_play = skills_under(RULE_SETS["jpml"])
    common = [k for k in LESSONS["han"] if k in in_play and SKILLS[k].topic != "rare_yaku"]
    history = history_with(*[showing(*common)] * 3, missing("chanta"))
    assert lesson_level("han", history.knowledge, in_play, FRIDAY.date()) == "known"
    history_with(*[missing("pinfu")] * 5, history=history)
    assert lesson_level("han", history.knowledge, in_play, FRIDAY.date()) == "shaky"


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.key)
def test_each_reference_hand_has_its_yaku_at_the_stated_worth(entry):
    stated = entry.han if entry.score.best.reading.is_closed else entry.open_han
    assert entry.score.yaku[entry.key] == (stated if entry.han else 1)


def test_flags_listed_as_closed_only_are_refused_with_a_call():
    closed_only = [e for e in entries() if e.key in FLAG_HAN and not e.open_han]
    assert len(closed_only) == 3
    for entry in closed_only:
        flags = list(entry.score.win.flags)
        with pytest.raises(InvalidError):
            varied(2, hand="345m45688p46s", melds=melds(pon="222m"), flags=flags)


def test_the_reference_anchors_and_drills_every_yaku(client):
    page = client.get("/learn/yaku/")
    keys = (*ORDINARY_KEYS, *YAKUMAN_KEYS)
    assert all(f'id="{key}"' in page.text for key in keys)
    assert "6 han closed, 5 han open" in text(page)
    assert len(page.content) < 200_000
    assert len(drill_links(page)) == len(keys)
    for link in drill_links(page):
        assert asked(client.get(link, follow=True)), link
