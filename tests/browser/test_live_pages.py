"""Each phase of a live round passes the audit, on the teacher's screen and on a student's phone."""

import pytest
from django.urls import reverse

from tests.browser.audit import faults, take_over
from tests.browser.driving import log_in
from tests.classes.cast import class_of, person
from tests.classes.working import THIRTY_FU
from tests.live.room import arrive, move, pinfu_round, send
from trainer.live import flow


@pytest.mark.audit
def test_a_live_round_passes_the_audit(open_page):
    teacher, screen, phone = person("teacher"), open_page(), open_page()
    live = pinfu_round(class_of(teacher))
    played, shown = live.get_absolute_url(), reverse("live_screen", args=[live.id])
    log_in(screen, teacher)
    found = faults(screen, reverse("live_rounds", args=[live.classroom.id])) + faults(phone, played)

    def both():
        found = faults(screen, shown)
        screen.goto("about:blank")  # or its poll would follow the next move while it is reopened
        return found + faults(phone, played)

    student = arrive(live, "佐藤 あき")
    take_over(phone, student)
    found += both()
    move(live)
    found += both()
    send(student, live, THIRTY_FU)
    found += faults(phone, played)
    move(live)
    found += both()
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "wrong"
    flow.end(live)
    assert found + both() == []


def test_the_lobbys_timer_is_kept_and_a_clicker_still_deals(open_page):
    teacher, screen = person("teacher"), open_page(1280, 800)
    live = pinfu_round(class_of(teacher))
    log_in(screen, teacher)
    screen.goto(reverse("live_screen", args=[live.id]))
    with screen.expect_response(lambda response: response.request.method == "POST"):
        screen.select_option("[name=timer]", "30")
    screen.reload()
    screen.press("[name=timer]", "PageDown")
    screen.wait_for_selector(".clock")
    live.refresh_from_db()
    assert (live.phase, live.timer_seconds) == ("asking", 30)
