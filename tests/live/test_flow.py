"""How a live round moves on, and where its hands come from."""

from uuid import uuid4

import pytest

from tests.classes.working import THIRTY_FU, assign_pinfu, do
from tests.live.room import arrive, move, pinfu_round, send
from trainer.live import dealing, flow
from trainer.live.models import LiveRound
from trainer.teaching.sources.drill import Drill, drill_keys


def test_a_double_tap_starts_and_moves_once(classroom):
    key = uuid4()
    first, second = (flow.start(classroom, key=key) for _ in range(2))
    assert LiveRound.objects.count() == 1
    for phase in ("asking", "revealed", "asking"):
        seen = first.version
        for live in (first, second, second):  # at the same moment, and a moment later
            flow.advance(live, seen)
        assert (first.phase, second.phase) == (phase, phase)
    assert first.hands.count() == 2


def test_an_answer_does_not_void_the_teachers_tap(live):
    move(live)
    seen = live.version
    send(arrive(live, "Aki"), live, THIRTY_FU)
    live.refresh_from_db()
    assert live.version == seen + 2
    flow.advance(live, seen)
    assert live.phase == "revealed"


def test_another_like_this_needs_the_missed_skill_and_uses_up_no_picked_hand(classroom):
    live = pinfu_round(classroom, hands=2)
    move(live)
    send(arrive(live, "Aki"), live, THIRTY_FU)
    move(live)
    first = live.hand.question
    for _ in range(2):
        flow.another_like_this(live)
    assert live.position == 2
    assert "pinfu_tsumo" in live.hand.question.skills
    move(live, 2)
    assert live.hand.question.record == first.record
    move(live, 2)
    assert (live.phase, live.position) == ("ended", 3)


@pytest.mark.parametrize("settings", [{"step": "dora"}, *({"drill": key} for key in drill_keys())])
def test_any_drill_is_asked_and_revealed(classroom, settings):
    live = flow.start(classroom, Drill(rules=classroom.rules, **settings))
    move(live)
    aki = arrive(live, "Aki")
    assert f'class="question kind-{live.hand.kind}"' in aki.page.text
    move(live)
    assert "You did not answer" in aki.get(live.get_absolute_url()).text
    flow.another_like_this(live)
    assert live.position == 2


def test_the_most_missed_come_from_homework_and_revealed_hands(classroom, student, live):
    move(live)
    send(student, live, THIRTY_FU)
    assert dealing.missed_most(classroom) is None
    move(live)
    assert "pinfu_tsumo" in dealing.missed_most(classroom).skill
    live.delete()
    do(assign_pinfu(classroom), student.member, THIRTY_FU)
    assert "pinfu_tsumo" in dealing.missed_most(classroom).skill
