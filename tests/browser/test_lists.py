from playwright.sync_api import expect

from tests.browser.driving import log_in, press
from tests.classes.cast import class_of, person
from tests.classes.managing import at

PASTED = "Aki\tSato\tEast\nBen\tOde\tWest\nCara\tLim\tEast"


def test_picks_and_edits_in_the_preview_reach_the_class(phone):
    teacher = person("teacher")
    classroom = class_of(teacher)
    classroom.members.create(student=person("aki").user, name="Aki Sato")
    log_in(phone, teacher)
    phone.goto(at("class_students", classroom))
    phone.fill("textarea", PASTED)
    press(phone, "Preview")
    expect(phone.locator("main")).to_contain_text("1 name is skipped")
    phone.get_by_label("Column 2").select_option("family")
    phone.fill("textarea", f"{PASTED}\nDan\tAbe\tWest")
    press(phone, "Make 2 login cards")
    press(phone, "Make 3 login cards")
    expect(phone.locator(".login-cards li")).to_have_count(3)
    assert [seat.family_name for seat in classroom.members.by_name()] == ["Abe", "", "Lim", "Ode"]
