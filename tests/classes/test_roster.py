import pytest
from django.test import Client

from tests.classes.cast import class_of
from tests.classes.looking import cards_on
from tests.classes.managing import at, paste
from tests.classes.working import RIGHT, assign_pinfu, do
from tests.web import PASSWORD, hidden, log_in, refused_fields, submit, text
from trainer.accounts.models import User
from trainer.classes.models import MOST_STUDENTS


def works(card):
    return log_in(Client(), card.username, card.password).status_code == 302


def test_a_preview_makes_nobody_and_confirming_twice_makes_each_once(teacher, classroom, student):
    address = at("students_add", classroom)
    pasted = {"names": "Aki\nAki\n\n山田\u3000太郎\n<b>Ben"}
    preview = submit(teacher, address, pasted)
    assert "Another student has this name" in text(preview)
    assert classroom.members.count() == 1
    form = {**hidden(preview), **pasted, "confirm": ""}
    first, second = (submit(teacher, address, form) for _ in range(2))
    cards = cards_on(first)
    assert [card.name for card in cards] == ["<b>Ben", "Aki (2)", "山田 太郎"]
    assert (cards_on(second), classroom.members.count()) == (cards, 4)
    assert "<b>Ben" in text(first)
    assert "no-store" in first["Cache-Control"]
    assert all(map(works, cards))
    # Logging in leaves a card's quick hash as it is.
    assert User.objects.filter(password__startswith="pbkdf2_sha256$1000$").count() == 3


@pytest.mark.parametrize(
    ("names", "cause"),
    [("Aki\n" * 501, "at most 500"), ("a" * 81, "longer than 80"), ("Aki\n" * 40_000, "too much")],
    ids=["many", "long", "huge"],
)
def test_a_refused_list_is_kept(teacher, classroom, names, cause):
    page = paste(teacher, classroom, names)
    assert cause in text(page)
    assert f"{names}</textarea>" in page.text
    assert not classroom.members.exists()


@pytest.mark.parametrize("names", ["", "\u3000\n", "Name", "a\0b"], ids=range(4))
def test_a_list_without_usable_names_is_explained(teacher, classroom, names):
    assert refused_fields(paste(teacher, classroom, names)) == ["names"]
    assert not classroom.members.exists()


def test_the_limit_holds_however_students_join(teacher, classroom, client, outsider):
    link = f"/join/{classroom.code}/"
    paste(teacher, classroom, "\n".join(f"Player {n}" for n in range(MOST_STUDENTS - 1)))
    assert "Places left: 1" in text(paste(teacher, classroom, "Aki\nBen"))
    submit(outsider, link, {"name": "Last"})
    page = submit(client, link, {"name": "Late"})
    assert "This class is full" in text(page)
    assert 'value="Late"' in page.text
    assert "This class is full" in text(paste(teacher, classroom, "Aki"))
    assert classroom.members.count() == MOST_STUDENTS
    assert not User.objects.exclude(guest_key=None).exists()


def test_a_password_can_be_reset_until_the_student_changes_it(teacher, classroom, client):
    [old] = cards_on(paste(teacher, classroom, "Ben"))
    address = at("member_reset", classroom, classroom.members.get().id)
    [new] = cards_on(submit(teacher, address))
    assert not works(old)
    log_in(client, new.username, new.password)
    change = {"old_password": new.password, "new_password1": PASSWORD, "new_password2": PASSWORD}
    assert submit(client, "/accounts/password/", change).status_code == 302
    assert submit(teacher, address).status_code == 404
    assert works(new._replace(password=PASSWORD))


@pytest.fixture
def ben(teacher, classroom, client):
    """A browser that is logged in with Ben's card, which is `.card`."""
    [client.card] = cards_on(paste(teacher, classroom, "Ben"))
    log_in(client, client.card.username, client.card.password)
    return client


def remove(teacher, classroom):
    submit(teacher, at("member_remove", classroom, classroom.members.get().id))


def can_reset(teacher, classroom):
    page = submit(teacher, at("member_reset", classroom, classroom.members.get().id))
    return page.status_code == 200 and works(cards_on(page)[0])


@pytest.mark.parametrize("is_removed", [True, False])
@pytest.mark.parametrize("is_same_class", [True, False])
def test_a_card_can_be_reset_after_rejoining(teacher, classroom, ben, is_removed, is_same_class):
    if is_removed:
        remove(teacher, classroom)
    else:
        submit(ben, at("class_leave", classroom))
    joined = classroom if is_same_class else class_of(teacher, "Next term")
    submit(ben, f"/join/{joined.code}/", {"name": "Ben"})
    assert can_reset(teacher, joined)


def test_a_card_can_be_reset_after_rejoining_as_a_guest(teacher, classroom, ben, stranger):
    remove(teacher, classroom)
    submit(stranger, f"/join/{classroom.code}/", {"name": "Ben"})
    submit(stranger, log_in(stranger, ben.card.username, ben.card.password).url, {"mine": ""})
    assert can_reset(teacher, classroom)


def test_a_strangers_class_cannot_reset_a_card(teacher, classroom, ben, outsider):
    remove(teacher, classroom)
    other = outsider.user.classes_taught.get()
    submit(ben, f"/join/{other.code}/", {"name": "Ben"})
    assert not can_reset(outsider, other)


def test_a_password_chosen_while_out_of_the_class_stays_the_students(teacher, classroom, ben):
    remove(teacher, classroom)
    new = {"new_password1": PASSWORD, "new_password2": PASSWORD}
    submit(ben, "/accounts/password/", {"old_password": ben.card.password, **new})
    submit(ben, f"/join/{classroom.code}/", {"name": "Ben"})
    assert not can_reset(teacher, classroom)


def test_a_reset_lifts_a_lock(teacher, classroom, client):
    [old] = cards_on(paste(teacher, classroom, "Ben"))
    for _ in range(8):
        log_in(client, old.username, "wrong")
    assert not works(old)
    address = at("member_reset", classroom, classroom.members.get().id)
    [new] = cards_on(submit(teacher, address))
    assert works(new)


def test_a_students_own_account_cannot_be_reset(teacher, classroom, student):
    assert submit(teacher, at("member_reset", classroom, student.member.id)).status_code == 404
    assert log_in(Client(), "student").status_code == 302


@pytest.mark.parametrize(
    "route", ["member_manage", "member_merge", "member_remove", "member_reset"]
)
def test_a_member_is_not_reached_through_another_class(classroom, student, outsider, route):
    classroom.members.update(is_managed=True)
    address = at(route, outsider.user.classes_taught.get(), student.member.id)
    assert submit(outsider, address, {"name": "Ben"}).status_code == 404


def test_only_unused_cards_are_replaced(teacher, classroom, student):
    used, lost = cards_on(paste(teacher, classroom, "Ben\nMei"))
    assert works(used)
    [new] = cards_on(submit(teacher, at("class_cards", classroom)))
    assert [works(card) for card in (used, lost, new)] == [True, False, True]


def test_renaming_keeps_names_apart(teacher, classroom, student):
    paste(teacher, classroom, "Ben")
    address = at("member_manage", classroom, student.member.id)
    assert "is now Ben (2)." in text(submit(teacher, address, {"name": "Ben"}, follow=True))
    assert classroom.members.get(student=student.user).name == "Ben (2)"


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_student_who_goes_keeps_their_history(teacher, classroom, student, is_removed):
    do(assign_pinfu(classroom), student.member, RIGHT)
    if is_removed:
        submit(teacher, at("member_remove", classroom, student.member.id))
    else:
        submit(student, at("class_leave", classroom))
    assert student.get(classroom.get_absolute_url()).status_code == 404
    assert student.user.attempts.count() == 1
    assert student.get("/progress/").status_code == 200
