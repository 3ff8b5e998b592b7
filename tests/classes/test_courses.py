"""The path as homework, instructions and hints, and a course laid out, moved and copied."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tests import web
from tests.classes.cast import assign, class_of, person
from tests.classes.looking import answer, begin, change, students_mark
from tests.classes.managing import START, copy_to, create, lay_out, play_by, send
from tests.classes.working import RIGHT, assign_pinfu, do
from trainer.classes.models import Assignment
from trainer.practice.onward import stop_after
from trainer.rounds.models import Round
from trainer.rounds.recording import history_of, outdate_histories
from trainer.teaching.history import History
from trainer.teaching.path import STEPS, UNITS, steps_under

TWO_WEEKS = {"rhythm": 10, "last_stage": "most_hands"}


def due_times(classroom):
    times = {each.due_at.astimezone(classroom.zone) for each in classroom.assignments.all()}
    return [((each.date() - START).days, f"{each:%H:%M}") for each in sorted(times)]


def walked(student):
    """As kept, which must be as rebuilt."""
    student.get("/learn/")
    kept = history_of(student.user).path
    outdate_histories([student.user.pk])
    assert history_of(student.user).path == kept
    return kept


@pytest.fixture
def new_york(classroom):
    classroom.time_zone = "America/New_York"
    classroom.save()
    return classroom


@pytest.mark.parametrize("same_hands", ["on", ""])
def test_a_step_is_read_then_fades_and_moves_the_student_on(
    teacher, classroom, student, same_hands
):
    create(teacher, classroom, source="step", step="mangan-ron", same_hands=same_hands)
    assignment = Assignment.objects.get()
    reading = reverse("assignment_reading", args=[assignment.id])
    assert reading in student.get(classroom.get_absolute_url()).text
    page = student.get(reading)
    assert "A worked example" in page.text
    assert reverse("assignment_start", args=[assignment.id]) in page.text
    work = begin(student, assignment)
    first = web.asked(student.get(work))
    answer(student, work, *[True] * 7)
    assert (first.kind, web.asked(student.get(work)).asks) == ("choice", ("pay",))
    assert walked(student) == {}
    answer(student, work, True)
    assert "You passed this step." in web.text(student.get(work))
    assert walked(student) == {"mangan-ron": True}


@pytest.mark.parametrize("is_right", [True, False])
def test_a_held_unit_moves_nobody_until_its_marks_show(teacher, classroom, student, is_right):
    create(teacher, classroom, source="unit", unit=1, holds_feedback="on")
    assignment = Assignment.objects.get()
    page = student.get(reverse("assignment_reading", args=[assignment.id]))
    assert page.text.count("A worked example") == len(UNITS[1].steps)
    answer(student, begin(student, assignment), *[is_right] * UNITS[1].check_length)
    assert walked(student) == {}
    change(assignment, holds_feedback=False)
    assert walked(student) == {"unit 1": is_right}


def test_a_step_that_the_rules_leave_out_is_refused(teacher, classroom):
    play_by(classroom, "kyokai")
    assert web.refused_fields(create(teacher, classroom, source="step", step="liability"))
    assert "Choose one" in web.text(create(teacher, classroom, source="unit"))
    assert not Assignment.objects.exists()


def test_instructions_stay_text_and_have_a_limit(teacher, classroom, student):
    refused = create(teacher, classroom, instructions="x" * 1001)
    assert "at most 1000 characters" in web.text(refused)
    assert "x" * 1001 in refused.text
    create(teacher, classroom, instructions="<b>" + "a\r\n" * 498 + "z")
    assert "&lt;b&gt;a\na" in student.get(classroom.get_absolute_url()).text


def test_help_is_told_apart_and_a_shown_answer_earns_nothing(teacher, classroom, student):
    assignment = assign_pinfu(classroom)
    work = begin(student, assignment)
    assert web.reply(student, student.get(work), {"hint": 1}).status_code == 403
    change(assignment, allows_hints=True)
    for sent in (RIGHT, {"hint": 1}, RIGHT, {**RIGHT, "show": 1}):
        web.reply(student, student.get(work), sent)
    page = teacher.get(assignment.get_absolute_url())
    assert re.findall(r'question=\d+"><span class="outcome is-(\w+)', page.text) == [
        "right",
        "hinted",
        "shown",
    ]
    assert "Right after a hint" in web.text(page)
    assert students_mark(student, work) == (2, 3)


@pytest.mark.parametrize(("hinted", "done"), [(1, 1), (2, 0)])
def test_a_hinted_answer_does_not_help_to_pass_a_step(teacher, classroom, student, hinted, done):
    assignment = assign_pinfu(classroom, drill="step=pinfu-tsumo&rules=tenhou", allows_hints=True)
    work = begin(student, assignment)
    for sent in [{"hint": 1}, RIGHT] * hinted + [RIGHT] * (3 - hinted):
        web.reply(student, student.get(work), sent)
    assert students_mark(student, work) == (3, 3)
    page = web.text(teacher.get(reverse("class_path", args=[classroom.id])))
    assert ("Stuck on: Pinfu by tsumo" not in page) == bool(done)


def test_no_hints_with_hidden_marks_or_on_an_exam(teacher, classroom):
    refused = create(teacher, classroom, allows_hints="on", holds_feedback="on")
    assert "Hints cannot be allowed" in web.text(refused)
    create(teacher, classroom, allows_hints="on", source="paper", paper="cell")
    assert not Assignment.objects.get().allows_hints


def test_a_course_is_previewed_then_made_once_in_local_time(teacher, new_york):
    assert "Week 6" in web.text(teacher.get(reverse("course_new", args=[new_york.id])))
    assert "Week 2" in web.text(lay_out(teacher, new_york, preview=1))
    assert not Assignment.objects.exists()
    for _click in range(2):
        lay_out(teacher, new_york)
    assert due_times(new_york) == [(days, "23:59") for days in (6, 13, 20, 27, 34, 41)]
    course = new_york.assignments.by_due_time()
    steps = [s for s in STEPS.values() if 1 <= s.unit <= 6 and s.is_under(new_york.rules)]
    assert [each.steps[0] for each in course if each.source.kind == "step"] == steps
    assert len(course) == len(steps) + 6
    assert [each.title for each in course[9:12]] == [
        "1.10 The two questions",
        "1.11 Unit check: 30 or 40 fu",
        "1.12 Deposits",
    ]


@pytest.mark.parametrize("rules", ["wrc-2025", "jpml", "kyokai", "tenhou-3p"])
def test_every_check_of_a_course_comes_after_all_its_steps(teacher, classroom, rules):
    play_by(classroom, rules)
    lay_out(teacher, classroom, first_stage="basics", last_stage="exam_hands")
    taught, checked = [], []
    for drill in (each.source.endless for each in classroom.assignments.by_due_time()):
        if drill.step:
            taught.append(STEPS[drill.step])
        else:
            assert set(UNITS[drill.unit].steps_under(classroom.rules)) <= set(taught)
            checked.append(drill.unit)
    assert (taught, sorted(checked)) == (steps_under(classroom.rules), list(UNITS))


@pytest.mark.parametrize("route", ["assignment_new", "live_rounds"])
def test_a_step_is_picked_from_the_path_in_its_order(teacher, classroom, route):
    page = teacher.get(reverse(route, args=[classroom.id])).text
    menu = re.search(r'<select name="(?:path_)?step".*?</select>', page, re.DOTALL)[0]
    assert re.findall(r'<option value="([^"]+)"', menu) == list(STEPS)
    assert '<optgroup label="Score most real hands">' in menu


def test_a_course_may_begin_later_and_go_slower(teacher, classroom):
    lay_out(teacher, classroom, rhythm=3, first_stage="counting_fu", due_time="18:00")
    assert due_times(classroom) == [(6, "18:00"), (13, "18:00")]


@pytest.mark.parametrize(
    "bad",
    [
        {"start": "2001-01-01"},
        {"start": "9999-12-31"},
        {"start": "3/4"},
        {"last_stage": "basics"},
        {"first_stage": "none"},
    ],
)
def test_a_bad_course_is_refused(teacher, classroom, bad):
    assert web.refused_fields(lay_out(teacher, classroom, **bad)) == list(bad)
    assert not Assignment.objects.exists()


def test_later_dates_move_together_and_only_once(teacher, new_york):
    lay_out(teacher, new_york, rhythm=6, last_stage="most_hands")
    first = new_york.assignments.get(title="1.7 Dora")
    for _click in range(2):
        send(teacher, "course_move", new_york, first=first.id, due_on=START + timedelta(20))
    assert due_times(new_york) == [(6, "23:59"), (20, "23:59"), (27, "23:59")]
    first.refresh_from_db()
    assert f"{first.opens_at.astimezone(new_york.zone):%d %H:%M}" == "15 00:00"


def test_moving_keeps_begun_work_open(teacher, classroom, student):
    assignment = assign_pinfu(classroom)
    begin(student, assignment)
    send(teacher, "course_move", classroom, first=assignment.id, due_on=START + timedelta(30))
    moved = Assignment.objects.get()
    assert (moved.opens_at, moved.works.get().due_at) == (assignment.opens_at, moved.due_at)
    assert moved.due_at > assignment.due_at


def test_a_course_is_copied_once_under_the_other_classs_rules_and_zone(teacher, new_york, outsider):
    lay_out(teacher, new_york, allows_hints="on", instructions="Read first.", **TWO_WEEKS)
    ids = list(new_york.assignments.values_list("id", flat=True))
    sent = {"start": START + timedelta(70), "assignments": ids}
    foreign, target = outsider.user.classes_taught.get(), class_of(teacher, "Next term")
    play_by(target, "jpml")
    for each in (foreign, target, target):
        page = send(teacher, "course_copy", new_york, target=each.id, **sent)
    assert re.search(r"left out: 1\.\d+ Extra han after riichi", web.text(page))
    counts = [each.assignments.count() for each in (foreign, target, new_york)]
    assert counts == [0, len(ids) - 1, len(ids)]
    assert due_times(target) == [(76, "23:59"), (83, "23:59")]
    for made in target.assignments.all():
        assert (made.instructions, made.allows_hints) == ("Read first.", True)
        assert made.source.rules.base == "jpml"


def test_who_may_see_a_course(teacher, classroom, student, outsider, client):
    def statuses(route, thing):
        address = reverse(route, args=[thing.id])
        return [each.get(address).status_code for each in (teacher, student, outsider, client)]

    assign(classroom)
    for route in ("course_new", "course_move", "course_copy", "course_delete"):
        assert statuses(route, classroom) == [200, 404, 404, 302]
    assert statuses("assignment_reading", assign(classroom)) == [200, 200, 404, 302]
    later = assign(classroom, opens_at=timezone.now() + timedelta(1))
    assert statuses("assignment_reading", later) == [200, 404, 404, 302]


def test_a_second_course_leaves_out_what_is_assigned_already(teacher, classroom):
    lay_out(teacher, classroom, **TWO_WEEKS)
    play_by(classroom, "wrc-2025")
    preview = lay_out(teacher, classroom, preview="1")
    assert "Already assigned, so left out: 1.1 Mangan by ron" in web.text(preview)
    lay_out(teacher, classroom)
    assert classroom.assignments.count() == sum(len(UNITS[n].steps) + 1 for n in range(1, 7))


def test_a_course_that_went_by_units_stays_whole_and_is_not_set_twice(teacher, classroom):
    drills = [*(f"step={step.key}" for step in UNITS[1].steps), "unit=1"]
    for number, drill in enumerate(drills, 1):
        assign(classroom, title=f"1.{number} By units", drill=f"{drill}&rules=tenhou")
    before = list(classroom.assignments.values())
    target = class_of(teacher, "Next term")
    copy_to(teacher, classroom, target)
    assert [each.title for each in target.assignments.by_due_time()] == [
        f"1.{number} By units" for number in range(1, 6)
    ]
    for each in (classroom, target):
        lay_out(teacher, each)
        assert each.assignments.count() == sum(len(UNITS[n].steps) + 1 for n in range(1, 7))
    assert list(classroom.assignments.filter(title__endswith="By units").values()) == before
    assert "Nothing was assigned twice" in web.text(copy_to(teacher, classroom, target))


def test_a_result_leads_to_the_homework_that_is_waiting(student, classroom):
    first, second = assign_pinfu(classroom, 1), assign_pinfu(classroom, 1)
    do(first, student.member, RIGHT)
    result = student.member.works.get().round.get_absolute_url()
    assert student.get(result).context["page"].stop == (second.title, reverse("classes"), "")
    do(second, student.member, RIGHT)
    assert web.link(student.get(result)).startswith("/learn/")


def test_an_exams_result_leads_to_waiting_homework_too(student, classroom):
    waiting = assign_pinfu(classroom, 1)
    visitor = SimpleNamespace(learner=student.user)
    assert stop_after(Round(origin_key="exam"), visitor, History()).title == waiting.title


def test_work_that_was_put_off_says_when_it_opens(student, classroom):
    later = assign(classroom, opens_at=timezone.now() + timedelta(days=3))
    page = web.submit(student, reverse("assignment_start", args=[later.id]), follow=True)
    assert "This assignment opens on" in web.text(page)
    assert not later.works.exists()


def test_a_second_copy_adds_only_what_is_new(teacher, classroom):
    lay_out(teacher, classroom, first_stage="counting_fu")
    for _week in range(2):
        assign(classroom, title="Weekly hands")
    target = class_of(teacher, "Next term")
    play_by(target, "wrc-2025")
    copy_to(teacher, classroom, target)
    again = copy_to(teacher, classroom, target, START + timedelta(7))
    assert "Nothing was assigned twice" in web.text(again)
    assert target.assignments.count() == classroom.assignments.count()
    assign(classroom, title="Weekly hands")
    assert "Assignments copied: 1." in web.text(copy_to(teacher, classroom, target))
    assert "Nothing was assigned twice" in web.text(copy_to(teacher, target, classroom))


@pytest.mark.parametrize("routes", [(lay_out, lay_out), (copy_to, copy_to), (lay_out, copy_to)])
def test_two_teachers_at_once_make_one_course(transactional_db, teacher, classroom, routes):
    lay_out(teacher, classroom)
    target, colleague, together = class_of(teacher, "Next term"), person("mei"), Barrier(2)
    colleague.user.classes_taught.add(classroom, target)

    def click(route, browser):
        together.wait()
        with closing(connection):
            route(browser, *([classroom, target] if route is copy_to else [target]))

    with ThreadPoolExecutor() as threads:
        list(threads.map(click, routes, (teacher, colleague)))
    assert target.assignments.count() == classroom.assignments.count()


def test_a_begun_week_that_was_moved_copies_on_time(teacher, classroom, student):
    today = timezone.localdate(timezone=classroom.zone)
    lay_out(teacher, classroom, start=today, **TWO_WEEKS)
    first = classroom.assignments.first()
    begin(student, first)
    for days in (20, 13):
        send(teacher, "course_move", classroom, first=first.id, due_on=today + timedelta(days))
    target = class_of(teacher, "Next term")
    shown = web.text(copy_to(teacher, classroom, target, preview=1))
    assert "Due March 7, 23:59 Opens March 1" in shown
    assert not target.assignments.exists()
    copy_to(teacher, classroom, target)
    assert due_times(target) == [(6, "23:59"), (13, "23:59")]
    openings = {each.opens_at.astimezone(target.zone).date() for each in target.assignments.all()}
    assert openings == {START, START + timedelta(7)}


def test_a_move_shows_its_dates_first(teacher, classroom):
    lay_out(teacher, classroom, **TWO_WEEKS)
    shown = web.text(teacher.get(reverse("course_move", args=[classroom.id])))
    assert "Due March 21, 23:59 Opens March 15" in shown
    first = classroom.assignments.first()
    page = send(teacher, "course_move", classroom, first=first.id, due_on=START, preview=1)
    assert "Due March 8, 23:59 Opens March 2" in web.text(page)
    assert due_times(classroom) == [(6, "23:59"), (13, "23:59")]


def test_many_are_deleted_at_once_and_results_only_when_confirmed(
    teacher, classroom, student, outsider
):
    begun, *unbegun, kept = (assign_pinfu(classroom) for _ in range(4))
    foreign = assign(outsider.user.classes_taught.get())
    do(begun, student.member, RIGHT)
    address = reverse("course_delete", args=[classroom.id])
    assert teacher.get(f"{address}?tick=unbegun").text.count(" checked>") == 3
    assert "Tick at least one" in web.text(send(teacher, "course_delete", classroom))
    for _click in range(2):
        ids = [each.id for each in (*unbegun, foreign)]
        assert "are deleted" in web.text(send(teacher, "course_delete", classroom, assignments=ids))
    asked = send(teacher, "course_delete", classroom, assignments=begun.id)
    assert "You will lose their results" in web.text(asked)
    assert Assignment.objects.count() == 3
    send(teacher, "course_delete", classroom, confirm="", **web.hidden(asked))
    assert set(Assignment.objects.all()) == {kept, foreign}
    assert student.user.attempts.count() == 1


def test_a_whole_course_is_copied_under_other_rules_however_much_it_deals(teacher, classroom):
    lay_out(teacher, classroom, first_stage="basics", last_stage="exam_hands")
    target = class_of(teacher, "Next term")
    play_by(target, "jpml")
    shown = copy_to(teacher, classroom, target, preview=1).context["page"].draft
    assert all(not step.is_under(target.rules) for each in shown.unfit for step in each.steps)
    copy_to(teacher, classroom, target)
    assert target.assignments.count() == classroom.assignments.count() - len(shown.unfit)
