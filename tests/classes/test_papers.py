from scoring import RULE_SETS
from tests import web
from tests.classes.looking import begin
from tests.classes.managing import FORM, create
from tests.exams.sitting import build, hand_in, new_paper, run_out_of_time, write
from trainer.classes.models import Assignment
from trainer.exams.models import Paper
from trainer.rounds.models import Round


def test_an_assigned_paper_reaches_the_teacher_when_its_time_is_up(teacher, classroom, student):
    create(teacher, classroom, source="paper", paper="four_way", same_hands="")
    assignment = Assignment.objects.get()
    assert (assignment.title, assignment.minutes) == ("Four ways", 30)
    write(student, begin(student, assignment), 1)
    run_out_of_time()
    page = assignment.get_absolute_url()
    assert "4 /40" in web.text(teacher.get(page)).replace("/ ", "/")
    for address in (f"{page}students/{student.member.id}/", f"{page}preview/", f"{page}skills/"):
        assert teacher.get(address).status_code == 200


def test_a_held_paper_shows_no_marks_when_it_is_handed_in(teacher, classroom, student):
    create(teacher, classroom, source="paper", paper="cell", holds_feedback="on")
    result = web.text(hand_in(student, begin(student, Assignment.objects.get())))
    assert "The marks appear here" in result
    assert "/ 40" not in result + web.text(student.get("/exam/"))


def test_a_teacher_assigns_their_own_paper_and_nobody_elses(teacher, classroom, outsider):
    new_paper(teacher)
    new_paper(outsider)
    sent = {**FORM, "source": "paper", "paper": "four_way"}
    own, other = (Paper.objects.get(owner=each.user) for each in (teacher, outsider))
    address = f"/classes/{classroom.id}/assign/?own_paper="
    assert web.submit(teacher, f"{address}{other.id}", sent).status_code == 404
    web.submit(teacher, f"{address}{own.id}", sent)
    assert Assignment.objects.get().questions == own.questions


def test_an_assigned_mock_is_under_its_leagues_rules(teacher, classroom, student):
    create(teacher, classroom, source="paper", paper="kyokai", same_hands="")
    assignment = Assignment.objects.get()
    assert (assignment.title, assignment.minutes) == ("Kyokai mock exam", 50)
    assert "0 / 100" in web.text(hand_in(student, begin(student, assignment)))
    assert Round.objects.get().source.rules == RULE_SETS["kyokai"] != classroom.rules
    assert teacher.get(f"{assignment.get_absolute_url()}preview/").status_code == 200


def test_a_built_paper_is_assigned_only_as_it_stands(teacher, classroom):
    build(teacher, cell=6)
    own = Paper.objects.get()
    address = f"/classes/{classroom.id}/assign/?own_paper={own.id}"
    sent = {**FORM, "source": "paper", "paper": "built", "minutes": 1}
    assert "cannot be dealt" in web.text(web.submit(teacher, address, {**sent, "same_hands": ""}))
    web.submit(teacher, address, sent)
    assert Assignment.objects.get().questions == own.questions
