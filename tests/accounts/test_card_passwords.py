from uuid import uuid4

import pytest
from django.conf import global_settings
from django.contrib.auth import hashers

from tests.web import PASSWORD, log_in, submit
from trainer import settings as real_settings
from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.classes.people import cards
from trainer.classes.people.names import Name

FULL = hashers.PBKDF2PasswordHasher.iterations


@pytest.fixture
def rounds(settings, monkeypatch):
    """The rounds of each hash that is worked out, under the site's real hashers."""
    default = global_settings.PASSWORD_HASHERS
    settings.PASSWORD_HASHERS = getattr(real_settings, "PASSWORD_HASHERS", default)
    spent, pbkdf2 = [], hashers.pbkdf2

    def counted(password, salt, iterations, **options):
        spent.append(iterations)
        return pbkdf2(password, salt, iterations, **options)

    monkeypatch.setattr(hashers, "pbkdf2", counted)
    return spent


@pytest.fixture
def card(db):
    classroom = Classroom.objects.create(name="A", rules_data="tenhou")
    return cards.enrol(classroom, [Name("Ben")], uuid4())[0]


def test_a_card_is_never_stretched_in_full(client, stranger, card, rounds):
    assert log_in(client, card.username, card.password[:-1]).status_code == 200
    assert log_in(client, card.username, card.password).status_code == 302
    assert log_in(stranger, card.username, card.password).status_code == 302
    assert rounds == [1000] * 3


def test_a_password_chosen_in_its_place_is(client, stranger, card, rounds):
    log_in(client, card.username, card.password)
    new = {"old_password": card.password, "new_password1": PASSWORD, "new_password2": PASSWORD}
    assert submit(client, "/accounts/password/", new).status_code == 302
    assert User.objects.get().password.startswith(f"pbkdf2_sha256${FULL}$")
    assert log_in(stranger, card.username, card.password).status_code == 200


@pytest.mark.parametrize(("stored", "kept"), [(1000, 1000), (10_000, FULL)])
def test_printed_cards_work_and_other_old_hashes_are_strengthened(client, rounds, stored, kept):
    encoded = hashers.PBKDF2PasswordHasher().encode("abcd-efgh-2345", uuid4().hex, stored)
    User.objects.create(username="ben234", password=encoded)
    assert log_in(client, "ben234", "abcd-efgh-2345").status_code == 302
    assert User.objects.get().password.startswith(f"pbkdf2_sha256${kept}$")
