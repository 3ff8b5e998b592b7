"""Each route, as a teacher, a student, an outsider and a visitor."""

import pytest

from tests.web import submit

TEACHERS_ROUTES = [
    ("get", "settings/", 200),
    ("post", "settings/", 200),
    ("post", "archive/", 302),
    ("post", "teachers/", 200),
    ("post", "teachers/{teacher}/remove/", 302),
    ("get", "invite/", 200),
    ("get", "qr.svg", 200),
    ("post", "code/", 302),
    ("get", "students/", 200),
    ("get", "students/add/", 200),
    ("post", "students/add/", 200),
    ("post", "students/cards/", 302),  # no card is unused
    ("get", "students/{member}/manage/", 200),
    ("post", "students/{member}/manage/", 200),
    ("post", "students/{member}/remove/", 302),
    ("post", "students/{member}/reset/", 200),
]


def status(browser, method, address):
    return (submit(browser, address) if method == "post" else browser.get(address)).status_code


@pytest.mark.parametrize(("method", "path", "expected"), TEACHERS_ROUTES)
def test_only_a_teacher_runs_the_class(
    classroom, teacher, student, outsider, client, method, path, expected
):
    classroom.members.update(is_managed=True)
    address = classroom.get_absolute_url() + path.format(
        teacher=teacher.user.pk, member=student.member.id
    )
    assert [status(other, method, address) for other in (student, outsider, client)] == [404] * 3
    assert status(teacher, method, address) == expected


@pytest.mark.parametrize(("method", "expected"), [("get", 200), ("post", 302)])
def test_only_a_student_leaves(classroom, teacher, student, outsider, client, method, expected):
    address = f"/classes/{classroom.id}/leave/"
    assert [status(other, method, address) for other in (teacher, outsider, client)] == [404] * 3
    assert status(student, method, address) == expected


@pytest.mark.parametrize("action", ["manage", "remove", "reset"])
def test_a_student_is_not_reached_through_another_class(classroom, student, outsider, action):
    classroom.members.update(is_managed=True)
    own = outsider.user.classes_taught.get()
    assert (
        status(outsider, "post", f"/classes/{own.id}/students/{student.member.id}/{action}/") == 404
    )


def test_the_open_pages_suit_whoever_asks(classroom, teacher, student, outsider, client):
    cast = (teacher, student, outsider, client)
    assert [classroom.name in b.get("/classes/").text for b in cast] == [True, True, False, False]
    assert [status(b, "get", "/classes/new/") for b in cast] == [200, 200, 200, 302]
    assert [status(b, "get", "/join/") for b in cast] == [200] * 4
    assert [status(b, "get", f"/join/{classroom.code}/") for b in cast] == [302, 302, 200, 200]
    assert classroom.members.count() == 1
