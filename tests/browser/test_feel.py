"""How a round feels: its progress, the thumb's place, the hand's place, taps, and its recap."""

from random import Random

import pytest
from playwright.sync_api import expect

from scoring import RULE_SETS
from tests.browser import audit
from tests.browser.audit import EACH_LANGUAGE
from tests.browser.tapping import FILL, answer, key, tap
from tests.web import typed_for
from trainer.asking.screen import TurnScreen
from trainer.teaching.sources.drill import Drill

PLACES = """() => Object.fromEntries([".felt", "[data-hand]", ".hand .won .tile"].map((part) => {
    const { x, y, width, height } = document.querySelector(part).getBoundingClientRect();
    const place = part.endsWith(".tile") ? [width] : [x + width / 2, y + scrollY, height];
    return [part, place.map(Math.round)];
}))"""
MOVING = """() => document.getAnimations()
    .map((each) => each.animationName).filter((name) => name !== "rest")"""


_STAGES = []


@pytest.fixture(autouse=True)
def _watch_the_stage(monkeypatch):
    render = TurnScreen.render
    monkeypatch.setattr(
        TurnScreen, "render", lambda stage, *args: _STAGES.append(stage) or render(stage, *args)
    )


def asked():
    return _STAGES[-1].asking.question


def middle(locator):
    place = locator.bounding_box()
    return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2


def reply(page, is_right=True):
    page.wait_for_selector("form.question")
    page.evaluate(FILL, typed_for(asked(), is_right))
    page.wait_for_selector("[data-verdict]")


def play(page, is_right=True):
    """Plays a round to its recap, and returns what its bar showed at each verdict."""
    shown = []
    while not page.locator("[data-continue]").count():
        reply(page, is_right)
        shown.append(int(page.get_by_role("progressbar").get_attribute("aria-valuenow")))
        page.keyboard.press("Enter")
        page.wait_for_selector("form.question, [data-continue]")
    return shown


def test_the_bar_of_a_step_fills_and_names_no_length(phone):
    phone.goto("/learn/steps/mangan-ron/round/")
    expect(phone.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "0")
    expect(phone.locator(".bar")).not_to_contain_text("/")
    assert play(phone) == [33, 67, 100]


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (700, 900), (1280, 800)])
def test_the_hand_keeps_its_place_and_size(open_page, monkeypatch, size):
    """Three called sets may need smaller tiles on a phone, and so may kans anywhere."""
    page, rng = open_page(*size), Random(1)
    drill = Drill(drill="hand", mix="real", rules=RULE_SETS["mahjong-soul"])
    hands = [drill.hand(rng) for _ in range(12)]
    hands = [each for each in hands if len(each.win.melds) < 3 and len(each.win.tiles) == 14]
    monkeypatch.setattr(Drill, "is_coached", False)
    places = []
    for hand in hands:
        monkeypatch.setattr(Drill, "hand", lambda *_, hand=hand: hand)
        if places:
            page.keyboard.press("Enter")
        else:
            page.goto("/practice/?drill=hand&rules=mahjong-soul")
        page.wait_for_selector("form.question")
        places.append(page.evaluate(PLACES))
        page.evaluate(FILL, {"han": "1", "fu": "30", "pay_E": "100"})
        page.wait_for_selector("[data-verdict]")
        places.append(page.evaluate(PLACES))
    assert len(hands) >= 8
    assert places == [places[0]] * len(places)


def test_next_lies_where_check_was_and_a_double_tap_skips_nothing(touch):
    touch.clock.install()
    touch.goto("/practice/?drill=hand")
    tap(touch, "1", "30", "1", "00")
    check, no_yaku = middle(key(touch, ".primary")), middle(key(touch, "[name=no_yaku]"))
    sent = []
    touch.on("request", lambda request: request.resource_type == "xhr" and sent.append(request))
    touch.clock.pause_at(touch.evaluate("Date.now() / 1000 + 5"))
    for place, then in ((check, "[data-verdict]"), (no_yaku, "form.question")):
        touch.touchscreen.tap(*place)
        if place == check:
            touch.clock.run_for(1000)  # a slow reply: the guard starts when it comes
        touch.wait_for_selector(then)
        touch.wait_for_selector(".shield")
        touch.touchscreen.tap(*place)
        touch.clock.run_for(1000)
        expect(touch.locator(then)).to_be_visible()
    assert len(sent) == 1
    assert middle(key(touch, ".primary")) == check


@pytest.mark.parametrize("options", [{"java_script_enabled": False}, {"has_touch": True}])
def test_one_tap_on_a_seat_says_who_pays(open_page, options):
    page = open_page(**options)
    page.goto("/learn/steps/mangan-ron/round/")
    win = asked().win
    winner = middle(page.locator(".seats .near"))
    after = middle(page.locator(f".seats [value={'ESWNE'['ESWN'.index(win.seat) + 1]}]"))
    assert after[0] > winner[0]  # the turn passes to the right
    assert page.get_by_role("button", name="Show me").bounding_box()["y"] < 640 - 32
    page.locator(f".seats [value={win.discarder}]").click()
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    expect(page.locator("[data-pays]")).to_have_attribute("data-pays", win.discarder)


def test_a_keyboard_answers_a_choice_but_not_by_a_stray_enter(phone):
    phone.goto("/learn/steps/mangan-ron/round/")
    expect(phone.locator(".taps")).to_be_focused()
    phone.keyboard.press("Enter")
    question = asked()
    for _ in range(question.boxes[0].options.index(question.win.discarder) + 1):
        phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-verdict=right]")).to_be_visible()


def test_the_sets_that_score_are_tapped_with_the_hand_in_view(touch):
    touch.goto("/learn/steps/set-fu/round/")
    question = asked()
    answer(touch, question)
    cards = touch.locator(".set-cards").bounding_box()
    assert cards["y"] + cards["height"] <= touch.locator("[data-pad]").bounding_box()["y"]
    assert touch.evaluate("scrollY") == 0
    tap(touch, "Check")
    expect(touch.locator("[data-verdict=right]")).to_be_visible()
    expect(touch.locator("[data-set].right")).to_have_count(len(question.scoring))


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_a_pass_looks_unlike_a_fail_and_continue_is_in_view(phone, language):
    audit.speak(phone, language)
    colours = set()
    for is_right in (False, True):
        phone.goto("/learn/steps/dealer-ron/round/")
        play(phone, is_right)
        result = phone.locator(f"[data-passed={str(is_right).lower()}]")
        colours.add(result.evaluate("(felt) => getComputedStyle(felt).backgroundColor"))
        expect(phone.locator("[data-watch]")).to_have_count(0 if is_right else 1)
        for padding in ("0", "20rem"):  # however much is said above it
            result.evaluate("(felt, room) => felt.style.paddingBottom = room", padding)
            onward = phone.locator("[data-continue]").bounding_box()
            assert onward["y"] + onward["height"] <= phone.locator(".sections").bounding_box()["y"]
    assert len(colours) == 2


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_success_moves_only_for_those_who_allow_it(open_page, motion):
    page = open_page(reduced_motion=motion)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.goto("/learn/steps/row-30/round/")
    reply(page)
    at_verdict = set(page.evaluate(MOVING))
    page.keyboard.press("Enter")
    play(page)
    at_recap = set(page.evaluate(MOVING))
    wanted = {"pop", "grow"}, {"pop", "grow", "roll-in", "roll-out"}
    assert (at_verdict, at_recap) == ((set(), set()) if motion == "reduce" else wanted)
