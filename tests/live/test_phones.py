"""A student's side of a live round."""

import pytest
from django.urls import reverse

from tests import web
from tests.classes.working import RIGHT, THIRTY_FU
from tests.live.room import arrive, look, move, pinfu_round, poll, poll_address, send
from tests.web import queries_of
from trainer.accounts import deleting
from trainer.accounts.models import User
from trainer.classes.ending import withdraw
from trainer.classes.people.merging import merge
from trainer.hosting.purging import purge
from trainer.live import flow
from trainer.live.models import Player
from trainer.rounds.models import Attempt
from trainer.rounds.recording import history_of
from trainer.teaching.sources.drill import Drill


def exported(browser):
    return len(web.download(browser.get("/progress/export.csv")).splitlines()) - 1


@pytest.mark.parametrize("way", ["/live/{}/", "/join/?code={}", "/join/{}/"])
def test_a_code_is_taken_as_people_type_it(client, live, way):
    wide = "".join(chr(ord(sign) + 0xFEE0) for sign in live.code)
    for typed in (live.code.lower(), f" {live.code[:3]} {live.code[3:]}", wide):
        assert client.get(way.format(typed), follow=True).context["page"].live == live


def test_wrong_codes_are_limited_but_never_hold_up_a_player(client, live):
    aki = arrive(live, "Aki")
    for browser in (client, aki):
        statuses = [browser.get("/live/222222/").status_code for _ in range(21)]
        assert statuses == [404] * 20 + [429]
    assert (look(client, live).status_code, look(aki, live).status_code) == (429, 200)


def insist(phone, live):
    """Answers the door's question with "Join as ..."."""
    form = {**web.hidden(phone.page), "namesake": ""}
    return phone.post(live.get_absolute_url(), form, follow=True)


@pytest.mark.parametrize(("typed", "offered"), [("ＡＫＩ", "ＡＫＩ (2)"), ("Ben", "Ben (2)")])
def test_a_taken_name_is_asked_about_and_joins_nobody(student, live, typed, offered):
    arrive(live, "Ben")
    asked = web.text(arrive(live, typed).page)
    assert f"Someone here already has the name {typed}." in asked
    assert f"I have an account or a login card Join as {offered}" in asked
    assert live.players.get().name == "Ben"


def test_a_member_is_recognised_and_a_namesake_told_apart(student, live):
    assert "You have joined as Aki." in web.text(look(student, live))
    guest = arrive(live, " aki ")
    assert "You have joined as aki (2)." in web.text(insist(guest, live))
    arrive(live, "aki", guest)
    assert live.players.count() == 2


def test_a_closed_door_admits_nobody_new(client, student, live):
    ren, door = arrive(live, "Ren"), look(client, live)
    flow.set_door(live, is_open=False)
    late = client.post(live.get_absolute_url(), {**web.hidden(door), "name": "Mio"})
    assert [page.status_code for page in (late, look(student, live))] == [403, 403]
    assert look(ren, live).status_code == 200
    assert [player.name for player in live.players.all()] == ["Ren"]


def test_a_removed_name_stays_out(live):
    rude = arrive(live, "Rude")
    move(live)
    question = look(rude, live)
    flow.remove(Player.objects.get())
    for page in (poll(rude, question), web.reply(rude, question, RIGHT)):
        assert "removed you" in web.text(page)
    assert "removed you" in web.text(arrive(live, "Polite", rude).page)
    assert "removed this name" in web.text(arrive(live, "ＲＵＤＥ").page)
    assert (live.players.present().count(), Attempt.objects.count()) == (0, 0)


def test_all_get_one_hand_without_hints_even_a_latecomer(classroom):
    live = flow.start(classroom)
    early = arrive(live, "Aki")
    move(live)
    asked, late = poll(early, early.page), arrive(live, "Ren").page
    assert web.record(asked) == web.record(late)
    assert "data-pad" in asked.text
    assert 'name="hint"' not in asked.text


def test_a_verdict_shows_nowhere_before_the_reveal_and_everywhere_after(live):
    aki, ren = arrive(live, "Aki"), arrive(live, "Ren")
    move(live)
    waiting = send(aki, live, THIRTY_FU)
    send(ren, live, RIGHT)
    attempt = Attempt.objects.get(is_right=False)

    def signs():
        opened = aki.get(f"/attempts/{attempt.id}/").status_code
        in_round = "/attempts/" in aki.get(f"/rounds/{attempt.question.round_id}/").text
        counts = exported(aki), history_of(attempt.learner).answered
        return web.verdict(look(aki, live)), opened, in_round, *counts

    assert signs() == (None, 404, False, 0, 0)
    assert flow.attempts_at(live.hand) == []
    move(live)
    assert "data-slip" in poll(aki, waiting).text
    assert signs() == ("wrong", 200, True, 1, 1)
    assert web.verdict(look(ren, live)) == "right"
    move(live)
    send(aki, live, RIGHT)
    assert exported(aki) == 1
    flow.end(live)
    assert "Your right answers: 1 of 2." in web.text(look(aki, live))
    assert exported(aki) == 2


def test_the_first_readable_answer_stands(live):
    aki = arrive(live, "Aki")
    move(live)
    question = look(aki, live)
    unread = web.reply(aki, question, {**RIGHT, "fu": "lots"})
    assert 'value="lots"' in unread.text
    for typed in (THIRTY_FU, THIRTY_FU, RIGHT):
        last = web.reply(aki, question, typed, follow=True)
    assert "Your first answer stands" in web.text(last)
    assert Attempt.objects.get().typed == THIRTY_FU


def test_check_with_nothing_typed_is_no_answer(classroom):
    live = flow.start(classroom, Drill(rules=classroom.rules, drill="pair"))
    aki = arrive(live, "Aki")
    move(live)
    assert "Enter your answer first." in web.text(send(aki, live, {}))
    assert not Attempt.objects.exists()


def test_an_answer_to_an_earlier_hand_is_not_counted(live):
    aki = arrive(live, "Aki")
    move(live)
    question = look(aki, live)
    move(live)
    assert "You did not answer this hand" in web.text(look(aki, live))
    move(live)
    assert "too late" in web.text(web.reply(aki, question, RIGHT))
    assert not Attempt.objects.exists()


def test_a_poll_leaves_the_question_alone(live, django_assert_num_queries):
    aki = arrive(live, "Aki")
    move(live)
    question = look(aki, live)
    send(arrive(live, "Ren"), live, RIGHT)
    flow.set_door(live, is_open=False)
    with django_assert_num_queries(1):
        assert poll(aki, question).status_code == 204
    flow.set_timer(live, 30)
    bar = poll(aki, question)
    assert (bar["HX-Retarget"], web.seconds_left(bar)) == ("#live-bar", 30)
    assert "data-question" not in bar.text
    assert poll(aki, bar).status_code == 204


def test_only_its_player_sees_what_a_poll_brings(teacher, live):
    aki, ren = arrive(live, "Aki"), arrive(live, "Ren")
    move(live)
    statuses = [browser.get(poll_address(aki.page)).status_code for browser in (aki, ren, teacher)]
    assert statuses == [200, 404, 404]


def test_the_timer_closes_the_hand_with_no_teacher_there(classroom, wait):
    live = pinfu_round(classroom, timer_seconds=30)
    aki, ren = arrive(live, "Aki"), arrive(live, "Ren")
    move(live)
    waiting, question = send(aki, live, RIGHT), look(ren, live)
    wait(seconds=31)
    assert "too late" in web.text(web.reply(ren, question, RIGHT))
    assert web.verdict(poll(aki, waiting)) == "right"
    assert Attempt.objects.count() == 1


@pytest.mark.parametrize("fate", ["abandoned", "class deleted", "teacher deleted"])
def test_answers_count_whatever_becomes_of_the_round(teacher, live, wait, fate):
    aki = arrive(live, "Aki")
    move(live)
    send(aki, live, RIGHT)
    if fate == "abandoned":
        wait(hours=13)
    else:
        withdraw(live.classroom) if fate == "class deleted" else deleting.withdraw(teacher.user)
        deleting.clear_away()
    assert exported(aki) == 1


def test_a_guest_who_signs_up_carries_on(live):
    aki = arrive(live, "Aki")
    move(live)
    send(aki, live, RIGHT)
    web.sign_up(aki)
    move(live)
    assert web.verdict(look(aki, live)) == "right"
    assert Player.objects.get().learner.username == "aki"
    User.objects.get(username="aki").delete()
    assert flow.attempts_at(live.hand) == []


def test_a_guest_and_an_account_that_both_played_count_once(live, account):
    guest, own = arrive(live, "Guest"), flow.join(live, account, "Aki")
    move(live)
    send(guest, live, THIRTY_FU)
    flow.answer(own, live.hand, RIGHT, live.hand.question.read(RIGHT))
    web.log_in(guest)
    move(live)
    assert [attempt.is_right for attempt in flow.attempts_at(live.hand)] == [True]
    assert (live.players.count(), exported(guest)) == (1, 2)


def test_purging_spares_a_guest_who_has_only_joined(live, wait):
    arrive(live, "Aki")
    wait(days=8)
    assert (purge()["guests"], live.players.count()) == (0, 1)


def test_a_phones_pages_take_a_fixed_number_of_queries(classroom):
    def counts(size):
        live = pinfu_round(classroom, hands=size)
        phones = [arrive(live, f"Student {number}") for number in range(size)]
        found = set()
        for _ in range(2 * size + 1):
            move(live)
            found.add((live.phase, queries_of(phones[0], live.get_absolute_url())))
            for phone in phones if live.phase == "asking" else ():
                send(phone, live, THIRTY_FU)
        return found

    assert counts(3) == counts(1)


def test_a_guest_cannot_take_a_members_name(live, student):
    insist(arrive(live, "Aki"), live)
    look(student, live)
    assert [player.name for player in live.players.all()] == ["Aki (2)", "Aki"]


def test_a_shared_computer_is_handed_on_or_asked_whose_it_is(live, student):
    first = arrive(live, "Fay")
    assert "Not you?" in web.text(first.page)
    assert web.log_in(first, "student").url.startswith(reverse("claim_guest"))
    assert live.players.get().learner.is_guest


def test_merged_seats_are_one_player(live, student):
    double = arrive(live, "Akki")
    seat = live.classroom.members.create(student=live.players.get().learner, name="Akki")
    look(student, live)
    move(live)
    send(double, live, RIGHT)
    merge(student.member, seat)
    assert "Your answer is in." in web.text(look(student, live))
    move(live)
    assert (live.players.get().name, exported(student)) == ("Aki", 1)


def test_a_removed_double_does_not_take_the_student_with_it(live, student):
    arrive(live, "Akki")
    double = live.players.get()
    seat = live.classroom.members.create(student=double.learner, name="Akki")
    look(student, live)
    flow.remove(double)
    before = double.live.version
    merge(student.member, seat)
    live.refresh_from_db()
    assert ([player.name for player in live.players.present()], live.version) == (
        ["Aki"],
        before + 1,
    )


def test_a_phone_that_is_let_back_in_returns_by_itself(live):
    phone = arrive(live, "Vic")
    flow.remove(live.players.get())
    removed = look(phone, live)
    assert poll(phone, removed).status_code == 204
    flow.remove(live.players.get(), is_undone=True)
    assert "You have joined as Vic." in web.text(poll(phone, removed))


def test_a_member_who_logs_in_gets_their_own_name(live, student):
    insist(phone := arrive(live, "Aki"), live)
    web.submit(phone, web.log_in(phone, "student").url, {"mine": ""})
    assert live.players.get().name == "Aki"
