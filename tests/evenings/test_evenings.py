"""A course of evenings, as its teacher gives it."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.classes.working import HAND, enrol
from tests.games.playing import NAMES, RON, enter, join
from tests.live.room import arrive, look, move
from trainer.classes.marks import summaries
from trainer.classes.simulation import work_at
from trainer.evenings.models import Evening
from trainer.live.models import LiveRound
from trainer.teaching.dealer.budget import budget
from trainer.teaching.path.evenings import COURSES, Doing
from trainer.teaching.questions.hand import WHOLE_HAND
from trainer.teaching.sources.final import FinalCheck
from trainer.teaching.sources.path import StepsInTurn

EVERY_EVENING = [each for course in COURSES.values() for each in course]


def plan(teacher, classroom, length=6, day=None):
    day = day or timezone.localdate(timezone=classroom.zone)
    sent = {"length": length, "day": day, "time": "00:00"}
    web.submit(teacher, f"/classes/{classroom.id}/evenings/", sent)
    return list(classroom.evenings.all())


def place_of(evening, doing):
    return [each.doing for each in evening.programme.activities(evening.classroom.rules)].index(
        doing
    )


def go_live(teacher, evening, doing):
    return web.submit(teacher, f"{evening.get_absolute_url()}live/{place_of(evening, doing)}/")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_evening_has_whole_hands_that_need_only_what_was_taught(rules):
    for programme in EVERY_EVENING:
        taught = {key for step in programme.taught_under(rules) for key in step.teaches}
        with budget():
            hands = programme.hands_to_lay_out(rules, Random(1))
        assert [each.asks for each in hands] == [WHOLE_HAND] * 6
        assert all(each.needs <= taught for each in hands)
        activities = list(programme.activities(rules))
        assert 90 <= sum(each.minutes for each in activities) <= 165
        for live in (each for each in activities if each.doing in (Doing.LIVE, Doing.WARM_UP)):
            StepsInTurn(rules=rules, keys=tuple(step.key for step in live.steps)).deal(3, Random(1))


@pytest.mark.parametrize("length", COURSES)
def test_a_course_has_even_homework_and_ends_with_a_game(teacher, classroom, length):
    evenings = plan(teacher, classroom, length)
    assert plan(teacher, classroom, 3) == evenings
    homework = classroom.assignments.by_due_time()
    assert (len(homework), {each.length for each in homework}) == (length, {20})
    assert [each.opens_at for each in homework[1:]] == [each.due_at for each in homework[:-1]]
    assert isinstance(homework[-1].source, FinalCheck) == (length > 1)
    assert 'data-doing="game"' in teacher.get(evenings[-1].get_absolute_url()).text


def test_the_preview_saves_nothing_and_a_past_day_is_refused(teacher, classroom):
    address, sent = f"/classes/{classroom.id}/evenings/", {"length": 3, "time": "19:00"}
    preview = web.submit(teacher, address, sent | {"day": "2030-03-05", "preview": 1})
    assert "Evening 3: A real game" in web.text(preview)
    assert "today or a later day" in web.text(
        web.submit(teacher, address, sent | {"day": "2001-01-01"})
    )
    assert not Evening.objects.exists()


def test_every_link_of_an_evening_opens_for_its_teacher_alone(
    teacher, classroom, student, outsider
):
    for evening in plan(teacher, classroom)[::5]:
        address = evening.get_absolute_url()
        own = [address + part for part in ("", "tiles/", "tiles/key/", "handout/")]
        for each in own:
            assert teacher.get(each, follow=True).status_code == 200
            assert [who.get(each).status_code for who in (student, outsider)] == [404, 404]
        assert web.on_sheet(teacher.get(own[1])) == web.on_sheet(teacher.get(own[2]))
        assert web.submit(outsider, f"{address}live/0/").status_code == 404
    first = teacher.get(classroom.evenings.first().get_absolute_url())
    assert "5 han is a mangan" in web.text(teacher.get(web.link_named(first, "Mangan by ron")))


def test_a_live_round_asks_the_steps_just_shown_and_starts_once(teacher, classroom):
    evening = plan(teacher, classroom)[0]
    assert go_live(teacher, evening, Doing.LIVE).url == go_live(teacher, evening, Doing.LIVE).url
    live, ways = LiveRound.objects.get(), []
    phone = arrive(live, "Aki")
    for _step in range(3):
        move(live)
        page = look(phone, live)
        ways.append(live.hands.latest("position").question.win.tsumo)
        web.reply(phone, page, web.typed_for(live.hands.latest("position").question))
        move(live)
    assert ways == [False, False, True]
    web.submit(teacher, f"/classes/live/{live.id}/end/")
    summary = teacher.get(f"/classes/live/{live.id}/")
    assert web.link_named(summary, "Back to the evening") == evening.get_absolute_url()
    go_live(teacher, evening, Doing.LIVE)
    assert LiveRound.objects.count() == 2


def test_after_a_live_round_only_a_student_of_the_class_is_led_back_to_it(teacher, classroom):
    go_live(teacher, plan(teacher, classroom)[0], Doing.LIVE)
    live, student = LiveRound.objects.get(), web.Tab()
    student.force_login(enrol(classroom, "Aki").student)
    look(student, live)
    visitor = arrive(live, "Ben")
    web.submit(teacher, f"/classes/live/{live.id}/end/")
    assert web.link_named(look(student, live), "Back to the class") == classroom.get_absolute_url()
    assert "Back to the class" not in web.text(look(visitor, live))


def test_before_an_evening_the_page_names_the_weak_skill_and_who_needs_help(teacher, classroom):
    first, second, *_ = plan(teacher, classroom)
    assert "Nobody has answered" in web.text(teacher.get(second.get_absolute_url()))
    aki, ben, _cho = (enrol(classroom, name) for name in ("Aki", "Ben", "Cho"))
    work_at(first.homework, aki, set(), Random(1))
    work_at(first.homework, ben, {"shares_swapped", "tsumo_as_ron", "dora_missed"}, Random(1))
    page = teacher.get(second.get_absolute_url())
    briefing = page.context["page"].briefing
    assert [member for member, _skills in briefing.struggling] == [ben]
    assert briefing.weak[0].skill in briefing.struggling[0][1]
    assert "Not finished the last homework: Cho" in web.text(page)


def test_an_evening_shows_its_progress_through_many_unread_answers(teacher, classroom, monkeypatch):
    monkeypatch.setattr(summaries, "ANSWERS_A_PIECE", 1)
    first, second, *_ = plan(teacher, classroom)
    for name in ("Aki", "Ben"):
        work_at(first.homework, enrol(classroom, name), set(), Random(1))
    waiting, whole = (web.text(teacher.get(second.get_absolute_url())) for _ in range(2))
    assert "Students so far: 1 of 2" in waiting
    assert "The class is weakest in" in whole


def test_the_hands_of_the_real_game_are_reviewed_with_the_room(teacher, classroom, client):
    evening = plan(teacher, classroom, 1)[0]
    address = evening.get_absolute_url()
    form = {**web.hidden(teacher.get(address)), **NAMES}
    for _tap in range(2):
        teacher.post(address, form)
    game = evening.games.get()
    assert (game.rules, game.code in teacher.get(address).text) == (classroom.rules, True)
    assert go_live(teacher, evening, Doing.REVIEW).url == address
    join(client)
    enter(client, RON)
    assert "3,900" in web.text(teacher.get(address))
    game.entries.update(tiles=f"{HAND}&rules=tenhou")
    shown = teacher.get(web.link_named(teacher.get(address), "Show on a projector"))
    go_live(teacher, evening, Doing.REVIEW)
    assert LiveRound.objects.get().source.hands == (shown.context["page"].question.win,)


def test_the_code_leads_back_to_the_evening(teacher, classroom):
    address = plan(teacher, classroom)[0].get_absolute_url()
    code = teacher.get(web.link_named(teacher.get(address), "Show the code"))
    assert web.link_named(code, "Back to the evening") == address


def test_moving_the_homework_moves_the_evenings(teacher, classroom):
    before = plan(teacher, classroom)
    due_on = before[2].homework.due_at.astimezone(classroom.zone).date() + timedelta(7)
    sent = {"first": before[2].homework_id, "due_on": due_on}
    moved = [each.starts_at for each in before]
    web.submit(teacher, f"/classes/{classroom.id}/course/move/", sent)
    days = [
        (now.starts_at - was).days for now, was in zip(classroom.evenings.all(), moved, strict=True)
    ]
    assert days == [0, 0, 7, 7, 7, 7]


def test_removing_the_evenings_keeps_homework_that_was_begun(teacher, classroom, student):
    first = plan(teacher, classroom)[0]
    work_at(first.homework, student.member, set(), Random(1), stop=1)
    web.submit(teacher, f"/classes/{classroom.id}/evenings/remove/")
    assert (list(classroom.assignments.all()), Evening.objects.count()) == ([first.homework], 0)


def test_an_evening_outlives_its_homework_and_goes_with_its_class(teacher, classroom):
    evenings = plan(teacher, classroom, 3)
    classroom.assignments.all().delete()
    assert teacher.get(evenings[1].get_absolute_url()).status_code == 200
    web.submit(teacher, "/accounts/delete/", {"password": web.PASSWORD})
    assert not Evening.objects.exists()
