"""The teacher's side of a live round, through the front door."""

from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from tests.classes.working import HAND, RIGHT, THIRTY_FU, assign_pinfu, do
from tests.web import attribute, hidden, queries_of, submit, text, texts, typed_for
from trainer.accounts.models import User
from trainer.live import flow
from trainer.live.models import LiveRound
from trainer.live.spread import spread_of
from trainer.teaching.sources.drill import drill_keys

POLL = {"headers": {"HX-Request": "true"}}


def at(live, route="live_screen", *args):
    return reverse(route, args=[live.id, *args])


def start(teacher, classroom, **chosen):
    return submit(teacher, reverse("live_rounds", args=[classroom.id]), chosen, follow=True)


def started(teacher, classroom, **chosen):
    return start(teacher, classroom, **chosen).context["page"].live


def move_on(teacher, live, route="live_step"):
    page = submit(teacher, at(live, route), hidden(teacher.get(at(live))), follow=True)
    live.refresh_from_db()
    return page


def answer_with(live, *answers):
    """Each by a new player."""
    for typed in answers:
        name = f"Zed{User.objects.count()}"
        player = flow.join(live, User.objects.create(username=name), name)
        flow.answer(player, live.hand, typed, live.hand.question.read(typed))


@pytest.fixture
def asked(teacher, classroom):
    start(teacher, classroom, source="hands", hands=[HAND] * 2)
    live = LiveRound.objects.get()
    move_on(teacher, live)
    return live


def test_one_click_starts_one_round_and_a_double_click_moves_once(teacher, classroom):
    page = teacher.get(classroom.get_absolute_url())
    assert "data-live-start" in page.text
    for _ in range(2):
        lobby = start(teacher, classroom, **hidden(page))
    live = LiveRound.objects.get()
    assert attribute(lobby, "data-live-code") == live.code
    for _ in range(2):
        submit(teacher, at(live, "live_step"), hidden(lobby))
    live.refresh_from_db()
    assert (live.position, live.phase, live.hand.question.rules) == (1, "asking", classroom.rules)
    flow.end(live)
    assert attribute(start(teacher, classroom, **hidden(page)), "data-live-code") != live.code


@pytest.mark.parametrize(
    ("chosen", "refusal"),
    [
        ({"source": "missed"}, "no mistakes on record"),
        ({"source": "hands", "hands": "nonsense"}, "A hand cannot be read"),
        ({"source": "step"}, "Choose one from the list"),
        ({"source": "drill", "han": "99"}, "Han: Select a valid choice"),
        ({"timer": "7"}, "Select a valid choice"),
    ],
)
def test_a_bad_choice_is_named_and_starts_nothing(teacher, classroom, chosen, refusal):
    assert refusal in text(start(teacher, classroom, **chosen))
    assert not LiveRound.objects.exists()


def test_a_step_and_what_the_class_missed_can_be_asked(teacher, student, classroom):
    live = started(teacher, classroom, source="step", step="pinfu", timer=30)
    assert (live.source.step, live.timer_seconds) == ("pinfu", 30)
    do(assign_pinfu(classroom), student.member, THIRTY_FU)
    live = started(teacher, classroom, source="missed")
    blamed = student.user.attempts.get().marks.blame
    assert "pinfu_tsumo" in blamed
    assert set(live.source.skill) == set(blamed)


def test_before_the_reveal_the_screen_shows_only_the_count(teacher, asked):
    seen = asked.version
    assert teacher.get(at(asked), {"seen": seen}, **POLL).status_code == 204
    answer_with(asked, RIGHT, THIRTY_FU)
    assert text(teacher.get(at(asked), {"seen": seen}, **POLL)) == "2 of 2 answered"
    said = text(teacher.get(at(asked), {"step": "payers", "mistake": "1"}))
    assert not [word for word in ("700", "Pinfu", "20 fu", "right", "Zed") if word in said]
    assert teacher.get(at(asked, "live_hand", 1)).status_code == 404
    flow.advance(asked, asked.version)
    assert teacher.get(at(asked), {"seen": seen}, **POLL)["HX-Redirect"] == at(asked)


def test_the_reveal_has_the_spread_and_the_mistakes_and_no_name(teacher, asked):
    answer_with(asked, RIGHT, THIRTY_FU, THIRTY_FU, {"no_yaku": "1"})
    page = move_on(teacher, asked)
    assert "1 of 4 right" in text(page)
    assert "2 of 4 Pinfu tsumo counted as 30 fu" in text(page)
    assert "spotlit" in page.text
    assert "Zed" not in page.text
    assert texts(page, r"<section>\s*<h3>.*?</section>") == [
        "Han Right: 2 ×3 Wrong: No yaku ×1",
        "Fu Right: 20 ×1 Wrong: 30 ×2",
        "Payment Right: 700 / 400 / 400 ×1 Wrong: 1,000 / 500 / 500 ×2",
    ]
    assert "showing-fu" in teacher.get(at(asked, "live_hand", 1), {"step": "fu"}).text
    move_on(teacher, asked, "live_another")
    assert "pinfu_tsumo" in asked.hand.question.skills


def test_a_wide_spread_still_counts_everyone(asked):
    question = asked.hand.question
    answers = [question.mark(question.read(RIGHT | {"han": str(han)})) for han in range(1, 8)]
    assert spread_of(question, answers)[0].bars[-1] == ("Other answers", False, 4)


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_is_revealed_and_gives_homework(teacher, classroom, drill, monkeypatch):
    monkeypatch.setattr("trainer.live.dealing.Random", lambda: Random(1))
    monkeypatch.setattr("trainer.live.summary.HOMEWORK_LENGTH", 1)
    live = started(teacher, classroom, source="drill", drill=drill)
    move_on(teacher, live)
    answers = [typed_for(live.hand.question, right) for right in (True, False)]
    as_sent = lambda value: ",".join(value) if isinstance(value, list) else str(value)  # noqa: E731
    answer_with(live, *({name: as_sent(each[name]) for name in each} for each in answers))
    reveal = move_on(teacher, live)
    assert "1 of 2 right" in text(reveal)
    worst = max(reveal.context["page"].result.columns, key=lambda column: column.misses)
    assert [(bar.is_right, bar.students) for bar in worst.bars] == [(True, 1), (False, 1)]
    move_on(teacher, live, "live_end")
    assert "The homework is assigned" in text(move_on(teacher, live, "live_homework"))


def test_the_summary_sets_homework_on_the_mistakes_once(teacher, classroom, asked):
    answer_with(asked, RIGHT, THIRTY_FU, THIRTY_FU)
    assert "2 times · 2 students" in text(move_on(teacher, asked, "live_end"))
    assert at(asked) in teacher.get(reverse("live_rounds", args=[classroom.id])).text
    for _ in range(2):
        move_on(teacher, asked, "live_homework")
    homework = classroom.assignments.get()
    assert ["pinfu_tsumo" in hand.skills for hand in homework.questions] == [True] * 10


def test_a_name_is_removed_the_door_closed_and_a_timer_set(teacher, asked, wait):
    answer_with(asked, RIGHT)
    assert "Zed" in text(teacher.get(at(asked, "live_door")))
    page = submit(teacher, at(asked, "live_remove", asked.players.get().id), follow=True)
    assert "Zed" not in text(page)
    for change in ({"close": "1"}, {"timer": "15"}):
        page = submit(teacher, at(asked, "live_door"), change, follow=True)
    assert "nobody can join" in text(page)
    wait(seconds=16)
    assert "Nobody answered" in text(teacher.get(at(asked)))


def test_only_the_classes_teachers_open_or_drive_it(teacher, student, outsider, classroom, asked):
    player = flow.join(asked, student.user)
    flow.advance(asked, asked.version)
    pages = [at(asked, name) for name in ("live_screen", "live_door", "live_qr")]
    pages += [at(asked, "live_hand", 1), reverse("live_rounds", args=[classroom.id])]
    forms = [at(asked, f"live_{name}") for name in ("step", "another", "end", "homework", "door")]
    forms += [at(asked, "live_remove", player.id), pages[-1]]
    assert {teacher.get(address).status_code for address in pages} == {200}
    for browser, status in ((student, 404), (outsider, 404), (Client(), 302)):
        assert {browser.get(address).status_code for address in pages} == {status}
        sent = {"seen": asked.version, "close": "1"}
        assert {submit(browser, address, sent).status_code for address in forms} == {404}
    assert LiveRound.objects.get().version == asked.version


def test_each_screen_takes_a_fixed_number_of_queries(teacher, classroom):
    def counts(hands):
        live = started(teacher, classroom, source="hands", hands=[HAND] * hands)
        found = []
        for _ in range(hands):
            flow.advance(live, live.version)
            answer_with(live, *[RIGHT, THIRTY_FU] * hands)
            found = [queries_of(teacher, at(live, name)) for name in ("live_screen", "live_door")]
            flow.advance(live, live.version)
        found.append(queries_of(teacher, at(live)))
        flow.end(live)
        listing = reverse("live_rounds", args=[classroom.id])
        return [*found, queries_of(teacher, at(live)), queries_of(teacher, listing)]

    assert counts(1) == counts(3)


def test_a_removal_is_undone(teacher, asked):
    answer_with(asked, RIGHT)
    removing = at(asked, "live_remove", asked.players.get().id)
    assert "Show the removed names" in text(submit(teacher, removing, follow=True))
    assert "back in" in text(teacher.get(at(asked, "live_door"), {"removed": "1"}))
    submit(teacher, removing, {"undo": "1"})
    assert "1 of 1 right" in text(move_on(teacher, asked))


def test_the_timer_that_shows_in_the_lobby_goes_with_the_first_hand(teacher, classroom):
    lobby = start(teacher, classroom)
    assert 'form="step"' in lobby.text
    live = LiveRound.objects.get()
    submit(teacher, at(live, "live_step"), hidden(lobby) | {"timer": "30"})
    live.refresh_from_db()
    assert (live.phase, live.seconds_left) == ("asking", 30)


def test_the_classes_pages_lead_to_a_round_under_way(teacher, student, classroom, asked):
    def links():
        own, theirs = (each.get(classroom.get_absolute_url()).text for each in (teacher, student))
        return f'href="{at(asked)}"' in own, f'href="{asked.get_absolute_url()}"' in theirs

    assert links() == (True, True)
    flow.end(flow.start(classroom))
    assert links() == (False, False)


def test_the_right_answer_is_in_the_spread_though_nobody_gave_it(asked):
    question = asked.hand.question
    _han, fu, _pay = spread_of(question, [question.mark(question.read(THIRTY_FU))])
    assert fu.bars == [("20", True, 0), ("30", False, 1)]
    assert spread_of(question, []) == []
