"""A posted link in a real browser, and the certificate on paper."""

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.audit import faults, speak
from tests.browser.driving import fill, log_in, press, printed
from tests.classes.cast import assign, class_of, person
from tests.classes.working import FINAL, RIGHT, assign_pinfu, do, enrol
from tests.web import PASSWORD


def test_a_copied_link_leads_through_a_wrong_password_and_another_language(open_page, phone):
    teacher, student = person("teacher"), person("student")
    classroom = class_of(teacher)
    classroom.members.create(student=student.user, name="Aki")
    assign(classroom)
    desk = open_page(1280, 800, permissions=["clipboard-read", "clipboard-write"])
    log_in(desk, teacher)
    desk.goto(reverse("class_links", args=[classroom.id]))
    press(desk, "Copy the link")
    expect(desk.get_by_role("button", name="Copied")).to_be_visible()
    link = desk.evaluate("navigator.clipboard.readText()")
    phone.goto(link)
    press(phone, "Log in")
    fill(phone, {"username": "student", "password": "wrong"})
    with phone.expect_navigation():
        press(phone, "Log in")
    phone.locator(".languages summary").click()
    phone.get_by_role("button", name="日本語").click()
    expect(phone.locator("html")).to_have_attribute("lang", "ja")
    fill(phone, {"username": "student", "password": PASSWORD})
    press(phone, "ログイン")
    expect(phone).to_have_url(link)
    expect(phone.locator("main")).to_contain_text("Week 1")


def test_each_certificate_is_one_page_in_every_language_with_the_longest_names(phone):
    teacher = person("teacher")
    classroom = class_of(teacher, "雀" * 80)
    house_rules = FINAL.rules.changed({"kiriage": True, "red_fives": False})
    final = assign_pinfu(classroom, 1, source=FINAL.under(house_rules))
    for name in ("Aki", "雀" * 24, "麻" * 80):
        do(final, enrol(classroom, name), RIGHT)
    log_in(phone, teacher)
    for language, _ in settings.LANGUAGES:
        speak(phone, language)
        pages = printed(phone, reverse("class_certificates", args=[final.id]))
        assert [page.count("Tenbou") for page in pages] == [1, 1, 1]


@pytest.mark.audit
def test_the_pages_behind_a_link_pass_the_audit(phone):
    student = person("student")
    classroom = class_of(person("teacher"))
    member = classroom.members.create(student=student.user, name="佐藤 あき")
    final = assign_pinfu(classroom, 1, source=FINAL)
    do(final, member, RIGHT)
    link = reverse("assignment_link", args=[final.id])
    found = faults(phone, link) + faults(phone, reverse("assignment_link", args=[member.id]))
    log_in(phone, student)
    found += faults(phone, link) + faults(phone, reverse("certificate", args=[final.id, member.id]))
    assert found == []
