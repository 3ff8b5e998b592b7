"""A step on the projector, and the live round that starts from a slide."""

from uuid import uuid4

import pytest
from django.urls import reverse

from scoring import RULE_SETS
from tests.classes.cast import class_of, person
from tests.hands.keeping import PINFU, save
from tests.web import hidden, link_named, submit, text
from trainer.asking.teaching import Teaching
from trainer.live import flow
from trainer.live.models import LiveRound
from trainer.teaching.path import STEPS

SLIDES = "/learn/steps/mangan-ron/slides/"


def go_live(teacher, classroom, page):
    address = reverse("live_rounds", args=[classroom.id])
    assert f'action="{address}"' in page.text
    return submit(teacher, address, hidden(page))


def test_the_slides_are_the_steps_own_parts_and_keep_the_class_and_the_way_back(client, classroom):
    taught = Teaching(STEPS["mangan-ron"], classroom.rules)
    page = client.get(SLIDES, {"class": classroom.id, "back": "/more/?a=1&b=2"})
    for part in (*taught.ideas, taught.worked.hand):
        assert part in page.text
        assert taught.worked.moves[0] not in page.text
        page = client.get(link_named(page, "Next"))
    for move in taught.worked.moves[:-1]:
        assert move in page.text
        assert taught.worked.moves[-1] not in page.text
        page = client.get(link_named(page, "Next"))
    assert "Slide 5 of 5 · Tenhou" in text(page)
    assert link_named(page, "Close") == "/more/?a=1&b=2"
    assert classroom.name not in page.text


@pytest.mark.parametrize("query", ["step=99", "step=x", "back=//elsewhere.example/", "class="])
def test_a_parameter_that_means_nothing_is_passed_over(client, db, query):
    page = client.get(f"{SLIDES}?{query}")
    assert "Slide 1 of" in text(page)
    assert link_named(page, "Close") == "/learn/steps/mangan-ron/"


def test_an_unknown_step_or_class_is_not_found(client, db):
    for address in ("/learn/steps/x/slides/", f"{SLIDES}?class=x", f"{SLIDES}?class={uuid4()}"):
        assert client.get(address).status_code == 404


def test_a_step_that_the_class_does_not_use_is_left_out(teacher, classroom):
    classroom.rules_data = RULE_SETS["kyokai"].spelled_out()
    classroom.save()
    page = teacher.get("/learn/steps/liability/slides/", {"class": classroom.id}, follow=True)
    assert "That step is left out" in text(page)


def test_only_a_teacher_is_led_to_the_slides(teacher, classroom, student):
    step = "/learn/steps/mangan-ron/"
    assert link_named(teacher.get(step), "Slides") == f"{SLIDES}?class={classroom.id}"
    assert "Slides" not in text(student.get(step))


def test_a_round_starts_once_and_its_summary_leads_back_to_the_slide(teacher, classroom):
    page = teacher.get(f"{SLIDES}?step=3")
    screen = go_live(teacher, classroom, page).url
    assert go_live(teacher, classroom, page).url == screen
    live = LiveRound.objects.get()
    assert (live.source.step, live.source.rules) == ("mangan-ron", classroom.rules)
    flow.end(live)
    assert link_named(teacher.get(screen), "Back to the slides") == f"{SLIDES}?step=3"


def test_the_class_is_asked_for_only_if_it_is_unclear(teacher, classroom):
    other, named = class_of(teacher, "Friday"), {"class": classroom.id}
    assert "Which class" in text(teacher.get(SLIDES))
    assert "Which class" not in text(teacher.get(SLIDES, named))
    other.is_archived = True
    other.save()
    assert "Which class" not in text(teacher.get(SLIDES))
    stranger = person("stranger")
    class_of(stranger)
    assert "data-live-start" not in stranger.get(SLIDES, named).text


def test_an_example_and_a_saved_hand_are_projected_and_played_live(teacher, classroom):
    for address in (reverse("example_study", args=[1]), save(teacher)):
        page = teacher.get(link_named(teacher.get(address), "Show on a projector"))
        page = teacher.get(link_named(page, "Next step"))
        assert link_named(page, "Close") == address
        go_live(teacher, classroom, page)
    assert [live.source.hands for live in LiveRound.objects.all()] == [(PINFU.win,)] * 2
