"""Where each student is on the path, by the work done for the class."""

from random import Random

import pytest
from django.urls import reverse

from scoring import RULE_SETS
from tests.classes.cast import assign, class_of
from tests.classes.working import RIGHT, THIRTY_FU, assign_pinfu, do, enrol
from tests.teaching.recording import history_with, missing, showing
from tests.web import answer, filled_in, text, typed_for
from trainer.asking.drill_form import drill_query
from trainer.classes.marks.summaries import assignment_histories, class_histories
from trainer.classes.models import Work
from trainer.rounds.recording import history_of
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path.homework import place_after
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import StepRound, UnitCheck

RULES = RULE_SETS["tenhou"]


def graded(right, **part):
    grades = [QuestionGrade(1, 1, "right")] * right + [QuestionGrade(0, 1, "wrong")] * (8 - right)
    return (StepRound if "step" in part else UnitCheck)(rules=RULES, **part), grades


MISSED = [missing("dora")] * 2


@pytest.mark.parametrize(
    ("answers", "rounds", "expected"),
    [
        ([], [graded(5, step="mangan-ron")], (1, "dealer-ron", None)),
        ([], [graded(4, step="dora")], (0, "dora", "dora")),
        ([], [graded(4, step="dora"), graded(5, step="dora")], (1, "row-30", None)),
        ([], [graded(7, unit=1)], (4, "first-yaku", None)),
        ([], [graded(6, unit=1)], (0, "mangan-ron", None)),
        ([showing("non_dealer_ron", "mangan")] * 4, [], (1, "dealer-ron", None)),
        ([showing("non_dealer_ron", "mangan")], [], (0, "mangan-ron", None)),
        (MISSED, [], (0, "mangan-ron", "dora")),
        (MISSED[:1], [], (0, "mangan-ron", None)),
        ([*MISSED, showing("dora")], [], (0, "mangan-ron", None)),
        (MISSED, [graded(5, step="dora")], (1, "row-30", "dora")),
        (MISSED + [missing("pinfu")] * 2, [], (0, "mangan-ron", "pinfu")),
    ],
)
def test_the_place_follows_from_the_work(answers, rounds, expected):
    done, following, stuck = place_after(history_with(*answers), rounds, RULES)
    assert (done, following.key, stuck and stuck.key) == expected


def test_a_step_with_part_marks_is_passed_or_failed_for_both_alike(teacher, student, classroom):
    drill = Drill(rules=RULES, step="keeping-score")
    dealt = [drill.question(Random(seed)) for seed in range(5)]
    assignment = assign(classroom, drill=drill_query(drill), questions=dealt, length=5)
    nearly = ({**typed_for(each), each.boxes[-1].name: 100} for each in dealt)
    do(assignment, student.member, *({k: str(n) for k, n in each.items()} for each in nearly))
    work = Work.objects.get()
    assert work.earned >= 0.6 * work.possible
    assert "To pass, you need 3" in text(student.get(work.round.get_absolute_url()))
    assert "Stuck on: Keeping score" in text(
        teacher.get(reverse("class_path", args=[classroom.id]))
    )


def test_a_teacher_sees_what_the_model_makes_of_the_classs_work_alone(student, classroom):
    def seen():
        return class_histories(Work.objects.that_count())[student.member.id].knowledge

    first, second = assign_pinfu(classroom), assign_pinfu(classroom)
    do(first, student.member, RIGHT, THIRTY_FU)
    assert seen() == history_of(student.user).knowledge
    do(second, student.member, THIRTY_FU, RIGHT, RIGHT)
    assert seen() == (of_both := history_of(student.user).knowledge)
    answer(student)
    assert seen() == of_both != history_of(student.user).knowledge
    first.delete()
    assert (
        seen()
        == assignment_histories(Work.objects.that_count())[student.member.id].knowledge
        != of_both
    )


def test_the_page_names_who_is_stuck_and_offers_that_step(teacher, classroom):
    assignment = assign_pinfu(classroom, drill="step=pinfu-tsumo&rules=tenhou")
    do(assignment, enrol(classroom, "Aki"), THIRTY_FU, THIRTY_FU, THIRTY_FU)
    do(assignment, enrol(classroom, "Ben"), RIGHT, RIGHT, THIRTY_FU)
    enrol(classroom, "Cho")
    page = teacher.get(reverse("class_path", args=[classroom.id]))
    assert "Pinfu by tsumo 1 student Aki Assign" in text(page)
    rows = (
        "Aki Pinfu by tsumo Stuck on: Pinfu by tsumo 1 Ben Extra han after riichi 2 Cho Not started"
    )
    assert rows in text(page)
    assert "/assign/?source=step&amp;step=pinfu-tsumo" in page.text
    address = reverse("assignment_new", args=[classroom.id])
    form = teacher.get(f"{address}?source=step&step=pinfu-tsumo")
    assert (filled_in(form, "source"), filled_in(form, "step")) == ("step", "pinfu-tsumo")


def test_work_done_elsewhere_does_not_show(teacher, student, classroom):
    assign_pinfu(classroom)
    other = class_of(teacher, "Another class")
    seat = other.members.create(student=student.user, name="Aki")
    do(assign_pinfu(other), seat, THIRTY_FU, THIRTY_FU, THIRTY_FU)
    here, there = (
        text(teacher.get(reverse("class_path", args=[c.id]))) for c in (classroom, other)
    )
    assert "Aki Not started" in here
    assert "nobody stuck" in here
    assert "Stuck on: Pinfu by tsumo" in there
