"""The learner model, without a database."""

from datetime import timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import RULE_SETS
from tests.benchmarks import forecast as scorers
from tests.benchmarks import path as pupils
from tests.benchmarks.pupils import Kind
from tests.real_wins import real_questions
from tests.teaching.hands import question
from tests.teaching.recording import FRIDAY, TENHOU, assessed, history_with, missing, showing
from trainer.teaching.history import History
from trainer.teaching.learner.evidence import Demand, Evidence, Observation, Suspect
from trainer.teaching.learner.forecast import forecast, outlook
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.mistakes import most_common
from trainer.teaching.learner.real_wins import SAMPLED, real_wins
from trainer.teaching.questions.base import Marks
from trainer.teaching.skills import ALL_SKILLS, SKILLS
from trainer.teaching.slips import SLIPS
from trainer.teaching.sources.drill import Drill, drill_keys

DAY = FRIDAY.date()
# 20 + 10 + 4 (666p) + 4 (haku, by ron) + 2 (hatsu pair) = 40 fu, 1 han, 1,300.
RON_TRIPLET = question("345m666p234s55z66z", "5z")
RIGHT, FIFTY_FU = {"han": 1, "fu": 40, "pay_W": 1300}, {"han": 1, "fu": 50, "pay_W": 1600}


def marked(typed, knowledge=None, **how):
    answer = RON_TRIPLET.read({name: str(value) for name, value in typed.items()})
    return assessed(RON_TRIPLET, answer, knowledge, **how)


def knowing(*marks, **when):
    return history_with(*marks, **when).knowledge


some_skills = st.lists(st.sampled_from(list(ALL_SKILLS)[::6]), max_size=3, unique=True)
any_evidence = st.builds(
    Evidence,
    st.lists(
        st.builds(
            Observation,
            st.sampled_from(["han", "pay", ""]),
            st.booleans(),
            st.builds(Demand, some_skills, some_skills, some_skills),
            st.lists(
                st.sampled_from([Suspect(s.key, s.skill) for s in SLIPS.values()]), max_size=2
            ),
        ),
        max_size=2,
    ),
    st.sampled_from([1, 0.3, 0.1]),
    some_skills,
    st.booleans(),
)
any_past = st.lists(st.tuples(any_evidence, st.sampled_from([0, 0, 1, 40, -1])), max_size=12)
seeded = settings(derandomize=True, max_examples=80, deadline=None, database=None)


def lived(past, store=lambda history: history):
    history, at = History(), FRIDAY
    for evidence, days in past:
        at += timedelta(days)
        history = store(history_with(Marks(True, evidence=evidence), at=at, history=history))
    return history, at


@seeded
@given(any_past, some_skills, st.sampled_from([1, 0.1]), st.sampled_from([0, 1, 200]))
def test_a_right_answer_never_lowers_a_skill(past, skills, weight, days):
    history, at = lived(past)
    at += timedelta(days)
    before = {key: history.knowledge.chance(key, at.date()) for key in ALL_SKILLS}
    after = knowing(showing(*skills, weight=weight), at=at, history=history)
    # Stored figures are rounded to four places.
    assert all(before[key] - 2e-4 <= after.chance(key, at.date()) <= 1 + 2e-4 for key in before)


@seeded
@given(any_past)
def test_replaying_gives_the_state_that_was_stored_after_each_answer(past):
    stored = lived(past, lambda history: History.from_parts(history.to_parts()))
    assert stored == lived(past)


def test_a_right_answer_shows_all_that_the_hand_needed():
    marks = marked(RIGHT)
    assert {"haku", "closed_ron", "non_dealer_ron", "row_40"} <= set(marks.evidence.shown)
    assert (marks.blame, marks.slips, marks.cell) == ({}, [], "1/40")


def test_only_the_part_that_failed_is_blamed():
    marks = marked(FIFTY_FU)
    assert "ron_triplet" in marks.blame
    assert {SKILLS[key].part for key in marks.blame} == {"fu"}
    assert {"haku", "non_dealer_ron"} <= set(marks.evidence.shown)
    assert "row_40" not in marks.evidence.shown


def test_a_wrong_fu_that_moves_the_payment_is_named_at_mangan_too():
    asked = question("222345m45688p46s", "5s", flags=["riichi"], dora=["7p"])  # 4 han 40 fu
    marks = assessed(asked, asked.read({"han": "4", "fu": "30", "pay_W": "7700"}))
    assert (marks.parts, marks.slips[0]) == ({"han": True, "pay": False}, "closed_ron_missed")


@pytest.mark.parametrize("aid", ["hints", "is_retry", "has_book", "is_narrow"])
def test_help_lowers_what_an_answer_shows_and_never_erases_it(aid):
    def chance(**how):
        return knowing(marked(RIGHT, **how)).chance("haku", DAY)

    assert Knowledge().chance("haku", DAY) < chance(**{aid: 1}) < chance()


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_gives_evidence(drill):
    asked = Drill(rules=TENHOU, drill=drill).question(Random(1))
    assert assessed(asked, None).blame
    assert asked.needs <= ALL_SKILLS.keys()


def test_a_shaky_skill_takes_the_blame_and_a_solid_one_almost_none():
    knowledge = knowing(*[showing("honba")] * 8, missing("deposits"))
    blame = knowledge.blame(missing("honba", "deposits").evidence, DAY)
    assert blame["deposits"] > 0.9
    assert blame["honba"] < 0.05


def test_a_named_mistake_sharpens_the_blame():
    knowledge, both = knowing(*[showing("honba", "deposits")] * 4), Demand(["honba", "deposits"])

    def blame(*suspects):
        return knowledge.blame(Evidence([Observation("pay", False, both, suspects)]), DAY)

    assert blame()["honba"] == blame()["deposits"]
    assert blame(Suspect("honba_missed", "honba"))["honba"] > 0.75


def test_the_mistake_in_the_shakier_skill_is_named_first():
    first, second, *_ = marked(FIFTY_FU).evidence.suspects
    knowledge = knowing(*[showing(first.skill)] * 6, *[missing(second.skill)] * 3)
    assert marked(FIFTY_FU).slips[0] == first.slip
    assert marked(FIFTY_FU, knowledge).slips[0] == second.slip


def test_a_mistake_that_keeps_fitting_is_named_first():
    last = marked(FIFTY_FU).slips[-1]
    assert marked(FIFTY_FU, Knowledge(runs={last: 3})).slips[0] == last


def test_a_skill_not_yet_met_starts_from_the_level_in_its_topic():
    yaku = ("riichi", "tanyao", "pinfu", "haku", "chun", "ittsu")
    assert knowing(*map(showing, yaku)).chance("toitoi", DAY) > 0.85
    assert knowing(*map(showing, yaku)).chance("row_30", DAY) < 0.2
    assert knowing(*map(missing, yaku)).chance("toitoi", DAY) < 0.1


def test_what_was_taught_here_says_little_of_what_was_not():
    def taught(skill):
        return Marks(True, evidence=showing(skill).evidence._replace(taught=[skill]))

    knowledge = knowing(*map(taught, ("non_dealer_ron", "dealer_ron", "dealer_tsumo")))
    assert knowledge.chance("honba", DAY) < 0.25


def learnt_over(days, hours=(0,)):
    history = history_with(Marks(True, evidence=Evidence(taught=["honba"])))
    for day in days:
        for hour in hours:
            history_with(showing("honba"), at=FRIDAY + timedelta(day, hours=hour), history=history)
    return history


def days_until_due(history):
    last = history.knowledge.belief("honba").day - DAY.toordinal()
    later = (DAY + timedelta(last + days) for days in range(3000))
    return next(days for days, day in enumerate(later) if not history.knowledge.knows("honba", day))


def test_intervals_grow_for_someone_who_practises_morning_and_evening():
    intervals = [days_until_due(learnt_over(range(days), (-4, 7))) for days in (2, 5, 12)]
    assert intervals[0] < intervals[1] < intervals[2] > 14


def test_a_slight_suspicion_keeps_a_long_interval_and_a_sure_miss_cuts_it():
    def after(*blamed):
        history = learnt_over([0, 0, 0, 3, 14, 60, 60, 60])
        history_with(missing(*blamed), at=FRIDAY + timedelta(70), history=history)
        return history.knowledge.belief("honba").stability

    assert after("honba", "deposits") > 100
    assert after("honba") < 10


def test_nobody_forgets_what_they_came_with():
    history, _marks = scorers.practised(None, 25, seed=0)
    assert forecast(history.knowledge, TENHOU, scorers.START.date() + timedelta(90)) > 0.8


def test_being_slow_is_not_being_wrong():
    assert knowing(*[showing("honba")] * 5, millis=170_000).knows("honba", DAY)


@pytest.mark.parametrize(
    ("slip", "true", "skill"),
    [("honba_missed", 63, "honba"), ("tsumo_fu_missed", 98, "tsumo_fu"), ("wait_added", 82, None)],
)
def test_a_steady_mistake_costs_the_forecast_what_it_costs_at_a_table(slip, true, skill):
    history, _marks = scorers.practised(slip, 60, seed=0)
    chance, gain = outlook(history.knowledge, scorers.RULES, scorers.START.date())
    assert abs(100 * chance - true) <= 10
    assert skill in (None, gain.skill)


def test_the_forecast_follows_a_pupil_whose_rates_it_was_not_set_on():
    kind = Kind("other", [], 0.7, 0.6, 0.25, 0.01, 10, 40)
    assert pupils.figures(kind, count=1)["forecast_error"] <= 8


@pytest.mark.parametrize("key", [*SAMPLED, "m-league"])
def test_the_samples_agree_with_the_dealer(key):
    """If not, `python -m tests.real_wins` deals them again."""
    wins = [set().union(*each.demand) for each in real_questions(RULE_SETS[key], 400, seed=5)]
    shares = real_wins(RULE_SETS[key]).shares
    for skill in SKILLS:
        assert abs(sum(skill in win for win in wins) / 400 - shares.get(skill, 0)) < 0.09, skill


def test_the_forecast_needs_no_skill_that_the_rules_lack():
    house = TENHOU.changed({"ippatsu": False})
    assert real_wins(house).shares.keys().isdisjoint({"ippatsu", "nuki_dora"})


def test_a_guess_is_listed_only_while_no_mistake_adds_up_to_a_whole_one():
    guesses = {"wait_added": 0.6, "pinfu_tsumo_30": 0.3}
    assert most_common([guesses]) == [("wait_added", 0, 1, 100), ("pinfu_tsumo_30", 0, 0, 50)]
    assert most_common([guesses, {"wait_added": 1.4}]) == [("wait_added", 2, 2, 100)]
    alike = most_common([{"wait_added": 2.4, "wait_missed": 1.6}])
    assert [(each.times, each.share) for each in alike] == [(2, 100), (2, 100)]
