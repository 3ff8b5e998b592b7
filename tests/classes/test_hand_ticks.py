"""A teacher's saved hands, ticked for homework, a live round or a worksheet."""

import html
import re

from django.urls import reverse

from scoring import RULE_SETS
from tests.classes.cast import person
from tests.classes.managing import FORM, create
from tests.hands.keeping import DRAGONS, PINFU, TANYAO, save, write_note
from tests.web import count_on_sheet, link_named, submit, text
from trainer.classes.models import Assignment
from trainer.live.models import LiveRound


def boxes(page, state=""):
    return list(map(html.unescape, re.findall(rf'name="hands" value="([^"]+)"{state}', page.text)))


def form_of(teacher, classroom):
    return teacher.get(reverse("assignment_new", args=[classroom.id]))


def test_ticked_hands_are_asked_in_the_order_of_saving(teacher, classroom):
    for score in (PINFU, TANYAO, DRAGONS):
        save(teacher, score)
    live = reverse("live_rounds", args=[classroom.id])
    newest, _middle, oldest = boxes(form_of(teacher, classroom))
    assert boxes(teacher.get(live)) == boxes(form_of(teacher, classroom))
    create(teacher, classroom, source="hands", hands=[newest, oldest])
    submit(teacher, live, {"source": "hands", "hands": [newest, oldest]})
    assert Assignment.objects.get().source.hands == (PINFU.win, DRAGONS.win)
    assert LiveRound.objects.get().source == Assignment.objects.get().source


def test_an_edit_keeps_a_colleagues_hands_and_shows_none_of_their_notes(teacher, classroom):
    colleague = person("colleague")
    classroom.teachers.add(colleague.user)
    write_note(colleague, save(colleague, DRAGONS), "Private")
    create(colleague, classroom, source="hands", hands=boxes(form_of(colleague, classroom)))
    assert "You have no saved hands yet" in text(form_of(teacher, classroom))
    save(teacher, PINFU)
    edit = f"/classes/assignments/{Assignment.objects.get().id}/edit/"
    page = teacher.get(edit)
    assert boxes(page, " checked") == boxes(page)[:1]
    assert "Private" not in page.text
    submit(teacher, edit, {**FORM, "source": "hands", "hands": boxes(page)})
    assert Assignment.objects.get().source.hands == (DRAGONS.win, PINFU.win)


def test_a_hand_that_the_rules_refuse_is_named_and_stays_ticked(teacher, classroom):
    classroom.rules_data = RULE_SETS["tenhou-3p"].spelled_out()
    classroom.save()
    write_note(teacher, save(teacher, PINFU), "Week <one>")
    save(teacher, TANYAO)
    page = form_of(teacher, classroom)
    assert text(page).count("rules do not allow this hand") == 2
    refused = create(teacher, classroom, source="hands", hands=boxes(page))
    assert "the hand “Week &lt;one&gt;”" in refused.text
    assert "the hand “222345m45688p46s 5s”" in text(refused)
    assert boxes(refused, " checked") == boxes(page)
    assert "Tick from 1 to 100 hands" in text(create(teacher, classroom, source="hands"))
    assert not Assignment.objects.exists()


def test_assign_this_hand_ticks_it_whether_or_not_it_is_saved(teacher, classroom):
    saved = save(teacher, PINFU)
    link = link_named(teacher.get(saved), "Assign to a class")
    before = teacher.get(link, follow=True)
    submit(teacher, f"{saved}delete/")
    after = teacher.get(link, follow=True)
    assert len(boxes(before)) == 1
    assert boxes(before, " checked") == boxes(after, " checked") == boxes(before)


def test_a_worksheet_holds_only_ones_own_ticked_hands(teacher, student):
    for score in (PINFU, TANYAO, DRAGONS):
        save(teacher, score)
    save(student)
    ticked = boxes(teacher.get(reverse("hands_to_print")))[:2]
    sheet = teacher.get("/hands/sheet/", {"ticked": 1, "hands": ticked})
    assert count_on_sheet(sheet) == 2
    assert count_on_sheet(teacher.get(link_named(sheet, "Answer key"))) == 2
    assert "Tick from 1 to 60" in text(student.get("/hands/sheet/", {"ticked": 1, "hands": ticked}))
