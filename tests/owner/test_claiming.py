from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.classes.cast import person
from tests.web import PASSWORD, link_named, log_in, submit, text
from trainer.accounts import deleting
from trainer.accounts.models import Gate, User
from trainer.owner.claiming import claim_path


def owners():
    return [user.username for user in User.objects.filter(is_superuser=True)]


def test_the_link_leads_through_sign_up_even_while_that_is_closed(client):
    Gate.SIGN_UP.set_open(False)
    path = claim_path()
    typed = {"username": "aki", "password1": PASSWORD, "password2": PASSWORD}
    back = submit(client, link_named(client.get(path), "Sign up"), typed)
    assert (back["Location"], owners(), claim_path()) == (path, [], path)
    assert "You are now the owner" in text(submit(client, path, follow=True))
    assert (owners(), claim_path(), client.get("/admin/").status_code) == (["aki"], None, 200)


def test_the_link_leads_through_a_login_and_a_double_tap_does_no_harm(client, account):
    path = claim_path()
    address = link_named(client.get(path), "I already have an account")
    assert submit(client, address, {"username": "aki", "password": PASSWORD})["Location"] == path
    assert [submit(client, path)["Location"] for _ in range(2)] == ["/site/", "/site/"]


def test_the_link_works_once_even_after_its_owner_has_left(db):
    path, first, second = claim_path(), person("first"), person("second")
    submit(first, path)
    assert (submit(second, path).status_code, owners()) == (404, ["first"])
    deleting.withdraw(first.user)
    assert (submit(second, path).status_code, owners()) == (404, [])
    submit(second, claim_path())
    assert owners() == ["second"]


def test_a_superuser_is_the_owner_and_ends_the_link(db):
    path = claim_path()
    root = User.objects.create_superuser("root")
    assert claim_path() is None
    deleting.withdraw(root)
    assert claim_path() not in (None, path)


@pytest.mark.parametrize("token", ["0" * 32, "雀", "%00"])
def test_a_wrong_link_makes_no_owner_and_no_account(client, account, stranger, token):
    claim_path()
    log_in(client)
    assert submit(client, f"/site/claim/{token}/").status_code == 404
    typed = {"username": "ren", "password1": PASSWORD, "password2": PASSWORD}
    assert submit(stranger, f"/site/claim/{token}/signup/", typed, follow=True).status_code == 404
    assert (owners(), User.objects.count()) == ([], 1)


def test_neither_a_visitor_nor_an_account_that_a_teacher_can_reset_becomes_owner(client, student):
    student.member.is_managed = True
    student.member.save()
    assert "First you need an account" in text(submit(client, claim_path()))
    assert "Choose your own password" in text(submit(student, claim_path()))
    assert owners() == []


def test_of_several_who_claim_at_once_one_becomes_the_owner(transactional_db):
    path, browsers = claim_path(), [person(f"rival{number}") for number in range(4)]
    together = Barrier(len(browsers))

    def race(browser):
        browser.get(path)
        together.wait()
        try:
            return submit(browser, path).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(browsers)) as pool:
        assert sorted(pool.map(race, browsers)) == [302, 404, 404, 404]
    assert len(owners()) == 1
