"""The source that asks until its skills are known, played by simulated students."""

from datetime import date
from random import Random

import pytest

from scoring import RULE_SETS
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import budget
from trainer.teaching.history import History
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.assessment import Circumstances, assess
from trainer.teaching.path import STEPS, steps_under
from trainer.teaching.path.evenings import COURSES, HOMEWORK_LIMIT
from trainer.teaching.questions.hand import WHOLE_HAND
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import SoFar
from trainer.teaching.sources.known import UntilKnown

RULES, DAY = RULE_SETS["tenhou"], date(2026, 1, 1)


def until(*skills, rules=RULES):
    return UntilKnown(rules=rules, skills=skills)


def play(source, limit=60, gives_up=(), hints=0):
    """The questions and marks of someone who is right, but gives up at these positions."""
    questions, answers, rng = [], [], Random(1)
    so_far = SoFar(History(), answers, DAY)
    while len(answers) < limit and not source.is_satisfied(so_far):
        with budget():
            question = source.question_after(so_far, rng)
        right = {box.name: box.expected for box in question.boxes}
        if question.offers_no_yaku and not question.has_yaku:
            right = {"no_yaku": True}
        answer = None if len(answers) in gives_up else right
        questions.append(question)
        answers.append(assess(question, answer, Circumstances(hints=hints), Knowledge(), DAY))
    return questions, answers


def check_every_step(rules, steps):
    for step in steps:
        source = until(*step.teaches, rules=rules)
        most = max(2 * len(source.focus), 3)
        for misses in (0, len(source.focus)):
            questions, answers = play(source, gives_up=range(misses))
            assert len(answers) <= most + misses, step.key
            assert source.still_to_learn(answers) == [], step.key
            assert all(each.needs <= step.reached for each in questions), step.key


def test_the_common_steps_can_be_learnt_and_need_nothing_later():
    stages = ("most_hands", "counting_fu", "whole_game")
    check_every_step(RULES, [s for s in steps_under(RULES) if s.teaches and s.stage in stages])


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_so_can_every_step_under_every_rule_set(rules):
    check_every_step(rules, [step for step in steps_under(rules) if step.teaches])


def test_whole_hands_come_as_soon_as_they_can_be_scored():
    assert all(each.asks != WHOLE_HAND for each in play(until("tanyao"))[0])
    assert all(each.asks == WHOLE_HAND for each in play(until("tanyao", "honba"))[0])


def test_a_missed_skill_comes_back_with_help_and_then_without():
    questions, _answers = play(until("honba"), gives_up=[0])
    assert [each.givens for each in questions] == [(), ("han", "fu"), ()]


def test_the_mark_is_the_same_however_long_it_took():
    source = until("dealer_ron", "tanyao")
    quick, slow = play(source)[1], play(source, gives_up=range(12))[1]
    assert len(quick) + 12 == len(slow)
    assert source.own_grade(quick) == source.own_grade(slow) == (2, 2)


def test_at_the_limit_only_a_missed_skill_needs_two_right_answers():
    source = until("honba")
    assert source.own_grade(play(source, limit=1)[1]) == (1, 1)
    assert source.own_grade(play(source, limit=2, gives_up=[0])[1]) == (0, 1)
    assert source.own_grade([]) == (0, 1)


def test_an_answer_after_a_hint_shows_nothing():
    source = until("honba")
    answers = play(source, limit=5, hints=1)[1]
    assert (len(answers), source.still_to_learn(answers)) == (5, ["honba"])


def test_a_skill_that_the_rules_lack_is_left_out():
    assert until("nuki_dora", "dora").focus == ["dora"]
    with pytest.raises(ImpossibleOrderError):
        until("nuki_dora").check()


def test_it_is_stored_and_names_its_steps_in_the_order_of_the_path():
    source = until("honba", "tanyao", "riichi")
    assert stored.load(stored.dump(source)) == source
    assert source.steps == [STEPS["first-yaku"], STEPS["honba"]]


def test_a_flawless_student_knows_each_evening_s_skills_within_the_homework_s_limit():
    for evening in (each for course in COURSES.values() for each in course if each.blocks):
        _questions, answers = play(until(*evening.skills_under(RULES)))
        assert len(answers) <= HOMEWORK_LIMIT
