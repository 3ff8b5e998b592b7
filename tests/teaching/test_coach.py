from datetime import timedelta
from random import Random

from tests.benchmarks import forecast as scorers
from tests.teaching.recording import FRIDAY, TENHOU, history_with, missing, showing
from trainer.teaching import coach
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.marking.diagnosis import wrong_answers
from trainer.teaching.skills import SKILLS
from trainer.teaching.sources.drill import Drill

ALL_BUT_HONBA = [showing(*SKILLS.keys() - {"honba"})] * 8


def dealt(history, count=30, at=FRIDAY):
    rng = Random(2)
    return [coach.deal(Drill(rules=TENHOU), history, at.date(), rng) for _ in range(count)]


def test_the_skill_with_most_to_gain_is_dealt_but_not_straight_after_a_miss():
    history = history_with(*ALL_BUT_HONBA, *[missing("honba")] * 5)
    assert sum("honba" in question.skills for question, _pick in dealt(history)) <= 3
    history_with(showing("riichi"), showing("riichi"), history=history)
    assert sum(pick == ("missed", "honba") for _question, pick in dealt(history)) >= 27


def test_a_fading_skill_comes_back():
    history = history_with(*[missing(*SKILLS)] * 2, *ALL_BUT_HONBA, *[showing("honba")] * 8)
    assert "due" not in {pick.reason for _question, pick in dealt(history)}
    later = dealt(history, at=FRIDAY + timedelta(30))
    assert {pick.reason for _question, pick in later} == {"due"}


def test_where_two_mistakes_fit_alike_the_next_hand_tells_them_apart():
    history = history_with(*ALL_BUT_HONBA)
    history.rivals = [
        ["terminal_as_simple", "terminal_triplet"],
        ["concealed_as_open", "concealed_triplet"],
    ]
    hands = [q.score for q, pick in dealt(history) if pick == ("suspected", "concealed_triplet")]
    assert len(hands) >= 25
    for score in hands:
        assert wrong_answers(score, "concealed_as_open") - wrong_answers(
            score, "terminal_as_simple"
        )


def test_concealed_as_open_is_soon_named_first():
    runs = [scorers.practised("concealed_as_open", 60, seed)[1] for seed in range(3)]
    later = [marks for run in runs for marks in [m for m in run if not m.right][3:]]
    assert sum(marks.slips[:1] == ["concealed_as_open"] for marks in later) >= 0.9 * len(later) > 0


def test_someone_with_one_wrong_rule_still_gets_most_hands_right():
    _history, marked = scorers.practised("dora_missed", 60, seed=0)
    assert sum(marks.right for marks in marked) > 33


def test_every_skill_is_in_the_course_once_and_has_a_lesson():
    assert sorted(coach.COURSE) == sorted(SKILLS)
    assert SKILLS.keys() <= LESSON_OF.keys()
