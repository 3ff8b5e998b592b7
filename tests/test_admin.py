import pytest
from django.utils import timezone

from tests.sources import drill_at
from tests.web import PASSWORD, answer, log_in, submit
from trainer.accounts.models import User
from trainer.classes.models import Classroom
from trainer.exams.models import Paper
from trainer.rounds.models import Attempt, Round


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
        classroom.assignments.create(
            title="B", source=drill_at(""), length=1, due_at=timezone.now()
        ),
        Paper.objects.create(owner=guest, format="mock", minutes=1, questions=[]),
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


@pytest.mark.parametrize(
    ("table", "field"),
    [
        ("accounts/user", "date_joined"),
        ("practice/round", "started_at"),
        ("axes/accessattempt", "attempt_time"),
    ],
)
def test_a_filter_that_no_page_offers_is_refused(client, guest, table, field):
    last_moment = {f"{field}__lt": "9999-12-31T23:59-12:00"}
    assert client.get(f"/admin/{table}/", last_moment).status_code == 400


def test_the_operator_lifts_a_login_lock(client, stranger, guest, settings):
    User.objects.create_user("aki", password=PASSWORD)
    for _ in range(settings.AXES_FAILURE_LIMIT):
        log_in(stranger, password="wrong")
    assert log_in(stranger).status_code == 429
    (lock,) = client.get("/admin/axes/accessattempt/?q=aki").context["cl"].result_list
    submit(client, f"/admin/axes/accessattempt/{lock.pk}/delete/", {"post": "yes"})
    assert log_in(stranger).status_code == 302


def test_an_offered_filter_narrows_the_list(client, guest):
    staff = client.get("/admin/accounts/user/?is_staff__exact=1").context["cl"].result_list
    assert [user.username for user in staff] == ["operator"]


def test_a_filter_with_a_nul_is_refused(client, guest):
    assert client.get("/admin/practice/round/?origin_key__exact=%00").status_code == 400


def test_an_id_past_any_integer_is_a_form_error(client, guest):
    classroom = Classroom.objects.create(name="A", rules_data={})
    for page, field in (
        (f"classes/classroom/{classroom.pk}/change", "teachers"),
        ("auth/group/add", "permissions"),
    ):
        refusal = submit(client, f"/admin/{page}/", {"name": "B", field: "9" * 30})
        assert list(refusal.context["adminform"].form.errors) == [field]
