"""Several people at one computer, and one person at several."""

import pytest

from tests.classes.cast import class_of
from tests.classes.guests import guest, link
from tests.classes.managing import at
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do
from tests.web import PASSWORD, answer, attribute, hidden, log_in, sign_up, submit, text
from trainer.accounts.models import User

ASKED = "Is this you?"


@pytest.fixture
def homework(classroom):
    return assign_pinfu(classroom)


@pytest.fixture
def ben(classroom, homework):
    browser = guest(classroom, "Ben")
    do(homework, browser.member, RIGHT)
    return browser


def is_untouched(ben):
    seat = ben.member.classroom.members.get(id=ben.member.id)
    return seat.student.is_guest and seat.student.attempts.count() == seat.works.count() == 1


@pytest.mark.parametrize(
    ("enter", "username"), [(log_in, "student"), (log_in, "teacher"), (sign_up, "cara")]
)
def test_the_next_person_is_asked_and_takes_nothing(ben, classroom, student, enter, username):
    question = enter(ben, username).url
    assert f"{ASKED} Someone has used this browser as a guest. Ben Tuesday club" in text(
        ben.get(question)
    )
    assert is_untouched(ben)
    assert submit(ben, question, {"not_mine": ""}).url == "/progress/"
    assert is_untouched(ben)
    assert not User.objects.get(username=username).attempts.exists()
    submit(ben, "/accounts/logout/")
    assert "You are here as Ben." in text(ben.get(at("class", classroom)))


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/classes/?a=1&b=2",) * 2, ("//example.org/", "/progress/")]
)
def test_the_question_leads_on_even_if_answered_twice(ben, account, wanted, reached):
    form = {"username": "aki", "password": PASSWORD, "next": wanted}
    question = submit(ben, "/accounts/login/", form).url
    assert [submit(ben, question, {"mine": ""}).url for _ in range(2)] == [reached] * 2
    assert account.attempts.count() == account.memberships.count() == 1


@pytest.mark.parametrize(("username", "adopted"), [("teacher", 0), ("student", 0), ("aki", 1)])
def test_mere_practice_is_in_doubt_only_for_people_in_classes(
    client, student, account, username, adopted
):
    answer(client)
    assert (log_in(client, username).url == "/progress/") == bool(adopted)
    assert User.objects.get(username=username).attempts.count() == adopted


@pytest.mark.parametrize("is_same_class", [True, False])
@pytest.mark.parametrize("is_old_form", [True, False])
def test_a_second_guest_gets_a_seat_of_their_own(
    ben, teacher, classroom, is_same_class, is_old_form
):
    joined = classroom if is_same_class else class_of(teacher, "Friday club")
    page = submit(ben, link(joined), {"name": "Cara"}) if is_old_form else ben.get(link(joined))
    assert ASKED in text(page)
    form = ben.post("/accounts/hand-on/", hidden(page), follow=True)
    assert ('value="Cara"' in form.text) == is_old_form
    assert "You are here as Cara." in text(submit(ben, link(joined), {"name": "Cara"}, follow=True))
    assert joined.members.get(name="Cara").student != ben.member.student
    assert is_untouched(ben)


def test_the_same_guest_says_yes_and_goes_on(ben, teacher, classroom):
    def yes(page):
        return attribute(page, 'class="button" href')

    assert yes(ben.get(link(classroom))) == at("class", classroom)
    another = class_of(teacher, "Friday club")
    submit(ben, yes(ben.get(link(another))), {"name": "Benjamin"})
    assert another.members.get().student == ben.member.student


@pytest.mark.parametrize("is_logged_in", [False, True])
def test_a_computer_is_handed_on_clean(ben, classroom, student, is_logged_in):
    browser = student if is_logged_in else ben
    for address in ("/classes/", at("class", classroom), "/accounts/"):
        assert 'href="/accounts/hand-on/"' in browser.get(address).text
    assert ("Sign up first" in text(browser.get("/accounts/hand-on/"))) != is_logged_in
    assert "Tuesday club" not in text(submit(browser, "/accounts/hand-on/", follow=True))
    assert is_untouched(ben)


@pytest.mark.parametrize("address", ["/accounts/hand-on/", "/accounts/delete/"])
def test_a_guest_outlasts_the_account_that_came_after_them(ben, classroom, student, address):
    submit(ben, log_in(ben, "student").url, {"not_mine": ""})
    form = {**hidden(ben.get(address)), "password": PASSWORD}
    for _ in range(2):
        assert ben.post(address, form).status_code == 302
        assert "You are here as Ben." in text(ben.get(at("class", classroom)))
    assert is_untouched(ben)


def test_an_old_tab_forgets_only_the_guest_that_it_showed(ben, classroom):
    form = hidden(ben.get(link(classroom)))
    ben.post("/accounts/hand-on/", form)
    submit(ben, link(classroom), {"name": "Cara"})
    ben.post("/accounts/hand-on/", form)
    assert "You are here as Cara." in text(ben.get(at("class", classroom)))


def test_a_second_browser_is_asked_and_a_name_opens_nobodys_work(ben, classroom, client):
    page = submit(client, link(classroom), {"name": " ＢＥＮ"})
    assert ASKED in text(page)
    assert classroom.members.count() == 1
    page = submit(client, link(classroom), {"name": "Ben", "namesake": "me"}, follow=True)
    assert "You have joined as Ben (2). Ask your teacher to merge it with Ben." in text(page)
    assert is_untouched(ben)


def merge(teacher, kept, dropped):
    address = f"{at('member_merge', kept.classroom, kept.id)}?other={dropped.id}"
    return submit(teacher, address, {"keep": kept.id}, follow=True)


def test_a_merged_student_goes_on_with_the_work_of_both(ben, teacher, classroom, homework):
    answer(ben)
    again = guest(classroom, "Ben", namesake="me")
    do(assign_pinfu(classroom), again.member, RIGHT)
    page = teacher.get(at("member_manage", classroom, ben.member.id))
    assert f'value="{again.member.id}" selected' in page.text
    page = teacher.get(at("member_merge", classroom, ben.member.id), {"other": again.member.id})
    assert f'value="{again.member.id}" checked' in page.text
    assert "one student: Ben." in text(merge(teacher, again.member, ben.member))
    assert merge(teacher, again.member, ben.member).status_code == 200
    seat = classroom.members.get()
    assert (seat.id, seat.name, seat.works.count()) == (again.member.id, "Ben", 2)
    assert again.get(homework.works.get().round.get_absolute_url(), follow=True).status_code == 200
    assert "Answered 2" in text(again.get("/progress/"))
    assert "Answered 1" in text(ben.get("/progress/"))  # practice is not the teacher's to move


@pytest.mark.parametrize("keeps_first", [True, False])
@pytest.mark.parametrize("later", [[], [RIGHT], [THIRTY_FU, THIRTY_FU]])
def test_of_two_goes_the_fuller_or_the_earlier_counts(
    ben, teacher, student, homework, later, keeps_first
):
    do(homework, student.member, *later)
    expected = (student if len(later) > 1 else ben).member.works.get().round
    kept, dropped = (ben, student) if keeps_first else (student, ben)
    merge(teacher, kept.member, dropped.member)
    assert kept.member.works.get().round == expected
    assert kept.member.student.attempts.count() == 1 + len(later)


def test_whoever_was_merged_away_can_join_and_work_again(
    ben, teacher, classroom, student, homework
):
    merge(teacher, student.member, ben.member)
    submit(ben, link(classroom), {"name": "Ben"})
    page = submit(ben, f"/classes/assignments/{homework.id}/start/", follow=True)
    assert page.status_code == 200
    assert len({work.round.learner for work in homework.works.all()}) == 2


@pytest.mark.parametrize("is_merged", [False, True])
def test_a_go_that_no_longer_counts_keeps_its_marks_held(teacher, classroom, student, is_merged):
    held, double = assign_pinfu(classroom, holds_feedback=True), guest(classroom, "Ben")
    do(held, student.member, RIGHT)
    do(held, double.member, RIGHT, RIGHT)
    if is_merged:
        merge(teacher, student.member, double.member)
    else:
        submit(double, log_in(double, "student").url, {"mine": ""})
    submit(teacher, f"/classes/assignments/{held.id}/extend/", {"by": "week"})
    held.refresh_from_db()
    assert [round_.reveal_at for round_ in student.user.rounds.all()] == [held.due_at] * 2


def test_only_two_students_of_one_class_are_merged(ben, teacher):
    elsewhere = guest(class_of(teacher, "Friday club"), "Ben")
    for other in (ben, elsewhere):
        assert "Choose another student" in text(merge(teacher, ben.member, other.member))
    assert is_untouched(ben)
