"""Every kind of page of a class passes the audit, for its teacher and for a student."""

from random import Random
from urllib.parse import urljoin

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scoring.rules import DEFAULT_RULES
from tests import web
from tests.browser.audit import faults, violations
from tests.browser.driving import log_in
from tests.classes.cast import assign, class_of, person
from tests.classes.looking import begin
from tests.classes.managing import LINK, create
from tests.classes.working import RIGHT, assign_pinfu, do, enrol
from tests.exams.sitting import hand_in, write
from tests.sources import dealt
from trainer.classes.marks import summaries
from trainer.classes.models import Assignment, WorkSummary
from trainer.teaching.path import STEPS
from trainer.teaching.sources.drill import drill_keys

SPILLS = """() => {
    const foot = document.querySelector("footer").getBoundingClientRect().top + 1;
    const boxes = [...document.querySelectorAll(".reveal *")].map((e) => e.getBoundingClientRect());
    return boxes.some((box) => box.bottom > foot || box.right > innerWidth);
}"""


@pytest.mark.audit
def test_the_class_pages_pass_the_audit(phone):
    teacher, student = person("teacher"), person("student")
    classroom = class_of(teacher)
    member = classroom.members.create(student=student.user, name="佐藤 あき", is_managed=True)
    create(teacher, classroom, source="hands", hands=LINK, title="Hands")
    create(teacher, classroom, source="paper", paper="four_way", title="Paper")
    hands, paper = Assignment.objects.order_by("title")
    create(teacher, classroom, source="known", skills=["step:first-yaku"], title="Skills")
    known = Assignment.objects.get(title="Skills")
    work, sitting = begin(student, hands), begin(student, paper)
    web.answer(student, work, {"han": 1, "fu": 40, "pay_N": 1300})
    write(student, sitting, 1)
    hand_in(student, sitting)
    of_class = (
        "class",
        "assignment_new",
        "course_new",
        "course_move",
        "course_copy",
        "course_delete",
        "class_students",
        "class_invite",
        "class_results",
        "class_export",
        "class_links",
        "class_settings",
    )
    of_hands = (
        "assignment",
        "assignment_skills",
        "assignment_preview",
        "assignment_sheet",
        "assignment_key",
        "class_sheets",
        "class_certificates",
    )
    teachers = [
        *(reverse(name) for name in ("classes", "class_new")),
        *(reverse(name, args=[classroom.id]) for name in of_class),
        *(reverse(name, args=[hands.id]) for name in of_hands),
        *(reverse("student_answers", args=[each.id, member.id]) for each in (hands, paper)),
        reverse("assignment_edit", args=[known.id]),
        reverse("class_skills", args=[classroom.id]),
        reverse("projector", args=[hands.id]) + "?step=payers",
        reverse("student_terms", args=[paper.id, member.id]),
        reverse("member_manage", args=[classroom.id, member.id]),
    ]
    link = reverse("join", args=[classroom.code])
    found = faults(phone, link)
    phone.get_by_label("Your name").fill(member.name)
    for button in ("Join", "Yes, join again here"):
        phone.get_by_role("button", name=button).click()
        phone.wait_for_load_state()
        found += violations(phone)
    found += faults(phone, link) + faults(phone, reverse("hand_on"))
    double = classroom.members.exclude(id=member.id).get()
    teachers += [
        reverse("claim_guest"),
        reverse("member_merge", args=[classroom.id, member.id], query={"other": double.id}),
        reverse("teacher_remove", args=[classroom.id, teacher.user.pk]),
    ]
    log_in(phone, student)
    for address in (
        classroom.get_absolute_url(),
        work,
        reverse("class_leave", args=[classroom.id]),
    ):
        found += faults(phone, address)
    log_in(phone, teacher)
    found += [fault for address in teachers for fault in faults(phone, address)]
    phone.goto(reverse("students_add", args=[classroom.id]))
    phone.fill("textarea", "One\nTwo")
    for button in ("Preview", "Make 2 login cards"):
        phone.get_by_role("button", name=button).click()
        phone.wait_for_load_state()
        found += violations(phone)
    assert found == []


@pytest.fixture
def long_work(monkeypatch):
    """A teacher, and homework of which each request can read only one student's answers."""
    teacher = person("teacher")
    homework = assign_pinfu(class_of(teacher))
    for name in ("Aki", "Ben", "Cho"):
        do(homework, enrol(homework.classroom, name), RIGHT)
    monkeypatch.setattr(summaries, "ANSWERS_A_PIECE", 1)
    return teacher, homework


@pytest.mark.parametrize("has_scripts", [True, False])
def test_long_work_goes_on_by_itself_and_back_leaves_it(open_page, long_work, has_scripts):
    page, (teacher, homework) = open_page(360, 640, java_script_enabled=has_scripts), long_work
    log_in(page, teacher)
    page.goto(homework.get_absolute_url())
    page.get_by_role("link", name="By skill").click()
    expect(page.get_by_role("region", name="Students by skills")).to_contain_text("Cho")
    page.go_back()
    expect(page.get_by_role("region", name="Students by questions")).to_be_visible()


def test_a_page_that_refreshes_asks_again_at_once_while_work_is_left(phone, long_work):
    teacher, homework = long_work
    log_in(phone, teacher)
    phone.goto(reverse("class_skills", args=[homework.classroom_id]))
    expect(phone.locator("#grid")).to_contain_text("Cho")
    for name in ("Dai", "Emi", "Fumi"):
        do(homework, enrol(homework.classroom, name), RIGHT)
    phone.evaluate("htmx.trigger('#watched', 'unfinished')")  # in place of the next poll
    expect(phone.locator("#grid")).to_contain_text("Fumi")


@pytest.mark.audit
def test_the_page_of_long_work_passes_the_audit(open_page, long_work, monkeypatch):
    def without_refresh(route):
        route.fulfill(body=route.fetch().body(), content_type="text/html")

    phone, (teacher, homework) = open_page(service_workers="block"), long_work
    monkeypatch.setattr(WorkSummary, "store", lambda summary: None)  # so it gets no further
    log_in(phone, teacher)
    phone.route("**/skills/", without_refresh)
    assert faults(phone, reverse("assignment_skills", args=[homework.id])) == []
    expect(phone.get_by_role("progressbar")).to_have_attribute("value", "1")


@pytest.mark.audit
def test_every_step_of_every_kind_fits_the_projector(open_page):
    screen, teacher = open_page(1280, 800), person("teacher")
    classroom = class_of(teacher)
    log_in(screen, teacher)
    spilled = []
    for drill in drill_keys():
        assignment = assign(classroom, questions=dealt(f"drill={drill}", 2))
        screen.goto(reverse("projector", args=[assignment.id]))
        while True:
            if screen.evaluate(SPILLS):
                spilled.append(f"{drill} {screen.url.partition('?')[2]}")
            onward = screen.locator("footer .primary")
            if not onward.count():
                break
            screen.goto(urljoin(screen.url, onward.get_attribute("href")))
    assert spilled == []


def test_the_tapped_questions_show_on_the_projector_and_on_paper(open_page):
    screen, teacher = open_page(1280, 800), person("teacher")
    places = (("mangan-ron", 0), ("set-fu", 0), ("pair-fu", 4))
    questions = [STEPS[key].question(at, DEFAULT_RULES, Random(1)) for key, at in places]
    classroom = class_of(teacher)
    log_in(screen, teacher)
    for question in questions:
        screen.goto(reverse("projector", args=[assign(classroom, questions=[question]).id]))
        assert (screen.evaluate(SPILLS), screen.locator(".reveal .right").count()) == (False, 0)
        screen.locator("footer .primary").click()
        right = getattr(question, "scoring", ["the discarder"])
        expect(screen.locator(".reveal .right")).to_have_count(len(right))
        assert not screen.evaluate(SPILLS)
    screen.goto(reverse("assignment_sheet", args=[assign(classroom, questions=questions).id]))
    assert screen.locator(".sheet .ticks > span").count() == 4 + 4 + 5
    screen.get_by_role("link", name="Answer key").click()
    expect(screen.locator(".kind-fu_sets .worked b")).to_have_count(
        sum(len(question.scoring) for question in questions[1:])
    )
