"""The final check, and its certificate."""

from scoring import RULE_SETS
from tests.classes.cast import assign
from tests.classes.managing import create
from trainer.classes.assignments.assigning import start
from trainer.classes.models import Assignment
from trainer.rounds.terms import Help
from trainer.teaching.sources.final import FinalCheck

FINAL = FinalCheck(rules=RULE_SETS["tenhou"])


def test_each_student_is_dealt_whole_hands_with_one_try_and_no_help(student, classroom):
    final = assign(classroom, source=FINAL, length=FINAL.length)
    round_ = start(final, classroom.members.get()).round
    questions = [each.question for each in round_.questions.all()]
    assert len(questions) == 20
    assert {each.asks for each in questions} == {("han", "fu", "pay")}
    assert (round_.source, round_.tries, round_.help) == (FINAL, 1, Help.NONE)
    assert student.get(round_.get_absolute_url(), follow=True).status_code == 200


def test_the_picker_sets_it_on_its_own_terms_whatever_the_hidden_fields_hold(teacher, classroom):
    create(teacher, classroom, source="final", length=3, tries=3, allows_hints="on")
    final = Assignment.objects.get()
    assert (final.source, final.title, final.length) == (FINAL, "Final check", 20)
    assert (final.tries, final.allows_hints, final.questions) == (1, False, [])
