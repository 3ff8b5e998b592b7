from playwright.sync_api import expect

from tests.browser.driving import fill, log_in, press
from tests.classes.cast import class_of, person
from tests.web import EXAMPLE_1, PASSWORD

THE_TOTAL_FROM_EACH = {"han": "2", "fu": "40", "pay_S": "3900", "pay_W": "3900", "pay_N": "3900"}


def test_from_sign_up_to_a_class_of_25_and_its_first_results(open_page, phone):
    teacher = open_page(1280, 800)
    teacher.goto("/accounts/signup/?next=/classes/")
    fill(teacher, {"username": "teacher", "password1": PASSWORD, "password2": PASSWORD})
    press(teacher, "Sign up")
    press(teacher, "Create a class")
    fill(teacher, {"name": "Tuesday club"})
    press(teacher, "Create the class")
    teacher.get_by_role("link", name="Students", exact=True).click()
    fill(
        teacher, {"names": "\n".join(f"Student {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY")}
    )
    press(teacher, "Preview")
    press(teacher, "Make 25 login cards")
    expect(teacher.locator(".login-cards li")).to_have_count(25)
    username, password = teacher.locator(".literal").all_inner_texts()[:2]
    press(teacher, "New assignment")
    press(teacher, "Assign")
    expect(teacher.get_by_role("status")).to_have_text("Saved.")

    phone.goto("/login/")
    fill(phone, {"username": username, "password": password})
    press(phone, "Log in")
    press(phone, "Start")
    for typed in (EXAMPLE_1, {"han": "1", "fu": "30", "pay_W": "1000"}, THE_TOTAL_FROM_EACH):
        fill(phone, typed)
        press(phone, "Check")
        press(phone, "Next")
    expect(phone.locator(".result")).to_contain_text("1 / 3")

    teacher.reload()
    expect(teacher.locator("main")).to_contain_text("Assign a drill on these")
    teacher.get_by_role("link", name="Wrong").last.click()
    expect(teacher.locator("main")).to_contain_text("3900")


def test_a_hidden_field_never_stops_assign_without_a_word(phone):
    teacher = person("teacher")
    classroom = class_of(teacher)
    log_in(phone, teacher)
    phone.goto(f"/classes/{classroom.id}/assign/")
    phone.get_by_text("Fu basics").click()
    phone.fill("[name=length]", "500")
    press(phone, "Assign")
    expect(phone.get_by_role("alert")).to_contain_text("Check “Number of questions”")
    phone.locator(".option").get_by_text("The three examples").click()
    expect(phone.locator("[name=length]")).to_be_hidden()
    phone.get_by_role("button", name="Assign").dblclick()
    expect(phone.get_by_role("status")).to_have_text("Saved.")
    assert classroom.assignments.count() == 1
