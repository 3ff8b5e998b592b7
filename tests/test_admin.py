import pytest
from django.utils import timezone

from tests.web import answer, submit
from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.exams.models import Paper
from trainer.practice.models import Attempt, Round


@pytest.fixture
def guest(client, stranger):
    operator = User.objects.create_superuser("operator")
    client.force_login(operator, "django.contrib.auth.backends.ModelBackend")
    answer(stranger)
    return User.objects.get(guest_key__isnull=False)


def test_every_table_lists_searches_and_shows_for_staff_only(client, stranger, guest):
    classroom = Classroom.objects.create(name="A", rules_data={})
    for row in (
        guest,
        classroom,
        classroom.members.create(student=guest, name="Aki"),
        classroom.assignments.create(title="B", length=1, due_at=timezone.now()),
        Paper.objects.create(owner=guest, format="mock", minutes=1, stored=[]),
        Round.objects.get(),
        Attempt.objects.get(),
    ):
        table = f"/admin/{row._meta.app_label}/{row._meta.model_name}/"
        assert f"{row.pk}/change/" in client.get(table).text
        for address in (f"{table}?q=a", f"{table}{row.pk}/change/"):
            assert client.get(address).status_code == 200
            assert stranger.get(address).status_code == 302


def test_guests_can_be_listed_alone(client, guest):
    assert list(client.get("/admin/accounts/user/?kind=guest").context["cl"].result_list) == [guest]


def test_attempts_go_only_with_their_learner(client, guest):
    attempt = f"/admin/practice/attempt/{Attempt.objects.get().pk}"
    for action in ("change", "delete"):
        assert submit(client, f"{attempt}/{action}/", {"post": "yes"}).status_code == 403
    submit(client, f"/admin/accounts/user/{guest.pk}/delete/", {"post": "yes"})
    assert not Attempt.objects.exists()


def test_the_operator_sets_a_password(client, guest):
    account = User.objects.create_user("aki")
    data = {"password1": "nine gates!", "password2": "nine gates!", "usable_password": "true"}
    submit(client, f"/admin/accounts/user/{account.pk}/password/", data)
    account.refresh_from_db()
    assert account.check_password("nine gates!")
