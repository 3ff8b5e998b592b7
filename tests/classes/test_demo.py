import io
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from scoring.rules import DEFAULT_RULES
from tests.web import PASSWORD, download, log_in
from trainer.accounts.models import User
from trainer.classes import simulation
from trainer.classes.models import Classroom
from trainer.classes.simulation import typed_with
from trainer.live import simulation as live_simulation
from trainer.rounds.models import Attempt
from trainer.teaching.sources.drill import Drill
from trainer.web import long_writes


@pytest.fixture(autouse=True)
def rests(monkeypatch):
    """Noted, not taken."""
    noted = []
    monkeypatch.setattr(long_writes, "sleep", noted.append)
    return noted


@pytest.mark.parametrize(
    "lengths", [(4, 1), pytest.param(simulation.LENGTHS, marks=pytest.mark.slow)], ids=str
)
def test_the_demo_has_every_kind_of_work_and_is_made_once(client, monkeypatch, lengths):
    monkeypatch.setattr(simulation, "LENGTHS", lengths)
    monkeypatch.setattr(live_simulation, "SKILLS", live_simulation.SKILLS[: lengths[1]])
    monkeypatch.setattr("trainer.evenings.simulation.DID_HOMEWORK", 2 * lengths[1])
    call_command("demo", password=PASSWORD, stdout=io.StringIO())
    log_in(client, "demo-teacher")
    classroom = Classroom.objects.get()
    assert all("Simulated" in member.name for member in classroom.members.all())
    page = client.get(classroom.assignments.get(title="Whole hands").get_absolute_url()).context[
        "page"
    ]
    assert page.statuses == {"done": 18, "under_way": 1, "not_started": 1}
    assert page.late == 3
    assert 40 < page.average < 95
    assert len(page.slips) >= 3
    briefing = (
        client.get(classroom.evenings.get(number=2).get_absolute_url()).context["page"].briefing
    )
    assert (len(briefing.behind), bool(briefing.weak)) == (20 - 2 * lengths[1], True)
    final = classroom.assignments.get(title="Check for a certificate")
    printed = client.get(f"/classes/assignments/{final.id}/certificates/").context["page"]
    assert [each.right for each in printed.certificates] == [20]
    assert "S0001" in download(client.get(f"/classes/{classroom.id}/moodle-ids.csv"))
    played = client.get(f"/classes/live/{classroom.live_rounds.get().id}/").context["page"]
    assert {hand.answered for hand in played.summary.hands} == {20}
    assert "closed_ron_missed" in [mistake.slip for mistake in played.summary.mistakes]
    with pytest.raises(CommandError, match="demo-teacher already exists"):
        call_command("demo", password=PASSWORD)
    assert Classroom.objects.count() == 1


def test_the_demo_rests_unlocked_between_answers_and_a_stop_leaves_nothing(
    account, monkeypatch, rests
):
    depths, outside = [], len(connection.atomic_blocks)

    def watched(question, slips):
        depths.append(len(connection.atomic_blocks))
        if Attempt.objects.count() == 12:
            raise KeyboardInterrupt
        return typed_with(question, slips)

    monkeypatch.setattr(simulation, "typed_with", watched)
    with pytest.raises(KeyboardInterrupt):
        call_command("demo", password=PASSWORD)
    assert depths == [outside] * 13
    assert sum(seconds > 0 for seconds in rests) >= 12
    assert list(User.objects.all()) == [account]
    assert (Classroom.objects.count(), Attempt.objects.count()) == (0, 0)


def test_a_weak_password_is_refused_before_anything_is_made(db):
    with pytest.raises(CommandError, match="too short"):
        call_command("demo", password="x")
    assert not User.objects.exists()


def test_a_simulated_student_without_slips_is_right():
    rng, drill = Random(1), Drill(rules=DEFAULT_RULES, mix="table")
    for _ in range(40):
        question = drill.question(rng)
        assert question.mark(question.read(typed_with(question, []))).right
