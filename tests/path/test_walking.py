"""The path through the front door."""

import re

import pytest

from scoring import RULE_SETS
from tests.path.walking import FIRST, LENGTH, SECOND, play_as, walk_as
from tests.teaching.recording import FRIDAY, history_with, missing, showing
from tests.web import answer, asked, link, reply, sign_up, solve, text, typed_for, verdict
from trainer.accounts.models import User
from trainer.rounds.models import Attempt, Round, SummaryPart
from trainer.rounds.recording import history_of
from trainer.teaching.history import History
from trainer.teaching.marking.recap import Recap
from trainer.teaching.path import STEPS, UNITS
from trainer.teaching.path.standing import done_steps, next_step

RULES = RULE_SETS["wrc-2025"]
CHECK = "/learn/units/1/check/"


@pytest.fixture(autouse=True)
def same_visitor(client):
    """A round's first question follows from who asks."""
    client.cookies["visitor"] = "walker"


def done():
    return done_steps(history_of(User.objects.get()), RULES)


def test_looking_stores_nothing(client):
    assert link(client.get("/learn/")) == "/learn/steps/tiles/"
    for address in (FIRST, CHECK):
        assert asked(client.get(link(client.get(address)), follow=True))
    assert not User.objects.exists()


def test_a_passed_step_ends_in_a_recap_that_leads_to_the_next(client):
    recap = walk_as(client, FIRST, [True] * 3)
    assert "You passed this step." in text(recap)
    assert "One thing to watch" not in text(recap)
    assert link(recap) == link(client.get("/learn/")) == SECOND
    assert done() == {"mangan-ron"}


def test_a_failed_step_stays_to_do(client):
    recap = walk_as(client, FIRST, [False] * LENGTH)
    assert "data-went-well" not in recap.text
    assert "You had 0." in text(recap)
    assert (link(recap), done()) == (FIRST, set())


def test_two_tabs_and_a_double_tap_begin_one_round_which_is_then_reused(client):
    one, two = (client.get(f"{FIRST}round/", follow=True) for _ in range(2))
    assert verdict(solve(client, one)) == verdict(solve(client, one)) == "right"
    assert "Your first answer stands." in text(solve(client, two, right=False))
    assert "Continue with question 2" in text(client.get(FIRST))
    walk_as(client, FIRST, [True] * 2)
    assert (Round.objects.count(), Attempt.objects.count()) == (1, 3)
    walk_as(client, FIRST, [False] * LENGTH)
    assert (Round.objects.count(), done()) == (2, {"mangan-ron"})


def test_a_check_skips_its_unit_at_the_stated_mark_and_survives_a_rebuild(client):
    length = UNITS[1].check_length
    mark = int(re.search(rf"Get (\d+) of the {length} questions right", text(client.get(CHECK)))[1])
    failed = walk_as(client, CHECK, [False] * (length - mark + 1) + [True] * (mark - 1))
    assert link(failed) in [f"/learn/steps/{step.key}/" for step in UNITS[1].steps]
    passed = walk_as(client, CHECK, [False] * (length - mark) + [True] * mark)
    assert link(passed) == "/learn/steps/first-yaku/"
    before = history_of(User.objects.get())
    SummaryPart.objects.filter(name="version").update(text="5")
    assert history_of(User.objects.get()) == before
    sign_up(client)
    assert done() == {key for key, step in STEPS.items() if step.unit == 1}


def test_knowing_its_skills_does_a_step_and_a_miss_takes_nothing_back():
    history = history_with(*[showing("non_dealer_ron", "mangan")] * 4, *[missing("mangan")] * 3)
    assert not history.knowledge.knows("mangan", FRIDAY.date())
    assert done_steps(history, RULES) == {"mangan-ron"}
    assert next_step(history, RULES).key == "dealer-ron"


def test_the_next_step_is_the_first_that_is_not_done():
    history = History()
    history.note_walked("unit 8", False)
    assert next_step(history, RULES).key == "mangan-ron"
    history.note_walked("tiles", True)
    assert next_step(history, RULES).key == "sets"
    history.note_walked("row-30", True)
    assert next_step(history, RULES).key == "mangan-ron"
    assert next_step(history, RULES, stages=["whole_game"]).key == "draws"


def test_a_recap_praises_nothing_that_was_hinted_or_missed():
    def recap_of(*answers):
        return Recap([(marks, marks.evidence) for marks in answers])

    missed = missing("mangan", slip_shares={"wrong_limit": 1})
    recap = recap_of(showing("non_dealer_ron", "mangan"), missed)
    assert (recap.sound_skills, recap.watch) == (["non_dealer_ron"], ("wrong_limit", 1, 1))
    recap = recap_of(showing("mangan", hints=1), missing("mangan", was_shown=True))
    assert (recap.right, recap.sound_skills, recap.watch, recap.helped) == (0, [], None, 2)


def test_a_streak_and_endless_practice_end_in_a_recap_too(client):
    streak = play_as(client, client.get("/practice/?play=streak", follow=True), [True, False])
    assert "data-watch" in streak.text
    assert link(streak) == FIRST
    assert 'href="/practice/recap/"' in answer(client, "/practice/").text
    recap = client.get("/practice/recap/")
    assert "1 / 1" in text(recap)
    assert link(recap) == FIRST


@pytest.mark.parametrize(
    "address", ["steps/none/", "steps/none/round/", "units/99/check/", "lessons/none/check/"]
)
def test_what_is_not_on_the_path_is_not_found(client, address):
    assert client.get(f"/learn/{address}").status_code == 404


def test_nobody_else_can_open_a_learners_round(client, stranger):
    page = client.get(f"{FIRST}round/", follow=True)
    reply(client, page, typed_for(asked(page)))
    assert stranger.get(Round.objects.get().get_absolute_url()).status_code == 404


def test_right_answers_with_hints_pass_no_step_and_a_check_has_no_hints(client):
    assert 'name="hint"' not in client.get(f"{CHECK}round/", follow=True).text
    page = client.get(f"{FIRST}round/", follow=True)
    for _ in range(LENGTH):
        page = play_as(client, reply(client, page, {"hint": 1}, follow=True), [True])
    assert f"You used help on {LENGTH} questions." in text(page)
    assert (link(page), done()) == (FIRST, set())
