"""The answer pad: every kind of question by taps alone, with the hand in view."""

from random import Random

import pytest
from django.conf import settings
from playwright.sync_api import Error, expect

from scoring import RULE_SETS, Win, score
from tests.browser import audit
from tests.browser.audit import EACH_LANGUAGE
from tests.browser.tapping import FULLEST, answer, faults, key, tap
from trainer.rounds.models import Draft, Round
from trainer.teaching.questions import KINDS
from trainer.teaching.sources.drill import Drill, drill_keys

LANGUAGES = [code for code, _ in settings.LANGUAGES]
ONE_OF_EACH_KEYSET = ("yaku", "items", "shortcut", "settlement", "table", "waits", "last_hand")


@pytest.fixture
def deal(monkeypatch):
    """Opens a drill at a seeded question, and returns that question."""

    def deal(page, drill):
        kind = next(kind for kind in KINDS.values() if drill in kind.drills)
        question = kind.deal(Drill(rules=RULE_SETS["wrc-2025"], drill=drill), Random(1))
        with monkeypatch.context() as patch:
            patch.setattr(kind, "deal_beside", lambda *_: question)
            patch.setattr(Drill, "is_coached", False)
            page.goto(f"/practice/?drill={drill}")
        return question

    return deal


def check(page):
    if page.locator("[data-pad]").count():  # else the one tap has sent it
        key(page, ".primary").tap()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")


def values(page):
    return page.locator("[data-entry]:visible").evaluate_all("all => all.map((box) => box.value)")


@pytest.mark.parametrize(
    ("number", "taps"),
    [
        (1, ["2", "20", "7", "00", "Next box", "4", "00", "Same for the rest", "Check"]),
        (2, ["1", "40", "Next box", "1", "3", "00", "Check"]),
        (3, ["2", "40", "1", "3", "00", "Same for the rest", "Check"]),
    ],
)
def test_each_example_takes_at_most_nine_taps(touch, number, taps):
    touch.goto(f"/examples/{number}/")
    assert faults(touch) == []
    tap(touch, *taps)
    expect(touch.locator("[data-verdict=right]")).to_be_visible()
    touch.get_by_role("button", name="Menu").tap()
    expect(touch.locator("nav.sections")).to_be_visible()


@pytest.mark.parametrize("drill", ONE_OF_EACH_KEYSET)
def test_a_drill_is_answered_by_taps(touch, deal, drill):
    answer(touch, deal(touch, drill))
    check(touch)


@pytest.mark.audit
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_drill_is_answered_by_taps_in_view(touch, deal, language):
    audit.speak(touch, language)
    found = []
    for drill in drill_keys():
        question = deal(touch, drill)
        if not touch.locator(".taps").count():  # one tap answers those, with no pad
            found += [f"{drill}: {fault}" for fault in faults(touch)]
        try:
            answer(touch, question)
            check(touch)
        except (AssertionError, Error) as error:
            found.append(f"{drill}: {error}")
    assert not found, "\n".join(found)


@pytest.mark.audit
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_hand_and_each_step_stay_in_view_at_every_box(touch, monkeypatch, language):
    fullest = Win.from_dict(FULLEST)
    monkeypatch.setattr(Drill, "hand", lambda drill, rng, suits=None: score(fullest, drill.rules))
    monkeypatch.setattr(Drill, "is_coached", False)
    audit.speak(touch, language)
    drills = [f"/practice/?drill={d}" for d in ("call", "settlement", "yaku", "items")]
    found = []
    for address in (
        "/practice/",
        *drills,
        *(f"/examples/3/work/?step={step}" for step in range(1, 7)),
    ):
        touch.goto(address)
        for box in touch.locator("input[inputmode]").all():
            box.focus()
            found += [f"{address}: {fault}" for fault in faults(touch)]
    assert not found, "\n".join(found)


@pytest.mark.audit
def test_the_pad_passes_axe(touch, deal):
    for drill in ("hand", "call", "waits"):
        deal(touch, drill)
        assert audit.violations(touch) == []


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_the_words_that_keys_type_are_read_in_every_language(touch, deal, language):
    audit.speak(touch, language)
    for drill, name, keys, meaning in (
        ("hand", "han", ["[data-for=han]"], 13),
        ("waits", "ron_1", ["[value='1m']", "[data-key=next]", "[data-for=no_yaku]"], "no_yaku"),
        ("last_hand", "tsumo", ["[data-for=impossible]"], "impossible"),
        ("table", "call", ["[value='5']", "[value='00']", "[data-key=all]"], [500, 500]),
    ):
        question = deal(touch, drill)
        if drill == "last_hand":
            touch.tap("[name=tsumo]")
        for selector in keys:
            key(touch, selector).tap()
        assert question.box(name).read(touch.input_value(f"[name={name}]")) == meaning


def test_the_keyboard_and_the_tab_bar_come_when_asked(touch):
    touch.goto("/examples/1/")
    touch.get_by_role("button", name="Menu").tap()
    expect(touch.locator("nav.sections")).to_be_visible()
    touch.get_by_role("button", name="Menu").tap()
    tap(touch, "2", "Switch between the pad and the keyboard")
    expect(touch.locator("[name=fu]")).to_be_focused()
    expect(touch.locator("[name=fu]")).to_have_attribute("inputmode", "numeric")
    expect(key(touch, "[value='20']")).to_have_count(0)
    tap(touch, "Switch between the pad and the keyboard", "Other", "2", "5", "Delete", "0")
    touch.reload()
    assert (values(touch)[:2], faults(touch)) == (["2", "20"], [])


def test_the_next_question_has_the_pad_too(touch, deal):
    answer(touch, deal(touch, "set"))
    check(touch)
    touch.tap("[data-next]")
    expect(touch.locator("[name=fu]")).to_be_focused()
    assert faults(touch) == []


def test_a_paper_is_written_by_taps_and_saved(touch):
    touch.goto("/exam/")
    touch.tap("button[name=format][value=waits]")
    touch.get_by_role("button", name="Start the clock").tap()
    touch.wait_for_selector("[data-active]")
    questions = [stored.question for stored in Round.objects.get().questions.order_by("position")]
    key(touch, "[value='1m']").tap()
    tap(touch, "Next")
    assert values(touch) == [""]
    answer(touch, questions[1])
    touch.get_by_role("button", name="Back").tap()
    assert values(touch) == ["1m", "", "", ""]
    touch.get_by_role("button", name="Finish").tap()
    expect(touch.get_by_role("button", name="Hand in")).to_be_visible()
    typed = Draft.objects.get(question__position=1).typed
    assert questions[1].mark(questions[1].read(typed)).right


@pytest.mark.parametrize("options", [{}, {"has_touch": True, "java_script_enabled": False}])
def test_a_mouse_or_a_page_without_scripts_has_no_pad(open_page, options):
    page = open_page(**options)
    page.goto("/examples/1/")
    expect(page.locator("[data-pad]")).to_be_hidden()
    expect(page.locator("[name=han]")).to_have_attribute("inputmode", "numeric")
    expect(page.locator("nav.sections")).to_be_visible()
    expect(page.get_by_role("button", name="Check")).to_be_visible()


def test_a_paper_brings_each_question_its_own_suit_and_instructions(touch):
    touch.goto("/exam/build/")
    touch.fill("[name=told]", "1")
    touch.fill("[name=wait_tiles]", "6")
    touch.locator("main button.primary").tap()
    touch.get_by_role("button", name="Start the clock").tap()
    expect(touch.locator("#desk")).to_contain_text("Add honba to each payment.")
    _, *stored = Round.objects.get().questions.order_by("position")
    suits = [each.question.suit for each in stored]
    assert len(set(suits)) > 1
    for suit in suits:
        tap(touch, "Next")
        expect(touch.locator("#desk")).to_contain_text("Give every wait")
        expect(key(touch, f"[value='5{suit or 'm'}']")).to_have_count(1)
