import pytest
from playwright.sync_api import expect

from tests.browser.driving import log_in
from tests.classes.cast import class_of, person
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol

PLACE = """() => [
    grid.getBoundingClientRect().top, grid.scrollTop,
    document.activeElement.textContent, document.querySelector("#stuck-pinfu-tsumo").open]"""
HIDE = "is => Object.defineProperty(document, 'hidden', {value: is, configurable: true})"


def test_results_refresh_in_place_and_not_in_a_hidden_tab(phone):
    teacher = person("teacher")
    classroom = class_of(teacher)
    assignment = assign_pinfu(classroom, drill="step=pinfu-tsumo&rules=tenhou")
    members = [enrol(classroom, f"Student {number}") for number in range(20)]
    do(assignment, members[0], THIRTY_FU, THIRTY_FU, THIRTY_FU)
    log_in(phone, teacher)
    phone.clock.install()
    phone.goto(f"/classes/{classroom.id}/results/path/")
    phone.locator("#watched summary").click()
    phone.evaluate("grid.scrollIntoView(); grid.scrollTop = 90")
    before = phone.evaluate(PLACE)
    do(assignment, members[1], RIGHT, RIGHT, RIGHT)
    do(assign_pinfu(classroom, 1, drill="step=dora&rules=tenhou"), members[2], THIRTY_FU)

    phone.evaluate(HIDE, True)
    phone.evaluate("window.sent = 0; addEventListener('htmx:beforeSend', () => sent++)")
    phone.clock.run_for(16_000)
    assert phone.evaluate("sent") == 0

    phone.evaluate(HIDE, False)
    phone.clock.run_for(16_000)
    expect(phone.locator(".stuck > li")).to_have_count(2)
    top, *rest = phone.evaluate(PLACE)
    assert top == pytest.approx(before[0], abs=1)  # a page scrolls by whole pixels
    assert rest == before[1:]
