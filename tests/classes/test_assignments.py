from datetime import UTC, datetime, timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from tests import web
from tests.classes.cast import assign, person
from tests.classes.looking import begin
from tests.classes.managing import FORM, LINK, create
from trainer.classes.models import Assignment, Work
from trainer.rounds.models import Attempt, Round


def edit(teacher, assignment, **changes):
    return web.submit(teacher, f"/classes/assignments/{assignment.id}/edit/", {**FORM, **changes})


def classmate(classroom, name="other"):
    browser = person(name)
    classroom.members.create(student=browser.user, name=name)
    return browser


@pytest.mark.parametrize(
    ("changes", "title", "length"),
    [
        ({}, "The three examples", 3),
        ({"source": "fu"}, "Fu basics", 10),
        ({"source": "table", "length": 20}, "The score table to 70 fu", 20),
        ({"source": "drill", "drill": "call", "skill": "pinfu"}, "Announce the score · Pinfu", 10),
        ({"source": "hands", "hands": [LINK, LINK], "title": "Mine"}, "Mine", 2),
    ],
)
def test_each_source_makes_an_assignment_under_the_class_rules(
    teacher, classroom, changes, title, length
):
    assert create(teacher, classroom, **changes).status_code == 302
    made = Assignment.objects.get()
    assert (made.title, made.length, len(made.questions)) == (title, length, length)
    assert {each.rules for each in made.questions} == {classroom.rules}
    assert made.due_at == datetime(2099, 1, 1, tzinfo=UTC)  # nine in the morning in Tokyo
    assert teacher.get(f"/classes/assignments/{made.id}/preview/").text.count('"felt"') == length


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"due_at": "2019-01-01T09:00"}, "must come after"),
        ({"source": "fu", "length": 101}, "less than or equal to 100"),
        ({"tries": 2, "holds_feedback": "on"}, "show that the first was wrong"),
        ({"source": "drill", "fu": 20, "tsumo": 0}, "Only pinfu"),
        ({"source": "hands", "hands": [LINK, f"{LINK}m"]}, "A hand cannot be read"),
    ],
)
def test_a_bad_assignment_is_refused_with_the_form_kept(teacher, classroom, changes, message):
    response = create(teacher, classroom, title="Kept", **changes)
    assert message in web.text(response)
    assert 'value="Kept"' in response.text
    assert not Assignment.objects.exists()


def test_previewing_saves_nothing(teacher, classroom):
    assert "2 han 20 fu" in web.text(create(teacher, classroom, preview=1))
    assert not Assignment.objects.exists()


def test_a_copy_starts_from_the_original_and_leaves_it_alone(teacher, classroom):
    create(teacher, classroom, source="table", tries=3)
    original = Assignment.objects.get()
    page = teacher.get(f"/classes/assign/?copy={original.id}", follow=True)
    assert web.filled_in(page, "tries") == "3"
    web.submit(teacher, page.redirect_chain[0][0], {**FORM, "source": "drill", "drill": "table"})
    assert Assignment.objects.exclude(id=original.id).get().questions == original.questions
    assert Assignment.objects.get(id=original.id).tries == 3


@pytest.mark.parametrize("same", [True, False])
def test_the_same_hands_for_all_or_different_ones(teacher, classroom, student, same):
    create(teacher, classroom, source="fu", same_hands="on" * same)
    assignment, other = Assignment.objects.get(), classmate(classroom)
    hands = [web.record(browser.get(begin(browser, assignment))) for browser in (student, other)]
    assert (hands[0] == hands[1]) is same


def test_a_student_sees_what_is_due_and_resumes_on_another_device(classroom, student, client):
    assignment = assign(classroom)
    assign(classroom, title="Not yet", opens_at=timezone.now() + timedelta(days=1))
    assert "To do: Week 1" in web.text(student.get("/"))
    assert "Not yet" not in web.text(student.get(f"/classes/{classroom.id}/"))
    address = begin(student, assignment)
    web.solve(student, student.get(address))
    second = web.record(student.get(address))
    web.log_in(client, "student")
    assert begin(client, assignment) == address
    assert web.record(client.get(address)) == second
    for _ in range(2):
        web.solve(client, client.get(address))
    assert "3 / 3" in web.text(client.get(address))
    assert "To do" not in web.text(student.get("/"))


def test_leaving_and_joining_again_gives_no_second_go(classroom, student):
    assignment = assign(classroom)
    address = begin(student, assignment)
    student.member.delete()
    classroom.members.create(student=student.user, name="Aki")
    assert begin(student, assignment) == address


def test_another_try_keeps_the_answer_back_until_the_last(classroom, student):
    address = begin(student, assign(classroom, tries=2, drill="like=1&rules=tenhou"))
    again = web.solve(student, student.get(address), right=False)
    assert (web.verdict(again), "try 2 of 2" in web.text(again)) == (None, True)
    assert student.get(f"/attempts/{Attempt.objects.get().id}/").url == address
    assert "20 fu" not in web.text(student.get("/progress/hands/"))
    assert ",{}," in web.download(student.get("/progress/export.csv"))
    assert web.verdict(web.solve(student, again, right=False)) == "wrong"
    assert "2 / 3" in web.text(student.get(address))


def test_held_marks_reach_nothing_of_the_students_until_they_are_due(classroom, student):
    pages = ("/progress/", "/progress/hands/", "/learn/", "/practice/drills/")
    address = begin(student, assign(classroom, holds_feedback=True, length=2))

    def seen():
        texts = [web.text(student.get(page)).replace("To do: Week 1 ", "") for page in pages]
        return texts, web.download(student.get("/progress/export.csv"))

    before = seen()
    for right in (True, False):
        reply = web.solve(student, student.get(address), right)
        assert web.verdict(reply) is None
    assert "Handed in" in web.text(reply)
    assert seen() == before
    for attempt in Attempt.objects.all():
        assert student.get(f"/attempts/{attempt.id}/").status_code == 404
        assert student.get(f"/attempts/{attempt.id}/count/").status_code == 404
    Round.objects.update(reveal_at=timezone.now())
    assert "Answered 2" in web.text(student.get("/progress/"))
    assert "1 / 2" in web.text(student.get(address))


def test_late_work_is_accepted_and_marked_late_unless_it_is_closed(teacher, classroom, student):
    yesterday = {"due_at": timezone.now() - timedelta(days=1), "length": 1}
    web.solve(student, student.get(begin(student, assign(classroom, **yesterday))))
    assert Work.objects.with_standing().get().is_late
    closed = assign(classroom, **yesterday, takes_late_work=False)
    assert begin(student, closed) == f"/classes/{classroom.id}/"
    web.submit(teacher, f"/classes/assignments/{closed.id}/extend/", {"by": "day"})
    assert begin(student, closed).startswith("/rounds/")


def test_the_time_limit_runs_from_the_start_and_ends_the_work(classroom, student):
    page = student.get(begin(student, assign(classroom, minutes=10)))
    assert 590 < web.seconds_left(page) <= 600
    Round.objects.update(closes_at=F("closes_at") - timedelta(minutes=10))
    assert "was not counted" in web.text(web.solve(student, page))
    assert not Attempt.objects.exists()


def test_editing_never_alters_work_already_done(teacher, classroom, student):
    create(teacher, classroom, source="hands", hands=LINK)
    assignment = Assignment.objects.get()
    address = begin(student, assignment)
    web.solve(student, student.get(address))
    before = web.text(student.get(address))
    changes = {"source": "table", "counts": "best", "tries": 3, "due_at": "2020-01-02T09:00"}
    assert edit(teacher, assignment, **changes).status_code == 302
    work = Work.objects.with_standing().get()
    assert (work.round.counts_first_try, work.is_late, work.round.tries) == (True, False, 1)
    assert web.text(student.get(address)) == before


def test_extending_a_deadline_holds_the_marks_for_longer(teacher, classroom, student):
    assignment = assign(classroom, holds_feedback=True)
    begin(student, assignment)
    web.submit(teacher, f"/classes/assignments/{assignment.id}/extend/", {"by": "week"})
    assert Round.objects.get().reveal_at == assignment.due_at + timedelta(weeks=1)


def test_deleting_an_assignment_leaves_students_their_answers(teacher, classroom, student):
    assignment = assign(classroom)
    web.solve(student, student.get(begin(student, assignment)))
    web.submit(teacher, f"/classes/assignments/{assignment.id}/delete/")
    assert (Assignment.objects.count(), Attempt.objects.count()) == (0, 1)


@pytest.mark.parametrize("action", ["edit", "preview", "extend", "delete"])
def test_only_the_classs_teachers_reach_an_assignment(
    teacher, classroom, student, outsider, client, action
):
    address = f"/classes/assignments/{assign(classroom).id}/{action}/"
    for browser in (student, outsider, client):
        assert web.submit(browser, address).status_code == 404
    assert web.submit(teacher, address).status_code in (200, 302)


def test_only_its_people_reach_a_class(teacher, classroom, student, outsider, client):
    assignment, home = assign(classroom), f"/classes/{classroom.id}/"
    cast = (teacher, student, outsider, client)
    start = f"/classes/assignments/{assignment.id}/start/"
    assert [browser.get(home).status_code for browser in cast] == [200, 200, 404, 302]
    assert [browser.get(f"{home}assign/").status_code for browser in cast] == [200, 404, 404, 302]
    assert [web.submit(browser, start).status_code for browser in cast] == [404, 302, 404, 404]
    work = begin(student, assignment)
    assert [browser.get(work).status_code for browser in cast] == [404, 200, 404, 404]
    assert outsider.get(f"/classes/assign/?copy={assignment.id}", follow=True).status_code == 404
