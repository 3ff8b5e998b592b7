"""A path that goes at the learner's pace, through the front door."""

from random import Random

import pytest
from django.contrib.auth import get_user_model

from scoring import RULE_SETS
from tests import web
from tests.benchmarks import path as pupils
from tests.benchmarks.pupils import KINDS, answer_wrong_in
from tests.teaching.recording import FRIDAY, TENHOU, history_with, missing, record, showing
from trainer.rounds.models import Attempt, Round
from trainer.rounds.recording import history_of
from trainer.teaching.history import History
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.path import STAGES, STEPS, UNITS, pacing, steps_under
from trainer.teaching.path.review import mixed_question, wants_mixed_round
from trainer.teaching.path.standing import next_step, taught_steps
from trainer.teaching.questions.base import Marks
from trainer.teaching.questions.hand import WHOLE_HAND

DAY = FRIDAY.date()
LEVEL_TEST = "/practice/?play=placement"


def play(client, address, answer):
    """To the round's recap. `answer` gives what is typed for a question."""
    page, asked = client.get(address, follow=True), []
    while "data-continue" not in page.text:
        asked.append(web.asked(page))
        explanation = web.reply(client, page, answer(asked[-1]), follow=True)
        page = client.get(web.link(explanation, "data-next"), follow=True)
    return page, asked


def in_turn(*verdicts):
    left = iter(verdicts)
    return lambda question: web.typed_for(question, next(left))


def test_a_step_ends_after_three_right_answers(client):
    recap, asked = play(client, "/learn/steps/dealer-ron/round/", web.typed_for)
    assert len(asked) == 3
    assert "3 / 3 You passed this step." in web.text(recap)


def test_misses_bring_help_back_and_make_the_step_longer(client):
    recap, asked = play(client, "/learn/steps/seven-pairs/round/", in_turn(1, 0, 0, *[1] * 5))
    assert [len(question.givens) for question in asked[:6]] == [2, 1, 1, 2, 1, 0]
    assert "You passed this step." in web.text(recap)


def test_a_step_is_never_longer_than_its_full_length(client):
    recap, asked = play(client, "/learn/steps/dealer-ron/round/", in_turn(*[0, 1] * 4))
    assert len(asked) == STEPS["dealer-ron"].length
    assert "To pass, you need 5 right answers without help. You had 4." in web.text(recap)


@pytest.mark.parametrize("step", steps_under(TENHOU), ids=lambda step: step.key)
def test_no_step_has_one_answer_throughout(step):
    history, answers, expected, rng = History(), [], set(), Random(step.key)
    state = history.knowledge, TENHOU, DAY
    while len(answers) < step.length and not pacing.is_over(step, answers, *state):
        question = pacing.next_question(step, answers, *state, rng)
        assert question.needs <= step.known
        answers.append(record(history, question, answer_wrong_in((), question)))
        expected.add(frozenset(str(box.expected) for box in question.boxes if box.expected))
    assert len(expected) > 1


def test_the_first_stage_has_what_most_real_hands_need():
    first = {step.key for step in STAGES["most_hands"].steps}
    assert {"row-30", "row-40", "honba", "deposits", "announcing"} <= first
    assert sorted(STEPS) == sorted(step.key for unit in UNITS.values() for step in unit.steps)


def test_a_question_needs_only_what_was_taught_on_the_path_and_unit_by_unit():
    for order in (STEPS.values(), [step for unit in UNITS.values() for step in unit.steps]):
        taught = set()
        for step in order:
            taught.update(step.teaches)
            assert step.known <= taught, step.key


def test_a_flawless_online_player_scores_a_whole_hand_within_25_questions(client):
    web.sign_up(client)
    get_user_model().objects.update(notes={"start": "online"})
    asked, page = [], client.get("/learn/steps/mangan-ron/")
    while not any(getattr(q, "asks", ()) == WHOLE_HAND and not q.givens for q in asked):
        page, more = play(client, web.link(page), web.typed_for)
        asked += more
        page = client.get(web.link(page))
    assert len(asked) <= 25
    assert "Your first three yaku Passed over" in web.text(client.get("/learn/"))


def test_answers_correct_what_a_learner_said_of_themselves():
    history = History(Knowledge(start="online"))
    history.path = dict.fromkeys(("mangan-ron", "dealer-ron", "mangan-tsumo"), True)
    assert next_step(history, TENHOU).key == "row-30"
    history_with(missing("riichi", "dora"), missing("tanyao"), history=history)
    assert next_step(history, TENHOU).key == "first-yaku"


@pytest.mark.parametrize(
    ("start", "first"), [("", "tiles"), ("new", "tiles"), ("online", "mangan-ron")]
)
def test_the_basics_are_for_those_who_have_not_said_that_they_play(start, first):
    assert next_step(History(Knowledge(start=start)), TENHOU).key == first


def test_one_stray_answer_in_a_later_check_does_not_move_the_learner(client):
    play(client, "/learn/steps/mangan-ron/round/", web.typed_for)
    web.solve(client, client.get("/learn/units/9/check/round/", follow=True))
    assert web.link(client.get("/learn/")) == "/learn/steps/dealer-ron/"


def test_new_rules_do_not_restart_a_step(client):
    address = "/learn/steps/dealer-ron/round/"
    web.solve(client, client.get(address, follow=True))
    web.submit(client, "/accounts/", {"rules": "tenhou"})
    assert "Continue with question 2" in web.text(client.get("/learn/steps/dealer-ron/"))
    _recap, asked = play(client, address, web.typed_for)
    assert [question.rules for question in asked] == [RULE_SETS["tenhou"]] * 2
    assert Round.objects.count() == 1


def test_the_total_counts_an_optional_step_once_it_is_done(client):
    steps = len(steps_under(RULE_SETS["wrc-2025"]))
    play(client, "/learn/steps/tiles/round/", web.typed_for)
    assert f"1 of {steps - 3} steps done" in web.text(client.get("/learn/"))


def taught_to(last):
    keys = list(STEPS)
    return History(path=dict.fromkeys(keys[: keys.index(last) + 1], True))


def test_mixed_hands_come_when_taught_skills_are_shaky_but_not_for_ever():
    history = taught_to("honba")
    taught = {key for each in taught_steps(history, TENHOU) for key in each.teaches}
    history_with(Marks(True, evidence=Evidence(taught=list(taught))), history=history)
    history_with(*[showing(*taught)] * 8, history=history)
    assert not wants_mixed_round(history, TENHOU, DAY)
    history_with(*[missing("deposits"), missing("row_30")] * 6, history=history)
    assert wants_mixed_round(history, TENHOU, DAY)
    asked = [mixed_question(history, TENHOU, DAY, Random(seed)) for seed in range(10)]
    assert all({"deposits", "row_30"} & each.needs for each in asked)
    assert all(each.needs <= taught and each.asks == WHOLE_HAND for each in asked)
    history.rounds_mixed = 1
    assert not wants_mixed_round(history, TENHOU, DAY)


def test_a_round_of_mixed_hands_opens_for_anyone(client):
    recap, asked = play(client, "/learn/mixed/round/", web.typed_for)
    assert (len(asked), "6 / 6" in web.text(recap)) == (6, True)
    assert history_of(Attempt.objects.first().learner).rounds_mixed == 1


def test_the_level_test_places_a_good_scorer_past_the_first_stages(client):
    recap, asked = play(client, LEVEL_TEST, web.typed_for)
    assert len(asked) <= 15
    assert asked[0].givens
    done = set(web.steps_done(client.get("/learn/")))
    assert done >= {step.key for step in STAGES["most_hands"].steps} - {"announcing"}
    assert not done & {"yakuman", "high-fu", "draws"}
    assert f"You know {len(done)} steps already" in web.text(recap)


def test_the_level_test_is_short_for_someone_who_does_not_know(client):
    assert "I don’t know" in web.text(page := client.get(LEVEL_TEST))
    assert web.reply(client, page, {"hint": 1}).status_code == 403
    recap, asked = play(client, LEVEL_TEST, lambda question: {"show": 1})
    assert len(asked) <= 5
    assert web.link(recap) == "/learn/steps/tiles/"


def test_the_level_test_tells_han_from_payments(client):
    def han_only(question):
        is_han = {box.part for box in question.boxes} == {"han"}
        return web.typed_for(question) if is_han else {"show": 1}

    play(client, LEVEL_TEST, han_only)
    done = set(web.steps_done(client.get("/learn/")))
    assert {"first-yaku", "value-tiles", "dora"} <= done
    assert not done & {"mangan-ron", "row-30", "two-questions"}


def test_a_simulated_online_player_is_soon_ready():
    figures = pupils.figures(KINDS[1], count=1)
    assert figures["to_50"] <= 65
    assert figures["right"] >= 0.7
