"""A guest whose cookie is out of reach gets their place back with a login card."""

from uuid import uuid4

import pytest

from tests.classes.cast import class_of
from tests.classes.guests import guest, link
from tests.classes.working import RIGHT, assign_pinfu, do
from tests.web import Tab, answer, log_in, submit, text


@pytest.fixture
def ben(classroom):
    browser = guest(classroom, "Ben")
    do(assign_pinfu(classroom), browser.member, RIGHT)
    answer(browser)
    return browser


def give_cards(teacher, *seats, batch=None):
    address = f"/classes/{seats[0].classroom_id}/students/guests/"
    sent = {"guest": [seat.id for seat in seats], "batch": batch or uuid4()}
    return submit(teacher, address, sent, follow=True)


def cards_on(page):
    return page.context["page"].cards


def test_a_card_opens_the_seat_and_private_practice_at_a_new_address(teacher, classroom, ben):
    other, moved = guest(classroom, "Cho"), Tab()
    assert "Ask your teacher for a login" in text(submit(moved, link(classroom), {"name": "Ben"}))
    assert moved.get(classroom.get_absolute_url()).status_code != 200
    [card] = cards_on(give_cards(teacher, ben.member))
    log_in(moved, card.username, card.password)
    learner = moved.get(classroom.get_absolute_url()).wsgi_request.user
    assert (learner.memberships.get(), learner.attempts.count()) == (ben.member, 2)
    assert ben.get(classroom.get_absolute_url()).status_code != 200
    assert classroom.members.get(id=other.member.id).student.is_guest


def test_work_done_after_joining_again_comes_too(teacher, classroom, ben):
    moved = guest(classroom, "Ben", namesake="me")
    answer(moved, "/examples/2/")
    [card] = cards_on(give_cards(teacher, ben.member))
    submit(moved, log_in(moved, card.username, card.password).url, {"mine": ""})
    seat = classroom.members.get()
    assert (seat.name, seat.works.count(), seat.student.attempts.count()) == ("Ben", 1, 3)


def test_a_double_tap_gives_the_same_cards_and_an_old_form_spares_a_used_one(teacher, ben):
    seats, batch = (ben.member, guest(ben.member.classroom, "Cho").member), uuid4()
    cards = cards_on(give_cards(teacher, *seats, batch=batch))
    assert len(cards) == 2
    assert cards_on(give_cards(teacher, *seats, batch=batch)) == cards
    log_in(Tab(), cards[0].username, cards[0].password)
    assert "already in use" in text(give_cards(teacher, ben.member))


def test_no_card_opens_an_account_or_work_for_another_teacher(teacher, student, outsider, ben):
    assert give_cards(outsider, ben.member).status_code == 404
    student.user.last_login = None
    student.user.save()
    assert "Password" not in text(give_cards(teacher, student.member))
    class_of(outsider).members.create(student=ben.member.student, name="Ben")
    assert "another teacher's class" in text(give_cards(teacher, ben.member))
    assert ben.member.classroom.members.get(id=ben.member.id).student.is_guest


def test_a_second_class_of_the_same_teacher_comes_too(teacher, ben):
    class_of(teacher).members.create(student=ben.member.student, name="Ben")
    assert len(cards_on(give_cards(teacher, ben.member))) == 1


def test_ticking_nobody_says_so(teacher, classroom):
    page = submit(teacher, f"/classes/{classroom.id}/students/guests/", {"guest": "x"}, follow=True)
    assert "Choose at least one guest." in text(page)
