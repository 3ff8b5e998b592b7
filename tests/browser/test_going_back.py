"""Back and Forward through the service worker, while the server is there."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill, press
from tests.classes.cast import class_of, person
from tests.web import PASSWORD
from trainer.accounts.models import User


@pytest.fixture
def page(phone):
    phone.goto("/accounts/login/")
    phone.wait_for_function("() => navigator.serviceWorker.controller")
    return phone


def log_in(page, password=PASSWORD):
    fill(page, {"username": "aki", "password": password})
    with page.expect_navigation():
        press(page, "Log in")


def test_back_to_a_refused_form_opens_the_form(page, account):
    log_in(page, "a wrong password")
    log_in(page)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Log in")
    expect(page.locator(".top")).to_have_css("display", "flex")
    expect(page.locator("#trouble")).to_be_hidden()
    page.go_forward()
    expect(page.locator("h1")).to_contain_text("Your progress")


def test_back_to_login_cards_opens_their_form_and_sends_nothing_again(page):
    classroom = class_of(person("aki"))
    log_in(page)
    page.goto(f"/classes/{classroom.id}/students/")
    fill(page, {"names": "Ben"})
    press(page, "Preview")
    press(page, "Make 1 login card")
    press(page, "New assignment")
    page.wait_for_url("**/assign/")
    for _ in ("the cards", "the preview"):
        page.go_back()
        expect(page.locator("[name=names]")).to_be_visible()

    # This form's own address answers only a POST.
    member = classroom.members.get()
    page.goto(f"/classes/{classroom.id}/students/{member.id}/manage/")
    press(page, "Reset the password")
    expect(page.locator(".login-cards")).to_be_visible()
    User.objects.filter(id=member.student_id).update(password="changed since")
    page.go_back()
    for move in (page.go_forward, page.reload):
        move()
        expect(page.get_by_role("button", name="Reset the password")).to_be_visible()
    assert User.objects.get(id=member.student_id).password == "changed since"
