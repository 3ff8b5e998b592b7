"""The pages of a course of evenings, on a phone and on paper."""

from datetime import date, time

import pytest
from playwright.sync_api import expect

from tests import web
from tests.browser.audit import EACH_LANGUAGE, faults, speak
from tests.browser.driving import fill, log_in, on_paper, press
from trainer.evenings.laying_out import drafted, lay_out


def test_the_first_evening_with_a_projector_and_three_phones(open_page, teacher, classroom):
    screen, phones = open_page(1280, 800), [open_page() for _ in range(3)]
    log_in(screen, teacher)
    screen.goto(f"/classes/{classroom.id}/")
    screen.get_by_role("link", name="A course of evenings").first.click()
    screen.fill("[name=time]", "00:00")
    press(screen, "Plan the evenings")
    screen.get_by_text("Evening 1:").click()
    screen.wait_for_url("**/classes/evenings/*/")
    plan = screen.url
    for phone, name in zip(phones, ("Aki", "Ren", "Mei"), strict=True):
        phone.goto(f"/join/{classroom.code}/")
        fill(phone, {"name": name})
        press(phone, "Join")
        expect(phone.locator("main")).to_contain_text("Evening 1: Score a whole hand")

    press(screen, "Mangan by ron")
    expect(screen.locator("main")).to_contain_text("5 han is a mangan")
    expect(screen.get_by_text("New to mahjong?")).to_be_hidden()
    screen.goto(plan)
    screen.locator("[data-evening-live]").last.dblclick()
    code = screen.get_attribute("[data-live-code]", "data-live-code")
    for phone in phones:
        phone.goto(f"/live/{code}/")
    expect(screen.locator("main")).to_contain_text("Mei")
    screen.keyboard.press("PageDown")
    expect(screen.locator("main")).to_contain_text("0 of 3 answered")
    for phone in phones:
        fill(phone, web.typed_for(classroom.live_rounds.get().hand.question))
        press(phone, "Check")
    expect(screen.locator("main")).to_contain_text("3 of 3 answered")
    screen.keyboard.press("PageDown")
    for phone in phones:
        expect(phone.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")

    screen.goto(plan)
    press(screen, "Worksheet")
    expect(screen.locator(".problems > li")).to_have_count(6)
    phones[0].goto("/classes/")
    press(phones[0], "Start")
    screen.goto(classroom.evenings.get(number=2).get_absolute_url())
    expect(screen.locator("[data-briefing]")).to_contain_text("Not finished the last homework")


def evenings_of(classroom, length):
    classroom.evenings.all().delete()
    lay_out(classroom, evenings := drafted(classroom, length, date(2031, 1, 6), time(19)))
    return evenings


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_each_handout_is_one_page(phone, teacher, classroom, language):
    log_in(phone, teacher)
    speak(phone, language)
    for length in (3, 6):
        for evening in evenings_of(classroom, length):
            phone.goto(f"{evening.get_absolute_url()}handout/")
            for paper in ("A4", "Letter"):
                assert len(on_paper(phone, paper)) == 1, (length, evening.number, paper)


@pytest.mark.audit
def test_the_pages_are_accessible_and_fit_a_phone(phone, teacher, classroom):
    log_in(phone, teacher)
    course = f"/classes/{classroom.id}/evenings/"
    found = faults(phone, course)
    first, _second, last = (each.get_absolute_url() for each in evenings_of(classroom, 3))
    for address in (course, first, last, f"{first}handout/"):
        found += faults(phone, address)
    assert found == []
