from playwright.sync_api import expect

from trainer.rounds.models import Round


def test_a_paper_by_keyboard_through_a_dropped_connection_and_a_reload(phone):
    phone.goto("/exam/")
    phone.locator("button[name=format][value=four_way]").click()
    phone.get_by_role("button", name="Start the clock").click()
    boxes = phone.locator(".boxes input")
    expect(boxes.first).to_be_focused()
    for box in Round.objects.get().questions.get(position=0).question.boxes:
        phone.keyboard.type("/".join(map(str, box.expected)))
        phone.keyboard.press("Enter")
    expect(phone.locator(".bar")).to_contain_text("2 / 10")
    phone.context.set_offline(True)
    phone.keyboard.insert_text("１３００オール")
    expect(phone.get_by_role("status")).to_contain_text("Offline")
    phone.context.set_offline(False)
    expect(phone.locator("#saved")).to_have_text("Saved")
    phone.reload()
    expect(boxes.first).to_have_value("１３００オール")
    phone.get_by_role("button", name="Finish").click()
    phone.get_by_role("button", name="Hand in").click()
    expect(phone.locator(".result")).to_contain_text("4 / 40")
