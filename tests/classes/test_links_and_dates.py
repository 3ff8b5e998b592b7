"""An assignment's link to post, and the calendar file of due dates."""

from datetime import timedelta
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from tests.classes.cast import assign, person
from tests.classes.looking import cards_on
from tests.classes.managing import allow, at, paste
from tests.classes.working import enrol
from tests.web import PASSWORD, Tab, attribute, hidden, link_named, submit, text

DAY = timedelta(days=1)


def link_of(assignment):
    return reverse("assignment_link", args=[assignment.id])


@pytest.fixture
def link(classroom):
    return link_of(assign(classroom))


def send(browser, page, **typed):
    """Posts the form of a page to the page's own address."""
    return submit(browser, page.wsgi_request.get_full_path(), typed, follow=True)


def type_code(browser, page, code):
    return browser.get("/join/", {"next": hidden(page)["next"], "code": code}, follow=True)


def is_at(page, link):
    return page.request["PATH_INFO"] == link and "Week 1" in text(page) and "Start" in text(page)


def test_the_teacher_finds_the_link_and_can_follow_it(teacher, classroom, link):
    assert f'value="http://testserver{link}"' in teacher.get(at("class_links", classroom)).text
    assert "The link works for your students." in text(teacher.get(link, follow=True))


def test_it_survives_a_login_card(teacher, classroom, link):
    [card], browser = cards_on(paste(teacher, classroom, "Aki")), Tab()
    form = browser.get(link_named(browser.get(link), "Log in"))
    assert is_at(send(browser, form, username=card.username, password=card.password), link)


def test_it_survives_a_card_on_a_computer_that_a_classmate_left(teacher, student, classroom, link):
    [card] = cards_on(paste(teacher, classroom, "Ben"))
    not_you = link_named(student.get(link), "Not you? Let someone else use this computer")
    leaving = student.get(not_you)
    form = student.get(link_named(send(student, leaving), "Log in"))
    page = send(student, form, username=card.username, password=card.password)
    assert is_at(page, link)
    assert "You are here as Ben." in text(page)


def test_it_survives_signing_up_a_wrong_code_and_joining(classroom, link):
    browser = Tab()
    form = browser.get(link_named(browser.get(link), "Log in"))
    form = browser.get(link_named(form, "New here? Sign up"))
    page = send(browser, form, username="aki", password1=PASSWORD, password2=PASSWORD)
    assert "This account is not in that class." in text(page)
    page = type_code(browser, type_code(browser, page, "AAAA2222"), classroom.code)
    assert is_at(send(browser, page, name="Aki"), link)


def test_it_survives_joining_as_a_guest_under_a_name_that_is_taken(classroom, link):
    browser = Tab()
    enrol(classroom, "Aki")
    taken = send(browser, type_code(browser, browser.get(link), classroom.code), name="Aki")
    assert is_at(send(browser, taken, name="Aki", namesake="other"), link)


def test_joining_leads_to_no_other_site(classroom):
    joined = submit(Tab(), f"/join/{classroom.code}/?next=//example.org/", {"name": "Aki"})
    assert joined["Location"] == classroom.get_absolute_url()


def test_an_outsider_learns_nothing_of_the_class(classroom, link):
    for browser in (Tab(), person("stranger")):
        page = browser.get(link)
        assert attribute(page, 'name="next" value') == link
        assert not any(secret in page.text for secret in ("Week 1", "Tuesday", classroom.code))


def test_it_is_true_before_opening_after_closing_and_once_deleted(student, classroom):
    now = timezone.now()
    early = student.get(link_of(assign(classroom, opens_at=now + DAY)))
    closed = student.get(link_of(assign(classroom, due_at=now - DAY, takes_late_work=False)))
    gone = student.get(reverse("assignment_link", args=[uuid4()]))
    assert "This assignment opens on" in text(early)
    assert "The due time has passed." in text(closed)
    assert "Start" not in text(early) + text(closed)
    assert (gone.status_code, "may have deleted it" in text(gone)) == (404, True)


def events(browser, classroom):
    calendar = Calendar.from_ical(browser.get(at("class_calendar", classroom)).content)
    return {event["uid"]: event for event in calendar.events}


def test_the_calendar_has_each_readers_own_due_times(teacher, student, classroom):
    due = timezone.now().replace(second=0, microsecond=0) + 2 * DAY
    later = assign(classroom, title="符; fu, han", due_at=due)
    excused = assign(classroom, due_at=due, opens_at=due - DAY)
    before = events(student, classroom)
    assert [event.start for event in before.values()] == [due, due]
    member = classroom.members.get()
    allow(teacher, later, member, days=5)
    allow(teacher, excused, member, is_excused="on")
    [(uid, event)] = events(student, classroom).items()
    assert (event["summary"], before[uid]["summary"]) == ("Due: 符; fu, han",) * 2
    assert event.start == later.allowances.get().due_at
    assert urlsplit(event["url"]).path == link_of(later)
    assert [event.start for event in events(teacher, classroom).values()] == [due, due]
    assert person("stranger").get(at("class_calendar", classroom)).status_code == 404
