"""On the path a verdict, a hint and a guess keep to what was asked and taught."""

from random import Random

import pytest
from django.template import engines

from scoring import RULE_SETS, Win
from tests import web
from tests.path.walking import FIRST, LENGTH, walk_as
from tests.teaching.recording import assessed
from trainer.teaching.history import History
from trainer.teaching.path import STEPS
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import DaysReview, StepRound

RULES = RULE_SETS["wrc-2025"]
# Riichi and tanyao on a middle wait, so nearly pinfu: 2 han 40 fu.
HAND = {"hand": "234567m22345p46s", "win": "5s", "seat": "S", "round": "E", "discarder": "W"}
RIICHI = Win.from_dict(HAND | {"flags": ["riichi"], "deposits": 2})


@pytest.mark.parametrize(
    ("asks", "heading"),
    [
        (("total",), "4,600 2 han 40 fu"),
        (("base",), "base 640 2 han 40 fu"),
        (("pair_fu", "wait_fu"), "0 + 2 fu"),
        (("fu_items", "rounded_fu"), "40 fu"),
        (("pay",), "2,600 2 han 40 fu"),
    ],
)
def test_the_verdict_leads_with_what_was_asked(asks, heading):
    question = HandQuestion(RIICHI, RULES, asks)
    assert (
        engines["jinja2"].env.globals["kind"](question)["answer"](question).striptags() == heading
    )


def test_a_guess_agrees_with_the_boxes_that_are_right():
    def slips(asks, answer):
        return assessed(HandQuestion(RIICHI, RULES, asks), answer).slips

    assert "yaku_added" in slips(("han",), {"han": 3})
    assert "yaku_added" not in slips(("yaku", "han"), {"yaku": ["riichi", "tanyao"], "han": 3})
    ticks = {"is_closed_ron": "yes", "is_pinfu": "no"}
    assert "closed_ron_missed" in slips(("fu",), {"fu": 30})
    assert "closed_ron_missed" not in slips(("two_questions", "fu"), ticks | {"fu": 30})


@pytest.mark.parametrize(("step", "is_guessed"), [("first-yaku", False), ("pinfu", True)])
def test_no_guess_names_a_yaku_before_its_step(step, is_guessed):
    question = HandQuestion(RIICHI, RULES, ("han",))
    untaught = StepRound(rules=RULES, step=step).untaught(question, History())
    marks = assessed(question, {"han": 3}, untaught=untaught)
    assert ("yaku_added" in marks.slips) is is_guessed


@pytest.mark.parametrize("source", [DaysReview, Drill])
@pytest.mark.parametrize(("step", "is_guessed"), [("first-yaku", False), ("pinfu", True)])
def test_nor_does_a_review_or_practice_for_someone_on_the_path(source, step, is_guessed):
    question = HandQuestion(RIICHI, RULES, ("han",))
    untaught = source(rules=RULES).untaught(question, History(path={step: True}))
    assert ("yaku_added" in assessed(question, {"han": 3}, untaught=untaught).slips) is is_guessed


def second_question(client):
    """The first is who pays."""
    return client.get(web.link(web.solve(client, client.get(f"{FIRST}round/")), "data-next"))


def test_the_first_mistake_needs_no_base_points_and_leads_to_its_step(client):
    page = web.reply(client, second_question(client), {"total": "12000"})
    recap = page.text.partition("data-steps")[0]
    assert "data-slip" in recap
    assert "base points" not in web.without_terms(recap)
    assert f'class="lesson" href="{FIRST}"' in recap


def test_show_me_folds_away_what_was_given(client):
    page = web.reply(client, second_question(client), {"show": "1"})
    earlier, _, rest = (
        web.without_terms(page.text).partition('class="earlier"')[2].partition("</details>")
    )
    assert "The hand in sets" in earlier
    assert "8,000" in rest


def test_a_failed_step_says_that_it_is_to_be_tried_again(client):
    assert "Try it again" in web.text(walk_as(client, FIRST, [False] * LENGTH))


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("honba", "look_honba"),
        ("deposits", "look_deposits"),
        ("formula", "look_base"),
        ("liability", "look_liable"),
    ],
)
def test_a_first_hint_is_about_its_step(step, hint):
    assert STEPS[step].question(0, RULE_SETS["tenhou"], Random(1)).hints[0].key == hint


def test_no_hint_counts_sets_where_the_two_questions_are_enough():
    step = STEPS["two-questions"]
    questions = [step.question(at % step.length, RULES, Random(at)) for at in range(24)]
    assert "set_fu" not in {hint.key for question in questions for hint in question.hints}


@pytest.mark.parametrize(("han", "words"), [(0, "This part is right:"), (1, "It should be:")])
def test_a_count_that_was_right_is_not_corrected(client, han, words):
    page = client.get("/learn/steps/dora/round/")
    typed = web.typed_for(web.asked(page))
    wrong = {"dora": typed["dora"] + 1, "han": typed["han"] + han}
    assert words in web.text(web.reply(client, page, wrong))


def test_a_step_is_scored_in_questions_as_its_pass_mark_is(client):
    recap = walk_as(client, "/learn/steps/keeping-score/", [True, True, False, True])
    assert "3 / 4 You passed this step." in web.text(recap)


def test_the_step_on_indicators_shows_them_whatever_the_setting(client):
    web.submit(client, "/accounts/", {"rules": "tenhou", "dora_itself": "on"})
    assert client.get("/learn/steps/honba/round/").context["page"].looks.dora_itself
    assert not client.get("/learn/steps/dora/round/").context["page"].looks.dora_itself
