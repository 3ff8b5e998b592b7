from uuid import uuid4

from django.urls import reverse

from tests import web
from tests.classes.cast import class_of
from tests.classes.looking import table
from tests.classes.managing import move
from tests.classes.working import RIGHT, assign_pinfu, do, enrol
from trainer.classes.people import cards, roster
from trainer.classes.people.names import Name


def test_the_seat_moves_and_the_work_waits_in_its_class(teacher, classroom, client):
    other, names, batch = class_of(teacher, "Friday"), [Name("Aki Sato", "Sato")], uuid4()
    [card] = cards.enrol(classroom, names, batch)
    seat = classroom.members.get()
    do(assign_pinfu(classroom, 1), seat, RIGHT)
    before = table(teacher, classroom)
    for _click in range(2):
        assert "Aki Sato is now in Friday" in move(teacher, seat, classroom, other)
    assert other.members.values_list("family_name", "is_managed").get() == ("Sato", True)
    assert table(teacher, classroom)[1:] == []
    assert teacher.get(reverse("class_results", args=[classroom.id])).context["page"].slips == []
    assert cards.enrol(classroom, names, batch) == [card]  # the page of cards, reloaded
    web.log_in(client, card.username, card.password)
    assert [client.get(c.get_absolute_url()).status_code for c in (classroom, other)] == [404, 200]
    move(teacher, seat, other, classroom)
    assert table(teacher, classroom) == before


def test_a_namesake_is_numbered(teacher, student, classroom):
    other = class_of(teacher, "Friday")
    enrol(other, "Aki")
    assert "Aki (2) is now in Friday" in move(teacher, student.member, classroom, other)


def test_a_move_is_refused_with_its_cause(teacher, student, outsider, classroom, monkeypatch):
    full, joined, seat = class_of(teacher), class_of(teacher), student.member
    enrol(full, "Ben")
    joined.members.create(student=student.user, name="Aki")
    monkeypatch.setattr(roster, "MOST_STUDENTS", 1)
    assert "class is full" in move(teacher, seat, classroom, full)
    assert "already in that class" in move(teacher, seat, classroom, joined)
    assert "Choose another" in move(teacher, seat, classroom, outsider.user.classes_taught.get())
    assert classroom.members.get() == seat


def test_every_list_is_by_family_name(teacher, classroom):
    names = [Name("Al Young", "Young"), Name("Bo Mori", "Mori"), Name("Cy Abe", "Abe")]
    order = ["Cy Abe", "Bo Mori", "Al Young"]
    assert [card.name for card in cards.enrol(classroom, names, uuid4())] == order
    assignment, other = assign_pinfu(classroom, 1), enrol(classroom, "Zed")
    do(assignment, other, RIGHT)
    of_class = ("class_students", "class_results", "class_skills", "gradebook")
    of_assignment = ("assignment", "assignment_skills", "class_sheets", "class_keys")
    pages = [
        *(teacher.get(reverse(name, args=[classroom.id])) for name in of_class),
        *(teacher.get(reverse(name, args=[assignment.id])) for name in of_assignment),
        teacher.get(reverse("member_manage", args=[classroom.id, other.id])),
        web.submit(teacher, reverse("class_cards", args=[classroom.id])),
    ]
    for page in pages:
        assert sorted(order, key=page.getvalue().decode().index) == order
