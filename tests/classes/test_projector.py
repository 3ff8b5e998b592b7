import pytest
from django.urls import reverse

from tests.classes.cast import assign
from tests.classes.working import HAND
from tests.sources import dealt
from tests.web import link_named, solve, text
from trainer.classes.assignments import assigning
from trainer.teaching.sources.drill import drill_keys


def test_the_most_missed_question_comes_first_without_names(classroom, teacher, student):
    assignment = assign(classroom, questions=dealt("rules=tenhou", 3))
    address = assigning.start(assignment, student.member).round.get_absolute_url()
    for right in (True, False):
        solve(student, student.get(address, follow=True), right)
    page = teacher.get(reverse("projector", args=[assignment.id]))
    assert page.context["page"].question == assignment.questions[1]
    assert "Missed by 1 of 1" in text(page)
    assert "Question 2 of 3" in text(page)
    assert "Aki" not in text(page)


@pytest.mark.parametrize(
    "query", [*(f"drill={drill}" for drill in drill_keys()), "step=sets", "step=mangan-ron"]
)
def test_every_kind_of_question_steps_through_to_its_end(classroom, teacher, query):
    assignment = assign(classroom, questions=dealt(query, 1))
    address = reverse("projector", args=[assignment.id])
    page = teacher.get(address)
    assert 'class="step"' not in page.text
    while "Next step" in text(page):
        onward = link_named(page, "Next step")
        page = teacher.get(onward)
        assert f'class="reveal showing-{onward.rpartition("step=")[2]}"' in page.text
    assert "Step back" in text(page)


def test_a_hands_payment_stays_hidden_until_its_step(client, db):
    assert "700" not in text(client.get(f"/hand/projector/?{HAND}&step=base"))
    assert "700" in text(client.get(f"/hand/projector/?{HAND}&step=payers"))


def test_a_broken_hand_is_refused(client, db):
    assert "This link cannot be read" in text(client.get("/hand/projector/?hand=12x"))


@pytest.mark.parametrize("tool", ["hand", "calculator"])
def test_only_accounts_are_offered_to_project_or_assign_a_hand(tool, classroom, teacher, client):
    assert "Assign to a class" not in text(client.get(f"/{tool}/?{HAND}"))
    offered = teacher.get(f"/{tool}/?{HAND}").text
    assert "/hand/projector/?" in offered
    assert "hands=http%3A%2F%2Ftestserver%2Fhand%2F%3F" in offered


def test_a_hand_that_not_everyone_gets_has_no_number(classroom, teacher, student):
    assignment = assign(classroom, questions=dealt("rules=tenhou", 3))
    address = assigning.start(assignment, student.member).round.get_absolute_url()
    solve(student, student.get(address, follow=True), right=False)
    edited = "This question is from before the assignment was edited."
    for questions, said in ((dealt("drill=table", 3), edited), ([], "different hands")):
        assignment.questions = questions
        assignment.save()
        page = text(teacher.get(reverse("projector", args=[assignment.id])))
        assert said in page
        assert " of 3" not in page
