import sys

import pytest
from django.db import IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from tests.web import PASSWORD, log_in, sign_up, submit, text
from trainer.accounts.models import User
from trainer.accounts.usernames import folded
from trainer.classes.people.forms import TeacherForm

PAIRS = [
    ("émile", "Émile"),
    ("émile", "E\u0301MILE"),
    ("иван", "Иван"),
    ("οδυσσευς", "ΟΔΥΣΣΕΥΣ"),
    ("straße", "STRASSE"),
    ("ışık", "Işık"),
    ("ilker", "İlker"),
    ("aki", "ＡＫＩ"),
]


def opened_by(username, password=PASSWORD):
    browser = Client()
    log_in(browser, username, password)
    return User.objects.filter(pk=browser.session.get("_auth_user_id")).first()


@pytest.fixture
def namesakes(db):
    older = User.objects.create_user("émile", password=PASSWORD)
    return older, User.objects.create_user("Émile", password=PASSWORD, namesake_number=1)


@pytest.fixture
def operator(client):
    User.objects.create_superuser("operator", password=PASSWORD)
    log_in(client, "operator")
    return client


@pytest.mark.parametrize(("name", "other"), PAIRS)
def test_two_spellings_are_one_account(client, name, other):
    account = User.objects.create_user(name, password="nine gates!")
    assert text(sign_up(client, other)).count("already exists") == 1
    assert opened_by(other, "nine gates!") == account
    form = TeacherForm({"username": other})
    assert form.is_valid()
    assert form.cleaned_data["username"] == account
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=other)])


def test_an_accent_makes_another_name(client):
    User.objects.create_user("émile")
    assert sign_up(client, "emile").status_code == 302


def test_every_letter_folds_as_its_other_cases_do():
    letters = [c for c in map(chr, range(sys.maxunicode)) if c.lower() != c.upper()]
    assert len(letters) > 2000
    for c in letters:
        assert {folded(each) for each in (c.lower(), c.upper(), c.title())} == {folded(c)}, c


@pytest.mark.parametrize("exists", [True, False])
def test_every_spelling_counts_towards_one_lock(client, exists):
    if exists:
        User.objects.create_user("Иван", password=PASSWORD)
    statuses = [log_in(client, name, "wrong").status_code for name in ("иван", "ИВАН") * 4]
    assert statuses == [200] * 7 + [429]


def test_namesakes_log_in_by_their_own_spelling(namesakes):
    assert [opened_by(name) for name in ("émile", "Émile", "éMILE", "ÉMILE")] == [*namesakes] * 2


def test_one_namesake_neither_shares_nor_lifts_the_others_lock(client, namesakes):
    for _ in range(8):
        log_in(client, "émile", "wrong")
    assert opened_by("Émile") == namesakes[1]
    assert log_in(client, "émile").status_code == 429


def test_the_name_stays_taken_while_either_namesake_has_it(client, namesakes):
    namesakes[0].delete()
    assert "already exists" in text(sign_up(client, "émile"))
    assert opened_by("émile") == namesakes[1]


def test_the_operator_finds_and_edits_namesakes_but_makes_no_more(operator, namesakes, account):
    def save(user, name):
        form = {"username": name, "is_active": "on", "notes": "{}"}
        return submit(operator, f"/admin/accounts/user/{user.pk}/change/", form)

    found = operator.get("/admin/accounts/user/", {"q": "ÉMI"}).context["cl"].result_list
    assert set(found) == set(namesakes)
    assert "already exists" in text(save(account, "ÉMILE"))
    added = {"username": "éMile", "usable_password": "false"}
    assert "already exists" in text(submit(operator, "/admin/accounts/user/add/", added))
    assert save(namesakes[1], "Émile").status_code == 302
    assert save(namesakes[1], "Étienne").status_code == 302
    assert opened_by("étienne") == namesakes[1]


@pytest.mark.slow
def test_the_migration_numbers_namesakes_in_place(transactional_db):
    before = ("accounts", "0003_rate_count")
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    users = executor.migrate([before]).apps.get_model("accounts", "User").objects
    users.bulk_create(users.model(username=name) for name in ("Straße", "Aki", "STRASSE"))
    users.create(username="guest:1f", guest_key="1f")
    MigrationExecutor(connection).migrate(latest)
    rows = User.objects.order_by("id").values_list("username", "folded_name", "namesake_number")
    assert list(rows) == [
        ("Straße", "strasse", 0),
        ("Aki", "aki", 0),
        ("STRASSE", "strasse", 1),
        ("guest:1f", "guest:1f", 0),
    ]
